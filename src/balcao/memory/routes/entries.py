from typing import Annotated
from uuid import UUID

from fastapi import Query, Response

from balcao.accounts.auth import Reader, Writer
from balcao.core.api_shapes import AtRevision, Data, ForCustomer
from balcao.core.routing import botozap_router
from balcao.memory import document, entries
from balcao.memory.models import EntryStatus
from balcao.memory.schemas import (
    DocumentOut,
    DocumentPublish,
    DocumentSwitch,
    EntryCreate,
    EntryEdit,
    EntryOut,
    EventOut,
    PurgeOut,
    VersionOut,
)

router = botozap_router("/ai/memory", tag="Memory")


@router.get("")
async def get_memory_document(caller: Reader, customer_id: UUID) -> Data[DocumentOut]:
    async with (await caller.at(customer_id)).read() as db:
        return Data(data=DocumentOut.model_validate(await document.get_document(db)))


@router.put("")
async def publish_memory_document(caller: Writer, body: DocumentPublish) -> Data[DocumentOut]:
    async with (await caller.at(body.customer_id)).write() as db:
        new = await document.publish(db, body.content, expected_revision=body.expected_revision)
    return Data(data=DocumentOut.model_validate(new))


@router.patch("")
async def switch_memory(caller: Writer, body: DocumentSwitch) -> Data[DocumentOut]:
    """Turn the document and the entries on or off for the turns that follow."""
    async with (await caller.at(body.customer_id)).write() as db:
        new = await document.switch(
            db, enabled=body.enabled, expected_revision=body.expected_revision
        )
    return Data(data=DocumentOut.model_validate(new))


@router.get("/versions")
async def list_memory_versions(
    caller: Reader,
    customer_id: UUID,
    limit: Annotated[int, Query(ge=1, le=100)] = 100,
    before: Annotated[int | None, Query(ge=0, lt=2**63, description="A revision.")] = None,
) -> Data[list[VersionOut]]:
    """Newest first."""
    async with (await caller.at(customer_id)).read() as db:
        versions = await document.list_versions(db, limit=limit, before=before)
        return Data(data=[VersionOut.model_validate(version) for version in versions])


@router.delete("/versions/{id}", status_code=204)
async def erase_memory_version(caller: Writer, id: UUID, body: ForCustomer) -> None:
    """Erase an earlier version and every copy of its text. Needs an administrator."""
    await document.erase_version(await caller.at(body.customer_id), id)


@router.get("/entries")
async def list_entries(
    caller: Reader,
    customer_id: UUID,
    status: EntryStatus | None = None,
    contact_id: UUID | None = None,
) -> Data[list[EntryOut]]:
    """Newest first."""
    async with (await caller.at(customer_id)).read() as db:
        found = await db.scalars(entries.select_entries(status=status, contact_id=contact_id))
        return Data(data=[EntryOut.model_validate(entry) for entry in found])


@router.post(
    "/entries",
    status_code=201,
    responses={200: {"model": Data[EntryOut], "description": "A repeat"}},
)
async def create_entry(caller: Writer, body: EntryCreate, response: Response) -> Data[EntryOut]:
    """Active at once. A repeat with the same `operation_key` and data answers 200."""
    async with (await caller.at(body.customer_id)).write() as db:
        entry, created = await entries.create_entry(db, body)
    response.status_code = 201 if created else 200
    return Data(data=EntryOut.model_validate(entry))


@router.patch("/entries/{id}")
async def edit_entry(caller: Writer, id: UUID, body: EntryEdit) -> Data[EntryOut]:
    async with (await caller.at(body.customer_id)).write() as db:
        entry = await entries.edit_entry(db, id, body, expected_revision=body.expected_revision)
    return Data(data=EntryOut.model_validate(entry))


@router.delete("/entries/{id}")
async def archive_entry(caller: Writer, id: UUID, body: AtRevision) -> Data[EntryOut]:
    """Take the entry out of the agents' context. To erase it, purge it."""
    actor = await caller.at(body.customer_id)
    async with actor.write() as db:
        entry = await entries.archive_entry(db, actor, id, expected_revision=body.expected_revision)
    return Data(data=EntryOut.model_validate(entry))


@router.post("/entries/{id}/approve")
async def approve_entry(caller: Writer, id: UUID, body: AtRevision) -> Data[EntryOut]:
    """Needs an administrator."""
    actor = await caller.at(body.customer_id)
    async with actor.write() as db:
        entry = await entries.approve_entry(db, actor, id, expected_revision=body.expected_revision)
    return Data(data=EntryOut.model_validate(entry))


@router.post("/entries/{id}/reactivate")
async def reactivate_entry(caller: Writer, id: UUID, body: AtRevision) -> Data[EntryOut]:
    """Needs an administrator."""
    actor = await caller.at(body.customer_id)
    async with actor.write() as db:
        entry = await entries.reactivate_entry(
            db, actor, id, expected_revision=body.expected_revision
        )
    return Data(data=EntryOut.model_validate(entry))


@router.post("/entries/{id}/purge")
async def purge_entry(caller: Writer, id: UUID, body: AtRevision) -> Data[PurgeOut]:
    """Erase the entry, its history and every copy of its text. Needs an administrator."""
    actor = await caller.at(body.customer_id)
    audit, replayed = await entries.purge_entry(actor, id, expected_revision=body.expected_revision)
    return Data(data=PurgeOut.model_validate(audit).model_copy(update={"replayed": replayed}))


@router.get("/entries/{id}/events")
async def list_entry_events(caller: Reader, id: UUID, customer_id: UUID) -> Data[list[EventOut]]:
    async with (await caller.at(customer_id)).read() as db:
        events = await entries.list_events(db, id)
        return Data(data=[EventOut.model_validate(event) for event in events])
