"""Keep the product cards that go with an agent's reply."""

import sqlalchemy as sa
from alembic import op

revision = "0035"
down_revision = "0034"


def upgrade() -> None:
    for table in ("executions", "messages"):
        op.add_column(table, sa.Column("cards", sa.JSON(none_as_null=True)))
