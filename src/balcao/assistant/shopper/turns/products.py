"""The catalogue as a shopper may see it."""

from typing import Any

from pydantic import Field
from sqlalchemy import select

from balcao.assistant.engine.prompts import shorten
from balcao.assistant.engine.tools import Arguments, ToolResult, tool
from balcao.assistant.shopper.turns.context import AgentContext
from balcao.commerce.catalog.selection import product_conditions
from balcao.commerce.models import Product
from balcao.commerce.pricing import ShopPrice, active_in_shop, shop_prices
from balcao.commerce.schemas import Selection
from balcao.core.i18n import _, format_money
from balcao.text.analysis import terms, words
from balcao.text.courtesies import PLAIN_GREETINGS

SHOWN = 8
_MAX_WORDS = 8
#: Words with which people ask about a product, and which no product's name holds.
_ASKING = frozenset(
    words(" ".join(PLAIN_GREETINGS))
    + words(
        """favor por quanto custa custam sai fica preço preços valor quero queria gostaria procuro
        procurando preciso comprar saber ver vende vendem teria ainda algum alguma aí disponível
        estoque tamanho cor do does you have sell how much is the price of i want any in stock"""
    )
)


class ProductSearch(Arguments):
    query: str = Field(min_length=1, max_length=500)
    """A few words of the name, brand, option or SKU. A product must have them all."""


@tool
async def catalog_products_search(context: AgentContext, args: ProductSearch) -> ToolResult:
    """Find products, with today's price and availability. If none match, use fewer words."""
    wanted = [word for word in words(args.query) if terms(word) and word not in _ASKING]
    if not wanted:
        return ToolResult({"products": [], "more": False})
    chosen = Selection(text=" ".join(word[:20] for word in wanted[:_MAX_WORDS]))
    sold_out = (Product.stock <= 0).is_(True)
    async with context.tenant.read() as db:
        query = select(Product).where(
            active_in_shop(Product), *await product_conditions(db, chosen)
        )
        found = list(await db.scalars(query.order_by(sold_out, Product.id).limit(SHOWN + 1)))
        prices = await shop_prices(db, found)
    shown = [_public(context, product, prices[product.id]) for product in found[:SHOWN]]
    return ToolResult(
        {"products": shown, "more": len(found) > SHOWN}, text="\n".join(map(_line, shown))
    )


def _public(context: AgentContext, product: Product, shop: ShopPrice) -> dict[str, Any]:
    """Names each field that may leave, so that the cost never does."""
    fields = {
        "name": product.name,
        "sku": product.sku,
        "brand": product.brand,
        "options": product.options or None,
        "description": product.description and shorten(product.description, 600),
        "price": format_money(shop.cents),
        "was": format_money(shop.list_cents) if shop.cents < shop.list_cents else None,
        "in_stock": shop.stock is None or shop.stock > 0,
        "units_in_stock": shop.stock if context.config.surface == "seller" else None,
        "link": product.permalink,
    }
    return {name: value for name, value in fields.items() if value is not None}


def _line(product: dict[str, Any]) -> str:
    line = f"• {product['name']}: {product['price']}"
    if not product["in_stock"]:
        line += " " + _("(sold out)")
    elif "was" in product:
        line += " " + _("(was {price})", price=product["was"])
    return f"{line}\n{product['link']}" if "link" in product else line
