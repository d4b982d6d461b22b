"""A session's messages as the model reads them."""

from balcao.assistant.engine.blocks import split_blocks
from balcao.assistant.engine.plain_cells import as_table, cells
from balcao.assistant.engine.prompts import Said, shorten
from balcao.assistant.merchant.models import ChatMessage

_TABLE_CHARS = 1500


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
    if message.details.get("finish_reason") == "stopped":
        parts.append("(The merchant stopped this reply. What it proposed was cancelled.)")
    return Said("assistant", "\n\n".join(parts) or "(See the proposals.)")
