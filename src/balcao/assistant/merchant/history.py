"""A session's messages as the model reads them."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, select

from balcao.assistant.engine.blocks import split_blocks
from balcao.assistant.engine.plain_cells import as_table, cells
from balcao.assistant.engine.prompts import Said, shorten
from balcao.assistant.merchant.models import ChatMessage
from balcao.core.db import TenantDb, prepared

_TABLE_CHARS = 1500
_LATEST_ATTACHMENT = prepared(
    select(ChatMessage.details, ChatMessage.attachment_text)
    .filter_by(session_id=bindparam("session"))
    .where(ChatMessage.position.between(bindparam("first"), bindparam("last")))
    .where(ChatMessage.attachment_text.is_not(None))
    .order_by(ChatMessage.position.desc())
    .limit(1)
)


class Document(NamedTuple):
    name: str | None
    text: str


def as_said(message: ChatMessage) -> Said:
    """Blocks are left out, so that the model does not learn to write them. Figures stay."""
    if message.role == "user":
        return Said("user", message.content)
    parts = []
    for part in split_blocks(message.content):
        if isinstance(part, str):
            parts.append(part)
        elif table := as_table(part):
            rows = [[column.label for column in table.columns], *cells(table)]
            parts.append(shorten("\n".join([table.title, *map(" | ".join, rows)]), _TABLE_CHARS))
    return Said("assistant", "\n\n".join(parts) or "(See the proposals.)")


async def latest_attachment(db: TenantDb, messages: Sequence[ChatMessage]) -> Document | None:
    """The last document attached to one of these consecutive messages."""
    if not messages:
        return None
    first, last = messages[0], messages[-1]
    span = {"session": first.session_id, "first": first.position, "last": last.position}
    for details, text in await db.execute(_LATEST_ATTACHMENT, span):
        return Document(details.get("attachment_filename"), text or "")
    return None
