"""A tool call in a few words, so that the merchant sees what was understood."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any

from babel.dates import format_date
from babel.numbers import format_decimal

from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.plans import Plan, Step
from balcao.commerce.reports.periods import DAY
from balcao.core.i18n import _, format_money, locale


def labels_of(tool: str, arguments: Mapping[str, Any], named: str) -> list[str]:
    """Of a change, only what its preview does not say."""
    if select := arguments.get("select"):
        is_private = tool == "propose_coupon" and not arguments.get("public")
        unsaid = [named] if named and select.keys() - {"text", "brand"} else []
        return [*unsaid, _("Private coupon, which agents do not offer")] if is_private else unsaid
    titles = {
        "sales_report": _("Sales"),
        "find_orders": _("Orders"),
        "find_products": _("Products"),
        "find_offers": _("Coupons") if arguments.get("kind") == "coupon" else _("Promotions"),
        "shopper_report": _("Conversations"),
        "change_history": _("Changes"),
    }
    if tool not in titles:
        return []
    if "text" in arguments and str(arguments.get("sort")).endswith("margin"):
        arguments = {**arguments, "sort": None}  # It is there only to show the costs.
    parts = [titles[tool], named, _period(arguments), *_filters(arguments), *_bounds(arguments)]
    return [part for part in parts if part]


def intention(plan: Plan, step: Step) -> list[str]:
    """What a step would do, for a merchant who is asked before it runs."""
    arguments = step.arguments
    is_coupon, is_on = arguments.get("kind") == "coupon", arguments.get("active")
    switches = (
        [_("Switch off a coupon"), _("Switch on a coupon")]
        if is_coupon
        else [_("End a promotion"), _("Switch on a promotion")]
    )
    titles = {
        "briefing": _("Show the summary of what needs your attention"),
        "how_it_goes": _("Show the summary of what needs your attention"),
        "memories": _("List the store's rules and memories"),
        "rule": _("Save this as a rule"),
        "note": _("Save this as a memory"),
        "undo": _("Undo a change"),
        "new_terms": _("Change the terms of a promotion"),
        "new_coupon": _("Create a coupon"),
        "new_promotion": _("Create a promotion"),
        "switch_offers": switches[bool(is_on)],
        "same_price": _("Change prices"),
        "reprice": _("Change prices"),
        "stock_change": _("Change the stock"),
        "visibility": _("Show in the shop") if is_on else _("Hide from the shop"),
    }
    if plan.intent not in titles:
        return list(step.understood)
    parts = [titles[plan.intent], plan.about.get("subject", ""), *_terms(arguments)]
    return [part for part in parts if part]


def _terms(arguments: Mapping[str, Any]) -> Iterator[str]:
    yield arguments.get("code", "")
    if percent := arguments.get("discount_pct"):
        yield _("{percent}% off", percent=format_decimal(percent, locale=locale()))
    if percent := arguments.get("percent"):
        yield format_decimal(percent, "+0.##;-0.##", locale=locale()) + "%"
    if cents := arguments.get("amount_cents"):
        yield ("+" if cents > 0 else "-") + format_money(abs(cents))
    if cents := arguments.get("price_cents"):
        yield _("at {price}", price=format_money(cents))
    if "stock" in arguments:
        yield _("stock of {units}", units=arguments["stock"])
    if units := arguments.get("stock_delta"):
        yield f"{units:+}"


def _period(arguments: Mapping[str, Any]) -> str:
    if first_day := arguments.get("first_day") or arguments.get("since"):
        first = date.fromisoformat(first_day)
        last = date.fromisoformat(arguments.get("last_day") or arguments["until"])
        if first.day == (last + DAY).day == 1 and (last - first).days < 31:
            return format_date(first, _("MMMM y"), locale=locale())
        days = [format_date(day, "medium", locale=locale()) for day in (first, last)]
        return days[0] if first == last else _("{first} to {last}", first=days[0], last=days[1])
    return {
        "today": _("today"),
        "yesterday": _("yesterday"),
        "weekend": _("the weekend"),
        "this_week": _("this week"),
        "last_week": _("last week"),
        "this_month": _("this month"),
        "last_month": _("last month"),
        "this_year": _("this year"),
        "last_year": _("last year"),
        "last_7_days": _("the last 7 days"),
        "last_30_days": _("the last 30 days"),
        "last_12_months": _("the last 12 months"),
    }.get(arguments.get("period", ""), "")


def _filters(arguments: Mapping[str, Any]) -> Iterator[str]:
    wording: dict[tuple[str, object], str] = {
        ("paid_only", True): _("paid only"),
        ("payment", "paid"): _("paid only"),
        ("payment", "pending"): _("awaiting payment"),
        ("payment", "unpaid"): _("unpaid"),
        ("payment", "expired"): _("payment lapsed"),
        ("payment", "failed"): _("payment declined"),
        ("payment", "refunded"): _("refunded"),
        ("dated_by", "payment_due"): _("by due date"),
        ("dated_by", "shipped"): _("shipped"),
        ("dated_by", "delivered"): _("delivered"),
        ("fulfilment", "shipped"): _("shipped"),
        ("fulfilment", "delivered"): _("delivered"),
        ("status", "cancelled"): _("cancelled"),
        ("unshipped_over_business_days", 0): _("paid and not shipped"),
        ("compare_with", "previous"): _("against the period before"),
        ("compare_with", "year_before"): _("against a year before"),
        ("group_by", "day"): _("by day"),
        ("group_by", "week"): _("by week"),
        ("group_by", "month"): _("by month"),
        ("group_by", "year"): _("by year"),
        ("group_by", "weekday"): _("by day of the week"),
        ("group_by", "hour"): _("by hour"),
        ("group_by", "product"): _("by product"),
        ("group_by", "variant"): _("by SKU"),
        ("group_by", "brand"): _("by brand"),
        ("group_by", "category"): _("by category"),
        ("group_by", "supplier"): _("by supplier"),
        ("group_by", "channel"): _("by channel"),
        ("group_by", "region"): _("by state"),
        ("group_by", "coupon"): _("by coupon"),
        ("group_by", "buyer"): _("by buyer"),
        ("group_by", "payment_method"): _("by payment method"),
        ("margin_below_pct", 0): _("below cost"),
        ("max_stock", 0): _("out of stock"),
        ("has_cost", False): _("with no cost on record"),
        ("on_sale", True): _("on sale"),
        ("on_sale", False): _("not on sale"),
        ("active", False): _("hidden from the shop"),
        ("sort", "cheapest"): _("cheapest first"),
        ("sort", "dearest"): _("dearest first"),
        ("sort", "largest"): _("largest first"),
        ("sort", "smallest"): _("smallest first"),
        ("sort", "oldest"): _("oldest first"),
        ("sort", "newest"): _("newest first"),
        ("sort", "least_margin"): _("lowest margin on the list price first"),
        ("sort", "most_margin"): _("highest margin on the list price first"),
        ("sort", "most_stock"): _("most stock first"),
        ("state", "running"): _("in effect"),
        ("state", "scheduled"): _("yet to start"),
        ("state", "expired"): _("past their date"),
        ("state", "switched_off"): _("switched off"),
    }
    if "unshipped_over_business_days" in arguments:  # Its own label says that they are paid.
        arguments = {**arguments, "payment": None}
    yield from (text for (name, value), text in wording.items() if arguments.get(name) == value)
    methods = {"credit_card": _("credit card"), "debit_card": _("debit card"), "pix": "Pix"}
    if chosen := [methods.get(each, each) for each in arguments.get("payment_methods", ())]:
        yield _("{methods} only", methods=" + ".join(chosen))
    if option := arguments.get("option"):
        yield _("by {option}", option=option.lower())
    yield from (arguments.get(name, "") for name in ("channel", "region"))
    yield arguments.get("coupon_code") or arguments.get("number", "")
    yield arguments.get("text", "") if "kind" in arguments else ""


def _bounds(arguments: Mapping[str, Any]) -> Iterator[str]:
    if days := arguments.get("unshipped_over_business_days"):
        yield _("paid and not shipped for over {days} business days", days=days)
    if days := arguments.get("unsold_days"):
        yield _("no sale in {days} days", days=days)
    if days := arguments.get("runs_out_within_days"):
        yield _("out of stock within {days} days", days=days)
    if margin := arguments.get("margin_below_pct"):
        yield _("margin under {margin}%", margin=f"{margin:g}")
    if units := arguments.get("max_stock"):
        yield _("stock of at most {units}", units=units)
    if (units := arguments.get("min_stock", 0)) > 1:
        yield _("stock of at least {units}", units=units)
    if cents := arguments.get("min_price_cents") or arguments.get("min_total_cents"):
        yield _("from {price}", price=format_money(cents))
    if cents := arguments.get("max_price_cents") or arguments.get("max_total_cents"):
        yield _("up to {price}", price=format_money(cents))


def with_exceptions(label: str, fit: Fit) -> str:
    """What was named, with its exceptions."""
    spared = " ".join(mark.text for mark in fit.found.get("excepted", ()))
    return " · ".join(filter(None, [label, spared and _("except {names}", names=spared)]))
