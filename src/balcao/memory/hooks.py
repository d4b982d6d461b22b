from sqlalchemy import case, delete, select, update

from balcao.core.runtime import warming_up
from balcao.erasure.service import Erasure, erasing_copies, erasing_subjects
from balcao.memory.meaning import embed_older_entries
from balcao.memory.models import (
    BusinessMemory,
    Entry,
    EntryEvent,
    EntryTerm,
    MemoryVersion,
    Suggestion,
)
from balcao.memory.suggestions import without_text

warming_up.connect(embed_older_entries)


@erasing_copies.connect
async def erase_entries_of_contacts(erasure: Erasure) -> None:
    if erasure.kind == "contact":
        bound = select(Entry.id).where(Entry.contact_id.in_(erasure.ids))
        await erasure.include("entry", await erasure.db.scalars(bound))


@erasing_subjects.connect
async def erase_entries(erasure: Erasure) -> None:
    if erasure.kind == "entry":
        erased = Entry.id.in_(erasure.ids)
        for title, body in await erasure.db.execute(select(Entry.title, Entry.body).where(erased)):
            erasure.sought.notes.append(f"{title}\n{body}")
        await erasure.run(delete(EntryTerm).where(EntryTerm.entry_id.in_(erasure.ids)))
        await erasure.run(delete(EntryEvent).where(EntryEvent.entry_id.in_(erasure.ids)))
        await erasure.run(delete(Entry).where(erased))


@erasing_subjects.connect
async def erase_business_memories(erasure: Erasure) -> None:
    if erasure.kind != "business_memory":
        return
    db, ids = erasure.db, erasure.ids
    for model in (BusinessMemory, Suggestion):
        erasure.sought.notes += await db.scalars(select(model.content).where(model.id.in_(ids)))
    # What was suggested unasked keeps its fingerprint, so that it is not suggested again.
    unasked = case((Suggestion.source != "user_explicit", Suggestion.fingerprint))
    own = update(Suggestion).where(Suggestion.id.in_(ids)).values(fingerprint=unasked)
    await erasure.run(without_text(own))
    edits = Suggestion.replaces_id.in_(ids) & (Suggestion.status != "accepted")
    await erasure.run(without_text(update(Suggestion).where(edits)))
    replaced = update(BusinessMemory).where(BusinessMemory.superseded_by.in_(ids))
    await db.execute(replaced.values(superseded_by=None))
    await erasure.run(delete(BusinessMemory).where(BusinessMemory.id.in_(ids)))


@erasing_subjects.connect
async def erase_versions(erasure: Erasure) -> None:
    if erasure.kind == "memory_version":
        erased = MemoryVersion.id.in_(erasure.ids)
        texts = await erasure.db.scalars(select(MemoryVersion.content).where(erased))
        erasure.sought.documents += texts
        await erasure.run(delete(MemoryVersion).where(erased))
