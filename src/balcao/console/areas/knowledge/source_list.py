"""The list of sources, and the ways to add one."""

from fastapi import Response

from balcao.assistant.shopper.editing.usages import affected_by_source, readers_by_source
from balcao.assistant.shopper.learning.schemas import FaqPair
from balcao.assistant.shopper.learning.unanswered import add_to_faq
from balcao.console.affected_agents import saved_for
from balcao.console.paging import PageNumber, SearchText, paged
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.i18n import _
from balcao.knowledge import sources
from balcao.knowledge.catalog.feed import following_source
from balcao.knowledge.catalog.schemas import StoreImport
from balcao.knowledge.importing import import_source
from balcao.knowledge.lookup import faq_names, newest_document_named, sources_named
from balcao.knowledge.schemas import SourceCreate, SourceOut
from balcao.text.documents import EXTENSIONS, MAX_BYTES

router = console_router("/knowledge")


@router.get("")
async def list_sources(visit: SignedIn, q: SearchText = "", page: PageNumber = 1) -> Response:
    async with visit.actor.read() as db:
        found = await paged(db, sources_named(q), page)
        faqs, readers = await faq_names(db), await readers_by_source(db)
        has_catalogue = await following_source(db) is not None
    return visit.render(
        "knowledge/source_list.html",
        found=found,
        sources=list(map(SourceOut.model_validate, found.rows)),
        q=q,
        faqs=faqs,
        readers=readers,
        has_catalogue=has_catalogue,
        extensions=EXTENSIONS,
        max_bytes=MAX_BYTES,
    )


@router.get("/namesake")
async def find_namesake(visit: SignedIn, name: SearchText) -> dict[str, str] | None:
    """The fields that make an upload replace the newest document with this name."""
    async with visit.actor.read() as db:
        source = await newest_document_named(db, name.strip())
    if source is None:
        return None
    return {"source_id": str(source.id), "expected_revision": str(source.revision)}


@router.post("/texts")
async def add_text(visit: SignedIn) -> Response:
    with visit.form as form:
        new = form.parse(SourceCreate, customer_id=visit.actor.store_id, kind="text")
        async with visit.actor.write() as db:
            await sources.create_source(db, new.name, kind=new.kind, text=new.text)
        return visit.redirect("/knowledge", _("Saved."))
    return await list_sources(visit)


@router.post("/questions")
async def add_question(visit: SignedIn) -> Response:
    with visit.form as form:
        pair = form.parse(FaqPair)
        async with visit.actor.write() as db:
            source_id = await add_to_faq(db, pair.source_id, pair.question, pair.answer)
            return visit.redirect("/knowledge", saved_for(await affected_by_source(db, source_id)))
    return await list_sources(visit)


@router.post("/catalogue")
async def follow_products(visit: SignedIn) -> Response:
    request = StoreImport(
        customer_id=visit.actor.store_id, kind="store", name=_("The store's products")
    )
    with visit.form:
        async with visit.actor.write() as db:
            await import_source(db, request)
        return visit.redirect("/knowledge", _("Saved."))
    return await list_sources(visit)
