"""Keep the prices that a store gives for models that have no list price."""

import sqlalchemy as sa
from alembic import op

revision = "0025"
down_revision = "0024"


def upgrade() -> None:
    op.add_column("provider_budgets", sa.Column("prices", sa.JSON(), nullable=True))
