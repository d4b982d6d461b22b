"""Platforms that switch, describe or put under a coupon a product with all its variants."""

from collections.abc import Collection

from sqlalchemy import select, update

from balcao.changes.items import Refusal, Refusals, count_refusals, of_change
from balcao.changes.models import Change, ChangeItem
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.models import Product
from balcao.connectors.interface import Capabilities
from balcao.core.db import TenantDb

WHOLE_PRODUCT = Refusal("blocked", "whole_product")


def needs_whole_groups(capabilities: Capabilities, change: Change) -> bool:
    if change.action == "coupon.create":
        return not capabilities.variant_coupons
    given = {name for each in (change.params, *change.params.get("items", ())) for name in each}
    return change.action == "product.update" and (
        "description" in given or ("active" in given and not capabilities.variant_status)
    )


async def partial_groups(db: TenantDb, change: Change, ids: Collection[str]) -> Refusals:
    """Of the items that are to be written, those that would take other variants with them."""
    if change.action == "product.update":
        described = ChangeItem.before_text.is_distinct_from(ChangeItem.after_text)
        moved = described | (ChangeItem.before_active != ChangeItem.after_active)
        switched = of_change(change) & moved
        ids = set(ids).intersection(await db.scalars(select(ChangeItem.id).where(switched)))
    groups = set(await db.scalars(select(Product.group_id).where(one_of(db, Product.id, ids))))
    members = select(Product.id, Product.group_id).where(
        one_of(db, Product.group_id, set(filter(None, groups)))
    )
    group_of, chosen = dict((await db.execute(members)).all()), set(ids)
    partial = {group for id, group in group_of.items() if id not in chosen}
    return {id: WHOLE_PRODUCT for id in ids if group_of.get(id) in partial}


async def block_partial_groups(db: TenantDb, change: Change) -> None:
    """At the end of a preview, since the variants of one group may fall in different batches."""
    pending = select(ChangeItem.id).where(of_change(change), ChangeItem.state == "pending")
    if refusals := await partial_groups(db, change, (await db.scalars(pending)).all()):
        state, reason, violation, *_rest = next(iter(count_refusals(change, refusals, {}).values()))
        blocked = update(ChangeItem).where(of_change(change), one_of(db, ChangeItem.id, refusals))
        await (await db.connection()).execute(
            blocked.values(state=state, reason=reason, violation=violation)
        )
