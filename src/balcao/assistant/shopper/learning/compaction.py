"""Folds the old part of a long conversation into a checkpoint, and proposes what it learns."""

from uuid import UUID

from sqlalchemy import bindparam, select

from balcao.assistant.engine import compaction
from balcao.assistant.engine.compaction import Draft, Thread, ThreadMessage
from balcao.assistant.engine.models import Checkpoint, CheckpointQuote
from balcao.assistant.shopper.editing.schemas import AgentConfig
from balcao.assistant.shopper.editing.versions import require_version
from balcao.assistant.shopper.executions.reading import latest_execution
from balcao.assistant.shopper.learning.model_choice import model_for
from balcao.assistant.shopper.learning.schemas import CheckpointOut
from balcao.assistant.shopper.models import Execution
from balcao.core.db import TenantDb, prepared
from balcao.core.jobs import job
from balcao.core.runtime import Tenant
from balcao.erasure.service import erased_among
from balcao.inbox.conversations import lock_conversation
from balcao.inbox.models import Conversation, Message
from balcao.llm.language import Builtin, ChatModel
from balcao.memory.proposing import note_repeat, propose_entry
from balcao.memory.schemas import EntryText

CHECKPOINTS_SHOWN = 500

_AFTER = prepared(
    select(Message)
    .where(Message.conversation_id == bindparam("thread"), Message.position > bindparam("after"))
    .order_by(Message.position)
    .limit(bindparam("most"))
)


class _ConversationThread(Thread):
    """It is summarised with the settings of the agent that answered last."""

    async def messages(self, db: TenantDb, *, after: int, limit: int) -> list[ThreadMessage]:
        rows = await db.scalars(_AFTER, {"thread": self.id, "after": after, "most": limit})
        return [
            ThreadMessage(
                row.id,
                row.position,
                row.created_at,
                "user" if row.author == "contact" else "assistant",
                row.body,
                row.execution_id,
            )
            for row in rows
        ]

    async def model(self, tenant: Tenant) -> ChatModel | Builtin:
        async with tenant.read() as db:
            if (execution := await latest_execution(db, self.id)) is None:
                return Builtin()
            version = await require_version(db, execution.agent_id, execution.version_id)
        self._execution, self._config = execution, AgentConfig.of(version)
        return await model_for(tenant, "compaction", self._config)

    async def save(self, db: TenantDb, draft: Draft) -> bool:
        if await erased_among(db, [self.id]):
            return False
        await _save(db, await lock_conversation(db, self.id), self._execution, draft, self._config)
        return True


async def compact_if_long(db: TenantDb, conversation: Conversation) -> None:
    if await compaction.needs_compaction(db, _ConversationThread(conversation.id)):
        await compact_conversation.enqueue(db, conversation.id)


@job("agents.compact_conversation", attempts=3)
async def compact_conversation(tenant: Tenant, id: UUID) -> None:
    await compaction.compact(tenant, _ConversationThread(id))


async def _save(
    db: TenantDb,
    conversation: Conversation,
    execution: Execution,
    draft: Draft,
    config: AgentConfig,
) -> None:
    checkpoint = await compaction.save_checkpoint(
        db, conversation.id, draft, agent_id=execution.agent_id, execution_id=execution.id
    )
    origin = f"{conversation.id}:{draft.last.position}"
    if checkpoint is None:
        for number in range(len(draft.facts)):
            await note_repeat(db, "compaction", f"{origin}:{number}")
        return
    flushed = []
    for number, fact in enumerate(draft.facts if config.memory_enabled else []):
        entry = await propose_entry(
            db,
            EntryText(title=fact.title, body=fact.body),
            contact_id=conversation.contact_id,
            origin="compaction",
            operation_key=f"{origin}:{number}",
            provenance={"conversation_id": conversation.id, "checkpoint_id": checkpoint.id},
            read_ids=draft.quotes,
        )
        flushed += [entry.id] if entry else []
    checkpoint.flushed_entry_ids = list(map(str, flushed))
    # The summary says what these entries say, so their purge has to find it.
    quoted = ({"subject_id": id, "checkpoint_id": checkpoint.id} for id in flushed)
    await db.insert_many(CheckpointQuote, quoted)


async def list_checkpoints(
    db: TenantDb, *, agent_id: UUID | None = None, conversation_id: UUID | None = None
) -> list[CheckpointOut]:
    """Newest first. A merchant's session has checkpoints too, which are private to its user."""
    query = select(Checkpoint, Conversation.closed_at).join(
        Conversation, Conversation.id == Checkpoint.thread_id
    )
    if agent_id:
        query = query.where(Checkpoint.agent_id == agent_id)
    if conversation_id:
        query = query.where(Checkpoint.thread_id == conversation_id)
    rows = await db.execute(query.order_by(Checkpoint.created_at.desc()).limit(CHECKPOINTS_SHOWN))
    return [
        CheckpointOut.model_validate(row).model_copy(update={"closed_at": closed_at})
        for row, closed_at in rows
    ]
