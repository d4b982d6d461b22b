"""Gathers what the rule engine needs to judge one batch of products."""

from collections.abc import Collection, Hashable, Iterable
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple

from pydantic_core import from_json
from sqlalchemy import Text, cast, false, func, select

from balcao.commerce.bulk_sql import fetch_rows, one_of
from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.models import PriceChange, Product
from balcao.commerce.offer_coverage import Reach, is_live, load_reach
from balcao.commerce.offers import LISTS
from balcao.commerce.rules.check import (
    Breach,
    Limit,
    Standing,
    check_offer,
    index_rules,
    standing_breaches,
)
from balcao.commerce.rules.prices import Offer, Route, all_routes, routes_through
from balcao.commerce.rules.rule import Rule
from balcao.core.db import TenantDb
from balcao.core.models import now

HIGH_PERIOD = timedelta(days=30)


class Figures(NamedTuple):
    """The part of a product that rules look at."""

    id: str
    price_cents: int
    cost_cents: int | None
    #: The highest list price within the period, today's included.
    high_cents: int
    brand_key: str | None
    #: As JSON, which is parsed once for each different value.
    category_ids: str

    @property
    def standing(self) -> Standing:
        return Standing(self.price_cents, self.high_cents, self.cost_cents)


async def load_figures(db: TenantDb, ids: Collection[str]) -> dict[str, Figures]:
    earlier = select(func.max(PriceChange.old_cents)).where(
        PriceChange.product_id == Product.id,
        PriceChange.changed_at > now() - HIGH_PERIOD,
        PriceChange.undone == false(),
    )
    greatest = func.max if db.is_sqlite else func.greatest
    columns = (
        Product.id,
        Product.price_cents,
        Product.cost_cents,
        greatest(Product.price_cents, func.coalesce(earlier.scalar_subquery(), 0)),
        Product.brand_key,
        cast(Product.category_ids, Text),
    )
    rows = await fetch_rows(db, columns, one_of(db, Product.id, ids))
    return {row[0]: Figures._make(row) for row in rows}


async def live_reach(
    db: TenantDb, ids: Collection[str], *, written_after: datetime | None = None
) -> Reach:
    """The offers that have not ended, or those of them made or edited after a moment."""
    wanted = {model: is_live(model, now()) for model in LISTS}
    if written_after:
        wanted = {
            model: live & (model.updated_at > written_after) for model, live in wanted.items()
        }
    return await load_reach(db, ids, wanted)


class Inspector:
    """The rules and the routes of each product, for one batch of products at a time."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = list(rules)
        self._limits = index_rules(self.rules)
        self._by_group: dict[tuple[str | None, str], tuple[list[Limit], list[Route]]] = {}
        self._basis: object = None

    async def load(self, db: TenantDb, ids: Collection[str]) -> None:
        """Read the store as it is now, to judge these products."""
        tree, self._reach = await category_tree(db), await live_reach(db, ids)
        self._family = cache(lambda category_ids: tree.with_ancestors(from_json(category_ids)))
        self._routes: dict[Hashable, list[Route]] = {}
        if (basis := (tree.parents, self._reach.broad)) != self._basis:
            self._basis, self._by_group = basis, {}

    def limits(self, product: Figures) -> list[Limit]:
        return self._limits.find(product.brand_key, self._family(product.category_ids))

    def offers(self, product: Figures, reach: Reach) -> list[Offer]:
        return reach.of(product.id, product.brand_key, self._family(product.category_ids))

    def routes(self, product: Figures, through: Offer | None = None) -> list[Route]:
        """All the product's routes, or those that a further offer would open."""
        offers = self.offers(product, self._reach)
        key = (through, *map(id, offers))  # The offers outlive the batch.
        if (routes := self._routes.get(key)) is None:
            routes = routes_through(through, offers) if through else all_routes(offers)
            self._routes[key] = routes
        return routes

    def limits_and_routes(self, product: Figures) -> tuple[list[Limit], list[Route]]:
        """Unless an offer lists the product, they follow from its brand and categories."""
        if product.id in self._reach.listed:
            limits = self.limits(product)
            return limits, self.routes(product) if limits else []
        group = product.brand_key, product.category_ids
        if (found := self._by_group.get(group)) is None:
            found = self._by_group[group] = self.limits(product), self.routes(product)
        return found

    def likeness(self, product: Figures) -> Hashable:
        """Equal for products that every rule judges alike, as the sizes of one model often are."""
        return product if product.id in self._reach.listed else product[1:]

    def breaches(self, product: Figures) -> list[Breach]:
        """The rules that it breaks as things are."""
        return standing_breaches(*self.limits_and_routes(product), product.standing)

    def check_offer(self, product: Figures, offer: Offer) -> Breach | None:
        """The first breach that a further offer would bring. Free shipping moves no price."""
        if offer.discount.ppm != 0 and (limits := self.limits(product)):
            return check_offer(limits, self.routes(product, offer), product.standing)
        return None
