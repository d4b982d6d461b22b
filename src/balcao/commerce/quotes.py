"""What a cart would cost in the shop now, before freight."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple
from urllib.parse import quote

from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.models import Coupon, Product
from balcao.commerce.offer_coverage import load_reach
from balcao.commerce.rules.amounts import to_ppm
from balcao.commerce.rules.prices import Discount
from balcao.commerce.shop_offers import CouponTerms, check_coupon
from balcao.commerce.storefront import ShopItem, product_by_sku, shop_items
from balcao.commerce.terms import SellingTerms, selling_terms
from balcao.core.db import TenantDb

CouponProblem = Literal[
    "unknown", "not_started", "ended", "used_up", "below_minimum", "other_products", "on_sale"
]


class QuoteLine(NamedTuple):
    item: ShopItem
    asked: int
    #: As many as the shop has, up to those asked for.
    quantity: int

    @property
    def cents(self) -> int:
        return self.item.cents * self.quantity


class Instalments(NamedTuple):
    number: int
    #: Of each, rounded up.
    cents: int


@dataclass(frozen=True)
class Quote:
    lines: list[QuoteLine]
    subtotal_cents: int
    coupon: CouponTerms | None
    #: Why the coupon that was given takes nothing off.
    coupon_problem: CouponProblem | None
    discount_cents: int
    total_cents: int
    #: These three are None when the store has not set them.
    pix_discount_pct: Decimal | None
    pix_cents: int | None
    instalments: Instalments | None
    #: None when the store has no `cart_url`. Each line's item has its own link.
    cart_link: str | None


async def quote_cart(
    db: TenantDb, items: Sequence[tuple[str, int]], code: str | None = None
) -> Quote:
    """`items` are SKUs with their quantities. An unknown SKU is `Invalid`."""
    products, asked = dict[str, Product](), Counter[str]()
    for sku, quantity in items:
        product = await product_by_sku(db, sku)
        products[product.id] = product
        asked[product.id] += quantity
    lines = [_line(item, asked[item.id]) for item in await shop_items(db, list(products.values()))]
    coupon = await check_coupon(db, code) if code else None
    discount, problem = await _discount(db, coupon, lines, products) if code else (0, None)
    subtotal, terms = sum(line.cents for line in lines), await selling_terms(db)
    total, pix = subtotal - discount, terms.pix_discount_pct
    return Quote(
        lines=lines,
        subtotal_cents=subtotal,
        coupon=coupon,
        coupon_problem=problem,
        discount_cents=discount,
        total_cents=total,
        pix_discount_pct=pix,
        pix_cents=Discount(to_ppm(pix)).apply(total) if pix else None,
        instalments=_instalments(terms, total),
        cart_link=_cart_link(terms, lines, coupon.code if coupon and not problem else ""),
    )


def _line(item: ShopItem, asked: int) -> QuoteLine:
    return QuoteLine(item, asked, asked if item.stock is None else max(0, min(asked, item.stock)))


async def _discount(
    db: TenantDb, coupon: CouponTerms | None, lines: list[QuoteLine], products: dict[str, Product]
) -> tuple[int, CouponProblem | None]:
    if coupon is None:
        return 0, "unknown"
    if coupon.state != "valid":
        return 0, coupon.state
    reach = await load_reach(db, products, {Coupon: Coupon.id == coupon.id})
    tree = await category_tree(db)

    def is_reached(product: Product) -> bool:
        categories = tree.with_ancestors(product.category_ids)
        return bool(reach.of(product.id, product.brand_key, categories))

    reached = [line for line in lines if is_reached(products[line.item.id])]
    if not reached:
        return 0, "other_products"
    if sum(line.cents for line in lines) < (coupon.min_order_cents or 0):
        return 0, "below_minimum"
    eligible = [line for line in reached if coupon.stacks or not line.item.on_sale]
    if not eligible:
        return 0, "on_sale"
    cents = sum(line.cents for line in eligible)
    if coupon.discount_pct:
        return cents - Discount(to_ppm(coupon.discount_pct)).apply(cents), None
    return min(cents, coupon.amount_cents or 0), None


def _instalments(terms: SellingTerms, total: int) -> Instalments | None:
    if terms.max_instalments is None:
        return None
    number = max(1, min(terms.max_instalments, total // (terms.min_instalment_cents or 1)))
    return Instalments(number, -(-total // number))


def _cart_link(terms: SellingTerms, lines: list[QuoteLine], code: str) -> str | None:
    items = [f"{quote(line.item.id, safe='')}:{line.quantity}" for line in lines if line.quantity]
    if not (terms.cart_url and items):
        return None
    link = terms.cart_url.replace("{items}", ",".join(items))
    return link.replace("{coupon}", quote(code, safe=""))
