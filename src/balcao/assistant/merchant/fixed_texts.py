"""Puts the fixed texts of a saved reply in the reader's language. What a model wrote stays."""

from uuid import UUID

from balcao.assistant.engine.blocks import Choices, Confirm, FoundBlock, split_blocks
from balcao.assistant.merchant.schemas import MessageOut
from balcao.changes.models import Change
from balcao.changes.views import summary_of
from balcao.core.db import TenantDb
from balcao.core.i18n import retranslate


async def translate_fixed_texts(db: TenantDb, message: MessageOut) -> None:
    if message.role != "assistant":
        return
    builtin = message.metadata.get("mode") == "builtin"
    parts = []
    for part in split_blocks(message.content):
        if isinstance(part, FoundBlock):
            await _translate_block(db, part)
            parts.append(part.fenced())
        else:
            parts.append("\n".join(map(_line, part.split("\n"))) if builtin else part)
    message.content = "\n\n".join(parts)


def _line(line: str) -> str:
    text = line.removeprefix("- ").strip("_*")
    return line.replace(text, retranslate(text))


async def _translate_block(db: TenantDb, block: FoundBlock) -> None:
    data = block.data
    if block.name == Confirm.name and (change := await db.get(Change, UUID(data["change_id"]))):
        data["summary"] = summary_of(change)
    if block.name == Choices.name:
        data["options"] = list(map(retranslate, data["options"]))
    for labelled in (data, *data.get("columns", ()), *data.get("series", ())):
        for key in labelled.keys() & {"title", "label", "name"}:
            labelled[key] = retranslate(labelled[key])
