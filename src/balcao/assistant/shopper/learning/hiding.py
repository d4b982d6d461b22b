"""A reviewer hides what the redactor missed, before a conversation is imported or afterwards."""

import asyncio
from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import select

from balcao.accounts.access import Actor
from balcao.assistant.shopper.learning.importing import read_for_import, speakers_of
from balcao.assistant.shopper.learning.schemas import Hidden
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.erasure.service import erase_passages, erasure_transaction
from balcao.inbox.conversations import lock_conversation, require_conversation
from balcao.knowledge.lookup import latest_text
from balcao.knowledge.models import Source
from balcao.knowledge.sources import edit_source, set_text
from balcao.text.redaction.hiding import hide, locate


async def hide_passages(actor: Actor, id: UUID, passages: Sequence[str]) -> Hidden:
    """Hide each passage wherever it stands, in the preview and in any source made from it."""
    async with actor.read() as db:  # Redaction is slow, and a message's places never move.
        messages, found = await read_for_import(db, await require_conversation(db, id))
        parts = _without_speakers(passages, list((await speakers_of(db)).values()))
    located = await asyncio.to_thread(locate, parts, found)
    places = [
        {"position": message.position, "start": start, "end": end}
        for message, own in zip(messages, located.places, strict=True)
        for start, end in own
    ]
    async with erasure_transaction(actor) as db:
        conversation = await lock_conversation(db, id)
        conversation.import_hidden = [*(conversation.import_hidden or ()), *places]
        receipt_ids, missing = [], located.missing
        # The first release made a new source each time that an import was repeated.
        for source_id in list(await db.scalars(select(Source.id).filter_by(conversation_id=id))):
            if taken := await _hide_in_source(db, source_id, parts):
                receipt_ids.append((await erase_passages(db, source_id, taken)).id)
                missing = [part for part in missing if part not in taken]
        if missing or not parts:
            raise Invalid(_("Copy the words just as they stand in the text."), field="passages")
    return Hidden(receipt_ids=receipt_ids)


async def show_again(db: TenantDb, id: UUID) -> None:
    """Undo all hiding in the preview. A source changes only when it is imported again."""
    (await lock_conversation(db, id)).import_hidden = None


def _without_speakers(passages: Sequence[str], speakers: list[str]) -> list[str]:
    """A selection may run over several messages, with the labels that the preview gives them."""
    lines = [line.strip() for passage in passages for line in passage.splitlines()]
    for speaker in speakers:
        lines = [line.removeprefix(f"{speaker}:").strip() for line in lines]
    return list(filter(None, lines))


async def _hide_in_source(db: TenantDb, source_id: UUID, parts: list[str]) -> list[str]:
    """The parts that the source held."""
    text, missing = await asyncio.to_thread(hide, parts, await latest_text(db, source_id) or "")
    if taken := [part for part in parts if part not in missing]:
        await set_text(db, await edit_source(db, source_id, None), text)
    return taken
