"""Let a trace name the business memories that it saw as one bundle."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.create_table(
        "bundled_quotes",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("bundle_id", sa.Uuid(), nullable=False),
        sa.Column("subject_id", sa.Uuid(), nullable=False),
        sa.ForeignKeyConstraint(
            ["store_id"], ["stores.id"], name=op.f("fk_bundled_quotes_store_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint(
            "store_id", "bundle_id", "subject_id", name=op.f("pk_bundled_quotes")
        ),
    )
    op.create_index(op.f("ix_bundled_quotes_subject_id"), "bundled_quotes", ["subject_id"])
