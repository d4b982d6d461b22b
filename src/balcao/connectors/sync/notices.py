"""Taking a platform's webhooks."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from uuid import UUID
from zoneinfo import ZoneInfo

from sqlalchemy import select

from balcao.connectors.interface import BadSignature, PrivacyNotice, platforms
from balcao.connectors.sync.jobs import work
from balcao.connectors.sync.link import Disconnected, Link, mark_stale
from balcao.connectors.sync.models import Connection
from balcao.connectors.sync.privacy import take_request
from balcao.core.errors import Unauthenticated
from balcao.core.runtime import Runtime, Tenant

#: Webhooks come in bursts, which are then read together.
NOTICE_DELAY = timedelta(seconds=2)

_FORGED = "the signature does not match"


async def take_notice(runtime: Runtime, id: UUID, headers: Mapping[str, str], body: bytes) -> None:
    async with runtime.database.read_all() as everywhere:
        connection = await everywhere.require(Connection, id)
    if not await _take(runtime, connection, headers, body):
        raise Unauthenticated(_FORGED)


async def take_app_notice(
    runtime: Runtime, platform: str, headers: Mapping[str, str], body: bytes
) -> None:
    """An app has one address for all its stores. One that is not here looks like a forgery."""
    shop_id = platforms()[platform].addressee(headers, body) if platform in platforms() else None
    if not (shop_id and shop_id.isprintable()):
        raise Unauthenticated(_FORGED)
    async with runtime.database.read_all() as everywhere:
        named = select(Connection).filter_by(platform=platform, shop_id=shop_id)
        connections = (await everywhere.scalars(named)).all()
    if not any([await _take(runtime, each, headers, body) for each in connections]):
        raise Unauthenticated(_FORGED)


async def _take(
    runtime: Runtime, connection: Connection, headers: Mapping[str, str], body: bytes
) -> bool:
    """Whether it is genuine. One about a change only says what to read, so a replay is harmless."""
    link = Link(Tenant(runtime, connection.store_id), connection, ZoneInfo("UTC"))
    try:
        notice = link.platform.notice(headers, body, link.secret)
    except BadSignature:
        return False
    if notice:
        with suppress(Disconnected):
            async with link.write() as (db, current):
                if isinstance(notice, PrivacyNotice):
                    await take_request(db, current, notice, body)
                else:
                    await mark_stale(db, notice[0], [notice[1]])
                    await work.enqueue(db, db.store_id, delay=NOTICE_DELAY)
    return True
