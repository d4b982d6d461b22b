"""Create the widget tables."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0014"


def upgrade() -> None:
    op.create_table(
        "widget_keys",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("agent_id", sa.Uuid(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("origins", sa.JSON(), nullable=False),
        sa.Column("greeting", sa.Text(), nullable=True),
        sa.Column("daily_limit", sa.BigInteger(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["agent_id"], ["agents.id"], name=op.f("fk_widget_keys_agent_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["store_id"], ["stores.id"], name=op.f("fk_widget_keys_store_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_widget_keys")),
        sa.UniqueConstraint("key", name=op.f("uq_widget_keys_key")),
    )
    op.create_index(op.f("ix_widget_keys_agent_id"), "widget_keys", ["agent_id"], unique=False)
    op.create_index(
        op.f("ix_widget_keys_store_id_created_at"),
        "widget_keys",
        ["store_id", "created_at"],
        unique=False,
    )
    op.create_table(
        "widget_visitors",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("key_id", sa.Uuid(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("contact_id", sa.Uuid(), nullable=False),
        sa.ForeignKeyConstraint(
            ["contact_id"],
            ["contacts.id"],
            name=op.f("fk_widget_visitors_contact_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["key_id"],
            ["widget_keys.id"],
            name=op.f("fk_widget_visitors_key_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["store_id"],
            ["stores.id"],
            name=op.f("fk_widget_visitors_store_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("store_id", "key_id", "digest", name=op.f("pk_widget_visitors")),
    )
    op.create_index(
        op.f("ix_widget_visitors_contact_id"), "widget_visitors", ["contact_id"], unique=False
    )
    op.create_index(op.f("ix_widget_visitors_key_id"), "widget_visitors", ["key_id"], unique=False)
