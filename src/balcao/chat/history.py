"""A session's messages as the model reads them."""

from collections.abc import Sequence

from sqlalchemy import select

from balcao.assistant.blocks import split_blocks
from balcao.assistant.prompts import Said, as_data, shorten
from balcao.assistant.rendering import as_table, cells
from balcao.chat.models import ChatMessage
from balcao.core.db import TenantDb

_TABLE_CHARS = 1500


def attached(file_name: str | None, text: str) -> str:
    return as_data(f"File: {file_name or 'unnamed'}\n\n{text}", "attachment")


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
    return Said("assistant", "\n\n".join(parts))


async def latest_attachment(
    db: TenantDb, messages: Sequence[ChatMessage]
) -> tuple[str | None, str] | None:
    """The name and text of the last document attached to one of these messages."""
    found = await db.execute(
        select(ChatMessage.details, ChatMessage.attachment_text)
        .where(ChatMessage.id.in_([message.id for message in messages]))
        .where(ChatMessage.attachment_text.is_not(None))
        .order_by(ChatMessage.position.desc())
        .limit(1)
    )
    for details, text in found:
        return details.get("attachment_filename"), text or ""
    return None
