"""A catalogue source no longer holds prices, so it need not be read again when a sale ends."""

from alembic import op

revision = "0036"
down_revision = "0035"


def upgrade() -> None:
    op.drop_column("knowledge_sources", "refresh_at")
