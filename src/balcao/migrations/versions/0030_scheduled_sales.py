"""Keep the sales that Balcão starts and ends, and the privacy requests that platforms pass on."""

import sqlalchemy as sa
from alembic import op

revision = "0030"
down_revision = "0029"


def upgrade() -> None:
    moment = sa.DateTime(timezone=True)
    op.add_column("connections", sa.Column("shop_id", sa.Text()))
    op.add_column("connections", sa.Column("sale_due_at", moment))
    op.add_column(
        "connections", sa.Column("sale_problems", sa.JSON(), nullable=False, server_default="[]")
    )
    op.create_index(op.f("ix_connections_shop_id"), "connections", ["shop_id"])

    slots = "connection_sale_slots"
    op.create_table(
        slots,
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("product_id", sa.Text(), nullable=False),
        sa.Column("due_at", moment),
        sa.Column("held_for", sa.Text()),
        sa.Column("held_cents", sa.BigInteger()),
        sa.Column("sending", sa.Boolean(), nullable=False),
        sa.Column("sent_for", sa.Text()),
        sa.Column("sent_cents", sa.BigInteger()),
        sa.Column("stuck", sa.Boolean(), nullable=False),
        _of_a_store(slots),
        sa.ForeignKeyConstraint(
            ["store_id", "product_id"],
            ["products.store_id", "products.id"],
            name=op.f(f"fk_{slots}_store_id_product_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("store_id", "product_id", name=op.f(f"pk_{slots}")),
        sqlite_with_rowid=False,
    )
    op.create_index(op.f(f"ix_{slots}_store_id_due_at"), slots, ["store_id", "due_at"])

    requests = "connection_privacy_requests"
    op.create_table(
        requests,
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("order_numbers", sa.JSON(), nullable=False),
        sa.Column("contact_ids", sa.JSON(), nullable=False),
        sa.Column("done_at", moment),
        sa.Column("created_at", moment, nullable=False),
        _of_a_store(requests),
        sa.PrimaryKeyConstraint("id", name=op.f(f"pk_{requests}")),
    )
    op.create_index(
        op.f(f"ix_{requests}_store_id_created_at"), requests, ["store_id", "created_at"]
    )


def _of_a_store(table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        ["store_id"], ["stores.id"], name=op.f(f"fk_{table}_store_id"), ondelete="CASCADE"
    )
