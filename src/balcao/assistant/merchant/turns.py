"""The two ways in which a merchant's turn starts: a message, or the end of a change."""

from uuid import UUID, uuid4

from balcao.accounts.access import Actor
from balcao.assistant.engine.prompts import shorten
from balcao.assistant.engine.running import (
    Running,
    claim_thread,
    interrupt,
    start_turn,
    stop_thread,
)
from balcao.assistant.merchant import sessions
from balcao.assistant.merchant.answering import Answer
from balcao.assistant.merchant.models import ChatMessage, ChatSession
from balcao.assistant.merchant.proposals import has_follow_up
from balcao.assistant.merchant.schemas import MessageSend, TurnReply
from balcao.assistant.merchant.turn_setup import Question, set_up_turn
from balcao.changes.conversation import claim_continuation
from balcao.core.db import TenantDb
from balcao.core.errors import Forbidden, Invalid
from balcao.core.i18n import _
from balcao.llm.errors import BudgetExhausted
from balcao.llm.language import (
    Builtin,
    ChatModel,
    affordable_targets,
    chat_model,
    open_chat_model,
    targets_for,
)
from balcao.llm.pictures import Picture, checked_image

_TITLE_CHARS = 80


def check_chat(actor: Actor) -> None:
    if not actor.store.chat_enabled:
        raise Forbidden(
            _("The chat is switched off in this store's settings."), code="chat_disabled"
        )


async def checked_images(request: MessageSend) -> dict[str, Picture]:
    """The request's images, by the name of their field."""
    return {
        name: await checked_image(image, name)
        for name in ("page_image", "attachment_image")
        if (image := getattr(request, name))
    }


async def _model_for(actor: Actor, session_id: UUID, request: MessageSend) -> ChatModel | Builtin:
    """A spent budget refuses only what the `builtin` mode cannot answer in the model's place."""
    try:
        async with actor.read() as db:
            await sessions.get_session(db, actor, session_id)
            targets = await affordable_targets(db, actor.runtime, "chat")
        return await open_chat_model(actor, "chat", targets, is_cleared=True)
    except BudgetExhausted as spent:
        async with actor.read() as db:
            targets = await targets_for(db, actor.runtime, "chat")
            turn = await set_up_turn(db, actor, session_id, uuid4(), Builtin(), Question(request))
        assert turn.has_builtin_answer
        if not spent.is_outage or not await turn.has_builtin_answer():
            raise
        return await open_chat_model(actor, "chat", targets)


async def send_message(
    actor: Actor, session_id: UUID, request: MessageSend, *, may_ask: bool = True
) -> Running[TurnReply]:
    """Save the merchant's message and start the reply. A refusal here has saved nothing."""
    check_chat(actor)
    if not request.text.strip():
        raise Invalid("content required")
    model = await _model_for(actor, session_id, request)
    pictures = await checked_images(request)
    async with actor.write() as db:
        session = await sessions.get_session(db, actor, session_id, lock=True)
        claim = await claim_thread(db, session_id)
        message = await _save_question(db, session, request, pictures.get("attachment_image"))
    images = [picture.data_url for picture in pictures.values()]
    question = Question(request, message=message, images=images, may_ask=may_ask)
    return start_turn(actor, claim, Answer(actor, claim, model, question).run)


async def continue_after_change(actor: Actor, session_id: UUID) -> Running[TurnReply] | None:
    """Take up what the merchant wanted after a change. Each follow-up goes to one caller."""
    check_chat(actor)
    async with actor.read() as db:
        await sessions.get_session(db, actor, session_id)
        if not await has_follow_up(db, session_id):
            return None
    model = await chat_model(actor)
    async with actor.write() as db:
        await sessions.get_session(db, actor, session_id, lock=True)
        continuation = await claim_continuation(db, session_id)
        if continuation is None:
            return None
        claim = await claim_thread(db, session_id)
    question = Question(
        MessageSend(content=continuation.follow_up), after=continuation.change, may_ask=False
    )
    return start_turn(actor, claim, Answer(actor, claim, model, question).run)


async def stop_reply(actor: Actor, session_id: UUID) -> None:
    """End the session's running turn, which keeps the text that it has written."""
    async with actor.write() as db:
        await sessions.get_session(db, actor, session_id)
        token = await stop_thread(db, session_id)
    if token:
        interrupt(actor.runtime, token)


async def _save_question(
    db: TenantDb, session: ChatSession, request: MessageSend, picture: Picture | None
) -> ChatMessage:
    for last in await sessions.latest_messages(db, session.id, 1):
        if last.awaits_page and last.content == request.text:
            last.awaits_page = False
            return last
    session.title = session.title or shorten(" ".join(request.text.split()), _TITLE_CHARS)
    details = request.model_dump(
        include={"surface", "voice", "attachment_filename"}, exclude_defaults=True
    )
    message = ChatMessage(
        role="user",
        content=request.text,
        details=details,
        attachment_text=request.attachment_text or None,
    )
    if picture:
        message.attachment_image_type, message.attachment_image = picture
    return await sessions.append(db, session, message)
