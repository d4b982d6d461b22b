"""The list of sources, and the ways to add one."""

from uuid import UUID

from fastapi import Response
from pydantic import BaseModel

from balcao.assistant.shopper.editing.usages import readers_by_source
from balcao.assistant.shopper.editing.versions import require_agent
from balcao.assistant.shopper.learning.schemas import FaqPair, FaqSaved
from balcao.assistant.shopper.learning.unanswered import add_to_faq, teach_agents
from balcao.console.affected_agents import saved_message, use_of
from balcao.console.areas.knowledge.faqs import AGENT, NEW, faq_choices, faq_message
from balcao.console.paging import PageNumber, SearchText, paged
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.i18n import _
from balcao.knowledge import sources
from balcao.knowledge.catalog.feed import following_source
from balcao.knowledge.catalog.schemas import StoreImport
from balcao.knowledge.importing import import_source
from balcao.knowledge.lookup import earlier_edition, sources_named
from balcao.knowledge.schemas import SourceCreate, SourceOut
from balcao.knowledge.versions import standing_version
from balcao.text.documents import EXTENSIONS, MAX_BYTES

router = console_router("/knowledge")


class _Chosen(BaseModel):
    source_id: UUID


@router.get("")
async def list_sources(visit: SignedIn, q: SearchText = "", page: PageNumber = 1) -> Response:
    async with visit.actor.read() as db:
        found = await paged(db, sources_named(q), page)
        faqs, readers = await faq_choices(db), await readers_by_source(db)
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
    """The document that a file of this name may replace, and what replacing it would do."""
    async with visit.actor.read() as db:
        source = await earlier_edition(db, name.strip())
        if source is None:
            return None
        agents, version = (await use_of(db, source)).agents, await standing_version(db, source)
    question = visit.html("knowledge/namesake.html", source=source, agents=agents, version=version)
    return {
        "source_id": str(source.id),
        "expected_revision": str(source.revision),
        "question": question,
    }


@router.post("/texts")
async def add_text(visit: SignedIn) -> Response:
    with visit.form as form:
        new = form.parse(SourceCreate, customer_id=visit.actor.store_id, kind="text")
        async with visit.actor.write() as db:
            source = await sources.create_source(db, new.name, kind=new.kind, text=new.text)
            return visit.redirect("/knowledge", await saved_message(db, source))
    return await list_sources(visit)


@router.post("/questions")
async def add_question(visit: SignedIn) -> Response:
    with visit.form as form:
        async with visit.actor.write() as db:
            choice = form.text("source_id") or next(iter(await faq_choices(db)))
            if choice.startswith(AGENT):
                pair = form.parse(FaqPair, source_id=None)
                id = form.parse(_Chosen, source_id=choice.removeprefix(AGENT)).source_id
                agent = await require_agent(db, id, lock=True)
                saved = await teach_agents(db, [agent], pair, user_id=visit.actor.user.id)
            else:
                pair = form.parse(FaqPair, source_id=None if choice == NEW else choice)
                id = await add_to_faq(db, pair.source_id, pair.question, pair.answer)
                saved = FaqSaved(source_id=id, in_service=True)
            return visit.redirect("/knowledge", await faq_message(db, saved))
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
