"""A turn as the page watches it: the reply so far, already rendered."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any
from uuid import UUID

from fastapi import Response
from pydantic_core import to_json
from sse_starlette import EventSourceResponse, ServerSentEvent

from balcao.assistant.engine.blocks import split_blocks
from balcao.assistant.engine.running import DRAIN_SECONDS, Running, TurnStopped
from balcao.assistant.merchant import sessions, turns
from balcao.assistant.merchant.kept_attachments import keep_attachment
from balcao.assistant.merchant.schemas import MessageSend, TurnReply
from balcao.console.areas.chat.messages import describe_step
from balcao.console.markdown import render_markdown
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.routing import nul_refused
from balcao.llm.language import chat_model
from balcao.llm.pictures import MAX_SENT_IMAGE_BYTES

PAUSE_SECONDS = 0.05
#: The whole reply is rendered each time, so a long one is shown less often.
CHARACTERS_PER_SECOND = 20_000

router = console_router("/chat")


class Question(MessageSend):
    #: The message that this one stands in for. It and all after it are removed.
    replaces: UUID | None = None


class _ReplyStream:
    def __init__(self, running: Running[TurnReply]) -> None:
        self._running = running
        self._changed = asyncio.Event()
        self._text = ""
        self._step: str | None = None
        self._error: str | None = None

    async def _follow(self) -> None:
        async for name, data in self._running.events():
            match name:
                case "token":
                    self._text, self._step = self._text + data["delta"], None
                case "tool_call":
                    self._step = describe_step(data["name"])
                case "tool_progress":
                    self._step = data["label"]
                case "error" if data["code"] != TurnStopped.code:  # The person asked for that.
                    self._error = data["message"]
            self._changed.set()

    def _html(self) -> str:
        prose = (part for part in split_blocks(self._text) if isinstance(part, str))
        return render_markdown("\n\n".join(prose))

    async def events(self) -> AsyncIterator[ServerSentEvent]:
        following = asyncio.create_task(self._follow())
        try:
            while not following.done():
                await self._changed.wait()
                self._changed.clear()
                yield _event("progress", html=await asyncio.to_thread(self._html), step=self._step)
                pause = PAUSE_SECONDS + len(self._text) / CHARACTERS_PER_SECOND
                await asyncio.wait([following], timeout=pause)
            yield _event("end", error=self._error)
        finally:
            following.cancel()


def _event(name: str, **data: Any) -> ServerSentEvent:
    return ServerSentEvent(to_json(data).decode(), event=name)


def _stream_reply(running: Running[TurnReply]) -> Response:
    return EventSourceResponse(_ReplyStream(running).events(), shutdown_grace_period=DRAIN_SECONDS)


@router.post("/{id}/send", max_body_size=2 * MAX_SENT_IMAGE_BYTES)
async def send(visit: SignedIn, id: UUID, question: Question) -> Response:
    actor = visit.actor
    turns.check_chat(actor)
    if not (question.content or "").strip():
        raise Invalid(_("Fill in this field."))
    if any("\0" in value for _name, value in question if isinstance(value, str)):
        raise Invalid(nul_refused())
    if question.replaces:
        # What would refuse the new message must do so before the old one goes.
        await chat_model(actor)
        await turns.checked_images(question)
        async with actor.write() as db:
            await keep_attachment(db, id, question.replaces, question)
            await sessions.truncate(db, actor, id, question.replaces)
    return _stream_reply(await turns.send_message(actor, id, question))


@router.post("/{id}/continue")
async def continue_after_change(visit: SignedIn, id: UUID) -> Response:
    running = await turns.continue_after_change(visit.actor, id)
    return _stream_reply(running) if running else Response(status_code=204)


@router.post("/{id}/stop")
async def stop(visit: SignedIn, id: UUID) -> Response:
    await turns.stop_reply(visit.actor, id)
    return Response(status_code=204)
