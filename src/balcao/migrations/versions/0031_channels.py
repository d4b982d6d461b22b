"""Give messages a channel, media and a delivery state, and contacts an identity on each channel."""

import sqlalchemy as sa
from alembic import op

revision = "0031"
down_revision = "0030"


def upgrade() -> None:
    op.add_column("contacts", sa.Column("last_seen_at", sa.DateTime(timezone=True)))
    op.add_column("contacts", sa.Column("opted_out_at", sa.DateTime(timezone=True)))
    op.add_column("contacts", sa.Column("profile", sa.JSON(none_as_null=True)))
    op.add_column("conversations", _with_default("channel", "api"))
    op.add_column("conversations", sa.Column("burst_from", sa.BigInteger()))
    op.add_column("executions", sa.Column("burst_from", sa.BigInteger()))
    for column in (
        _with_default("channel", "api"),
        _with_default("type", "text"),
        _with_default("status", "sent"),
        sa.Column("error_code", sa.Text()),
        sa.Column("external_id", sa.Text()),
        sa.Column("sent_at", sa.DateTime(timezone=True)),
        sa.Column("cost_micros", sa.BigInteger()),
        sa.Column("details", sa.JSON(none_as_null=True)),
        sa.Column("media_state", sa.Text()),
        sa.Column("media_type", sa.Text()),
        sa.Column("media_description", sa.Text()),
    ):
        op.add_column("messages", column)
    op.create_index(
        op.f("ix_messages_store_id_external_id"), "messages", ["store_id", "external_id"]
    )
    op.create_index(op.f("ix_messages_store_id_status"), "messages", ["store_id", "status"])
    op.execute("UPDATE messages SET status = 'received' WHERE author = 'contact'")
    op.create_table(
        "contact_identities",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("external_id", sa.Text(), nullable=False),
        sa.Column("contact_id", sa.Uuid(), nullable=False),
        _refers_to("stores", "store_id"),
        _refers_to("contacts", "contact_id"),
        sa.PrimaryKeyConstraint(
            "store_id", "channel", "external_id", name=op.f("pk_contact_identities")
        ),
    )
    op.create_index(op.f("ix_contact_identities_contact_id"), "contact_identities", ["contact_id"])
    _move_visitors()


def _move_visitors() -> None:
    op.execute(
        "INSERT INTO contact_identities (store_id, channel, external_id, contact_id) "
        "SELECT store_id, 'widget', REPLACE(CAST(key_id AS TEXT), '-', '') || ' ' || digest, "
        "contact_id FROM widget_visitors"
    )
    op.execute(
        "UPDATE conversations SET channel = 'widget' "
        "WHERE contact_id IN (SELECT contact_id FROM widget_visitors)"
    )
    op.execute(
        "UPDATE messages SET channel = 'widget' "
        "WHERE conversation_id IN (SELECT id FROM conversations WHERE channel = 'widget')"
    )
    op.drop_table("widget_visitors")


def _with_default(name: str, value: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text(), nullable=False, server_default=value)


def _refers_to(parent: str, column: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_contact_identities_{column}")
    return sa.ForeignKeyConstraint([column], [f"{parent}.id"], name=name, ondelete="CASCADE")
