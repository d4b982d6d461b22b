"""Keep routines with their runs, and large stores' surveys."""

import sqlalchemy as sa
from alembic import op

revision = "0039"
down_revision = "0038"


def upgrade() -> None:
    moment = sa.DateTime(timezone=True)
    op.create_table(
        "saved_surveys",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("asked_at", moment, nullable=False),
        sa.Column("as_of", moment),
        sa.Column("stamp", sa.Text()),
        sa.Column("briefing", sa.JSON()),
        _refers("saved_surveys", "store_id", "stores"),
        sa.PrimaryKeyConstraint("store_id", "id", name=op.f("pk_saved_surveys")),
    )
    op.create_table(
        "routines",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("user_id", sa.Uuid(), nullable=False),
        sa.Column("delegated_by", sa.Uuid()),
        sa.Column("request", sa.Text(), nullable=False),
        sa.Column("schedule", sa.Text(), nullable=False),
        sa.Column("only_if_found", sa.Boolean(), nullable=False),
        sa.Column("email", sa.Boolean(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("due_after", moment, nullable=False),
        sa.Column("saw_stale_data", sa.Boolean(), nullable=False),
        sa.Column("session_id", sa.Uuid()),
        sa.Column("message_id", sa.Uuid()),
        sa.Column("created_at", moment, nullable=False),
        _refers("routines", "store_id", "stores"),
        _refers("routines", "user_id", "users"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_routines")),
    )
    op.create_table(
        "routine_runs",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("routine_id", sa.Uuid(), nullable=False),
        sa.Column("due_at", moment, nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("session_id", sa.Uuid()),
        sa.Column("error", sa.Text()),
        sa.Column("email", sa.Text()),
        sa.Column("created_at", moment, nullable=False),
        _refers("routine_runs", "store_id", "stores"),
        _refers("routine_runs", "routine_id", "routines"),
        _refers("routine_runs", "session_id", "chat_sessions", "SET NULL"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_routine_runs")),
    )
    for table, *columns in (
        ("routines", "store_id", "user_id"),
        ("routines", "store_id", "session_id"),
        ("routines", "user_id"),
        ("routine_runs", "store_id"),
        ("routine_runs", "routine_id", "created_at"),
        ("routine_runs", "session_id"),
    ):
        op.create_index(op.f("_".join(["ix", table, *columns])), table, columns)


def _refers(
    table: str, column: str, parent: str, on_delete: str = "CASCADE"
) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column], [f"{parent}.id"], name=op.f(f"fk_{table}_{column}"), ondelete=on_delete
    )
