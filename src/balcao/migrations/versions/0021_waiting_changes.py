"""Record what shoppers pay under a change, and which of its values have not reached the shop."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"

_AMOUNTS = ("full_cents", "before_paid", "after_paid", "before_sale", "after_sale", "recent_cents")


def upgrade() -> None:
    op.add_column(
        "stores",
        sa.Column("recent_price_days", sa.BigInteger(), nullable=False, server_default="30"),
    )
    op.add_column(
        "changes", sa.Column("warned", sa.BigInteger(), nullable=False, server_default="0")
    )
    for name in _AMOUNTS:
        op.add_column("change_items", sa.Column(name, sa.BigInteger()))
    for name in ("promotion_id", "coupon_id"):
        op.add_column("change_items", sa.Column(name, sa.Text()))
    op.create_table(
        "waiting_values",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("field", sa.Text(), nullable=False),
        sa.Column("offer_id", sa.Text(), nullable=False),
        sa.Column("change_id", sa.Uuid(), nullable=False),
        sa.Column("position", sa.BigInteger(), nullable=False),
        sa.Column("before", sa.BigInteger()),
        sa.Column("after", sa.BigInteger()),
        sa.Column("relative", sa.Boolean(), nullable=False),
        sa.Column("taken_back", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["store_id"], ["stores.id"], name=op.f("fk_waiting_values_store_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint(
            "store_id", "id", "field", "offer_id", "change_id", name=op.f("pk_waiting_values")
        ),
        sqlite_with_rowid=False,
    )
    op.create_index(
        op.f("ix_waiting_values_store_id_change_id_taken_back"),
        "waiting_values",
        ["store_id", "change_id", "taken_back"],
    )
