"""List what an erasure left, keep prints of earlier wordings, and record what reviewers hid."""

import sqlalchemy as sa
from alembic import op

revision = "0029"
down_revision = "0028"


def upgrade() -> None:
    op.add_column("stores", sa.Column("closed_at", sa.DateTime(timezone=True)))
    op.add_column("conversations", sa.Column("import_hidden", sa.JSON(none_as_null=True)))
    op.add_column("erasure_receipts", sa.Column("messages_exposed", sa.BigInteger()))
    op.create_table(
        "erasure_leftovers",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("receipt_id", sa.Uuid(), nullable=False),
        sa.Column("place", sa.Text(), nullable=False),
        sa.Column("row_id", sa.Uuid(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        _refers_to("stores", "erasure_leftovers", "store_id"),
        _refers_to("erasure_receipts", "erasure_leftovers", "receipt_id"),
        sa.PrimaryKeyConstraint(
            "store_id", "row_id", "place", "receipt_id", name=op.f("pk_erasure_leftovers")
        ),
    )
    op.create_index(op.f("ix_erasure_leftovers_receipt_id"), "erasure_leftovers", ["receipt_id"])
    op.create_table(
        "earlier_wordings",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("subject_id", sa.Uuid(), nullable=False),
        sa.Column("prints", sa.LargeBinary(), nullable=False),
        _refers_to("stores", "earlier_wordings", "store_id"),
        sa.PrimaryKeyConstraint("store_id", "subject_id", name=op.f("pk_earlier_wordings")),
    )


def _refers_to(parent: str, table: str, column: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{column}")
    return sa.ForeignKeyConstraint([column], [f"{parent}.id"], name=name, ondelete="CASCADE")
