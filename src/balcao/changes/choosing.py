"""Which products or offers a proposal is about."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import select

from balcao.accounts.stores import get_store
from balcao.changes.params import ChangeSelection, PerItem
from balcao.commerce.bulk_sql import fetch_values, one_of
from balcao.commerce.catalog.attributes import variant_ids
from balcao.commerce.catalog.selection import check_names, conditions_for
from balcao.commerce.models import Product
from balcao.commerce.offers import OfferModel
from balcao.commerce.reports.coverage import order_coverage
from balcao.commerce.reports.pace import unsold
from balcao.commerce.schemas import Selection
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.text.folding import fold


async def selected_ids(
    db: TenantDb,
    model: type[Product] | OfferModel,
    chosen: ChangeSelection,
    items: Sequence[dict[str, Any]] = (),
) -> list[str]:
    """With `items`, only their products are chosen, and the selection must hold them all."""
    conditions, named = await conditions_for(db, model, chosen), [item["id"] for item in items]
    if chosen.idle_days:
        if model is not Product:
            raise Invalid(_("Only products can be selected by `idle_days`."))
        coverage = await order_coverage(db, (await get_store(db)).zone, now())
        conditions += [Product.stock > 0, await unsold(db, coverage, chosen.idle_days)]
    if named:
        conditions.append(one_of(db, model.id, named))
    if not (conditions or chosen.all) or [] in (chosen.ids, chosen.skus):
        raise Invalid(_("The selection is empty. Say which items to change, or choose all."))
    await check_names(db, model, chosen)
    ids = sorted(await fetch_values(db, model.id, *conditions))
    if len(ids) < len(named):
        raise Invalid(_("Some of the items are outside the selection. Give the items alone."))
    if not ids:
        raise Invalid(_("Nothing in the store matches the selection."), code="nothing_selected")
    return ids


async def resolve_items(db: TenantDb, params: PerItem) -> list[dict[str, Any]]:
    """The `items`, checked, with one for each product and each under its product's id."""
    named = [_checked(params, item) for item in params.items or ()]
    skus = [name for key, name, _own in named if key == "sku"]
    by_sku, resolved = defaultdict(list), dict[str, dict[str, Any]]()
    having = one_of(db, Product.sku_key, [fold(sku) for sku in skus])
    for sku, id in await db.execute(select(Product.sku_key, Product.id).where(having)):
        by_sku[sku].append(id)
    for key, name, own in named:
        for id in by_sku[fold(name)] if key == "sku" else await variant_ids(db, [name]):
            if id in resolved:
                raise Invalid(_("{name} is in the items twice.", name=name))
            resolved[id] = own | {"id": id}
    await check_names(db, Product, Selection(skus=skus, ids=list(resolved)))
    return list(resolved.values())


def _checked(params: PerItem, item: dict[str, Any]) -> tuple[str, str, dict[str, Any]]:
    """Whether it names its product by `id` or `sku`, that name, and its own parameters."""
    given = {name: value for name, value in item.items() if value is not None}
    keys = [key for key in ("id", "sku") if key in given]
    name = str(given[keys[0]]).strip() if keys else ""
    if not 0 < len(name) <= 200:
        raise Invalid(_("Each item needs a sku or an id."))
    if shared := given.keys() & {"items", *params.shared}:
        raise Invalid(_("An item cannot have its own {name}.", name=min(shared)))
    whole = type(params).read(params.of_item(given), f"{name}: ")
    return keys[0], name, whole.model_dump(mode="json", include=set(given))
