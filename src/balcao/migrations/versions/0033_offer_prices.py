"""Give a promotion a price for each product, and a change descriptions and a time of arrival."""

import sqlalchemy as sa
from alembic import op

revision = "0033"
down_revision = "0032"


def upgrade() -> None:
    op.add_column("promotion_products", sa.Column("price_cents", sa.BigInteger()))
    op.add_column("changes", sa.Column("reached_shop_at", sa.DateTime(timezone=True)))
    op.add_column("change_items", sa.Column("stock_delta", sa.BigInteger()))
    for name in ("before_text", "after_text", "replaced_html"):
        op.add_column("change_items", sa.Column(name, sa.Text()))
