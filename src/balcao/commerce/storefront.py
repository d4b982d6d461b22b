"""Products as a shopper may see them. Each field is named here, so the cost never leaves."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from balcao.commerce.links import product_link, web_link
from balcao.commerce.models import Product
from balcao.commerce.pricing import active_in_shop, shop_prices
from balcao.commerce.terms import selling_terms
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.text.folding import fold


@dataclass(frozen=True)
class ShopItem:
    """One variant that the shop shows."""

    id: str
    #: The id, when the product has no SKU.
    sku: str
    name: str
    options: dict[str, str]
    #: What a shopper with no coupon pays now.
    cents: int
    list_cents: int
    sale_ends_at: datetime | None
    #: None is untracked.
    stock: int | None
    available: bool
    link: str | None
    image_url: str | None

    @property
    def on_sale(self) -> bool:
        return self.cents < self.list_cents


async def shop_items(db: TenantDb, products: Sequence[Product]) -> list[ShopItem]:
    """Those of the products that the shop shows."""
    prices, lacks_link = await shop_prices(db, products), not all(p.permalink for p in products)
    pattern = (await selling_terms(db)).product_url if lacks_link else None
    return [
        ShopItem(
            id=product.id,
            sku=product.sku or product.id,
            name=product.name,
            options=product.options,
            cents=price.cents,
            list_cents=price.list_cents,
            sale_ends_at=price.promotion.ends_at if price.promotion else None,
            stock=price.stock,
            available=price.available,
            link=product_link(product.permalink, product.group_id or product.id, pattern),
            image_url=web_link(product.image_url),
        )
        for product in products
        if (price := prices[product.id]).active
    ]


async def product_by_sku(db: TenantDb, sku: str) -> Product:
    """The one product in the shop that has this SKU, or else this id."""
    shown = select(Product).where(active_in_shop(Product)).order_by(Product.id).limit(10)
    found = (await db.scalars(shown.where(Product.sku_key == fold(sku)))).all()
    if len(found) == 1:
        return found[0]
    if by_id := await db.scalar(shown.where(Product.id == sku)):
        return by_id
    if found:
        message = _("Several products have the SKU {sku}. Give one of their ids instead.", sku=sku)
        raise Invalid(message, ids={product.id: product.name for product in found})
    raise Invalid(_("No product on sale has the SKU {sku}.", sku=sku))
