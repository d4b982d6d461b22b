"""Products with their promotions, as a change to their prices needs them."""

from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from typing import NamedTuple

from pydantic_core import from_json
from sqlalchemy import bindparam, func, select, update

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.models import Promotion, PromotionProduct
from balcao.commerce.offer_coverage import is_live, load_reach
from balcao.commerce.rule_inputs import Figures, load_figures
from balcao.commerce.rules.prices import Offer
from balcao.core.db import TenantDb
from balcao.core.models import now


class Shelf(NamedTuple):
    figures: Figures
    #: Those that have not ended.
    promotions: tuple[Offer, ...] = ()
    #: Its one fixed sale price, when no other product has it too.
    sale: Offer | None = None

    @property
    def sale_cents(self) -> int | None:
        return self.sale.discount.price_cents if self.sale else None

    @property
    def fixed_sales(self) -> list[Offer]:
        """The promotions that hold it at a fixed price below its list price."""
        full = self.figures.price_cents
        return [offer for offer in self.promotions if (offer.discount.price_cents or full) < full]


async def load_shelves(db: TenantDb, ids: Collection[str]) -> dict[str, Shelf]:
    products = await load_figures(db, ids)
    reach = await load_reach(db, ids, {Promotion: is_live(Promotion, now())})
    shelves = {id: Shelf(figures) for id, figures in products.items()}
    tree, only_sales = await category_tree(db), dict[str, Offer]()
    for id in products if reach.broad else products.keys() & reach.listed.keys():
        figures = products[id]
        offers = reach.of(
            id, figures.brand_key, tree.with_ancestors(from_json(figures.category_ids))
        )
        shelves[id] = Shelf(figures, tuple(offers))
        if len(sales := shelves[id].fixed_sales) == 1:
            only_sales[id] = sales[0]
    own = await _listing_one_product(db, only_sales.values())
    for id, sale in only_sales.items():
        if sale.id in own:
            shelves[id] = shelves[id]._replace(sale=sale)
    return shelves


async def _listing_one_product(db: TenantDb, offers: Iterable[Offer]) -> set[str]:
    link, ids = PromotionProduct, {offer.id for offer in offers}
    query = select(link.offer_id).where(one_of(db, link.offer_id, ids)).group_by(link.offer_id)
    return set(await db.scalars(query.having(func.count() == 1))) if ids else set()


async def set_sale_prices(db: TenantDb, prices: Mapping[str, int | None], moment: datetime) -> None:
    """`prices` is by promotion. The caller announces the products."""
    if prices:
        one = update(Promotion).where(
            Promotion.store_id == db.store_id, Promotion.id == bindparam("sale")
        )
        rows = [{"sale": id, "price_cents": c, "updated_at": moment} for id, c in prices.items()]
        await (await db.connection()).execute(one, rows)
