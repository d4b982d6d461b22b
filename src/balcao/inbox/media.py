"""The files that come with messages: keeping them, showing them, and putting them into words."""

import asyncio
import logging
import re
from collections.abc import Collection
from uuid import UUID

from fastapi import Response
from sqlalchemy import select, update

from balcao.core.errors import AppError, NotFound
from balcao.core.i18n import _
from balcao.core.routing import MIB
from balcao.core.runtime import Tenant
from balcao.erasure.service import Erasure, hold_off_erasures
from balcao.inbox.models import MediaState, Message
from balcao.llm.pictures import as_picture
from balcao.llm.transcription import transcribe
from balcao.llm.vision import describe_photo

MAX_BYTES = 16 * MIB
MAX_WORDS_CHARS = 20_000
#: A browser only shows or plays these. Any other kind could run as a page of ours.
_SHOWN = frozenset(
    {"image/jpeg", "image/png", "image/webp", "image/gif", "video/mp4", "video/3gpp"}
    | {f"audio/{kind}" for kind in ("ogg", "mpeg", "mp4", "aac", "amr", "wav", "webm")}
)

log = logging.getLogger(__name__)


async def _move_on(tenant: Tenant, id: UUID, state: MediaState, **values: str) -> bool:
    """From the state before `state`. False when the message has been erased, or has moved on."""
    before = "stored" if state in ("read", "unread") else "pending"
    change = (
        update(Message).filter_by(id=id, media_state=before).values(media_state=state, **values)
    )
    async with tenant.write() as db:
        await hold_off_erasures(db)
        return await db.scalar(change.returning(Message.id)) is not None


async def keep_file(tenant: Tenant, message: Message, content: bytes) -> None:
    await tenant.files.put(message.media_key, content)
    if not await _move_on(tenant, message.id, "stored"):
        async with tenant.read() as db:
            state = await db.scalar(select(Message.media_state).filter_by(id=message.id))
        if state is None:  # It was erased meanwhile.
            await tenant.files.delete(message.media_key)


async def give_up(tenant: Tenant, id: UUID, state: MediaState) -> None:
    await _move_on(tenant, id, state)


async def put_into_words(tenant: Tenant, message: Message) -> None:
    """Save a voice note's transcript or a photo's description, if some model can give one."""
    words, field = "", "body" if message.type == "audio" else "media_description"
    try:
        if message.type == "audio":
            audio = await tenant.files.get(message.media_key)
            words = await transcribe(tenant, audio, message.media_type or "audio/ogg")
        elif message.type == "image":
            photo = await asyncio.to_thread(as_picture, await tenant.files.get(message.media_key))
            words = await describe_photo(tenant, photo)
    except (AppError, FileNotFoundError) as error:
        code = error.code if isinstance(error, AppError) else "file_missing"
        log.info("a file was not read", extra={"message_id": message.id, "code": code})
    if words := words.replace("\0", "")[:MAX_WORDS_CHARS]:
        await _move_on(tenant, message.id, "read", **{field: words})
    else:
        await _move_on(tenant, message.id, "unread")


async def file_response(tenant: Tenant, id: UUID, wanted_range: str = "") -> Response:
    try:
        async with tenant.read() as db:
            message = await db.require(Message, id)
        if not message.has_file:
            raise FileNotFoundError
        content = await tenant.files.get(message.media_key)
    except FileNotFoundError as error:
        raise NotFound(_("This message has no file.")) from error
    if message.media_type in _SHOWN:
        return _part(content, message.media_type, wanted_range)
    is_pdf = message.media_type == "application/pdf"
    headers = {"Content-Disposition": f'attachment; filename="{id}{".pdf" if is_pdf else ""}"'}
    return Response(content, headers=headers, media_type="application/octet-stream")


def _part(content: bytes, media_type: str | None, wanted_range: str) -> Response:
    """Safari plays only what it can fetch in parts. Any other kind of range gets the whole."""
    headers, size = {"Accept-Ranges": "bytes"}, len(content)
    if asked := re.fullmatch(r"bytes=([0-9]{1,12})-([0-9]{0,12})", wanted_range):
        first, last = int(asked[1]), min(int(asked[2] or size), size - 1)
        if first <= last:
            headers["Content-Range"] = f"bytes {first}-{last}/{size}"
            return Response(content[first : last + 1], 206, headers, media_type)
    return Response(content, 200, headers, media_type)


async def erase_files(erasure: Erasure, ids: Collection[UUID]) -> None:
    """For messages whose words are being erased: their files go, and nothing of them is sent."""
    db = erasure.db
    for message in await db.scalars(select(Message).where(Message.id.in_(ids)).with_for_update()):
        if message.media_state:
            erasure.remove_files(message.media_key)
        message.media_state = message.media_type = message.media_description = None
        message.details = None
        if message.status == "queued":
            message.status, message.error_code = "failed", "erased"
