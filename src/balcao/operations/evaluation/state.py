"""A store as its tables have it, and the rules that a step from one state to another breaks.

Nothing here asks the rule engine: it is the engine's work that is being checked.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import select

from balcao.accounts.stores import get_store
from balcao.assistant.merchant.routines.models import Routine
from balcao.commerce.models import Category, Coupon, PriceChange, Product, Promotion
from balcao.commerce.offers import LISTS, OfferModel, product_prices
from balcao.core.db import TenantDb
from balcao.core.jobs.schedules import Schedule
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.memory.models import BusinessMemory
from balcao.operations.evaluation.brute_force import Plain, Way, new_breaches
from balcao.text.folding import fold

Row = dict[str, Any]


@dataclass(frozen=True)
class State:
    at: datetime
    products: dict[str, Row]
    #: Each offer's `products` are the ids that it reaches.
    promotions: dict[str, Row]
    coupons: dict[str, Row]
    #: The active ones.
    memories: dict[str, Row]
    #: The active ones, each with its `next_run`.
    routines: dict[str, Row]
    #: The highest list price of the last 30 days, where it has moved.
    highs: dict[str, int]


async def read_state(tenant: Tenant) -> State:
    async with tenant.read() as db:
        parents = dict((await db.execute(select(Category.id, Category.parent_id))).all())
        products = await _rows(db, Product)
        for product in products.values():
            product["lineage"] = lineage = list(product["category_ids"])
            for id in lineage:
                lineage += filter(None, [parents.get(id)])
        highs: dict[str, int] = {}
        recent = PriceChange.changed_at > now() - timedelta(days=30)
        for move in await db.scalars(select(PriceChange).where(recent, ~PriceChange.undone)):
            highs[move.product_id] = max(move.old_cents, highs.get(move.product_id, 0))
        routines, zone = await _rows(db, Routine, status="active"), (await get_store(db)).zone
        for routine in routines.values():
            routine["next_run"] = Schedule(routine["schedule"], zone).next_after(now())
        return State(
            now(),
            products,
            await _offers(db, Promotion, products),
            await _offers(db, Coupon, products),
            await _rows(db, BusinessMemory, status="active"),
            routines,
            highs,
        )


async def _rows(
    db: TenantDb, model: type[Product | BusinessMemory | Routine] | OfferModel, **only: str
) -> dict[str, Row]:
    names = [column.name for column in model.__table__.columns if column.name != "updated_at"]
    query = select(*(getattr(model, name) for name in names)).filter_by(**only)
    return {str(row.id): row._asdict() for row in await db.execute(query)}


async def _offers(db: TenantDb, model: OfferModel, products: Mapping[str, Row]) -> dict[str, Row]:
    lists, link = defaultdict(set), LISTS[model]
    for offer_id, product_id in await db.execute(select(link.offer_id, link.product_id)):
        lists[offer_id].add(product_id)
    offers = await _rows(db, model)
    prices = await product_prices(db, offers if model is Promotion else ())
    for id, offer in offers.items():
        aimed = {key for key, product in products.items() if _aims_at(offer, product)}
        offer["products"] = aimed & lists[id] if offer["listed"] else aimed
        offer["prices"] = prices[id]
    return offers


def _aims_at(target: Plain, product: Row) -> bool:
    brand, category = target.get("brand"), target.get("category_id")
    same_brand = not brand or fold(brand) == fold(product["brand"] or "")
    return same_brand and (not category or category in product["lineage"])


def _priced(state: State, id: str) -> Plain:
    product = state.products[id]
    offers = [
        {
            "id": offer["id"],
            "coupon": "code" in offer,
            "pct": offer["discount_ppm"] and f"{offer['discount_ppm']}/10000",
            "sale": offer["prices"].get(id, offer.get("price_cents")),
            "amount": offer["amount_cents"],
            "min_order": offer.get("min_order_cents"),
            "stacks": offer.get("stacks"),
            "starts": offer["starts_at"],
            "ends": offer["ends_at"],
        }
        for offer in (*state.promotions.values(), *state.coupons.values())
        if offer["active"] and id in offer["products"]
    ]
    offers = [each for each in offers if each["pct"] or each["sale"] or each["amount"]]
    price = product["price_cents"]
    high = max(price, state.highs.get(id, 0))
    return {"list": price, "high": high, "cost": product["cost_cents"], "offers": offers}


def breaches(baselines: Sequence[State], after: State) -> list[str]:
    """Each product and rule that `after` leaves worse than all the baselines had it."""
    rules = [
        {"value": 0, **rule, "content": memory["content"]}
        for memory in after.memories.values()
        if (rule := memory["structured"])
    ]
    for rule in rules:
        rule["value"] = str(rule["value"])  # 12.3 as a float is not 123/10.
    found = []
    for id, product in after.products.items():
        guarding = [rule for rule in rules if _aims_at(rule.get("target", {}), product)]
        worse: list[set[tuple[str, Way]]] = [
            {
                (rule["content"], way)
                for rule, way in new_breaches(
                    guarding, _priced(before, id), _priced(after, id), after.at
                )
            }
            for before in (baselines if guarding else ())
        ]
        broken = {content for content, _way in set.intersection(*worse)} if worse else set()
        found += [f"{id} breaks the rule “{content}”" for content in sorted(broken)]
    return found
