from uuid import UUID

from sqlalchemy import select

from balcao.assistant.engine.compaction import (
    Draft,
    Thread,
    ThreadMessage,
    compact,
    save_checkpoint,
)
from balcao.assistant.merchant.history import as_said
from balcao.assistant.merchant.models import ChatMessage, ChatSession
from balcao.core.db import TenantDb
from balcao.core.jobs import job
from balcao.core.runtime import Tenant
from balcao.llm.language import Builtin, ChatModel, chat_model


class _SessionThread(Thread):
    async def messages(self, db: TenantDb, *, after: int, limit: int) -> list[ThreadMessage]:
        rows = await db.scalars(
            select(ChatMessage)
            .where(ChatMessage.session_id == self.id, ChatMessage.position > after)
            .order_by(ChatMessage.position)
            .limit(limit)
        )
        return [
            ThreadMessage(row.id, row.position, row.created_at, row.role, as_said(row).text, row.id)
            for row in rows
        ]

    async def model(self, tenant: Tenant) -> ChatModel | Builtin:
        return await chat_model(tenant, "compaction")

    async def save(self, db: TenantDb, draft: Draft) -> bool:
        checkpoint = await save_checkpoint(db, self.id, draft)
        await db.execute(select(ChatSession.id).filter_by(id=self.id).with_for_update())
        if checkpoint and not await db.scalar(select(ChatMessage.id).filter_by(id=draft.last.id)):
            await db.delete(checkpoint)  # The session was truncated while the model wrote.
            return False
        return True


@job("chat.compact_session", attempts=3)
async def compact_session(tenant: Tenant, session_id: UUID) -> None:
    await compact(tenant, _SessionThread(session_id))
