from sqlalchemy import delete, select

from balcao.erasure.service import Erasure, erasing_copies, erasing_subjects
from balcao.memory.models import Entry, EntryEvent, EntryTerm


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
            erasure.look_for(f"{title}\n{body}")
        await erasure.run(delete(EntryTerm).where(EntryTerm.entry_id.in_(erasure.ids)))
        await erasure.run(delete(EntryEvent).where(EntryEvent.entry_id.in_(erasure.ids)))
        await erasure.run(delete(Entry).where(erased))
