"""Takes an execution from `waiting` to its end."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from uuid import UUID

from sqlalchemy import bindparam, func, select

from balcao.assistant.engine.prompts import Said
from balcao.assistant.engine.reply import Emit, Outcome
from balcao.assistant.engine.running import Claim, TurnStopped
from balcao.assistant.engine.traces import save_trace
from balcao.assistant.shopper.editing.versions import require_agent
from balcao.assistant.shopper.executions.effects import take_effect, why_silent
from balcao.assistant.shopper.executions.reading import describe, described, require_execution
from balcao.assistant.shopper.executions.retrying import with_retries
from balcao.assistant.shopper.executions.schemas import ExecutionOut
from balcao.assistant.shopper.models import UNFINISHED, Execution
from balcao.assistant.shopper.turns.answer import (
    TurnSetup,
    answer,
    can_stand_in,
    set_up_live,
    set_up_preview,
    went_unanswered,
)
from balcao.assistant.shopper.turns.asked import messages_asked
from balcao.assistant.shopper.turns.calling import Handoff, note_order, settle_handoff
from balcao.assistant.shopper.turns.context import AgentContext
from balcao.assistant.shopper.turns.subjects import topic_of
from balcao.core.db import TenantDb, prepared
from balcao.core.jobs import queue
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.erasure.service import erased_among, hold_off_erasures
from balcao.inbox import conversations
from balcao.inbox.media import put_into_words
from balcao.inbox.models import Conversation, Message
from balcao.llm.errors import ProviderError
from balcao.llm.language import Builtin, ChatModel, chat_model

POLL_SECONDS = 0.05
#: A reply that rests on something erased meanwhile is thrown away and written again.
TRIES = 3

_UNFINISHED_BEFORE = prepared(
    select(func.count(Execution.id)).where(
        Execution.conversation_id == bindparam("conversation"),
        Execution.status.in_(UNFINISHED),
        Execution.position < bindparam("before"),
    )
)


async def count_unfinished(db: TenantDb, conversation_id: UUID | None, *, before: int) -> int:
    values = {"conversation": conversation_id, "before": before}
    return await db.scalar(_UNFINISHED_BEFORE, values) or 0


@dataclass
class Runner:
    tenant: Tenant
    #: As it was when claimed. Changes are made to a fresh copy.
    execution: Execution
    claim: Claim
    #: A preview's messages.
    said: Sequence[Said] = ()
    _model: ChatModel | Builtin | None = None
    _erased: set[UUID] = field(default_factory=set)

    async def run(self, emit: Emit) -> ExecutionOut:
        await self._wait_for_earlier()
        if self.execution.burst_from:
            await self._read_files()
        started = time.perf_counter()
        for _try in range(TRIES):
            setup = await self._set_up()
            if isinstance(setup, str):
                return await self._give_up(setup, refused=True)
            try:
                if setup.context.handoff_keyword or not setup.asked.words:
                    self._model = Builtin()
                choice = setup.context.config.model_choice
                self._model = self._model or await chat_model(self.tenant, "agent", choice)
            except ProviderError as error:
                if not await can_stand_in(setup, error):
                    return await self._give_up(error.code)
                self._model, setup.context.stands_in = Builtin(), True
            # A reply that needs approval must not reach the contact through the stream.
            shown = _unheard if self.execution.mode == "assisted" else emit
            setup.context.erased = self._erased
            context, outcome = await self._answer(setup, self._model, shown)
            if await can_stand_in(setup, outcome.error):
                self._model, setup.context.stands_in = Builtin(), True
                shown("restart", {})
                context, outcome = await self._answer(setup, self._model, shown)
            handoff = await settle_handoff(context, outcome, shown)
            if saved := await self._save(context, outcome, handoff, time.perf_counter() - started):
                return saved
            emit("restart", {})
        return await self._give_up("context_erased")

    async def _answer(
        self, setup: TurnSetup, model: ChatModel | Builtin, emit: Emit
    ) -> tuple[AgentContext, Outcome]:
        """Each try starts afresh, so that nothing that a failed one asked for takes effect."""
        context = first = setup.context

        async def attempt() -> Outcome:
            nonlocal context
            context = replace(first, citations=[])
            return await answer(replace(setup, context=context), model, emit)

        # Whoever tries an agent in a preview wants to see the failure.
        outcome = await (with_retries(attempt, emit) if first.contact else attempt())
        return context, outcome

    async def _wait_for_earlier(self) -> None:
        execution = self.execution
        if execution.status != "waiting":
            return
        while True:
            async with self.tenant.read() as db:
                ahead = await count_unfinished(
                    db, execution.conversation_id, before=execution.position
                )
            if not ahead:
                break
            await asyncio.sleep(POLL_SECONDS * ahead)
        async with self.tenant.write() as db:
            row = await require_execution(db, execution.id, lock=True)
            row.status = "running" if row.status == "waiting" else row.status

    async def _read_files(self) -> None:
        """The team reads transcripts too, but only an agent that will answer needs a photo told."""
        async with self.tenant.read() as db:
            messages = await messages_asked(db, self.execution)
            conversation = await conversations.require_conversation(db, messages[0].conversation_id)
            silent = why_silent(await require_agent(db, self.execution.agent_id), conversation)
        for message in messages:
            if message.media_state == "stored" and (message.type == "audio" or not silent):
                await put_into_words(self.tenant, message)

    async def _set_up(self) -> TurnSetup | str:
        """What the turn is told, or the reason why the agent stays silent."""
        execution = self.execution
        async with self.tenant.read() as db:
            if execution.conversation_id is None:
                return await set_up_preview(self.tenant, db, execution, self.said)
            conversation = await conversations.require_conversation(db, execution.conversation_id)
            silent = why_silent(await require_agent(db, execution.agent_id), conversation)
            return silent or await set_up_live(self.tenant, db, execution, conversation)

    async def _give_up(self, code: str, *, refused: bool = False) -> ExecutionOut:
        async with self.tenant.write() as db:
            await hold_off_erasures(db)
            conversation = await self._lock_conversation(db)
            await self.claim.release(db)
            row = await self._close(db)
            row.status, row.error_code = "rejected" if refused else "failed", code
            if conversation:
                question = (await db.require(Message, row.message_id)).body
                row.topic = topic_of(question)
                note_order(conversation, question, None)
                await take_effect(db, conversation, row)
            return await describe(db, row)

    async def _save(
        self, context: AgentContext, outcome: Outcome, handoff: Handoff | None, seconds: float
    ) -> ExecutionOut | None:
        conversation_id = self.execution.conversation_id
        async with self.tenant.write() as db:
            erased = await erased_among(db, [self.execution.id, *outcome.quotes])
            if self.execution.id in erased:
                raise TurnStopped
            if erased:
                self._erased |= erased
                return None
            conversation = await self._lock_conversation(db)
            await self.claim.release(db)  # First, since another process may have taken over.
            trace = await save_trace(db, self.execution.id, conversation_id, outcome)
            row = await self._close(db)
            row.latency_ms, row.finish_reason = round(seconds * 1000), outcome.finish_reason
            if outcome.error or not outcome.content:
                row.status = "failed"
                row.error_code = outcome.error.code if outcome.error else "provider_bad_reply"
            else:
                row.status, row.draft = "completed", outcome.content
                row.cards = [card.model_dump() for card in context.cards] or None
            if conversation:
                row.stage_id, row.unanswered = context.stage_id, went_unanswered(context, outcome)
                row.lacked_answer = row.unanswered
                row.topic = topic_of(context.question, [call.name for call in outcome.calls])
                note_order(conversation, context.question, outcome)
                await take_effect(db, conversation, row, handoff)
            return described(row, trace, outcome.content if row.reply_message_id else row.draft)

    async def _lock_conversation(self, db: TenantDb) -> Conversation | None:
        id = self.execution.conversation_id
        return await conversations.lock_conversation(db, id) if id else None

    async def _close(self, db: TenantDb) -> Execution:
        row = await require_execution(db, self.execution.id, lock=True)
        await queue.drop(db, subject_ids=[row.id])  # Nothing is left for its watcher to do.
        row.completed_at = now()
        if model := self._model:
            row.provider, row.model = model.provider, model.name
        if isinstance(model, ChatModel):
            row.input_tokens, row.output_tokens = model.input_tokens, model.output_tokens
            row.cost_micros = model.cost_micros
            row.measurement_status = "measured" if model.measured else "partial"
        return row


def _unheard(name: str, data: dict[str, Any]) -> None:
    pass
