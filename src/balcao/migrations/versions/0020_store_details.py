"""Add details to orders, products and coupons, and record erased buyers and when data arrived."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    for table, columns in _new_columns().items():
        for column in columns:
            op.add_column(table, column)
    op.execute("UPDATE orders SET refunded_cents = total_cents WHERE payment_status = 'refunded'")
    for moment in ("placed_at", "paid_at"):
        old = ["store_id", moment, "status", "payment_status", "total_cents"]
        op.drop_index(op.f(f"ix_orders_{'_'.join(old)}"), "orders")
        op.create_index(f"ix_orders_sales_by_{moment}", "orders", [*old, "refunded_cents"])
    has_phone = sa.text("buyer_phone_hash IS NOT NULL")
    op.create_index(
        op.f("ix_orders_store_id_buyer_phone_hash"),
        "orders",
        ["store_id", "buyer_phone_hash"],
        sqlite_where=has_phone,
        postgresql_where=has_phone,
    )
    _create_table("erased_buyers", "hash")
    _create_table(
        "data_arrivals", "kind", sa.Column("at", sa.DateTime(timezone=True), nullable=False)
    )


def _create_table(name: str, key: str, *columns: sa.Column[Any]) -> None:
    op.create_table(
        name,
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column(key, sa.Text(), nullable=False),
        *columns,
        sa.ForeignKeyConstraint(
            ["store_id"], ["stores.id"], name=op.f(f"fk_{name}_store_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("store_id", key, name=op.f(f"pk_{name}")),
        sqlite_with_rowid=False,
    )


def _new_columns() -> dict[str, list[sa.Column[Any]]]:
    return {
        "products": [
            sa.Column("image_url", sa.Text()),
            sa.Column("tags", sa.JSON(), nullable=False, server_default="[]"),
            sa.Column("supplier", sa.Text()),
        ],
        "coupons": [
            sa.Column("public", sa.Boolean(), nullable=False, server_default=sa.false()),
            sa.Column("max_uses", sa.BigInteger()),
            sa.Column("free_shipping", sa.Boolean(), nullable=False, server_default=sa.false()),
        ],
        "orders": [
            sa.Column("refunded_cents", sa.BigInteger(), nullable=False, server_default="0"),
            sa.Column("channel", sa.Text()),
            sa.Column("estimated_delivery_at", sa.DateTime(timezone=True)),
            sa.Column("shipments", sa.JSON(), nullable=False, server_default="[]"),
            sa.Column("buyer_email_hash", sa.Text()),
            sa.Column("buyer_phone_hash", sa.Text()),
            sa.Column("buyer_document_hash", sa.Text()),
        ],
        "order_items": [sa.Column("cost_cents", sa.BigInteger())],
    }
