"""Reading conversations, and stepping into them."""

from collections.abc import Sequence
from typing import Annotated, Any
from uuid import UUID

from fastapi import Query, Response
from fastapi.responses import HTMLResponse

from balcao.accounts.users import user_names
from balcao.assistant.merchant.tools.store.wording import state_text
from balcao.assistant.shopper.conversation_lists import (
    ConversationState,
    conversation_summaries,
    handoff_notes,
)
from balcao.assistant.shopper.editing.versions import require_agent
from balcao.assistant.shopper.executions import delivery
from balcao.assistant.shopper.executions.review import executions_behind, waiting_drafts
from balcao.assistant.shopper.models import Subject
from balcao.assistant.shopper.outcomes import Ending, conversations_behind, topic_labels
from balcao.assistant.shopper.selling.orders import orders_for_team
from balcao.console.areas.agents.outcomes import ShownPeriod, bounds_of
from balcao.console.areas.agents.tabs import area_page
from balcao.console.areas.agents.turns import turns_by_id
from balcao.console.paging import PageNumber, SearchText, paged
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.db import TenantDb
from balcao.core.i18n import _
from balcao.inbox import conversations
from balcao.inbox.models import Conversation, Message
from balcao.inbox.schemas import ConversationChanges, PersonReply

PATH = "/agents/conversations"
MESSAGES_SHOWN = 40

router = console_router(PATH)


@router.get("")
async def list_conversations(
    visit: SignedIn,
    show: ConversationState | None = None,
    q: SearchText = "",
    ending: Ending | None = None,
    topic: Subject | None = None,
    period: ShownPeriod = "last_7_days",
    page: PageNumber = 1,
) -> Response:
    """With `ending` or `topic`, the conversations behind one figure of the results."""
    among = None
    if ending or topic:
        among = conversations_behind(*bounds_of(visit, period), ending=ending, topic=topic)
    async with visit.actor.read() as db:
        found = await paged(db, conversation_summaries(state=show, text=q, among=among), page)
    chosen = {"show": show, "q": q, "ending": ending, "topic": topic and topic_labels().get(topic)}
    return await area_page(visit, "agents/conversations.html", found=found, **chosen)


async def _facts(db: TenantDb, conversation: Conversation) -> dict[str, Any]:
    """What `conversation_facts.html` needs."""
    return {
        "notes": await handoff_notes(db, conversation),
        "orders": await orders_for_team(db, conversation),
        "state_text": state_text,
    }


@router.get("/{id}/facts")
async def show_facts(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.read() as db:
        conversation = await conversations.require_conversation(db, id)
        facts, draft = await _facts(db, conversation), await waiting_drafts(db, id)
    return HTMLResponse(
        visit.html(
            "agents/conversation_state.html", conversation=conversation, draft=draft, **facts
        )
    )


async def _thread(
    db: TenantDb, conversation: Conversation, messages: Sequence[Message]
) -> dict[str, Any]:
    """What `thread.html` needs for these messages, which come newest first."""
    turns = turns_by_id(await executions_behind(db, conversation.id, messages))
    drafts = turns_by_id(await waiting_drafts(db, conversation.id))
    return {
        "conversation": conversation,
        "agent": await require_agent(db, conversation.agent_id),
        "messages": messages[::-1],
        "turns": turns,
        "errors": {turn.execution.message_id: turn.error for turn in turns.values()},
        "names": await user_names(db, (each.user_id for each in messages)),
        "draft": next(iter(drafts.values()), None),
    }


@router.get("/{id}")
async def show_conversation(visit: SignedIn, id: UUID, page: PageNumber = 1) -> Response:
    query = conversations.latest_messages(id)
    async with visit.actor.read() as db:
        conversation = await conversations.require_conversation(db, id)
        found = await paged(db, query, page, MESSAGES_SHOWN)
        thread = await _thread(db, conversation, found.rows) | await _facts(db, conversation)
    return visit.render("agents/conversation.html", found=found, **thread)


@router.get("/{id}/news")
async def show_news(
    visit: SignedIn,
    id: UUID,
    after: Annotated[int, Query(ge=0, lt=2**31)],
    seen_draft: UUID | None = None,
) -> Response:
    """What came since the page was drawn. It leaves alone a reply that is being typed."""
    query = conversations.latest_messages(id, after=after)
    async with visit.actor.read() as db:
        conversation = await conversations.require_conversation(db, id)
        found = await paged(db, query, 1, MESSAGES_SHOWN)
        thread = await _thread(db, conversation, found.rows)
    return HTMLResponse(
        visit.html("agents/news.html", after=after, seen_draft=seen_draft, **thread)
    )


@router.post("/{id}")
async def change_conversation(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        changes = form.parse(ConversationChanges)
        async with visit.actor.write() as db:
            await conversations.update_conversation(db, id, changes)
        return visit.redirect(f"{PATH}/{id}", _("Saved."))
    return await show_conversation(visit, id)


@router.post("/{id}/reply")
async def reply(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        text = form.parse(PersonReply).content
        async with visit.actor.write() as db:
            await conversations.reply_as_person(db, id, text, user_id=visit.actor.user.id)
        return visit.redirect(f"{PATH}/{id}", _("Reply sent."))
    return await show_conversation(visit, id)


@router.post("/{id}/drafts/{execution_id}")
async def decide_draft(visit: SignedIn, id: UUID, execution_id: UUID) -> Response:
    with visit.form as form:
        if form.text("decision") == "reject":
            async with visit.actor.write() as db:
                await delivery.reject(db, execution_id)
            return visit.redirect(f"{PATH}/{id}", _("Reply discarded."))
        text = form.parse(PersonReply).content
        async with visit.actor.write() as db:
            await delivery.approve(db, execution_id, user_id=visit.actor.user.id, text=text)
        return visit.redirect(f"{PATH}/{id}", _("Reply sent."))
    return await show_conversation(visit, id)
