"""One source: its text, passages and versions."""

from functools import partial
from typing import Annotated, Any
from urllib.parse import quote
from uuid import UUID

from fastapi import Query, Response

from balcao.assistant.shopper.editing.usages import affected_by_source
from balcao.console.affected_agents import saved_message, use_of
from balcao.console.paging import PAGE_SIZE, PageNumber, paged_from
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.core.errors import NotFound
from balcao.core.i18n import _
from balcao.core.routing import MIB
from balcao.knowledge import importing, sources
from balcao.knowledge.errors import explain
from balcao.knowledge.files import file_key, keep_file
from balcao.knowledge.lookup import count_chunks_before, version_numbered
from balcao.knowledge.schemas import SourceChanges
from balcao.knowledge.shown import list_chunks
from balcao.knowledge.versions import standing_version
from balcao.text.documents import EXTENSIONS, MAX_BYTES

router = console_router("/knowledge/sources/{id}")


async def _page(visit: Visit, id: UUID, template: str, **context: Any) -> Response:
    async with visit.actor.read() as db:
        detail = await sources.describe_source(db, id)
        source = await sources.get_source(db, id)
        context["use"], standing = await use_of(db, source), await standing_version(db, source)
        context["readers"] = await affected_by_source(db, id)
        context["conversation_id"] = source.conversation_id
    return visit.render(template, detail=detail, source=detail.source, standing=standing, **context)


async def _saved(visit: Visit, id: UUID) -> Response:
    return visit.redirect(f"/knowledge/sources/{id}", await describe_outcome(visit, id))


@router.get("/outcome")
async def describe_outcome(visit: SignedIn, id: UUID) -> str:
    """What to say after saving, which the drop zone asks for once it has sent a file."""
    async with visit.actor.read() as db:
        return await saved_message(db, await sources.get_source(db, id))


@router.get("")
async def show_source(visit: SignedIn, id: UUID) -> Response:
    return await _page(visit, id, "knowledge/source.html", extensions=EXTENSIONS)


@router.post("")
async def save_source(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        sent = (name for name in ("name", "text") if form.texts(name))
        typed = {name: form.text(name) if form.text(name).strip() else "" for name in sent}
        changes = form.parse(SourceChanges, customer_id=visit.actor.store_id, **typed)
        async with visit.actor.write() as db:
            current = await sources.describe_source(db, id)
            edited = changes.text != (current.text or "").replace("\r\n", "\n")
            await sources.update_source(
                db,
                id,
                changes.expected_revision,
                name=changes.name,
                active=changes.active,
                text=changes.text if edited else None,
            )
        return await _saved(visit, id)
    return await show_source(visit, id)


@router.post("/active")
async def switch_source(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.write() as db:
        await sources.update_source(db, id, None, active=visit.form.text("active") == "true")
    return await _saved(visit, id)


@router.post("/file", max_body_size=MAX_BYTES + MIB)
async def replace_file(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form, form.about("file"):
        upload = form.file("file")
        file = await keep_file(visit.actor, upload.filename or "", await upload.read())
        async with visit.actor.write() as db:
            await sources.set_file(db, await sources.edit_source(db, id, None), file)
        return await _saved(visit, id)
    return await show_source(visit, id)


@router.get("/file")
async def download_file(visit: SignedIn, id: UUID, number: PageNumber | None = None) -> Response:
    """The file of the version with that `number`, or else the one that the page shows."""
    async with visit.actor.read() as db:
        source = await sources.get_source(db, id)
        version = await (
            version_numbered(db, id, number) if number else standing_version(db, source)
        )
    if version is None or version.file_id is None:
        raise NotFound(_("Not found."))
    try:
        content = await visit.actor.files.get(file_key(version.file_id))
    except FileNotFoundError as error:  # A newer file has come into use.
        raise NotFound(_("Not found.")) from error
    name = quote(version.file_name or "", safe="")
    return Response(
        content,
        media_type="application/octet-stream",
        headers={"Content-Disposition": f"attachment; filename*=UTF-8''{name}"},
    )


@router.post("/reindex")
async def reindex(visit: SignedIn, id: UUID) -> Response:
    with visit.form:
        async with visit.actor.write() as db:
            await importing.reindex(db, id, (await sources.get_source(db, id, lock=True)).revision)
        return await _saved(visit, id)
    return await show_source(visit, id)


@router.post("/delete")
async def delete_source(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        receipt = await sources.delete_source(visit.actor, id, form.revision)
        return visit.redirect(f"/memory/receipts/{receipt.id}")
    return await show_source(visit, id)


@router.get("/passages")
async def show_passages(
    visit: SignedIn,
    id: UUID,
    page: PageNumber | None = None,
    ordinal: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> Response:
    """With `ordinal`, the page that holds that passage."""
    async with visit.actor.read() as db:
        source = await sources.get_source(db, id)
        number = page or await count_chunks_before(db, source, ordinal) // PAGE_SIZE + 1
        passages = await paged_from(partial(list_chunks, db, source), number)
    return await _page(visit, id, "knowledge/passages.html", passages=passages)


@router.get("/versions")
async def show_versions(visit: SignedIn, id: UUID) -> Response:
    return await _page(visit, id, "knowledge/versions.html", explain=explain)
