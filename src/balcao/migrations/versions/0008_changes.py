"""Create the changes tables."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "changes",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("select", sa.JSON(), nullable=False),
        sa.Column("params", sa.JSON(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("total", sa.BigInteger(), nullable=False),
        sa.Column("blocked", sa.BigInteger(), nullable=False),
        sa.Column("applied", sa.BigInteger(), nullable=False),
        sa.Column("skipped", sa.BigInteger(), nullable=False),
        sa.Column("failed", sa.BigInteger(), nullable=False),
        sa.Column("violations", sa.JSON(), nullable=False),
        sa.Column("cursor", sa.Text(), nullable=False),
        sa.Column("proposed_by", sa.Uuid(), nullable=True),
        sa.Column("confirmed_by", sa.Uuid(), nullable=True),
        sa.Column("confirmed_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("finished_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("rules_then", sa.JSON(), nullable=False),
        sa.Column("undo_of", sa.Uuid(), nullable=True),
        sa.Column("undo_depth", sa.BigInteger(), nullable=False),
        sa.Column("session_id", sa.Uuid(), nullable=True),
        sa.Column("message_id", sa.Uuid(), nullable=True),
        sa.Column("follow_up", sa.Text(), nullable=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["confirmed_by"],
            ["users.id"],
            name=op.f("fk_changes_confirmed_by"),
            ondelete="SET NULL",
        ),
        sa.ForeignKeyConstraint(
            ["proposed_by"], ["users.id"], name=op.f("fk_changes_proposed_by"), ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["store_id"], ["stores.id"], name=op.f("fk_changes_store_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_changes")),
        sa.UniqueConstraint("store_id", "id", name=op.f("uq_changes_store_id_id")),
    )
    op.create_index(op.f("ix_changes_confirmed_by"), "changes", ["confirmed_by"], unique=False)
    op.create_index(op.f("ix_changes_proposed_by"), "changes", ["proposed_by"], unique=False)
    op.create_index(
        op.f("ix_changes_store_id_created_at"), "changes", ["store_id", "created_at"], unique=False
    )
    op.create_index(
        op.f("ix_changes_store_id_session_id"), "changes", ["store_id", "session_id"], unique=False
    )
    op.create_index(
        op.f("ix_changes_store_id_undo_of"), "changes", ["store_id", "undo_of"], unique=False
    )
    op.create_table(
        "change_batches",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("last_number", sa.BigInteger(), nullable=False),
        sa.Column("size", sa.BigInteger(), nullable=False),
        sa.Column("change_id", sa.Uuid(), nullable=False),
        sa.Column("first_id", sa.Text(), nullable=False),
        sa.Column("last_id", sa.Text(), nullable=False),
        sa.Column("applied_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["change_id"],
            ["changes.id"],
            name=op.f("fk_change_batches_change_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["store_id"], ["stores.id"], name=op.f("fk_change_batches_store_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("store_id", "last_number", name=op.f("pk_change_batches")),
    )
    op.create_index(
        op.f("ix_change_batches_change_id"), "change_batches", ["change_id"], unique=False
    )
    op.create_table(
        "change_items",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("change_id", sa.Uuid(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("violation", sa.BigInteger(), nullable=True),
        sa.Column("paid_cents", sa.BigInteger(), nullable=True),
        sa.Column("before_cents", sa.BigInteger(), nullable=True),
        sa.Column("after_cents", sa.BigInteger(), nullable=True),
        sa.Column("high_cents", sa.BigInteger(), nullable=True),
        sa.Column("cost_cents", sa.BigInteger(), nullable=True),
        sa.Column("before_stock", sa.BigInteger(), nullable=True),
        sa.Column("after_stock", sa.BigInteger(), nullable=True),
        sa.Column("before_active", sa.BigInteger(), nullable=True),
        sa.Column("after_active", sa.BigInteger(), nullable=True),
        sa.Column("terms", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(
            ["store_id", "change_id"],
            ["changes.store_id", "changes.id"],
            name=op.f("fk_change_items_store_id_change_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["store_id"], ["stores.id"], name=op.f("fk_change_items_store_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("store_id", "change_id", "id", name=op.f("pk_change_items")),
        sqlite_with_rowid=False,
    )
