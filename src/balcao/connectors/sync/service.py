"""Connecting a store, asking for a sync, and disconnecting."""

import asyncio
import json
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import delete, select

from balcao.accounts.access import Actor
from balcao.accounts.permissions import Permission
from balcao.changes.models import Change
from balcao.connectors.interface import Connector, KeyForm, PlatformError, Shop, platforms
from balcao.connectors.interface.values import CURRENCY
from balcao.connectors.sync.jobs import work
from balcao.connectors.sync.link import (
    Link,
    addresses_for,
    get_connection,
    make_connector,
    next_change,
)
from balcao.connectors.sync.models import Connection, SaleSlot
from balcao.connectors.sync.sale_slots import reschedule
from balcao.connectors.sync.schemas import ConnectionIn
from balcao.connectors.sync.sending import forget_connection
from balcao.connectors.sync.views import explain_failure
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict, Invalid, NotFound
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.core.outbound import WebUrl, check_url
from balcao.core.runtime import Runtime
from balcao.core.settings import Settings

#: How long a person waits for the platform when connecting or disconnecting.
PATIENCE_SECONDS = 30


def platform_named(name: str) -> type[Connector]:
    if name not in platforms():
        known = ", ".join(sorted(platforms()))
        raise Invalid(_("Choose one of these platforms: {names}.", names=known), field="platform")
    return platforms()[name]


def forms_of(settings: Settings, platform: str) -> dict[str, KeyForm]:
    forms = platform_named(platform).forms(addresses_for(settings, platform))
    return {form.name: form for form in forms}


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
    url = "" if platform.api_url else await _checked_url(actor.runtime, platform, new.url)
    keys = _checked_keys(actor.runtime.settings, new)
    connector = make_connector(actor.runtime, platform, url, keys, actor.store.zone)
    shop = await _checked_shop(connector)
    url, encrypted = url or shop.url or "", actor.runtime.keys.encrypt(json.dumps(connector.keys))
    async with actor.write() as db:
        connection = await get_connection(db, lock=True)
        if connection is None:
            if await db.scalar(select(Change.id).filter_by(status="running").limit(1)):
                raise Conflict(_("A change is being applied. Stop it or wait, then try again."))
            connection = await db.create(
                Connection(platform=new.platform, url=url, encrypted_keys=encrypted)
            )
        elif connection.platform != new.platform or not _is_same_shop(connection, url, shop):
            raise Conflict(
                _("This store is connected to {url}. Disconnect it first.", url=connection.url)
            )
        connection.url, connection.shop_id, connection.encrypted_keys = url, shop.id, encrypted
        if platform.capabilities.dated_sales:
            await db.execute(delete(SaleSlot))
        await reschedule(db, connection)
        connection.clear_error()
        return await request_sync(db, full=True)


def _is_same_shop(connection: Connection, url: str, shop: Shop) -> bool:
    return connection.shop_id == shop.id if connection.shop_id else connection.url == url


async def _checked_shop(connector: Connector) -> Shop:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            shop = await connector.check() or Shop()
        if shop.currency != CURRENCY:
            raise PlatformError("foreign_currency", shop.currency)
    except TimeoutError as error:
        raise Invalid(explain_failure("timeout", ""), code="timeout") from error
    except PlatformError as error:
        raise Invalid(explain_failure(error.code, error.detail), code=error.code) from error
    return shop


async def _checked_url(runtime: Runtime, platform: type[Connector], typed: str) -> str:
    try:
        url = TypeAdapter(WebUrl).validate_python(typed if "://" in typed else f"https://{typed}")
    except ValidationError as error:
        message = _("Give the store's address, such as {url}.", url=platform.example_url)
        raise Invalid(message, field="url") from error
    url = platform.store_url(url)
    if not (url.startswith("https://") or runtime.settings.allow_private_urls):
        raise Invalid(_("Use an https:// address, so that the keys travel safely."), field="url")
    await check_url(runtime.settings, url)
    return url


def _checked_keys(settings: Settings, new: ConnectionIn) -> dict[str, str]:
    """They are taken for the form of which most was filled in."""
    given = {name: value for name, value in new.keys.items() if value}
    form = max(
        forms_of(settings, new.platform).values(),
        key=lambda form: (
            all(key.name in given for key in form.keys if key.required),
            sum(key.name in given for key in form.keys),
            form.name == "keys",
        ),
    )
    for name, label, _secret, required in form.keys:
        if required and name not in given:
            raise Invalid(_("Fill in {label} ({name}).", label=label, name=name), field=name)
    return {key.name: given[key.name] for key in form.keys if key.name in given}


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


async def disconnect(actor: Actor) -> None:
    """Forget the keys and stop running changes. The data that was synced stays."""
    actor.require(Permission.ADMIN)
    async with actor.write() as db:
        connection = await require_connection(db, lock=True)
        if await next_change(db) and not connection.error:
            raise Conflict(_("A change is being applied. Stop it or wait, then try again."))
        to_end = select(SaleSlot.product_id).where(
            SaleSlot.held_for.is_not(None), SaleSlot.due_at.is_not(None)
        )
        if not connection.error and await db.scalar(to_end.limit(1)):
            raise Conflict(
                _(
                    "A sale is running that only Balcão can end. Deactivate the promotion or wait "
                    "for its end, then try again."
                )
            )
        link = Link(actor, connection, actor.store.zone)
        await forget_connection(db, connection)
    if connection.listening:
        # A platform that misses this switches the webhooks off when they keep getting 404.
        with suppress(PlatformError, TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                await link.platform.unsubscribe(link.notices_url)
