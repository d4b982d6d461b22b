"""Products with their promotions, as a change to their prices needs them."""

from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from functools import cache
from typing import NamedTuple

from pydantic_core import from_json
from sqlalchemy import BigInteger, bindparam, case, func, select, update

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
    tree, shelves, only_sales = await category_tree(db), dict[str, Shelf](), dict[str, Offer]()
    family = cache(lambda category_ids: tree.with_ancestors(from_json(category_ids)))
    for id, figures in products.items():
        reached = reach.broad or id in reach.listed
        offers = reach.of(id, figures.brand_key, family(figures.category_ids)) if reached else ()
        shelves[id] = shelf = Shelf(figures, tuple(offers))
        if offers and len(sales := shelf.fixed_sales) == 1:
            only_sales[id] = sales[0]
    own = await _priced_apart(db, only_sales.values())
    for id, sale in only_sales.items():
        if sale.id in own:
            shelves[id] = shelves[id]._replace(sale=sale)
    return shelves


async def _priced_apart(db: TenantDb, offers: Iterable[Offer]) -> set[str]:
    """Those that list one product, or that have a price for each."""
    link, ids = PromotionProduct, {offer.id for offer in offers}
    query = select(link.offer_id).where(one_of(db, link.offer_id, ids)).group_by(link.offer_id)
    apart = (func.count() == 1) | (func.count(link.price_cents) > 0)
    return set(await db.scalars(query.having(apart))) if ids else set()


async def set_sale_prices(
    db: TenantDb, prices: Mapping[tuple[str, str], int | None], moment: datetime
) -> None:
    """`prices` is by promotion and product. The caller announces the products."""
    if not prices:
        return
    link, connection, cents = (
        PromotionProduct,
        await db.connection(),
        bindparam("cents", type_=BigInteger),
    )
    rows = [{"sale": sale, "product": id, "cents": c} for (sale, id), c in prices.items()]
    whole = update(Promotion).where(
        Promotion.store_id == db.store_id, Promotion.id == bindparam("sale")
    )
    if_fixed = case((Promotion.price_cents.is_not(None), cents))
    await connection.execute(whole.values(price_cents=if_fixed, updated_at=moment), rows)
    own = update(link).where(
        link.store_id == db.store_id,
        link.offer_id == bindparam("sale"),
        link.product_id == bindparam("product"),
        link.price_cents.is_not(None),
    )
    await connection.execute(own.values(price_cents=cents), rows)
