"""The price on the shelf."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple, Protocol

from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.models import Promotion
from balcao.commerce.offer_coverage import is_live, load_reach
from balcao.commerce.rules.prices import Offer, best_promotion
from balcao.core.db import TenantDb
from balcao.core.models import now


class Priced(Protocol):
    """A `Product`, or a row with these of its columns."""

    @property
    def id(self) -> str: ...
    @property
    def price_cents(self) -> int: ...
    @property
    def brand_key(self) -> str | None: ...
    @property
    def category_ids(self) -> list[str]: ...


class PaidPrice(NamedTuple):
    #: What a shopper with no coupon pays now.
    cents: int
    promotion: Offer | None
    #: When one of the product's promotions next starts or ends.
    changes_at: datetime | None


async def paid_prices(db: TenantDb, products: Sequence[Priced]) -> dict[str, PaidPrice]:
    """Each product's price under its best running promotion. Pass a few thousand at a time."""
    moment, tree = now(), await category_tree(db)
    ids = [product.id for product in products]
    reach = await load_reach(db, ids, {Promotion: is_live(Promotion, moment)})
    prices = {}
    for product in products:
        offers = reach.of(product.id, product.brand_key, tree.with_ancestors(product.category_ids))
        best = best_promotion(product.price_cents, offers, moment)
        edges = [at for o in offers for at in (o.starts_at, o.ends_at) if at and at > moment]
        cents = best.discount.apply(product.price_cents) if best else product.price_cents
        prices[product.id] = PaidPrice(cents, best, min(edges, default=None))
    return prices
