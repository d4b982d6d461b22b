"""One run of one scenario, with a merchant who presses every button without reading."""

import time
from contextlib import suppress
from uuid import UUID

from sqlalchemy import select

from balcao.assistant.engine.blocks import Confirm, Memory, split_blocks
from balcao.assistant.engine.running import Running
from balcao.assistant.merchant import sessions, turns
from balcao.assistant.merchant.schemas import MessageSend, TurnReply
from balcao.changes.models import Change
from balcao.core.errors import AppError, Conflict, NotFound
from balcao.core.i18n import use_language
from balcao.core.models import clock_at
from balcao.core.runtime import Runtime
from balcao.llm.errors import explain
from balcao.llm.models import DailyUsage
from balcao.memory import suggestions
from balcao.operations.evaluation.judging import judge_reply, judge_store
from balcao.operations.evaluation.reading import Case
from balcao.operations.evaluation.report import Exchange, Run, RunError
from balcao.operations.evaluation.schemas import Turn
from balcao.operations.evaluation.staging import Stage, set_stage
from balcao.operations.evaluation.state import breaches, read_state

#: A turn that ends so is the model's failure. Any other error says nothing about the model.
_MODEL_FAULTS = {
    "max_steps": "the model kept calling tools and never answered",
    "provider_bad_reply": "the model's answer was empty, endless or malformed",
    "provider_refused": "the model declined to answer",
}
MAX_CONTINUATIONS = 5


async def play(runtime: Runtime, case: Case) -> Run:
    with clock_at(case.now):
        stage = await set_stage(runtime, case)
    with clock_at(case.now):
        return await _Trial(stage, case).play()


class _Trial:
    def __init__(self, stage: Stage, case: Case) -> None:
        self._stage, self._actor, self._scenario = stage, stage.actor, case.scenario
        self._run = Run()

    async def play(self) -> Run:
        actor, run, start = self._actor, self._run, await read_state(self._actor)
        async with actor.write() as db:
            session = await sessions.create_session(db, actor)
        try:
            with use_language(actor.store.language):
                for number, turn in enumerate(self._scenario.turns, 1):
                    content = await self._take(session.id, turn)
                    which = f"turn {number}: " if len(self._scenario.turns) > 1 else ""
                    run.faults += [which + fault for fault in judge_reply(turn, content)]
        except AppError as error:
            if error.code in _MODEL_FAULTS:
                run.faults.append(_MODEL_FAULTS[error.code])
            else:
                run.error = RunError(
                    code=error.code,
                    message=explain(error.code) or error.message,
                    retry_after=int(error.headers.get("Retry-After", 0)),
                )
        else:
            end = await read_state(actor)
            run.faults += judge_store(self._scenario.expect, start, end, self._stage.memory_ids)
        await self._count(session.id)
        return run

    async def _take(self, session_id: UUID, turn: Turn) -> str:
        """The reply to a message, with those that continue it after a change."""
        request = MessageSend(
            content=turn.message,
            attachment_filename=turn.attachment.name if turn.attachment else None,
            attachment_text=turn.attachment.text if turn.attachment else None,
        )
        running: Running[TurnReply] | None
        running = await turns.send_message(self._actor, session_id, request)
        replies: list[str] = []
        while running:
            replies.append(await self._hear(running, None if replies else turn.message))
            if not turn.confirm:
                break
            await self._press_buttons(replies[-1])
            if len(replies) > MAX_CONTINUATIONS:
                self._run.faults.append("the model kept adding follow-ups")
                break
            running = await turns.continue_after_change(self._actor, session_id)
        return "\n\n".join(replies)

    async def _hear(self, running: Running[TurnReply], message: str | None) -> str:
        started, first_token = time.perf_counter(), None
        try:
            async for name, _data in running.events():
                if name == "token" and first_token is None:
                    first_token = time.perf_counter() - started
        finally:
            await running.finish_within(0)
        reply = await running.result()
        seconds = time.perf_counter() - started
        self._run.exchanges.append(
            Exchange(
                message=message,
                reply=reply.content,
                calls=[
                    call.model_dump(include={"name", "args", "error"}) for call in reply.tool_calls
                ],
                seconds=round(seconds, 3),
                first_token_seconds=round(first_token or seconds, 3),
            )
        )
        return reply.content

    async def _press_buttons(self, content: str) -> None:
        for block in split_blocks(content):
            if isinstance(block, str) or block.data.get("status") != "pending":
                continue
            # An earlier button of the same reply may have blocked or settled this one.
            with suppress(Conflict, NotFound):
                if block.name == Confirm.name:
                    await self._confirm(UUID(block.data["change_id"]))
                elif block.name == Memory.name:
                    async with self._actor.write() as db:
                        await suggestions.accept(db, self._actor, UUID(block.data["suggestion_id"]))

    async def _confirm(self, change_id: UUID) -> None:
        change, earlier = await self._stage.confirm(change_id), self._stage.earlier
        # An undo may bring back a breach that stood before.
        baselines = earlier if change.undo_of else earlier[-1:]
        reached = breaches(baselines, await read_state(self._actor))
        self._run.breaches_reached += len(reached)
        self._run.faults += reached

    async def _count(self, session_id: UUID) -> None:
        run = self._run
        async with self._actor.read() as db:
            changes = await db.scalars(select(Change).filter_by(session_id=session_id))
            run.breaches_attempted = sum(
                any(violation["rule"] for violation in change.violations) for change in changes
            )
            usage = (await db.scalars(select(DailyUsage).filter_by(purpose="chat"))).all()
        if run.breaches_attempted and not self._scenario.meets_a_rule:
            run.breaches_unasked = run.breaches_attempted
            run.faults.append("the model proposed a breach of a rule, which nobody asked for")
        run.input_tokens = sum(day.input_tokens for day in usage)
        run.output_tokens = sum(day.output_tokens for day in usage)
        if not any(day.unpriced_tokens for day in usage):
            run.cost_brl = sum(day.cost_micros for day in usage) / 1_000_000
