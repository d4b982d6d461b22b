"""Connecting a store, asking for a sync, taking webhooks and disconnecting."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import delete, select

from balcao.accounts.access import Actor
from balcao.accounts.permissions import Permission
from balcao.changes.models import Change
from balcao.connectors.interface import BadSignature, Connector, PlatformError, platforms
from balcao.connectors.sync.jobs import work
from balcao.connectors.sync.link import (
    Link,
    get_connection,
    mark_stale,
    next_change,
    webhook_secret,
)
from balcao.connectors.sync.models import Connection, StaleItem
from balcao.connectors.sync.schemas import ConnectionIn
from balcao.connectors.sync.sending import abandon_batch, stop_changes
from balcao.connectors.sync.views import explain_failure
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict, Invalid, NotFound, Unauthenticated
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.core.outbound import WebUrl, check_url, guarded_client
from balcao.core.runtime import Runtime

#: How long a person waits for the platform when connecting or disconnecting.
PATIENCE_SECONDS = 30
#: Webhooks come in bursts, which are then read together.
NOTICE_DELAY = timedelta(seconds=2)


def platform_named(name: str) -> type[Connector]:
    if name not in platforms():
        known = ", ".join(sorted(platforms()))
        raise Invalid(_("Choose one of these platforms: {names}.", names=known), field="platform")
    return platforms()[name]


async def require_connection(db: TenantDb, *, lock: bool = False) -> Connection:
    if connection := await get_connection(db, lock=lock):
        return connection
    raise NotFound(_("This store is not connected to a platform."))


async def connect(actor: Actor, new: ConnectionIn) -> Connection:
    """Try the keys, save them and start a sync. On a connected store, it replaces the keys."""
    actor.require(Permission.ADMIN)
    if actor.store.demo:
        raise Conflict(_("This is a demo store. Add a store of your own, and connect that one."))
    platform = platform_named(new.platform)
    url, keys = await _checked_url(actor.runtime, platform, new.url), _checked_keys(platform, new)
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await platform(guarded_client(actor.runtime), url, keys).check()
    except TimeoutError as error:
        raise Invalid(explain_failure("timeout", ""), code="timeout") from error
    except PlatformError as error:
        raise Invalid(explain_failure(error.code, error.detail), code=error.code) from error
    encrypted = actor.runtime.keys.encrypt(json.dumps(keys))
    async with actor.write() as db:
        connection = await get_connection(db, lock=True)
        if connection is None:
            if await db.scalar(select(Change.id).filter_by(status="running").limit(1)):
                raise Conflict(_("A change is being applied. Stop it or wait, then try again."))
            connection = await db.create(
                Connection(platform=new.platform, url=url, encrypted_keys=encrypted)
            )
        elif (connection.platform, connection.url) != (new.platform, url):
            raise Conflict(
                _("This store is connected to {url}. Disconnect it first.", url=connection.url)
            )
        connection.encrypted_keys = encrypted
        connection.clear_error()
        return await request_sync(db, full=True)


async def _checked_url(runtime: Runtime, platform: type[Connector], typed: str) -> str:
    try:
        url = TypeAdapter(WebUrl).validate_python(typed if "://" in typed else f"https://{typed}")
    except ValidationError as error:
        message = _("Give the store's address, such as https://minhaloja.com.br.")
        raise Invalid(message, field="url") from error
    url = platform.store_url(url)
    if not (url.startswith("https://") or runtime.settings.allow_private_urls):
        raise Invalid(_("Use an https:// address, so that the keys travel safely."), field="url")
    await check_url(runtime.settings, url)
    return url


def _checked_keys(platform: type[Connector], new: ConnectionIn) -> dict[str, str]:
    labels = platform.key_labels()
    for name, label in labels.items():
        if not new.keys.get(name):
            raise Invalid(_("Fill in {label} ({name}).", label=label, name=name), field=name)
    return {name: new.keys[name] for name in labels}


async def wake(db: TenantDb, connection: Connection) -> None:
    """Try now, with fresh patience, unless the platform itself asked for the wait."""
    if connection.error != "rate_limited":
        connection.clear_error()
    await work.enqueue(db, db.store_id)


async def request_sync(db: TenantDb, *, full: bool = False) -> Connection:
    connection = await require_connection(db, lock=True)
    connection.sync_due_at = now()
    if full:
        connection.full_sync_due_at = now()
    await wake(db, connection)
    return connection


async def take_notice(runtime: Runtime, id: UUID, headers: Mapping[str, str], body: bytes) -> None:
    """A webhook only says what to read again, so one that is replayed or late changes nothing."""
    async with runtime.database.read_all() as everywhere:
        connection = await everywhere.require(Connection, id)
    secret = webhook_secret(runtime, connection)
    try:
        notice = platforms()[connection.platform].notice(headers, body, secret)
    except BadSignature as error:
        raise Unauthenticated("the signature does not match") from error
    if notice:
        async with runtime.database.write(connection.store_id) as db:
            await require_connection(db, lock=True)
            await mark_stale(db, notice[0], [notice[1]])
            await work.enqueue(db, db.store_id, delay=NOTICE_DELAY)


async def disconnect(actor: Actor) -> None:
    """Forget the keys and stop running changes. The data that was synced stays."""
    actor.require(Permission.ADMIN)
    async with actor.write() as db:
        connection = await require_connection(db, lock=True)
        if await next_change(db) and not connection.error:
            raise Conflict(_("A change is being applied. Stop it or wait, then try again."))
        for change in await stop_changes(db, "cancelled"):
            await abandon_batch(db, change)
        link = Link(actor, connection)
        await db.execute(delete(StaleItem))
        await db.delete(connection)
    if connection.listening:
        # A platform that misses this switches the webhooks off when they keep getting 404.
        with suppress(PlatformError, TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                await link.platform.unsubscribe(link.notices_url)
