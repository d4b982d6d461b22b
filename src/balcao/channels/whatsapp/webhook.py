"""Taking Meta's calls. An event is stored before it is answered, since Meta then forgets it."""

import hmac
import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import bindparam, exists, select, update

from balcao.accounts.models import Store
from balcao.channels.whatsapp.backlog import put_off
from balcao.channels.whatsapp.events import Envelope, Value
from balcao.channels.whatsapp.models import Number, WaitingEvent
from balcao.channels.whatsapp.receiving import take_value
from balcao.core.errors import Forbidden, Invalid, NotFound, Unauthenticated
from balcao.core.i18n import Language, _, use_language
from balcao.core.models import now
from balcao.core.runtime import Runtime, Tenant

#: With more webhooks than this under way in a process, it is a rush.
MAX_READ_AT_ONCE = 3
#: So is one webhook with more messages and statuses than this.
MAX_ITEMS_READ = 20
#: The health line's times are written at most this often.
_NOTE_EVERY = timedelta(seconds=1)

_NUMBERS = (
    select(Number, Store.language, exists().where(WaitingEvent.store_id == Store.id))
    .join(Store, Store.id == Number.store_id)
    .where(Store.closed_at.is_(None))
)
_BY_ID = _NUMBERS.where(Number.id == bindparam("id"))


class _Found(NamedTuple):
    number: Number
    language: Language
    has_backlog: bool


class _UnderWay:
    def __init__(self, runtime: Runtime) -> None:
        self.count = 0

    @contextmanager
    def one_more(self) -> Iterator[None]:
        self.count += 1
        try:
            yield
        finally:
            self.count -= 1


def verify_token(runtime: Runtime, number: Number) -> str:
    return runtime.keys.sign("whatsapp verification", str(number.id))[:32]


def signature_of(runtime: Runtime, number: Number, body: bytes) -> str:
    secret = runtime.keys.decrypt(number.encrypted_secret)
    return "sha256=" + hmac.new(secret.encode(), body, "sha256").hexdigest()


async def _addressed(runtime: Runtime, id: UUID) -> _Found:
    async with runtime.database.read_all() as db:
        for row in await db.execute(_BY_ID, {"id": id}):
            return _Found(*row)
    raise NotFound(_("Not found."))


async def _having(runtime: Runtime, phone_number_id: str) -> list[_Found]:
    async with runtime.database.read_all() as db:
        rows = await db.execute(_NUMBERS.where(Number.phone_number_id == phone_number_id))
        return [_Found(*row) for row in rows]


async def _note_time(runtime: Runtime, number: Number, column: str) -> None:
    last, refused = getattr(number, column), number.bad_signature_at
    if last is None or now() - last > _NOTE_EVERY or (refused and refused > last):
        async with runtime.database.write(number.store_id) as db:
            await db.execute(update(Number).filter_by(id=number.id).values({column: now()}))


async def confirm_address(runtime: Runtime, id: UUID, token: str) -> None:
    number = (await _addressed(runtime, id)).number
    if not hmac.compare_digest(token.encode(), verify_token(runtime, number).encode()):
        raise Forbidden(_("The verify token is wrong."), code="bad_verify_token")
    await _note_time(runtime, number, "verified_at")


async def take_webhook(runtime: Runtime, id: UUID, body: bytes, signature: str) -> None:
    """One app has one address for all its numbers, so a body may be for other stores too."""

    def signed_for(number: Number) -> bool:
        return hmac.compare_digest(signature_of(runtime, number, body).encode(), signature.encode())

    own = await _addressed(runtime, id)
    if not signed_for(own.number):
        await _note_time(runtime, own.number, "bad_signature_at")
        raise Unauthenticated(_("The signature does not match."), code="bad_signature")
    try:
        envelope = Envelope.model_validate(json.loads(body))
    except ValueError as error:
        raise Invalid(_("The body is not a WhatsApp event.")) from error
    by_id: dict[str, list[Value]] = {own.number.phone_number_id: []}
    for value in envelope.values():
        by_id.setdefault(value.metadata.phone_number_id, []).append(value)
    for named, values in by_id.items():
        for found in (
            [own] if named == own.number.phone_number_id else await _having(runtime, named)
        ):
            if found is own or signed_for(found.number):
                await _store(runtime, found, values)
                await _note_time(runtime, found.number, "heard_at")


async def _store(runtime: Runtime, found: _Found, values: list[Value]) -> None:
    tenant, under_way = Tenant(runtime, found.number.store_id), runtime.shared(_UnderWay)
    with under_way.one_more(), use_language(found.language):
        items = sum(len(value.messages) + len(value.statuses) for value in values)
        if found.has_backlog or under_way.count > MAX_READ_AT_ONCE or items > MAX_ITEMS_READ:
            await put_off(tenant, values)
        else:
            for value in values:
                await take_value(tenant, found.number, value)
