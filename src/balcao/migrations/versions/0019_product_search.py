"""Let a search for products by words read an index alone, on SQLite."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.create_index(
        op.f("ix_products_store_id_id_search_text"),
        "products",
        ["store_id", "id", "search_text"],
        postgresql_where=sa.false(),
    )
