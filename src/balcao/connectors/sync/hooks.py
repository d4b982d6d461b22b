"""What a connection changes about changes, and about how old the store's data is."""

from collections.abc import Sequence
from typing import Any

from balcao.changes.events import (
    PLATFORM_CHECKS,
    PLATFORM_DEFAULTS,
    change_confirmed,
    change_previewed,
    change_proposed,
)
from balcao.changes.items import Item, Refusals
from balcao.changes.models import ActionName, Change
from balcao.commerce.freshness import LIVE_FEEDS, Freshness
from balcao.connectors.interface import platforms
from balcao.connectors.sync.coupon_lists import check_list
from balcao.connectors.sync.edits import plan_edits
from balcao.connectors.sync.link import get_connection
from balcao.connectors.sync.models import Connection
from balcao.connectors.sync.service import wake
from balcao.connectors.sync.whole_groups import block_partial_groups, needs_whole_groups
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict, Invalid
from balcao.core.i18n import _


async def last_sync(db: TenantDb) -> Freshness | None:
    if connection := await get_connection(db):
        return Freshness("connected", connection.synced_at, connection.synced_at)
    return None


LIVE_FEEDS.append(last_sync)


async def platform_defaults(db: TenantDb, action: ActionName) -> dict[str, Any]:
    connection = await get_connection(db) if action == "coupon.create" else None
    return {"stacks": True} if connection and connection.capabilities.coupons_always_stack else {}


PLATFORM_DEFAULTS.append(platform_defaults)


def _check_possible(connection: Connection, change: Change) -> None:
    if connection.synced_at is None:
        raise Conflict(
            _("The store's first sync has not finished. Try again when it has."), code="syncing"
        )
    platform, asked = platforms()[connection.platform], (change.action, change.params)
    reason = platform.capabilities.refusal(platform.title, *asked)
    if reason := reason or platform.cannot_express(*asked):
        raise Invalid(reason, code="not_on_platform")


@change_proposed.connect
async def refuse_the_impossible(db: TenantDb, change: Change) -> None:
    if connection := await get_connection(db):
        _check_possible(connection, change)


async def impossible_items(db: TenantDb, change: Change, items: Sequence[Item]) -> Refusals:
    if change.action.startswith("coupon.") or not (connection := await get_connection(db)):
        return {}
    return (await plan_edits(db, connection.capabilities, change, items, {})).refusals


PLATFORM_CHECKS.append(impossible_items)


@change_previewed.connect
async def block_what_would_spread(db: TenantDb, change: Change) -> None:
    connection = await get_connection(db)
    if connection and needs_whole_groups(connection.capabilities, change):
        await block_partial_groups(db, change)
    if connection and change.action == "coupon.create":
        await check_list(db, platforms()[connection.platform], change)


@change_confirmed.connect
async def send_to_platform(db: TenantDb, change: Change) -> None:
    if connection := await get_connection(db, lock=True):
        _check_possible(connection, change)
        change.live = True
        await wake(db, connection)
