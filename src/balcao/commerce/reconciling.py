"""What an export says about the changes that wait for the shop.

One that shows a change's new value marks it as in the shop. Any other value is only noted as
the shop's, and the catalogue keeps the change.
"""

from collections.abc import Collection, Mapping
from uuid import UUID

from sqlalchemy import bindparam, delete, select, update

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.descriptions import description_digest
from balcao.commerce.events import lock_catalogue, products_changed
from balcao.commerce.freshness import freshness
from balcao.commerce.models import Product, Promotion, WaitingValue
from balcao.commerce.offer_coverage import load_offers
from balcao.commerce.offers import product_prices, sale_id
from balcao.commerce.schemas import ProductIn
from balcao.commerce.shelves import load_shelves
from balcao.commerce.waiting import Place, Step, Steps, load_steps, save_steps, starting_from
from balcao.core.db import TenantDb

_PRODUCT_FIELDS = ("price_cents", "stock", "active", "description")


def still_waiting(place: Place, steps: list[Step], seen: int | None) -> list[Step]:
    """The steps that remain, now that the shop was seen with this value."""
    made = [at for at, step in enumerate(steps, 1) if _was_made(place, step, seen)]
    return starting_from(seen, steps[max(made, default=0) :])


def _was_made(place: Place, step: Step, seen: int | None) -> bool:
    if place.field != "stock" or seen is None or step.before is None or step.after is None:
        return seen == step.after
    # Some of a new stock may have been sold already, but sales never raise a stock.
    return seen == step.after or (step.before < step.after and 2 * seen > step.before + step.after)


async def keep_waiting_values(
    db: TenantDb, items: Mapping[str, ProductIn], *, partial: bool
) -> dict[str, ProductIn]:
    """The products as they are to be saved: with the values that still wait for the shop."""
    kept, changed = dict(items), Steps()
    if not (old := await load_steps(db, items)):
        return kept
    if (await freshness(db)).fed_by != "files":  # A platform now says what is true.
        await db.execute(delete(WaitingValue))
        await products_changed.send(db, None)
        return kept
    described = one_of(db, Product.id, [at.id for at in old if at.field == "description"])
    texts = dict((await db.execute(select(Product.id, Product.description).where(described))).all())
    for place, steps in old.items():
        item, name = kept[place.id], place.field
        if name in _PRODUCT_FIELDS and (name in item.model_fields_set or not partial):
            seen = getattr(item, name)
            if name in ("active", "description"):
                seen = int(seen) if name == "active" else description_digest(seen)
            changed[place] = rest = still_waiting(place, steps, seen)
            if rest:
                after = rest[-1].after
                value = {"active": bool(after), "description": texts.get(place.id)}.get(name, after)
                kept[place.id] = item.model_copy(update={name: value})
    await save_steps(db, old, changed)
    return kept


async def keep_waiting_sales(db: TenantDb, seen: Mapping[str, int | None]) -> set[str]:
    """The products whose sale price must not be saved or removed, since a change of it waits.

    `seen` has each product's sale price in the export, or None. Save the products first.
    """
    if not (old := await load_steps(db, seen)):
        return set()
    shelves = await load_shelves(db, {place.id for place in old})
    switched = {place.offer_id for place in old if place.field == "promotion"}
    offers = await load_offers(db, Promotion, one_of(db, Promotion.id, switched))
    prices, kept, changed = await product_prices(db, offers), set[str](), Steps()
    for place, steps in old.items():
        if place.field in ("coupon", "description") or place.id not in shelves:
            continue
        id, cents, own = place.id, seen[place.id], sale_id(place.id)
        price_steps = old.get(Place(id, "price_cents"))
        shop_list = (price_steps and price_steps[0].before) or shelves[id].figures.price_cents
        if place.field == "sale_price":
            changed[place] = still_waiting(place, steps, cents) if cents else []
            keeps = bool(changed[place])
        elif place.field == "promotion":
            aimed, is_own = offers.get(place.offer_id), place.offer_id == own
            offer = aimed and aimed.offer.at_price(prices[place.offer_id].get(id))
            shown = cents and (is_own or (offer and offer.discount.apply(shop_list) == cents))
            changed[place] = still_waiting(place, steps, int(bool(shown)))
            keeps = bool(changed[place] and (shown or is_own))
        else:  # The sale price may be a promotion's, worked out from the old list price.
            others = (offer for offer in shelves[id].promotions if offer.id != own)
            keeps = any(offer.discount.apply(shop_list) == cents for offer in others)
        if keeps:
            kept.add(id)
    await save_steps(db, old, changed)
    return kept


async def count_kept(db: TenantDb, items: Mapping[str, ProductIn], sales: Collection[str]) -> int:
    """How many values that a saved export gave still wait. It gave the sale prices of `sales`."""
    return len(
        {
            (id, field if field in _PRODUCT_FIELDS else "sale")
            for id, field, _offer_id in await load_steps(db, items)
            if field in items[id].model_fields_set
            or (field in ("sale_price", "promotion") and id in sales)
        }
    )


async def note_shop_stock(db: TenantDb, change_id: UUID, seen: Mapping[str, int | None]) -> None:
    """The shop has this stock, to which a change that waits is still to be added."""
    await lock_catalogue(db)
    old = await load_steps(db, seen)
    changed = {
        place: starting_from(seen[place.id], steps)
        for place, steps in old.items()
        if place.field == "stock" and any(step.change_id == change_id for step in steps)
    }
    await save_steps(db, old, changed)
    if rows := [{"product": at.id, "stock": steps[-1].after} for at, steps in changed.items()]:
        one = update(Product).where(
            Product.store_id == db.store_id, Product.id == bindparam("product")
        )
        await (await db.connection()).execute(one, rows)
