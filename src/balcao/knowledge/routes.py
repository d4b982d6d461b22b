from typing import Annotated, Any
from uuid import UUID

from fastapi import APIRouter, Form, Header, Query, Response

from balcao.accounts.access import Actor, Caller
from balcao.accounts.auth import Reader, Writer
from balcao.core.api_shapes import AtRevision, Data, Page
from balcao.core.routing import MIB, botozap_router
from balcao.knowledge import importing, sources
from balcao.knowledge.catalog import events, services
from balcao.knowledge.catalog.schemas import (
    CatalogOut,
    Event,
    EventResult,
    ServiceChanges,
    ServiceCreate,
    ServiceOut,
    ServiceQuery,
)
from balcao.knowledge.diagnostics import diagnose
from balcao.knowledge.files import keep_file
from balcao.knowledge.schemas import (
    ChunkOut,
    Diagnosis,
    Hit,
    SearchRequest,
    Slice,
    SourceChanges,
    SourceCreate,
    SourceOut,
    Upload,
)
from balcao.knowledge.search import search
from balcao.knowledge.shown import list_chunks
from balcao.text.documents import MAX_BYTES

# A character may take twelve bytes of JSON.
_TEXT_BODY, CATALOG_BODY = 6 * MIB, 32 * MIB

knowledge = botozap_router("/ai/knowledge", tag="Knowledge")


@knowledge.get("")
async def list_sources(caller: Reader, customer_id: UUID) -> Data[list[SourceOut]]:
    async with (await caller.at(customer_id)).read() as db:
        return Data(data=[SourceOut.model_validate(row) for row in await sources.list_sources(db)])


@knowledge.post("", status_code=201, max_body_size=_TEXT_BODY)
async def create_source(caller: Writer, body: SourceCreate) -> Data[SourceOut]:
    async with (await caller.at(body.customer_id)).write() as db:
        source = await sources.create_source(db, body.name, kind=body.kind, text=body.text)
    return Data(data=SourceOut.model_validate(source))


SOURCE_UPDATED: dict[int | str, dict[str, Any]] = {
    200: {"model": Data[SourceOut], "description": "The source in `source_id` was updated"}
}


@knowledge.post(
    "/upload", status_code=201, responses=SOURCE_UPDATED, max_body_size=MAX_BYTES + MIB // 16
)
async def upload_document(
    caller: Writer, form: Annotated[Upload, Form(media_type="multipart/form-data")], reply: Response
) -> Data[SourceOut]:
    """Add a file of up to 20 MiB, or with `source_id` replace a document's file."""
    actor = await caller.at(form.customer_id)
    upload = form.file
    file = await keep_file(actor, upload.filename or "", await upload.read(), upload.content_type)
    async with actor.write() as db:
        if form.source_id:
            source = await sources.edit_source(db, form.source_id, form.expected_revision)
            await sources.set_file(db, source, file)
            await sources.rename(db, source, form.name or source.name)
            reply.status_code = 200
        else:
            source = await sources.create_document(db, form.name or file.title, file)
    return Data(data=SourceOut.model_validate(source))


async def _searcher(caller: Caller, body: SearchRequest) -> Actor:
    actor = await caller.at(body.customer_id)
    if body.source_ids:
        async with actor.read() as db:
            await sources.require_sources(db, body.source_ids)
    return actor


@knowledge.post("/search")
async def search_sources(caller: Reader, body: SearchRequest) -> Data[list[Hit]]:
    options = body.model_dump(exclude={"customer_id"})
    return Data(data=await search(await _searcher(caller, body), **options))


@knowledge.post("/search/diagnostics")
async def diagnose_search(caller: Reader, body: SearchRequest) -> Data[Diagnosis]:
    """Search, and say why the result is what it is."""
    options = body.model_dump(exclude={"customer_id"})
    return Data(data=await diagnose(await _searcher(caller, body), **options))


@knowledge.patch("/{id}", max_body_size=_TEXT_BODY)
async def update_source(caller: Writer, id: UUID, body: SourceChanges) -> Data[SourceOut]:
    async with (await caller.at(body.customer_id)).write() as db:
        source = await sources.update_source(
            db, id, body.expected_revision, name=body.name, active=body.active, text=body.text
        )
    return Data(data=SourceOut.model_validate(source))


@knowledge.delete("/{id}", status_code=204)
async def delete_source(caller: Writer, id: UUID, body: AtRevision) -> None:
    """Erase a source with its versions, chunks, vectors and files."""
    await sources.delete_source(await caller.at(body.customer_id), id, body.expected_revision)


@knowledge.post("/{id}/reindex")
async def reindex_source(caller: Writer, id: UUID, body: AtRevision) -> Data[SourceOut]:
    async with (await caller.at(body.customer_id)).write() as db:
        source = await importing.reindex(db, id, body.expected_revision)
    return Data(data=SourceOut.model_validate(source))


@knowledge.get("/{id}/chunks")
async def get_chunks(
    caller: Reader, id: UUID, part: Annotated[Slice, Query()]
) -> Data[list[ChunkOut]]:
    async with (await caller.at(part.customer_id)).read() as db:
        source = await sources.get_source(db, id)
        return Data(data=await list_chunks(db, source, limit=part.limit, offset=part.offset))


@knowledge.get("/{id}/catalog")
async def get_catalog(
    caller: Reader, id: UUID, part: Annotated[Slice, Query()]
) -> Data[CatalogOut]:
    async with (await caller.at(part.customer_id)).read() as db:
        return Data(
            data=await events.describe_catalog(db, id, limit=part.limit, offset=part.offset)
        )


@knowledge.post("/{id}/catalog", max_body_size=CATALOG_BODY)
async def apply_catalog_event(caller: Writer, id: UUID, body: Event) -> Data[EventResult]:
    """Add, change and remove items. Repeating an `event_key` changes nothing."""
    async with (await caller.at(body.customer_id)).write() as db:
        result = await events.apply_event(db, id, body)
    return Data(data=result)


_StoreHeader = Annotated[UUID | None, Header(description="Stands for `customer_id`.")]

appointments = botozap_router("/appointments/services", tag="Services")


@appointments.get("")
async def list_services(
    caller: Reader, at: Annotated[ServiceQuery, Query()], x_balcao_store: _StoreHeader = None
) -> Page[ServiceOut]:
    actor = await caller.at(at.customer_id or x_balcao_store)
    async with actor.read() as db:
        page = await Page[Any].fetch(db, services.all_services(), at)
    return Page(data=[services.show_service(row, actor.store) for row in page.data], meta=page.meta)


@appointments.post("", status_code=201)
async def create_service(caller: Writer, body: ServiceCreate) -> Data[ServiceOut]:
    actor = await caller.at(body.customer_id)
    async with actor.write() as db:
        service = await services.create_service(db, body)
    return Data(data=services.show_service(service, actor.store))


@appointments.patch("/{id}")
async def update_service(
    caller: Writer, id: UUID, body: ServiceChanges, x_balcao_store: _StoreHeader = None
) -> Data[ServiceOut]:
    actor = await caller.at(body.customer_id or x_balcao_store)
    async with actor.write() as db:
        service = await services.update_service(db, id, body)
    return Data(data=services.show_service(service, actor.store))


router = APIRouter()
router.include_router(knowledge)
router.include_router(appointments)
