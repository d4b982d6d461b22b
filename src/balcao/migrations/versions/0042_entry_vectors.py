"""Keep a vector with each memory entry, so that recall can go by meaning."""

import sqlalchemy as sa
from alembic import op

revision = "0042"
down_revision = "0041"


def upgrade() -> None:
    op.add_column("memory_entries", sa.Column("vector", sa.LargeBinary()))
