"""What a visitor of the shop's site can do: write to one agent, and read their own messages."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from fastapi import Response
from sqlalchemy import bindparam, select

from balcao.accounts.access import digest
from balcao.accounts.models import Store
from balcao.assistant.engine.running import Running
from balcao.assistant.shopper.builtin.replying import greeting
from balcao.assistant.shopper.editing.versions import require_agent
from balcao.assistant.shopper.executions.schemas import ExecutionOut, ShopperMessage
from balcao.assistant.shopper.executions.starting import receive
from balcao.channels.widget.models import WidgetKey
from balcao.channels.widget.schemas import Appearance, VisitorMessage
from balcao.core.db import TenantDb
from balcao.core.errors import NotFound, Unavailable
from balcao.core.i18n import _, default_language, language
from balcao.core.runtime import Runtime, Tenant
from balcao.core.throttle import throttle
from balcao.inbox.conversations import is_with_team
from balcao.inbox.identities import contact_known_as, know_as
from balcao.inbox.media import file_response
from balcao.inbox.models import Contact, Conversation, Message

VISITOR_MESSAGES_A_MINUTE = 10
#: Mobile carriers put many shoppers behind one address.
ADDRESS_MESSAGES_A_MINUTE = 30
#: One address can use up only this part of a key's day.
ADDRESS_SHARE = 5
MIN_ADDRESS_MESSAGES_A_DAY = 100
#: From one address, since each photo takes room on the store's disk.
PHOTOS_A_DAY = 30
DAY = timedelta(days=1)

_SITE = (
    select(WidgetKey, Store)
    .join(Store, Store.id == WidgetKey.store_id)
    .where(WidgetKey.key == bindparam("key"), Store.closed_at.is_(None))
)


@dataclass(frozen=True)
class Site(Tenant):
    """A store, as reached through one of its publishable keys."""

    store: Store
    key: WidgetKey


async def find_site(runtime: Runtime, key: str) -> Site:
    async with runtime.database.read_all() as db:
        for found, store in await db.execute(_SITE, {"key": key}):
            default_language(store.language)
            return Site(runtime, store.id, store, found)
    raise NotFound(_("Not found."))


async def appearance(site: Site) -> Appearance:
    async with site.read() as db:
        agent = await require_agent(db, site.key.agent_id)
    texts = {
        "chat": _("Store chat"),
        "open": _("Open the chat"),
        "unread": _("Open the chat: there is a new message"),
        "close": _("Close the chat"),
        "messages": _("Chat messages"),
        "write": _("Write your message"),
        "send": _("Send message"),
        "attach": _("Send a photo"),
        "photo": _("Photo"),
        "bad_photo": _("This file is not a photo that we can open."),
        "contact": _("You"),
        "agent": _("Virtual assistant"),
        "person": _("Store team"),
        "sold_out": _("Sold out"),
        "was": _("Was"),
        "answering": _("Writing…"),
        "waiting": _("Someone from our team will answer you here."),
        "up": _("This reply helped"),
        "down": _("This reply did not help"),
        "unavailable": _(
            "This chat is no longer available. Please use the store's other channels."
        ),
        "unsent": _("Your message was not sent. Please try again."),
        "limited": _("Too many messages for now. Please try again later."),
        "offline": _("No connection. Trying again…"),
    }
    return Appearance(
        available=agent.published_version_id is not None,
        title=site.store.name,
        greeting=site.key.greeting or greeting(),
        language=language(),
        texts=texts,
    )


async def send(
    site: Site, secret: str, message: VisitorMessage, *, address: str
) -> Running[ExecutionOut]:
    if message.image:
        await throttle(site.runtime, f"widget {site.key.id} photos {address}", PHOTOS_A_DAY, DAY)
    await _limit(site, secret, address)
    async with site.read() as db:
        contact_id = await contact_of(db, site, secret)
        agent = await require_agent(db, site.key.agent_id)
        if agent.published_version_id is None and not await is_with_team(db, contact_id):
            raise Unavailable(_("This agent has no published version."))
    contact_id = contact_id or await _first_visit(site, secret)
    said = ShopperMessage(customer_id=site.store_id, contact_id=contact_id, **dict(message))
    return await receive(site, site.key.agent_id, said, "widget")


async def _first_visit(site: Site, secret: str) -> UUID:
    """The visitor's new contact, which another of their messages may have made meanwhile."""
    async with site.write() as db:
        await db.lock(f"visitor {digest(secret)}")
        if (contact_id := await contact_of(db, site, secret)) is None:
            contact_id = (await db.create(Contact())).id
            await know_as(db, contact_id, "widget", _visitor_id(site, secret))
    return contact_id


async def _limit(site: Site, secret: str, address: str) -> None:
    """The narrowest limit comes first, so that a refused message uses none of the wider ones."""
    runtime, key = site.runtime, site.key
    share = max(key.daily_limit // ADDRESS_SHARE, MIN_ADDRESS_MESSAGES_A_DAY)
    await throttle(runtime, f"widget {key.id} visitor {secret}", VISITOR_MESSAGES_A_MINUTE)
    await throttle(runtime, f"widget {key.id} from {address}", ADDRESS_MESSAGES_A_MINUTE)
    # A changed limit is counted afresh, so that raising it takes effect at once.
    await throttle(runtime, f"widget {key.id} {key.daily_limit} from {address}", share, DAY)
    await throttle(runtime, f"widget {key.id} {key.daily_limit}", key.daily_limit, DAY)


def _visitor_id(site: Site, secret: str) -> str:
    """A browser is known under one key, by the digest of a secret that only the browser has."""
    return f"{site.key.id.hex} {digest(secret)}"


async def contact_of(db: TenantDb, site: Site, secret: str) -> UUID | None:
    return await contact_known_as(db, "widget", _visitor_id(site, secret))


async def photo(site: Site, secret: str, id: UUID) -> Response:
    """One that this visitor sent."""
    async with site.read() as db:
        theirs = select(Message.id).join(Conversation).where(Message.id == id)
        contact_id = await contact_of(db, site, secret)
        if not await db.scalar(theirs.where(Conversation.contact_id == contact_id)):
            raise NotFound(_("Not found."))
    return await file_response(site, id)
