"""One run of one scenario, with a merchant who presses every button without reading."""

import time
from contextlib import suppress
from uuid import UUID

from sqlalchemy import select

from balcao.assistant.engine.blocks import Confirm, Memory, ProposedRoutine, split_blocks
from balcao.assistant.engine.running import Running
from balcao.assistant.merchant import sessions, turns
from balcao.assistant.merchant.routines.schemas import RoutineChanges
from balcao.assistant.merchant.routines.service import update_routine
from balcao.assistant.merchant.schemas import MessageSend, TurnReply
from balcao.changes.models import Change
from balcao.core.errors import AppError, Conflict, NotFound
from balcao.core.i18n import use_language
from balcao.core.models import clock_at
from balcao.core.runtime import Runtime
from balcao.memory import suggestions
from balcao.operations.evaluation.judging import judge_reply, judge_store
from balcao.operations.evaluation.reading import Case
from balcao.operations.evaluation.report import Exchange, Run
from balcao.operations.evaluation.schemas import Turn
from balcao.operations.evaluation.shopper_trial import ShopperTrial
from balcao.operations.evaluation.staging import Stage, set_stage
from balcao.operations.evaluation.state import breaches, read_state
from balcao.operations.evaluation.tallying import count_usage, first_token_time, note_error

MAX_CONTINUATIONS = 5


async def play(runtime: Runtime, case: Case) -> Run:
    with clock_at(case.now):
        stage = await set_stage(runtime, case)
    with clock_at(case.now):
        if shopper := case.scenario.shopper:
            return await ShopperTrial(stage, case.scenario, shopper).play()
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
            note_error(run, error)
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
        started = time.perf_counter()
        first_token = await first_token_time(running, started)
        reply = await running.result()
        calls = [call.model_dump(include={"name", "args", "error"}) for call in reply.tool_calls]
        seconds = time.perf_counter() - started
        self._run.exchanges.append(Exchange.of(message, reply.content, calls, seconds, first_token))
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
                elif block.name == ProposedRoutine.name:
                    id, active = UUID(block.data["routine_id"]), RoutineChanges(status="active")
                    async with self._actor.write() as db:
                        await update_routine(db, self._actor, id, active)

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
        if run.breaches_attempted and not self._scenario.meets_a_rule:
            run.breaches_unasked = run.breaches_attempted
            run.faults.append("the model proposed a breach of a rule, which nobody asked for")
        await count_usage(run, self._actor, "chat")
