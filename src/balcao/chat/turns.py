"""A merchant's turn, from the message that arrives to the reply that is saved."""

import uuid
from dataclasses import dataclass, field
from uuid import UUID

from balcao.assistant.compaction import (
    checkpoint_quotes,
    checkpoint_text,
    is_long,
    latest_checkpoint,
)
from balcao.assistant.engine import Turn, run_turn
from balcao.assistant.prompts import HISTORY_CHARS, HISTORY_MESSAGES, Said, shorten
from balcao.assistant.reply import Call, Emit, Outcome
from balcao.assistant.running import Claim, Running, claim_thread, start_turn
from balcao.assistant.tools import Citation
from balcao.assistant.traces import save_trace
from balcao.chat import sessions
from balcao.chat.attachments import checked_image
from balcao.chat.builtin import BuiltinReply
from balcao.chat.history import as_said, attached, latest_attachment
from balcao.chat.instructions import write_instructions
from balcao.chat.jobs import compact_session
from balcao.chat.models import ChatMessage, ChatSession
from balcao.chat.schemas import MessageSend, Mode, TurnReply
from balcao.chat.tools.catalog import TOOLS
from balcao.chat.tools.context import MerchantContext
from balcao.chat.tools.page import capture_page
from balcao.chat.voice import Preamble
from balcao.core.db import TenantDb
from balcao.core.errors import AppError, Forbidden, Invalid
from balcao.identity.access import Actor
from balcao.memory.audience import memories_for
from balcao.memory.recall import recall
from balcao.providers.cost import to_centavos
from balcao.providers.language import Builtin, ChatModel, chat_model

_TITLE_CHARS = 80


def check_chat(actor: Actor) -> None:
    if not actor.store.chat_enabled:
        raise Forbidden("chat widget disabled for this store")


async def send_message(actor: Actor, session_id: UUID, request: MessageSend) -> Running[TurnReply]:
    """Save the merchant's message and start the reply. A refusal here has saved nothing."""
    check_chat(actor)
    if not (request.content or "").strip():
        raise Invalid("content required")
    async with actor.read() as db:
        await sessions.get_session(db, actor, session_id)
    images = [
        await checked_image(image, name)
        for name in ("page_image", "attachment_image")
        if (image := getattr(request, name))
    ]
    model = await chat_model(actor)
    async with actor.write() as db:
        session = await sessions.get_session(db, actor, session_id, lock=True)
        claim = await claim_thread(db, session_id)
        asked = await _save_question(db, session, request)
    turn = _ChatTurn(actor, claim, model, request, asked, images)
    return start_turn(actor, claim, turn.run)


async def _save_question(db: TenantDb, session: ChatSession, request: MessageSend) -> ChatMessage:
    content = request.content or ""
    for last in await sessions.latest_messages(db, session.id, 1):
        if last.awaits_page and last.content == content:
            last.awaits_page = False
            return last
    session.title = session.title or shorten(" ".join(content.split()), _TITLE_CHARS)
    details = request.model_dump(
        include={"surface", "voice", "attachment_filename"}, exclude_defaults=True
    )
    message = ChatMessage(
        role="user",
        content=content,
        details=details,
        attachment_text=request.attachment_text or None,
    )
    return await sessions.append(db, session, message)


@dataclass
class _ChatTurn:
    actor: Actor
    claim: Claim
    model: ChatModel | Builtin
    request: MessageSend
    asked: ChatMessage
    images: list[str] = field(default_factory=list)
    reply_id: UUID = field(default_factory=uuid.uuid4)

    @property
    def session_id(self) -> UUID:
        return self.claim.thread_id

    @property
    def mode(self) -> Mode:
        return "builtin" if isinstance(self.model, Builtin) else "model"

    async def run(self, emit: Emit) -> TurnReply:
        async with self.actor.read() as db:
            turn = await self._prepare(db)
        preamble = Preamble(emit)
        outcome = await run_turn(turn, preamble if self.request.voice else emit)
        if outcome.error:
            raise _turn_failure(outcome.error)
        preamble.close()
        if outcome.finish_reason != "tool":
            return await self._save(turn, outcome)
        reply = await self._await_page(outcome)
        emit("need_page", {})
        return reply

    async def _prepare(self, db: TenantDb) -> Turn[MerchantContext]:
        request, text = self.request, self.request.content or ""
        context = MerchantContext.of(self.actor, self.session_id, self.reply_id)
        checkpoint = await latest_checkpoint(db, self.session_id)
        earlier = await sessions.latest_messages(
            db,
            self.session_id,
            HISTORY_MESSAGES,
            after=checkpoint.through_position if checkpoint else 0,
            before=self.asked.position,
        )
        memories = await memories_for(db, self.actor.user.id, "admin")
        recalled = await recall(db, text, None)
        attachment = await latest_attachment(db, [*earlier, self.asked])
        notes = [recalled.document, *(f"{e.title}: {e.body}" for e in recalled.entries)]
        remembered = [memory.content for memory in memories] + "\n\n".join(notes).split("\n\n")
        may_capture = request.can_capture_page and not request.page_image
        return Turn(
            context=context,
            model=self.model,
            instructions=write_instructions(
                context, request, memories, recalled, checkpoint_text(checkpoint)
            ),
            history=list(map(as_said, earlier)),
            prompt=self._prompt(attachment),
            images=self.images,
            tools=[*TOOLS, capture_page] if may_capture else TOOLS,
            quotes={
                *(memory.id for memory in memories),
                *recalled.ids,
                *await checkpoint_quotes(db, checkpoint),
            },
            builtin=BuiltinReply(request, remembered, attachment),
        )

    def _prompt(self, attachment: tuple[str | None, str] | None) -> str:
        request, parts = self.request, []
        if attachment and request.attachment_text:
            parts.append(attached(*attachment))
        elif attachment:
            name, text = attachment
            cut = ", and cut short here" if len(text) > HISTORY_CHARS else ""
            parts.append(f"(Attached earlier in this conversation{cut}.)")
            parts.append(attached(name, text[:HISTORY_CHARS]))
        if request.page_image:
            parts.append("(The first image is a screenshot of the merchant's page.)")
        if request.attachment_image and request.attachment_filename:
            parts.append(attached(request.attachment_filename, "(The last image.)"))
        return "\n\n".join([*parts, request.content or ""])

    async def _save(self, turn: Turn[MerchantContext], outcome: Outcome) -> TurnReply:
        message = ChatMessage(
            id=self.reply_id,
            role="assistant",
            content=outcome.content,
            details={
                "mode": self.mode,
                "model": self.model.name,
                "finish_reason": outcome.finish_reason,
            },
            tokens_input=outcome.input_tokens,
            tokens_output=outcome.output_tokens,
            cost_micros=outcome.cost_micros,
        )
        thread = [*turn.history, Said("user", self.asked.content), as_said(message)]
        async with self.actor.write() as db:
            trace = await save_trace(db, self.reply_id, self.session_id, outcome)
            session = await sessions.get_session(db, self.actor, self.session_id, lock=True)
            await self.claim.release(db)
            await sessions.append(db, session, message)
            if self.mode == "model" and is_long(thread):
                await compact_session.enqueue(db, self.session_id)
        outcome.calls = [Call(**call) for call in trace.calls]
        outcome.citations = [Citation(**citation) for citation in trace.citations]
        return self._reply(outcome, self.reply_id)

    async def _await_page(self, outcome: Outcome) -> TurnReply:
        async with self.actor.write() as db:
            await sessions.get_session(db, self.actor, self.session_id, lock=True)
            await self.claim.release(db)
            (await db.require(ChatMessage, self.asked.id)).awaits_page = True
        return self._reply(outcome, None)

    def _reply(self, outcome: Outcome, message_id: UUID | None) -> TurnReply:
        cost = outcome.cost_micros
        return TurnReply(
            session_id=self.session_id,
            message_id=message_id,
            user_message_id=self.asked.id,
            content=outcome.content,
            prompt_tokens=outcome.input_tokens,
            output_tokens=outcome.output_tokens,
            cost_centavos=None if cost is None else to_centavos(cost),
            tool_calls=outcome.calls,
            citations=outcome.citations,
            needs_page_capture=message_id is None,
            mode=self.mode,
            model=self.model.name,
        )


def _turn_failure(cause: AppError) -> AppError:
    """A turn that fails answers 500 whatever the cause, which its `code` names."""
    failure = AppError(cause.message, code=cause.code)
    failure.details, failure.headers = {"code": cause.code}, cause.headers
    return failure
