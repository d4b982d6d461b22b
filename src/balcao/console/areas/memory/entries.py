"""The agents' notes, for the whole store or about one contact."""

from collections.abc import Sequence
from typing import Literal
from uuid import UUID, uuid4

from fastapi import Response

from balcao.accounts.users import user_names
from balcao.assistant.shopper.editing.usages import affected_by_memory
from balcao.console.affected_agents import saved_message, use_of
from balcao.console.areas.memory.approvals import memory_page
from balcao.console.paging import PageNumber, SearchText, paged
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.core.db import TenantDb
from balcao.inbox.contacts import contacts_by_id
from balcao.inbox.models import Contact
from balcao.knowledge.disagreements import Disagreement, find_disagreements
from balcao.memory import entries
from balcao.memory.models import Entry, EntryStatus
from balcao.memory.schemas import EntryCreate, EntryText

router = console_router("/memory/entries")


async def with_contacts(db: TenantDb, rows: Sequence[Entry]) -> list[tuple[Entry, Contact | None]]:
    contacts = await contacts_by_id(db, (row.contact_id for row in rows))
    return [(row, contacts.get(row.contact_id)) for row in rows]


async def _disagreements(visit: Visit, entry: Entry) -> list[Disagreement]:
    if entry.contact_id or entry.status == "archived":
        return []
    return await find_disagreements(visit.actor, f"{entry.title}: {entry.body}")


@router.get("")
async def list_entries(
    visit: SignedIn,
    status: EntryStatus = "active",
    contact_id: UUID | None = None,
    q: SearchText = "",
    page: PageNumber = 1,
) -> Response:
    query = entries.select_entries(status=status, contact_id=contact_id, text=q)
    async with visit.actor.read() as db:
        found = await paged(db, query, page)
        rows = await with_contacts(db, found.rows)
        agents = await affected_by_memory(db)
    return await memory_page(
        visit,
        "memory/entries.html",
        found=found,
        rows=rows,
        status=status,
        q=q,
        agents=agents,
        key=uuid4(),
    )


@router.post("")
async def add_entry(visit: SignedIn) -> Response:
    with visit.form as form:
        new = form.parse(EntryCreate, customer_id=visit.actor.store_id)
        async with visit.actor.write() as db:
            entry, _is_new = await entries.create_entry(db, new)
            message = await saved_message(db, entry)
        disputed = await _disagreements(visit, entry)
        return visit.redirect("/memory/entries" + (f"/{entry.id}" if disputed else ""), message)
    return await list_entries(visit)


@router.get("/{id}")
async def show_entry(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.read() as db:
        [(entry, contact)] = await with_contacts(db, [await entries.get_entry(db, id)])
        events = await entries.list_events(db, id)
        names = await user_names(db, (each.actor_user_id for each in events))
        use = await use_of(db, entry)
    return visit.render(
        "memory/entry.html",
        entry=entry,
        contact=contact,
        events=events,
        names=names,
        use=use,
        disagreements=await _disagreements(visit, entry),
    )


@router.post("/{id}")
async def save_entry(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        text = form.parse(EntryText)
        async with visit.actor.write() as db:
            entry = await entries.edit_entry(db, id, text, expected_revision=form.revision)
            if form.text("approve"):
                await entries.approve_entry(db, visit.actor, id, expected_revision=entry.revision)
            return visit.redirect(f"/memory/entries/{id}", await saved_message(db, entry))
    return await show_entry(visit, id)


@router.post("/{id}/purge")
async def purge_entry(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        audit, _repeat = await entries.purge_entry(visit.actor, id, expected_revision=form.revision)
        return visit.redirect(f"/memory/receipts/{audit.id}")
    return await show_entry(visit, id)


@router.post("/{id}/{decision}")
async def review_entry(
    visit: SignedIn, id: UUID, decision: Literal["approve", "archive", "reactivate"]
) -> Response:
    review = {
        "approve": entries.approve_entry,
        "archive": entries.archive_entry,
        "reactivate": entries.reactivate_entry,
    }[decision]
    with visit.form as form:
        async with visit.actor.write() as db:
            entry = await review(db, visit.actor, id, expected_revision=form.revision)
            back = "/memory/inbox" if form.text("from_inbox") else f"/memory/entries/{id}"
            return visit.redirect(back, await saved_message(db, entry))
    return await show_entry(visit, id)
