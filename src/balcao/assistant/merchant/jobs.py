from uuid import UUID

from sqlalchemy import select

from balcao.assistant.engine.compaction import (
    BATCH_MESSAGES,
    ThreadMessage,
    latest_checkpoint,
    oldest_part,
    save_checkpoint,
    summarise,
)
from balcao.assistant.merchant.history import as_said
from balcao.assistant.merchant.models import ChatMessage, ChatSession
from balcao.core.jobs import RunAgain, job
from balcao.core.runtime import Tenant
from balcao.llm.errors import ProviderError
from balcao.llm.language import Builtin, chat_model


@job("chat.compact_session", attempts=3)
async def compact_session(tenant: Tenant, session_id: UUID) -> None:
    async with tenant.read() as db:
        previous = await latest_checkpoint(db, session_id)
        rows = await db.scalars(
            select(ChatMessage)
            .filter_by(session_id=session_id)
            .where(ChatMessage.position > (previous.through_position if previous else 0))
            .order_by(ChatMessage.position)
            .limit(BATCH_MESSAGES)
        )
        messages = [
            ThreadMessage(row.id, row.position, row.created_at, row.role, as_said(row).text, row.id)
            for row in rows
        ]
    if not (part := oldest_part(messages)):
        return
    try:
        model = await chat_model(tenant, "compaction")
        if isinstance(model, Builtin):
            return
        draft = await summarise(tenant, model, previous, part)
    except ProviderError as error:
        if error.transient:
            raise
        return  # The prompt is bounded without a summary, and the next turn asks for one again.
    async with tenant.write() as db:
        checkpoint = await save_checkpoint(db, session_id, draft)
        await db.execute(select(ChatSession.id).filter_by(id=session_id).with_for_update())
        if checkpoint and not await db.scalar(select(ChatMessage.id).filter_by(id=draft.last.id)):
            await db.delete(checkpoint)  # The session was truncated while the model wrote.
    raise RunAgain
