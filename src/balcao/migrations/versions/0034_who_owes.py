"""Keep who owes a conversation's next message, why the team was called, its hours, and thumbs."""

import sqlalchemy as sa
from alembic import op

revision = "0034"
down_revision = "0033"


def upgrade() -> None:
    moment = sa.DateTime(timezone=True)
    for column in (
        sa.Column("handoff_reason", sa.Text()),
        sa.Column("taken_over_at", moment),
        sa.Column("asked_through", sa.BigInteger(), nullable=False, server_default="0"),
        sa.Column("answered_through", sa.BigInteger(), nullable=False, server_default="0"),
        sa.Column("waiting_since", moment),
        sa.Column("order_number", sa.Text()),
        sa.Column("order_proved", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("changed_at", moment),
    ):
        op.add_column("conversations", column)
    for column in (
        sa.Column("lacked_answer", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("topic", sa.Text(), nullable=False, server_default="other"),
        sa.Column("handoff_reason", sa.Text()),
        sa.Column("handoff_note", sa.Text()),
    ):
        op.add_column("executions", column)
    op.add_column("messages", sa.Column("rating", sa.Text()))
    for table, *columns in (
        ("conversations", "store_id", "waiting_since"),
        ("conversations", "changed_at"),
        ("erasure_receipts", "created_at"),
    ):
        op.create_index(op.f("_".join(["ix", table, *columns])), table, columns)
    op.create_table(
        "service_hours",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("hours", sa.JSON(none_as_null=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["store_id"], ["stores.id"], name=op.f("fk_service_hours_store_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("store_id", name=op.f("pk_service_hours")),
    )
    _work_out_states()


def _work_out_states() -> None:
    """A conversation that was handed off keeps its agent silent, as it did."""
    op.execute("UPDATE executions SET lacked_answer = unanswered")
    op.execute(
        "UPDATE executions SET handoff_reason = 'other' WHERE mode <> 'preview' AND id IN "
        """(SELECT id FROM traces WHERE CAST(calls AS TEXT) LIKE '%"name":"handoff"%')"""
    )
    op.execute(
        "UPDATE conversations SET taken_over_at = handed_off_at, handoff_reason = 'other' "
        "WHERE handed_off_at IS NOT NULL"
    )
    said = "FROM messages m WHERE m.conversation_id = conversations.id"
    turns = "FROM executions e WHERE e.conversation_id = conversations.id"
    op.execute(
        "UPDATE conversations SET "
        f"asked_through = COALESCE((SELECT MAX(position) {said} AND author = 'contact'), 0), "
        f"answered_through = COALESCE((SELECT MAX(position) {said} AND author <> 'contact'), 0)"
    )
    op.execute(
        "UPDATE conversations SET waiting_since = COALESCE(last_message_at, handed_off_at) "
        "WHERE closed_at IS NULL AND (asked_through > answered_through AND NOT EXISTS "
        f"(SELECT 1 {turns} AND status IN ('waiting', 'running')) "
        "OR handed_off_at IS NOT NULL AND NOT EXISTS "
        f"(SELECT 1 {said} AND author = 'person' AND m.created_at >= conversations.handed_off_at))"
    )
