"""How a new coupon names its products on a platform."""

from collections.abc import Collection

from sqlalchemy import select

from balcao.changes.items import of_change
from balcao.changes.models import Change, ChangeItem
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.models import Product
from balcao.connectors.interface import Capabilities, Connector
from balcao.connectors.sync.pulling import groups_of
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _, format_number


def _limit(capabilities: Capabilities, change: Change) -> int | None:
    takes_none = change.params.get("free_shipping") and not capabilities.shipping_coupon_lists
    return 0 if takes_none else capabilities.coupon_list_limit


async def coupon_list(
    db: TenantDb, capabilities: Capabilities, change: Change, ids: Collection[str]
) -> list[str] | None:
    """The ids that stand for these products. None is the whole store, with what it sells later."""
    limit = _limit(capabilities, change)
    is_too_long = limit is not None and len(ids) > limit
    if capabilities.variant_coupons and not is_too_long:
        return list(ids)
    if is_too_long and change.select == {"all": True} and len(ids) == change.total:
        return None
    groups = await groups_of(db, ids)
    if capabilities.variant_coupons:
        named = one_of(db, Product.group_id, set(filter(None, groups.values())))
        others = select(Product.group_id).where(named, ~one_of(db, Product.id, ids))
        partial = set(await db.scalars(others))
        groups = {id: group for id, group in groups.items() if group not in partial}
    return list(dict.fromkeys(groups.get(id) or id for id in ids))


def list_refusal(platform: type[Connector], change: Change, listed: list[str] | None) -> str | None:
    limit = _limit(platform.capabilities, change)
    if limit is None or len(listed or ()) <= limit:
        return None
    if not limit:
        return _(
            "A {platform} coupon with free shipping can only be for the whole store.",
            platform=platform.title,
        )
    return _(
        "A {platform} coupon is for the whole store or for at most {limit} products, and this "
        "one needs {count}. Choose fewer products, or a discount that the rules allow on all.",
        platform=platform.title,
        limit=format_number(limit),
        count=format_number(len(listed or ())),
    )


async def check_list(db: TenantDb, platform: type[Connector], change: Change) -> None:
    """At the end of a preview, when it is known which products the rules allow."""
    if _limit(platform.capabilities, change) is None:
        return
    pending = select(ChangeItem.id).where(of_change(change), ChangeItem.state == "pending")
    listed = await coupon_list(db, platform.capabilities, change, (await db.scalars(pending)).all())
    if reason := list_refusal(platform, change, listed):
        raise Invalid(reason, code="not_on_platform")
