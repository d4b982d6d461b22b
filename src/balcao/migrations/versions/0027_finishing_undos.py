"""Mark the items with which an undo replaces a later edit."""

import sqlalchemy as sa
from alembic import op

revision = "0027"
down_revision = "0026"


def upgrade() -> None:
    op.add_column("change_items", sa.Column("overwrites", sa.BigInteger()))
