"""The tools that close a sale: what is on offer, and what a cart costs."""

from typing import Any

from pydantic import Field

from balcao.assistant.engine.tools import Arguments, ToolResult, tool
from balcao.assistant.shopper.turns.context import AgentContext
from balcao.assistant.shopper.turns.results import end_text, given, money_text
from balcao.assistant.shopper.turns.selling_texts import (
    coupon_text,
    offers_text,
    problem_text,
    promotion_text,
    quote_text,
    terms_text,
)
from balcao.commerce.quotes import Quote, QuoteLine, quote_cart
from balcao.commerce.rules.amounts import format_percent
from balcao.commerce.shop_offers import CouponTerms, check_coupon, running_offers
from balcao.commerce.terms import selling_terms
from balcao.core.errors import Invalid
from balcao.core.i18n import format_money
from balcao.text.analysis import words


async def _refuse_guessed(context: AgentContext, code: str) -> None:
    """A code that the model made up, or took from a product's text, must not unlock a coupon."""
    read = [c.snippet for c in context.citations if c.source_id not in context.catalogue_ids]
    if any(_holds(text, code) for text in (*context.shopper_said, *context.store_said, *read)):
        return
    async with context.tenant.read() as db:
        coupon = await check_coupon(db, code)
    if not (coupon and coupon.public and coupon.state == "valid"):
        raise Invalid("Use only a code that the customer wrote, or that offers_check listed.")


def _holds(text: str, code: str) -> bool:
    """Whether the text has the code as whole words, however it is spaced: `bem-vinda 10`."""
    wanted, typed = "".join(words(code)), words(text)
    runs = (typed[start : start + size] for start in range(len(typed)) for size in range(1, 5))
    return any("".join(run) == wanted for run in runs)


class OfferQuestion(Arguments):
    code: str | None = Field(default=None, max_length=200)
    """A coupon that the customer wrote. Never guess one."""


@tool
async def offers_check(context: AgentContext, args: OfferQuestion) -> ToolResult:
    """A coupon's terms, which say why it does not apply. With no code: the running promotions, \
the coupons that you may offer, and the Pix discount and instalments. Products with their own sale \
price come from the product search, with on_sale."""
    if code := (args.code or "").strip():
        await _refuse_guessed(context, code)
        async with context.tenant.read() as db:
            coupon = await check_coupon(db, code)
        return ToolResult({"coupon": _coupon(context, coupon)}, coupon_text(context, coupon))
    async with context.tenant.read() as db:
        offers, terms = await running_offers(db), await selling_terms(db)
    data = {
        "promotions": [promotion_text(context, each) for each in offers.promotions],
        "coupons": [_coupon(context, each) for each in offers.coupons],
        **given(payment=terms_text(terms)),
        "note": "Prices already include these promotions. You know of no future offer.",
    }
    return ToolResult(data, offers_text(context, offers, terms))


def _coupon(context: AgentContext, coupon: CouponTerms | None) -> dict[str, Any]:
    text = coupon_text(context, coupon)
    if coupon is None or coupon.state != "valid":
        return {"state": coupon.state if coupon else "unknown", "say": text}
    context.coupons.append(coupon)
    return {"state": "valid", "code": coupon.code, "terms": text}


class CartItem(Arguments):
    sku: str = Field(min_length=1, max_length=200)
    quantity: int = Field(default=1, ge=1, le=10_000)


class Cart(Arguments):
    items: list[CartItem] = Field(min_length=1, max_length=30)
    coupon: str | None = Field(default=None, max_length=200)


@tool
async def cart_quote(context: AgentContext, args: Cart) -> ToolResult:
    """The total of some items with a coupon, their Pix price and instalments, whether there are \
enough, and the link to buy. Use it for any sum, even of one item. It places no order."""
    if code := (args.coupon or "").strip():
        await _refuse_guessed(context, code)
    async with context.tenant.read() as db:
        quote = await quote_cart(db, [(item.sku, item.quantity) for item in args.items], code)
    context.quoted += [line.item for line in quote.lines]
    return ToolResult(_quote(context, quote), quote_text(context, quote))


def _quote(context: AgentContext, quote: Quote) -> dict[str, Any]:
    pix, parts = quote.pix_discount_pct, quote.instalments
    unset = "The store has not set this. Search its documents."
    return given(
        items=[_line(context, line) for line in quote.lines],
        subtotal=format_money(quote.subtotal_cents),
        coupon=quote.coupon and _coupon(context, quote.coupon),
        coupon_not_applied=problem_text(context, quote),
        discount=money_text(quote.discount_cents),
        total_before_freight=format_money(quote.total_cents),
        pix=f"{money_text(quote.pix_cents)} ({format_percent(pix)} off)" if pix else unset,
        instalments=f"up to {parts.number}x {format_money(parts.cents)}, interest-free"
        if parts
        else unset,
        link=quote.cart_link,
        note="The customer pays in the shop, through a link. You cannot send a Pix key or code.",
    )


def _line(context: AgentContext, line: QuoteLine) -> dict[str, Any]:
    item = line.item
    return given(
        name=item.name,
        quantity=line.quantity,
        only_in_stock=line.quantity if line.quantity < line.asked else None,
        price_each=format_money(item.cents),
        was_each=format_money(item.list_cents) if item.on_sale else None,
        sale_ends=end_text(context, item.sale_ends_at),
        total=format_money(line.cents),
        link=item.link,
    )
