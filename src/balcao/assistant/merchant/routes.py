from typing import Annotated, Any
from uuid import UUID

from fastapi import Header, Query, Response, UploadFile

from balcao.accounts.auth import ChatUser
from balcao.assistant.engine.running import Running, event_response
from balcao.assistant.merchant import sessions, turns
from balcao.assistant.merchant.attachments import read_attachment
from balcao.assistant.merchant.downloads import DownloadQuery, download
from balcao.assistant.merchant.fixed_texts import translate_fixed_texts
from balcao.assistant.merchant.schemas import (
    Attachment,
    Done,
    MessageList,
    MessageSend,
    SessionCreate,
    SessionDetail,
    SessionList,
    SessionOut,
    SessionRename,
    ShortcutList,
    Streamed,
    Truncation,
    TurnReply,
)
from balcao.assistant.merchant.shortcuts import list_shortcuts
from balcao.core.errors import Invalid
from balcao.core.routing import MIB, venddor_router
from balcao.core.workbooks import XLSX
from balcao.llm.pictures import MAX_SENT_IMAGE_BYTES
from balcao.text.documents import MAX_BYTES

router = venddor_router("/intelligence", tag="Chat")

Limit = Annotated[int, Query(ge=1, description="At most 500 are returned.")]
_EVENTS: dict[int | str, dict[str, Any]] = {
    200: {
        "description": "The reply, or with `stream` its events",
        "content": {"text/event-stream": {}},
    }
}


@router.post("/sessions", status_code=201)
async def create_session(actor: ChatUser, body: SessionCreate | None = None) -> SessionOut:
    async with actor.write() as db:
        session = await sessions.create_session(db, actor, body.title if body else None)
    return SessionOut.model_validate(session)


@router.get("/sessions")
async def list_sessions(
    actor: ChatUser, limit: Limit = 50, offset: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> SessionList:
    """This user's sessions, the latest used first."""
    async with actor.read() as db:
        return await sessions.list_sessions(db, actor, limit=limit, offset=offset)


@router.get("/sessions/{id}")
async def get_session(actor: ChatUser, id: UUID) -> SessionDetail:
    async with actor.read() as db:
        return await sessions.describe_session(db, actor, id)


@router.patch("/sessions/{id}")
async def rename_session(actor: ChatUser, id: UUID, body: SessionRename) -> SessionOut:
    async with actor.write() as db:
        return SessionOut.model_validate(await sessions.rename_session(db, actor, id, body.title))


@router.delete("/sessions/{id}")
async def delete_session(actor: ChatUser, id: UUID) -> Done:
    """Delete a session and its messages. What it proposed can no longer be confirmed."""
    async with actor.write() as db:
        await sessions.delete_session(db, actor, id)
    return Done()


@router.get("/sessions/{id}/messages")
async def list_messages(
    actor: ChatUser,
    id: UUID,
    limit: Limit = 50,
    before: UUID | None = None,
    lang: str | None = None,
    x_venddor_lang: Annotated[str | None, Header()] = None,
) -> MessageList:
    """The latest messages, oldest first. `before` takes a message's id and pages back."""
    async with actor.read() as db:
        page = await sessions.list_messages(db, actor, id, limit=limit, before=before)
        if lang or x_venddor_lang:
            for message in page.messages:
                await translate_fixed_texts(db, message)
    return page


@router.post(
    "/sessions/{id}/messages",
    response_model=TurnReply,
    responses=_EVENTS,
    max_body_size=3 * MAX_SENT_IMAGE_BYTES,
)
async def send_message(actor: ChatUser, id: UUID, body: MessageSend) -> TurnReply | Response:
    """Run a turn. It goes on, and is saved, even if the client disconnects."""
    return await _respond(await turns.send_message(actor, id, body), stream=body.stream)


@router.post(
    "/sessions/{id}/bulk-continuation",
    response_model=TurnReply,
    responses=_EVENTS | {204: {"description": "Nothing waits, or another client took it"}},
)
async def continue_after_change(
    actor: ChatUser, id: UUID, body: Streamed | None = None
) -> TurnReply | Response:
    """Once a change has been applied, do what the merchant asked for after it."""
    running = await turns.continue_after_change(actor, id)
    if running is None:
        return Response(status_code=204)
    return await _respond(running, stream=bool(body and body.stream))


@router.post("/sessions/{id}/truncate")
async def truncate_session(actor: ChatUser, id: UUID, body: Truncation | None = None) -> Done:
    """Delete a message and all after it. What they proposed can no longer be confirmed."""
    if body is None or body.from_message_id is None:
        raise Invalid("from_message_id required")
    async with actor.write() as db:
        await sessions.truncate(db, actor, id, body.from_message_id)
    return Done()


@router.post("/attachments", max_body_size=MAX_BYTES + MIB)
async def create_attachment(actor: ChatUser, file: UploadFile) -> Attachment:
    """Read a document or an image into the fields that a message takes. Nothing is stored."""
    turns.check_chat(actor)
    return await read_attachment(file.filename or "", await file.read())


@router.get("/shortcuts")
async def get_shortcuts(actor: ChatUser) -> ShortcutList:
    """Saved requests, for buttons. They work with or without a language model."""
    return ShortcutList(shortcuts=list_shortcuts())


@router.get(
    "/download",
    response_class=Response,
    responses={200: {"description": "A workbook", "content": {XLSX: {}}}},
)
async def download_rows(actor: ChatUser, query: Annotated[DownloadQuery, Query()]) -> Response:
    """All the rows of a `vi:table` block, whose `download` is this path with its query."""
    return await download(actor, query)


async def _respond(running: Running[TurnReply], *, stream: bool) -> TurnReply | Response:
    return event_response(running) if stream else await running.result()
