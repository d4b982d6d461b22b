"""Offers and quotes as sentences for a shopper. A model is given the same ones."""

from datetime import datetime
from decimal import Decimal

from balcao.assistant.shopper.turns.context import AgentContext
from balcao.assistant.shopper.turns.results import end_text
from balcao.commerce.quotes import Quote, QuoteLine
from balcao.commerce.rules.amounts import format_percent
from balcao.commerce.shop_offers import CouponTerms, PromotionTerms, RunningOffers, Scope
from balcao.commerce.terms import SellingTerms
from balcao.core.i18n import _, format_money, ngettext


def _discount(percent: Decimal | None, cents: int | None) -> str:
    size = format_percent(percent) if percent else format_money(cents) if cents else None
    return _("{size} off", size=size) if size else ""


def _scope(scope: Scope) -> str:
    parts = [scope.category, scope.brand]
    if scope.products is not None:
        parts.append(_("selected products, such as {names}", names=", ".join(scope.products)))
    names = " / ".join(filter(None, parts))
    return _("on {products}", products=names) if names else _("in the whole store")


def _until(context: AgentContext, end: datetime | None) -> str:
    return _("until {time}", time=end_text(context, end)) if end else ""


def promotion_text(context: AgentContext, offer: PromotionTerms) -> str:
    size = _discount(offer.discount_pct, offer.amount_cents) or _("sale prices")
    what = f"{size} {_scope(offer.scope)}"
    return f"{offer.name}: {', '.join(filter(None, [what, _until(context, offer.ends_at)]))}."


def coupon_text(context: AgentContext, coupon: CouponTerms | None) -> str:
    """One that cannot be used now keeps its terms to itself."""
    if coupon is None:
        return _("There is no such coupon in effect. Please check how it is written.")
    if coupon.state != "valid":
        return {
            "not_started": _("That coupon is not in effect yet."),
            "ended": _("That coupon has expired."),
            "used_up": _("That coupon has been used up."),
        }[coupon.state]
    gives = [_discount(coupon.discount_pct, coupon.amount_cents)]
    gives += [_("free shipping")] if coupon.free_shipping else []
    parts = [f"{' + '.join(filter(None, gives))} {_scope(coupon.scope)}"]
    if least := coupon.min_order_cents:
        parts.append(_("for orders from {amount}", amount=format_money(least)))
    if uses := coupon.per_customer:
        parts.append(ngettext("{n} use for each customer", "{n} uses for each customer", uses))
    if gives[0] and not coupon.stacks:
        parts.append(_("not on products that are on sale"))
    parts.append(_until(context, coupon.ends_at))
    return _("Coupon {code}: {terms}.", code=coupon.code, terms=", ".join(filter(None, parts)))


def terms_text(terms: SellingTerms) -> str:
    sentences = []
    if pix := terms.pix_discount_pct:
        sentences.append(_("With Pix: {size} off.", size=format_percent(pix)))
    if (most := terms.max_instalments or 0) > 1:
        sentences.append(_("By card: up to {number}x interest-free.", number=most))
        if least := terms.min_instalment_cents:
            sentences.append(_("An instalment is at least {amount}.", amount=format_money(least)))
    return " ".join(sentences)


def offers_text(context: AgentContext, offers: RunningOffers, terms: SellingTerms) -> str:
    lines = [f"• {promotion_text(context, each)}" for each in offers.promotions]
    lines += [f"• {coupon_text(context, each)}" for each in offers.coupons]
    lines = lines or [_("I know of no coupon or general promotion right now.")]
    return "\n".join(filter(None, [*lines, terms_text(terms)]))


def problem_text(context: AgentContext, quote: Quote) -> str:
    """Why the coupon takes nothing off, if it does not."""
    match quote.coupon_problem, quote.coupon:
        case None, _any:
            return ""
        case "below_minimum", CouponTerms(min_order_cents=int(least)):
            return _(
                "The coupon is for orders from {amount}, so {rest} is missing.",
                amount=format_money(least),
                rest=format_money(least - quote.subtotal_cents),
            )
        case "other_products", CouponTerms(scope=scope):
            return _("The coupon only applies {scope}.", scope=_scope(scope))
        case "on_sale", _any:
            return _("The coupon does not apply to products that are on sale.")
    return coupon_text(context, quote.coupon)


def _line_text(line: QuoteLine) -> str:
    if not line.quantity:
        return f"• {line.item.name} " + _("(sold out)")
    text = f"• {line.quantity} × {line.item.name}: {format_money(line.cents)}"
    return text if line.quantity == line.asked else text + " " + _("(all that is in stock)")


def quote_text(context: AgentContext, quote: Quote) -> str:
    lines = [_line_text(line) for line in quote.lines]
    if not quote.subtotal_cents:
        return "\n".join(lines)
    lines.append(problem_text(context, quote))
    if quote.coupon and not quote.coupon_problem:
        gives = _discount(None, quote.discount_cents) or _("free shipping")
        lines.append(_("Coupon {code}: {terms}.", code=quote.coupon.code, terms=gives))
    lines.append(_("Total before freight: {amount}.", amount=format_money(quote.total_cents)))
    if quote.pix_cents:
        lines.append(_("With Pix: {amount}.", amount=format_money(quote.pix_cents)))
    if (parts := quote.instalments) and parts.number > 1:
        each = format_money(parts.cents)
        lines.append(_("Or {number}x {amount}, interest-free.", number=parts.number, amount=each))
    own = dict.fromkeys(line.item.link for line in quote.lines if line.quantity)
    return "\n".join(filter(None, [*lines, *([quote.cart_link] if quote.cart_link else own)]))
