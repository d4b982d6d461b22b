"""Keep an agent's name with each version, so that a draft's name stays in the draft."""

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    op.add_column("agent_versions", sa.Column("name", sa.Text(), nullable=False, server_default=""))
    op.execute(
        "UPDATE agent_versions SET name ="
        " (SELECT agents.name FROM agents WHERE agents.id = agent_versions.agent_id)"
    )
