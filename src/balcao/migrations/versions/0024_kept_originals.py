"""Keep a message's image and a corrected document's file, and list products by name."""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    op.add_column("chat_messages", sa.Column("attachment_image", sa.LargeBinary(), nullable=True))
    op.add_column("chat_messages", sa.Column("attachment_image_type", sa.Text(), nullable=True))
    op.add_column(
        "knowledge_versions",
        sa.Column("edited", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.create_index(
        op.f("ix_products_store_id_search_text_id"),
        "products",
        ["store_id", "search_text", "id"],
        postgresql_where=sa.false(),
    )
