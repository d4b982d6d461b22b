"""Give the items that were sold before costs were kept their product's cost."""

from alembic import op

revision = "0026"
down_revision = "0025"


def upgrade() -> None:
    op.execute(
        """
        UPDATE order_items SET cost_cents = products.cost_cents FROM products
        WHERE order_items.cost_cents IS NULL AND products.cost_cents IS NOT NULL
            AND products.store_id = order_items.store_id AND products.id = order_items.product_id
        """
    )
