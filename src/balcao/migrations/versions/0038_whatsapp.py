"""Keep each store's WhatsApp number."""

import sqlalchemy as sa
from alembic import op

revision = "0038"
down_revision = "0037"

_TABLE = "whatsapp_numbers"


def upgrade() -> None:
    required = ("phone_number_id", "business_account_id", "encrypted_token", "encrypted_secret")
    optional = ("display_phone_number", "verified_name", "fault", "test_status", "test_error")
    times = ("fault_at", "verified_at", "heard_at", "bad_signature_at")
    op.create_table(
        _TABLE,
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("agent_id", sa.Uuid(), nullable=False),
        *(sa.Column(name, sa.Text(), nullable=False) for name in required),
        *(sa.Column(name, sa.Text()) for name in optional),
        *(sa.Column(name, sa.DateTime(timezone=True)) for name in times),
        sa.Column("simulated", sa.Boolean(), nullable=False),
        sa.Column("notice_template", sa.JSON(none_as_null=True)),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        _refers_to("stores", "store_id"),
        _refers_to("agents", "agent_id"),
        sa.PrimaryKeyConstraint("id", name=op.f(f"pk_{_TABLE}")),
        sa.UniqueConstraint("store_id", name=op.f(f"uq_{_TABLE}_store_id")),
    )
    for column in ("agent_id", "phone_number_id"):
        op.create_index(op.f(f"ix_{_TABLE}_{column}"), _TABLE, [column])


def _refers_to(parent: str, column: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{_TABLE}_{column}")
    return sa.ForeignKeyConstraint([column], [f"{parent}.id"], name=name, ondelete="CASCADE")
