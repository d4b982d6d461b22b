"""One reply to several messages, for channels on which people write a line at a time."""

from datetime import timedelta
from uuid import UUID

from sqlalchemy import Select, select

from balcao.accounts.stores import get_store
from balcao.assistant.engine.running import start_turn
from balcao.assistant.shopper.editing.versions import require_agent
from balcao.assistant.shopper.executions.effects import why_silent
from balcao.assistant.shopper.executions.runner import Runner
from balcao.assistant.shopper.executions.starting import begin_burst
from balcao.core.db import TenantDb
from balcao.core.errors import NotFound, RateLimited
from balcao.core.i18n import use_language
from balcao.core.jobs import Lane, RunAgain, job
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.inbox.conversations import lock_conversation
from balcao.inbox.models import Conversation, Message

#: Someone who never pauses is answered after this many waits.
MAX_WAITS = 10
#: A file that takes longer to fetch is treated as missing.
FILE_WAIT = timedelta(minutes=2)
_LOOK_AGAIN = timedelta(seconds=0.5)
_BACKLOG_WAIT = timedelta(seconds=5)


def _pause(tenant: Tenant) -> timedelta:
    return timedelta(seconds=tenant.runtime.settings.burst_seconds)


async def join_burst(tenant: Tenant, db: TenantDb, message: Message) -> None:
    """Have the agent answer this message, with any that follow it closely."""
    conversation = message.conversation
    conversation.burst_from = conversation.burst_from or message.position
    await answer_burst.enqueue(db, conversation.id, delay=_pause(tenant))


async def will_answer(db: TenantDb, conversation: Conversation) -> bool:
    agent = await require_agent(db, conversation.agent_id)
    return agent.operation_mode == "automatic" and not why_silent(agent, conversation)


def _waiting(conversation: Conversation) -> Select[Message]:
    query = select(Message).filter_by(conversation_id=conversation.id, author="contact")
    return query.where(Message.position >= conversation.burst_from).order_by(Message.position)


@job("agents.answer_burst", lane=Lane.QUICK, attempts=20)
async def answer_burst(tenant: Tenant, id: UUID) -> None:
    try:
        async with tenant.write() as db:
            runner = await _begin(tenant, db, await lock_conversation(db, id))
            language = (await get_store(db)).language
    except NotFound:  # The contact was erased.
        return
    except RateLimited as error:
        raise RunAgain(_BACKLOG_WAIT) from error
    if runner:
        with use_language(language):
            start_turn(tenant, runner.claim, runner.run)


async def _begin(tenant: Tenant, db: TenantDb, conversation: Conversation) -> Runner | None:
    if conversation.burst_from is None:
        return None
    messages = list(await db.scalars(_waiting(conversation)))
    first, last, pause = messages[0], messages[-1], _pause(tenant)
    ends_at = min(last.created_at + pause, first.created_at + MAX_WAITS * pause)
    if ends_at > now():
        raise RunAgain(ends_at - now())
    if any(m.media_state == "pending" and now() - m.created_at < FILE_WAIT for m in messages):
        raise RunAgain(_LOOK_AGAIN)
    conversation.burst_from = None
    agent = await require_agent(db, conversation.agent_id)
    return await begin_burst(tenant, db, agent, first, last)
