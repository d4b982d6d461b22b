"""The tools that find products and watch their stock."""

from itertools import chain, repeat
from typing import Any

from pydantic import Field

from balcao.assistant.engine.prompts import shorten
from balcao.assistant.engine.tools import Arguments, ToolResult, tool
from balcao.assistant.shopper.selling.notices import ask_for_notice
from balcao.assistant.shopper.turns.context import AgentContext
from balcao.assistant.shopper.turns.results import end_text, given
from balcao.commerce.storefront import ShopItem
from balcao.core.i18n import _, format_money
from balcao.knowledge.products.choosing import ProductQuery
from balcao.knowledge.products.search import LIMIT, FoundModel, search_products
from balcao.text.analysis import words
from balcao.text.courtesies import PLAIN_GREETINGS

#: By a model's place in the list: the most characters of its description, and variants, to give.
_DETAIL = [(1200, 24), (600, 12), (600, 12), (150, 6), (150, 6)]
_BRIEF = (100, 1)
_NEAREST = 3
#: The most variants that a reply with no language model lists.
_LISTED = 8
#: Words with which people ask about a product, and which no product's name holds.
_ASKING = frozenset(
    words(" ".join(PLAIN_GREETINGS))
    + words(
        """favor por quanto custa custam sai fica preço preços valor quero queria gostaria procuro
        procurando preciso comprar saber ver vende vendem teria ainda algum alguma aí disponível
        estoque tamanho cor do does you have sell how much is the price of i want any in stock"""
    )
)


class ProductSearch(ProductQuery, Arguments):
    pass


@tool
async def catalog_products_search(context: AgentContext, args: ProductSearch) -> ToolResult:
    """Find products, with today's price, availability and link. Put a budget, a size or a colour \
in the filters, and use `sort` for the cheapest. A product with `missing_words` is only similar to \
what was asked."""
    subject = " ".join(word for word in args.query.split() if not _ASKING.issuperset(words(word)))
    if args.query.strip() and not subject and not args.is_filtered and args.sort == "relevance":
        return ToolResult({"products": []})
    asked = args.model_copy(update={"query": subject})
    found = await search_products(context.tenant, asked)
    context.products += found
    any_exact = any(not each.missing_words for each in found)
    details = chain(_DETAIL, repeat(_BRIEF))
    shown = [
        _model(context, each, *(_BRIEF if any_exact and each.missing_words else detail))
        for each, detail in zip(found, details, strict=False)
    ]
    data: dict[str, Any] = {"products": shown}
    if len(found) == LIMIT:
        data["note"] = "There may be more."
    if not found and subject and asked.is_filtered:
        unfiltered = ProductQuery(query=subject, sort="price_asc")
        nearest = await search_products(context.tenant, unfiltered, limit=_NEAREST)
        context.products += nearest
        data["cheapest_without_the_filters"] = [_model(context, m, *_DETAIL[-1]) for m in nearest]
    exact = [variant for each in found if not each.missing_words for variant in each.variants]
    exact.sort(key=lambda variant: not variant.available)
    return ToolResult(data, text="\n".join(map(_line, exact[:_LISTED])))


def _model(context: AgentContext, found: FoundModel, chars: int, most: int) -> dict[str, Any]:
    variants = sorted(found.variants, key=lambda variant: (not variant.available, variant.cents))
    return given(
        name=found.name,
        brand=found.brand,
        missing_words=found.missing_words,
        description=shorten(found.description, chars),
        link=found.link,
        image=found.image_url if most > 1 else None,
        variants=[_variant(context, variant, found) for variant in variants[:most]],
        more_variants=len(variants[most:]) or None,
        also_in_stock=_combinations(found.other_variants[: 4 * most]) if most > 1 else None,
    )


def _combinations(variants: list[ShopItem]) -> dict[str, list[str]]:
    """Such as {"Azul": ["P", "G"]}. Two plain lists would suggest a blue M that is sold out."""
    grouped: dict[str, list[str]] = {}
    for options in filter(None, (variant.options for variant in variants)):
        *others, last = options.values()
        grouped.setdefault(" ".join(others) or next(iter(options)), []).append(last)
    return grouped


def _variant(context: AgentContext, item: ShopItem, model: FoundModel) -> dict[str, Any]:
    return given(
        sku=item.sku,
        name=None if item.options or item.name == model.name else item.name,
        options=item.options,
        price=format_money(item.cents),
        was=format_money(item.list_cents) if item.on_sale else None,
        sale_ends=end_text(context, item.sale_ends_at),
        in_stock=item.available,
        units_in_stock=item.stock if context.config.surface == "seller" else None,
    )


def _line(item: ShopItem) -> str:
    line = f"• {item.name}: {format_money(item.cents)}"
    if not item.available:
        line += " " + _("(sold out)")
    elif item.on_sale:
        line += " " + _("(was {price})", price=format_money(item.list_cents))
    return f"{line}\n{item.link}" if item.link else line


class AwaitedItem(Arguments):
    sku: str = Field(min_length=1, max_length=200)
    """Of the sold-out variant, as the product search gave it."""
    cancel: bool = False
    """The customer no longer wants the notice."""


@tool
async def stock_notify(context: AgentContext, args: AwaitedItem) -> ToolResult:
    """Have the customer told in this chat, once, when a sold-out item is back. Only if they ask."""
    agent_id = context.execution.agent_id
    result, item = await ask_for_notice(
        context.tenant, agent_id, context.contact_id, args.sku, cancel=args.cancel
    )
    name, price = item.name, format_money(item.cents)
    text = {
        "noted": _("I will tell you here when {name} is back.", name=name),
        "in_stock": _("{name} is in stock now, at {price}.", name=name, price=price),
        "too_many": _("You are already waiting for as many products as I can watch."),
        "cancelled": _("I will no longer tell you about {name}.", name=name),
    }[result]
    return ToolResult({"result": result, "say": text, "simulated": context.contact is None}, text)
