from typing import Any
from uuid import UUID

from fastapi import Response
from fastapi.responses import HTMLResponse

from balcao.assistant.engine.tools import Citation
from balcao.assistant.engine.traces import load_traces
from balcao.assistant.merchant import sessions
from balcao.assistant.merchant.proposals import has_follow_up
from balcao.assistant.merchant.schemas import SessionRename
from balcao.assistant.merchant.shortcuts import list_shortcuts
from balcao.console.areas.chat.messages import show_message
from balcao.console.paging import PAGE_SIZE, PageNumber, numbered
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.core.errors import NotFound
from balcao.core.i18n import _
from balcao.core.paging import Slice
from balcao.knowledge.lookup import find_chunk
from balcao.llm.targets import binding_for
from balcao.text.documents import EXTENSIONS

MESSAGES = 30

router = console_router("/chat")


async def _page(visit: Visit, page: int, **thread: Any) -> Response:
    async with visit.actor.read() as db:
        listed = await sessions.list_sessions(
            db, visit.actor, limit=PAGE_SIZE, offset=(page - 1) * PAGE_SIZE
        )
        bound = await binding_for(db, "chat")
    return visit.render(
        "chat/chat.html",
        sessions=numbered(Slice(listed.sessions, listed.total > page * PAGE_SIZE), page),
        shortcuts=list_shortcuts(),
        basic_mode=not bound and visit.runtime.settings.model == "builtin",
        extensions=EXTENSIONS,
        **thread,
    )


@router.get("")
async def new_chat(visit: SignedIn, page: PageNumber = 1) -> Response:
    return await _page(visit, page, session=None, messages=[], has_more=False)


@router.get("/{id}")
async def show_chat(
    visit: SignedIn, id: UUID, before: UUID | None = None, page: PageNumber = 1
) -> Response:
    async with visit.actor.read() as db:
        session = await sessions.describe_session(db, visit.actor, id)
        found = await sessions.list_messages(db, visit.actor, id, limit=MESSAGES, before=before)
        unfinished = await has_follow_up(db, id)
    messages = [await show_message(visit, message) for message in found.messages]
    return await _page(
        visit,
        page,
        session=session,
        messages=messages,
        has_more=found.has_more,
        unfinished=unfinished,
    )


@router.post("/{id}")
async def rename_chat(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        title = form.parse(SessionRename).title
        async with visit.actor.write() as db:
            await sessions.rename_session(db, visit.actor, id, title)
        return visit.redirect(f"/chat/{id}")
    return await show_chat(visit, id)


@router.post("/{id}/delete")
async def delete_chat(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.write() as db:
        await sessions.delete_session(db, visit.actor, id)
    return visit.redirect("/chat", _("Chat deleted."))


@router.get("/{id}/citations/{message_id}/{number}")
async def show_citation(visit: SignedIn, id: UUID, message_id: UUID, number: int) -> Response:
    """The whole passage, or what the reply kept of it when its source has changed since."""
    async with visit.actor.read() as db:
        await sessions.get_session(db, visit.actor, id)
        trace = (await load_traces(db, [message_id])).get(message_id)
        kept = trace.citations if trace and trace.thread_id == id else []
        citation = next((Citation(**each) for each in kept if each["number"] == number), None)
        if citation is None:
            raise NotFound(_("This source has been erased."))
        passage = await find_chunk(
            db, citation.chunk_id, source_id=citation.source_id, ordinal=citation.ordinal
        )
    return HTMLResponse(visit.html("chat/passage.html", citation=citation, passage=passage))
