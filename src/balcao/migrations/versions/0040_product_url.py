"""Keep the address from which the links of products that came with none are made."""

import sqlalchemy as sa
from alembic import op

revision = "0040"
down_revision = "0039"


def upgrade() -> None:
    op.add_column("selling_terms", sa.Column("product_url", sa.Text()))
