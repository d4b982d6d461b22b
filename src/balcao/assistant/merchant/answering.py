"""Runs a merchant's turn, and settles it: the reply is saved once, or leaves nothing behind.

A reply that is stopped keeps its text, but nothing that it proposed.
"""

import asyncio
import uuid
from contextlib import suppress
from uuid import UUID

from sqlalchemy import select, update

from balcao.accounts.access import Actor
from balcao.assistant.engine.blocks import split_blocks
from balcao.assistant.engine.compaction import is_long
from balcao.assistant.engine.models import Trace
from balcao.assistant.engine.prompts import Said
from balcao.assistant.engine.reply import Call, Emit, Outcome, Reply
from balcao.assistant.engine.replying import write_reply
from balcao.assistant.engine.running import Claim, TurnStopped, is_busy
from balcao.assistant.engine.tools import Citation
from balcao.assistant.engine.traces import save_trace
from balcao.assistant.engine.turn import Turn
from balcao.assistant.merchant import proposals, sessions
from balcao.assistant.merchant.history import as_said
from balcao.assistant.merchant.jobs import compact_session
from balcao.assistant.merchant.kept_attachments import mark_refused
from balcao.assistant.merchant.models import ChatMessage, ChatSession, reply_id_for
from balcao.assistant.merchant.schemas import Mode, TurnReply
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.turn_setup import Question, set_up_turn
from balcao.assistant.merchant.voice import Preamble
from balcao.changes.models import Change
from balcao.core.db import TenantDb
from balcao.core.errors import AppError, NotFound
from balcao.erasure.service import hold_off_erasures
from balcao.llm.cost import to_centavos
from balcao.llm.language import Builtin, ChatModel


class Answer:
    def __init__(
        self, actor: Actor, claim: Claim, model: ChatModel | Builtin, question: Question
    ) -> None:
        self._actor, self._claim, self._model, self._question = actor, claim, model, question
        self._session_id = claim.thread_id
        self._reply_id = reply_id_for(question.message.id) if question.message else uuid.uuid4()
        self._announced: set[UUID] = set()
        self._writing: Reply[MerchantContext] | None = None
        #: The session's last message when the turn began.
        self._follows = question.message.id if question.message else None

    @property
    def _mode(self) -> Mode:
        return "builtin" if isinstance(self._model, Builtin) else "model"

    async def run(self, emit: Emit) -> TurnReply:
        try:
            reply = await self._answer(emit)
        except (asyncio.CancelledError, TurnStopped):
            await self._withdraw()
            with suppress(NotFound):  # The session was deleted.
                await self._save_stopped()
            raise
        except BaseException:
            await self._withdraw()
            raise
        if reply.needs_page_capture:
            emit("need_page", {})
        return reply

    async def _answer(self, emit: Emit) -> TurnReply:
        async with self._actor.read() as db:
            await self._announce_changes(db, emit)
            self._follows = self._follows or await sessions.last_message_id(db, self._session_id)
            turn = await set_up_turn(
                db, self._actor, self._session_id, self._reply_id, self._model, self._question
            )
        preamble = Preamble(emit)
        self._writing = Reply(turn.context, preamble if self._question.request.voice else emit)
        outcome = await write_reply(turn, self._writing)
        if outcome.stood_in_for:
            self._model = Builtin()
        if outcome.error:
            await self._note_refused_attachment(outcome.error)
            await self._give_back_follow_up()
            raise _turn_failure(outcome.error)
        preamble.close()
        if outcome.finish_reason == "tool":
            return await self._await_page(outcome)
        return await self._save(turn, outcome, emit)

    async def _announce_changes(self, db: TenantDb, emit: Emit) -> None:
        ended = [*await proposals.newly_settled(db, self._session_id)]
        if self._question.after:
            ended.append(self._question.after.id)
        for id in ended:
            if id not in self._announced:
                self._announced.add(id)
                more = await proposals.has_more(db, self._session_id)
                emit("lote_settled", {"more": more, "change_id": str(id)})

    async def _release(self, db: TenantDb) -> ChatSession:
        """Lock the session and free it, unless this turn was stopped."""
        session = await sessions.get_session(db, self._actor, self._session_id, lock=True)
        await self._claim.release(db)
        return session

    def _message(self, outcome: Outcome) -> ChatMessage:
        return ChatMessage(
            id=self._reply_id,
            role="assistant",
            content=outcome.content,
            details={
                "mode": self._mode,
                "model": self._model.name,
                "finish_reason": outcome.finish_reason,
            },
            tokens_input=outcome.input_tokens,
            tokens_output=outcome.output_tokens,
            cost_micros=outcome.cost_micros,
        )

    async def _save_trace(self, db: TenantDb, outcome: Outcome) -> Trace:
        table = ChatMessage.__tablename__
        return await save_trace(db, self._reply_id, self._session_id, outcome, reply_table=table)

    async def _save(self, turn: Turn[MerchantContext], outcome: Outcome, emit: Emit) -> TurnReply:
        message = self._message(outcome)
        thread = [*turn.history, Said("user", self._question.request.text), as_said(message)]
        async with self._actor.write() as db:
            trace = await self._save_trace(db, outcome)
            session = await self._release(db)
            await self._announce_changes(db, emit)
            if kept := await proposals.adopt_changes(db, self._session_id, self._reply_id):
                message.content = outcome.content = outcome.content + kept
                emit("token", {"delta": kept, "chunk": kept})
            await sessions.append(db, session, message)
            if self._mode == "model" and is_long(thread):
                await compact_session.enqueue(db, self._session_id)
        outcome.calls = [Call(**call) for call in trace.calls]
        outcome.citations = [Citation(**citation) for citation in trace.citations]
        return self._reply(outcome, self._reply_id)

    async def _save_stopped(self) -> None:
        """Keep the text that was shown, unless the session has been edited or has moved on."""
        if self._writing is None or not self._writing.text.strip():
            return
        self._writing.outcome.error = TurnStopped()
        outcome = self._writing.finish()
        prose = (part for part in split_blocks(outcome.content) if isinstance(part, str))
        outcome.content, outcome.finish_reason = "\n\n".join(prose), "stopped"
        async with self._actor.write() as db:
            await hold_off_erasures(db)
            session = await sessions.get_session(db, self._actor, self._session_id, lock=True)
            await self._claim.drop(db)
            last = await sessions.last_message_id(db, session.id)
            if last == self._follows and not await is_busy(db, session.id):
                await self._save_trace(db, outcome)
                await sessions.append(db, session, self._message(outcome))

    async def _note_refused_attachment(self, error: AppError) -> None:
        request, message = self._question.request, self._question.message
        attached = request.attachment_text or request.attachment_image
        if message and attached and error.code == "provider_request_rejected":
            async with self._actor.write() as db:
                await mark_refused(db, message.id)

    async def _await_page(self, outcome: Outcome) -> TurnReply:
        assert self._question.message, "a continuation cannot ask for the page"
        # Before the session is free: the resent message's reply will have the same id.
        await self._withdraw()
        async with self._actor.write() as db:
            await self._release(db)
            (await db.require(ChatMessage, self._question.message.id)).awaits_page = True
        return self._reply(outcome, None)

    async def _give_back_follow_up(self) -> None:
        """A continuation that failed can be asked for again."""
        if change := self._question.after:
            async with self._actor.write() as db:
                await self._release(db)
                waiting = update(Change).filter_by(id=change.id)
                await db.execute(waiting.values(follow_up=self._question.request.text))

    async def _withdraw(self) -> None:
        """Nobody was shown what an unsaved reply proposed."""
        async with self._actor.write() as db:
            if not await db.scalar(select(ChatMessage.id).filter_by(id=self._reply_id)):
                await proposals.withdraw(db, self._session_id, [self._reply_id])

    def _reply(self, outcome: Outcome, message_id: UUID | None) -> TurnReply:
        cost, asked = outcome.cost_micros, self._question.message
        return TurnReply(
            session_id=self._session_id,
            message_id=message_id,
            user_message_id=asked.id if asked else None,
            content=outcome.content,
            prompt_tokens=outcome.input_tokens,
            output_tokens=outcome.output_tokens,
            cost_centavos=None if cost is None else to_centavos(cost),
            tool_calls=outcome.calls,
            citations=outcome.citations,
            needs_page_capture=message_id is None,
            mode=self._mode,
            model=self._model.name,
        )


def _turn_failure(cause: AppError) -> AppError:
    """A turn that fails answers 500 whatever the cause, which its `code` names."""
    failure = AppError(cause.message, code=cause.code)
    failure.details, failure.headers = {"code": cause.code}, cause.headers
    return failure
