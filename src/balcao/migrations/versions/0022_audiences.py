"""Record whether a memory's surfaces were chosen, and what delegated tokens made."""

import re
import unicodedata

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"

# Until now these words kept a memory from shoppers, whatever surfaces it listed.
_WAS_WITHHELD = re.compile(
    r"\bmarge[mn]s?\b|\bmargins?\b|\bmark-?up\b|\blucr|\bprofit|\bprecos? de custo\b"
    r"|\bcost price\b|\b(?:abaixo|acima|sobre|below|above|over) (?:d?o )?(?:custo|cost)\b"
)


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def _was_withheld(content: str) -> bool:
    plain = unicodedata.normalize("NFKD", content).encode("ascii", "ignore").decode()
    return _WAS_WITHHELD.search(" ".join(plain.lower().split())) is not None


def upgrade() -> None:
    op.add_column("tokens", sa.Column("delegated_by", sa.Uuid(), nullable=True))
    for table in ("chat_sessions", "business_memories", "memory_suggestions"):
        op.add_column(table, _flag("delegated"))
    op.add_column("business_memories", _flag("surfaces_chosen"))
    memories = sa.table(
        "business_memories",
        sa.column("id", sa.Uuid()),
        sa.column("content", sa.Text()),
        sa.column("surfaces", sa.JSON()),
        sa.column("surfaces_chosen", sa.Boolean()),
    )
    # All three may have been the default, and the upgrade must tell shoppers nothing new.
    for id, content, surfaces, _chosen in op.get_bind().execute(sa.select(memories)).all():
        if len(surfaces) < 3 and not _was_withheld(content):
            op.execute(memories.update().where(memories.c.id == id).values(surfaces_chosen=True))
