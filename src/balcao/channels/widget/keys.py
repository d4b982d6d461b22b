"""Making, changing and revoking publishable keys."""

import secrets
from html import escape
from uuid import UUID

from sqlalchemy import select

from balcao.assistant.shopper.editing.versions import require_agent
from balcao.channels.widget.models import WidgetKey
from balcao.channels.widget.schemas import KeyChanges, KeyCreate, KeyOut
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict
from balcao.core.i18n import _
from balcao.core.settings import Settings

MAX_KEYS = 50


async def list_keys(db: TenantDb, agent_id: UUID | None = None) -> list[WidgetKey]:
    query = select(WidgetKey).order_by(WidgetKey.created_at)
    return list(await db.scalars(query.filter_by(agent_id=agent_id) if agent_id else query))


async def create_key(db: TenantDb, fields: KeyCreate) -> WidgetKey:
    await require_agent(db, fields.agent_id)
    await db.lock("widget keys")
    if len(await list_keys(db)) >= MAX_KEYS:
        raise Conflict(_("A store has at most {limit} widget keys.", limit=MAX_KEYS))
    key = f"pk_{secrets.token_hex(16)}"
    return await db.create(WidgetKey(key=key, **fields.model_dump(exclude={"customer_id"})))


async def update_key(db: TenantDb, id: UUID, changes: KeyChanges) -> WidgetKey:
    key = await db.require(WidgetKey, id, lock=True)
    for name, value in changes.model_dump(exclude={"customer_id"}, exclude_none=True).items():
        setattr(key, name, value)
    return key


async def revoke_key(db: TenantDb, id: UUID) -> None:
    """The conversations stay with the store, and their visitors can no longer open them."""
    await db.delete(await db.require(WidgetKey, id, lock=True))


def describe_key(settings: Settings, key: WidgetKey) -> KeyOut:
    address = escape(settings.url_for("/widget.js"))
    snippet = f'<script src="{address}" data-key="{key.key}" async></script>'
    fields = {name: getattr(key, name) for name in KeyOut.model_fields if name != "snippet"}
    return KeyOut(**fields, snippet=snippet)
