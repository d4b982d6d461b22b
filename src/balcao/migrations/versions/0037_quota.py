"""Add the quota that an account's owner sets for a store."""

import sqlalchemy as sa
from alembic import op

revision = "0037"
down_revision = "0036"


def upgrade() -> None:
    for name in ("quota_centavos", "quota_tokens"):
        op.add_column("provider_budgets", sa.Column(name, sa.BigInteger()))
