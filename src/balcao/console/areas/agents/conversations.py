"""Reading conversations, and stepping into them."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal
from uuid import UUID

from fastapi import Query, Response
from fastapi.responses import HTMLResponse
from sqlalchemy import select, true

from balcao.assistant.shopper.editing.versions import require_agent
from balcao.assistant.shopper.executions import delivery
from balcao.assistant.shopper.models import Agent, Execution
from balcao.console.areas.agents.tabs import area_page, has_draft, left_unanswered, needs_person
from balcao.console.areas.agents.turns import Turn, load_turns
from balcao.console.names import user_names
from balcao.console.paging import Paged, PageNumber, paged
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


async def conversation_rows(db: TenantDb, page: int, *conditions: Any) -> Paged[Any]:
    """Each with its agent's name, its last message, and whether a reply waits or has failed."""
    last = select(Message.body).where(
        Message.conversation_id == Conversation.id, Message.position == Conversation.message_count
    )
    agent = select(Agent.name).where(Agent.id == Conversation.agent_id)
    query = select(Conversation, agent.scalar_subquery(), last.scalar_subquery())
    query = query.add_columns(has_draft(), left_unanswered())
    newest = query.where(*conditions).order_by(Conversation.last_message_at.desc(), Conversation.id)
    return await paged(db, newest, page)


@router.get("")
async def list_conversations(
    visit: SignedIn, show: Literal["waiting", "active", "ended"] | None = None, page: PageNumber = 1
) -> Response:
    wanted = {
        None: true(),
        "waiting": needs_person(),
        "active": Conversation.closed_at.is_(None),
        "ended": Conversation.closed_at.is_not(None),
    }[show]
    async with visit.actor.read() as db:
        found = await conversation_rows(db, page, wanted)
    return await area_page(visit, "agents/conversations.html", found=found, show=show)


async def _thread(
    db: TenantDb, conversation: Conversation, messages: Sequence[Message]
) -> dict[str, Any]:
    """What `thread.html` needs for these messages, which come newest first."""
    replying = {message.execution_id for message in messages}
    turns = await load_turns(
        db,
        Execution.conversation_id == conversation.id,
        Execution.id.in_(replying) | Execution.message_id.in_([each.id for each in messages]),
    )
    return {
        "conversation": conversation,
        "agent": await require_agent(db, conversation.agent_id),
        "messages": messages[::-1],
        "turns": turns,
        "errors": {turn.execution.message_id: turn.error for turn in turns.values()},
        "names": await user_names(db, (each.user_id for each in messages)),
        "draft": await _draft(db, conversation.id),
    }


async def _draft(db: TenantDb, id: UUID) -> Turn | None:
    waiting = (Execution.conversation_id == id, Execution.status == "awaiting_approval")
    return next(iter((await load_turns(db, *waiting)).values()), None)


@router.get("/{id}")
async def show_conversation(visit: SignedIn, id: UUID, page: PageNumber = 1) -> Response:
    query = select(Message).filter_by(conversation_id=id).order_by(Message.position.desc())
    async with visit.actor.read() as db:
        conversation = await conversations.require_conversation(db, id)
        found = await paged(db, query, page, MESSAGES_SHOWN)
        thread = await _thread(db, conversation, found.rows)
        failed = await db.scalar(select(left_unanswered()).where(Conversation.id == id))
    return visit.render("agents/conversation.html", found=found, failed=failed, **thread)


@router.get("/{id}/news")
async def show_news(
    visit: SignedIn,
    id: UUID,
    after: Annotated[int, Query(ge=0, lt=2**31)],
    seen_draft: UUID | None = None,
) -> Response:
    """What came since the page was drawn. It leaves alone a reply that is being typed."""
    query = select(Message).filter_by(conversation_id=id).where(Message.position > after)
    async with visit.actor.read() as db:
        conversation = await conversations.require_conversation(db, id)
        found = await paged(db, query.order_by(Message.position.desc()), 1, MESSAGES_SHOWN)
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
