"""The figure of a sales report that was asked for, and how several reports compare."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import dropwhile
from typing import Any

from balcao.assistant.engine.plain_cells import cell_text, plain
from balcao.assistant.engine.tools import ToolResult
from balcao.assistant.merchant.tools.store.wording import state_text
from balcao.assistant.understanding.merchant.places import THE_SHOP
from balcao.assistant.understanding.merchant.questions.sales import SERIES, TIMES
from balcao.assistant.understanding.plans import Step
from balcao.commerce.reports.figures import Figures
from balcao.core.i18n import _, format_money, ngettext
from balcao.text.folding import fold
from balcao.text.postcodes import state_code

Row = Mapping[str, Any]
_METHODS = ("pix", "boleto", "credit_card", "debit_card")


def sales_lines(arguments: Row, about: Row, result: ToolResult) -> Iterator[str]:
    totals: Figures = result.raw["totals"]
    groups, by = result.raw.get("groups", []), arguments.get("group_by")
    named = about["places"] if by in ("region", "channel") else []
    if by == "payment_method":
        named = [fold(state_text(method)) for method in _METHODS if method in about]
    is_whole = len(groups) == result.raw.get("group_count")
    has_leader = groups and (arguments.get("rank_by") != "refunds" or totals.refunded_cents)
    if "last_time" in about:
        days = [group["name"] for group in groups if group["units"] or group["orders"]]
        yield _("The last sale was on **{day}**.", day=days[-1]) if days else ""
    elif told := " ".join(filter(None, (_one_group(name, groups, totals) for name in named))):
        yield told
    elif has_leader and about.keys() & {
        "most",
        "best_seller",
        "least",
        "high_margin",
        "low_margin",
    }:
        yield _leader(arguments, groups, about)
    elif "mean" in about and groups and by in TIMES:
        mean = format_money(round(sum(group["revenue_cents"] for group in groups) / len(groups)))
        yield _("The average of the {n} rows below is **{amount}**.", n=len(groups), amount=mean)
        if totals.units is not None:
            count = cell_text(round(totals.units / len(groups), 1), "number")
            yield _("In units, it is **{count}**.", count=count)
        if "order" in about and totals.orders:
            count = cell_text(round(totals.orders / len(groups), 1), "number")
            yield _("In orders, it is **{count}**.", count=count)
    elif about.keys() & {"average", "mean"} and by == "product" and totals.orders:
        if is_whole:
            count = cell_text(round(sum(it["units"] for it in groups) / totals.orders, 1), "number")
            yield _("An order had **{count}** items on average.", count=count)
    elif about.keys() & {"average", "mean"} and totals.average_order_cents:
        if "margin" not in about:
            amount = format_money(totals.average_order_cents)
            yield _("The average order was **{amount}**.", amount=amount)
    elif "refunds" in about:
        yield _("Refunds came to **{amount}**.", amount=format_money(totals.refunded_cents or 0))
        if totals.orders_with_refunds:
            yield _("Orders with a refund: **{n}**.", n=totals.orders_with_refunds)
    elif "discounts_given" in about:
        yield _discounts(totals.discounts_cents)
    elif "cost" in about and totals.cost_cents is not None:
        yield _("What was sold cost **{amount}**.", amount=format_money(totals.cost_cents))
    elif "freight" in about and totals.freight_charged_cents is not None:
        amount = format_money(totals.freight_charged_cents)
        yield _("Shoppers paid **{amount}** of freight.", amount=amount)
    elif totals.units is not None:
        yield ngettext("**{n} unit** was sold.", "**{n} units** were sold.", totals.units)
    elif by == "product" and about.keys() & {"how_many", "units"} and is_whole:
        units = sum(group["units"] for group in groups)
        yield ngettext("**{n} unit** was sold.", "**{n} units** were sold.", units)
    elif by == "coupon" and is_whole:
        used = sum(group["orders"] or 0 for group in groups if group["name"] != "—")
        yield _("Orders with a coupon: **{n}**.", n=used)
    earlier = result.raw.get("compared_with")
    if earlier and None not in (totals.gross_profit_cents, earlier["totals"].gross_profit_cents):
        yield _(
            "The gross profit went from {before} to **{after}**.",
            before=format_money(earlier["totals"].gross_profit_cents),
            after=format_money(totals.gross_profit_cents or 0),
        )
    if arguments.get("coupon_code") and totals.revenue_without_freight_cents:
        amount = format_money(totals.revenue_without_freight_cents)
        yield _("Without freight, **{amount}**.", amount=amount)


def _discounts(cents: int | None) -> str:
    if cents is None:
        return _("Discounts are recorded for whole orders, and not for each product.")
    return _(
        "The orders record **{amount}** of discounts, such as coupons. Sale prices are not in it.",
        amount=format_money(cents),
    )


def _figures(group: Row) -> str:
    if group["units"] is not None:
        count = ngettext("{n} unit", "{n} units", group["units"])
    else:
        count = ngettext("{n} order", "{n} orders", group["orders"] or 0)
    parts = [count, format_money(group["revenue_cents"])]
    if (profit := group["gross_profit_cents"]) is not None:
        parts.append(_("gross profit of {amount}", amount=format_money(profit)))
    return ", ".join(parts)


def _leader(arguments: Row, groups: Sequence[Row], about: Row) -> str:
    """Days and hours come in their own order, so their revenue or profit finds the best."""
    best, rank_by, is_last = groups[0], arguments.get("rank_by", ""), "least" in about
    if "average" in about and (sold := [group for group in groups if group["orders"]]):
        best = (min if is_last else max)(sold, key=lambda it: it["revenue_cents"] / it["orders"])
    elif arguments.get("group_by") in TIMES:
        measure = "gross_profit_cents" if rank_by == "profit" else "revenue_cents"
        measure = "orders" if "order" in about and not rank_by else measure
        groups = _in_the_running(arguments, groups) if is_last else groups
        best = (min if is_last else max)(groups, key=lambda group: group[measure] or 0)
    elif about.keys() & {"high_margin", "low_margin"}:
        is_last = is_last or "low_margin" in about
        best = (min if is_last else max)(groups, key=lambda group: group["margin_pct"] or 0)
    elif is_last:
        best = groups[-1]
    elif "runner_up" in about and len(groups) > 1:
        best = groups[1]
        return _(
            "In second place: **{name}** ({figures}).",
            name=plain(best["name"]),
            figures=_figures(best),
        )
    elif best["name"] == "—" and len(groups) > 1:
        best = groups[1]
    figures = format_money(best["refunded_cents"]) if rank_by == "refunds" else _figures(best)
    if about.keys() & {"high_margin", "low_margin"}:
        figures += ", " + cell_text(best["margin_pct"], "percent")
    if is_last:
        return _(
            "In last place: **{name}** ({figures}).", name=plain(best["name"]), figures=figures
        )
    return _("In first place: **{name}** ({figures}).", name=plain(best["name"]), figures=figures)


def _in_the_running(arguments: Row, groups: Sequence[Row]) -> Sequence[Row]:
    """The worst month is not one from before the first sale, nor the one that has just begun."""
    if arguments["group_by"] not in SERIES:
        return groups
    period = arguments.get("period", "")
    is_unfinished = period.startswith("this_") or any(map(str.isdigit, period))
    finished = groups[:-1] if is_unfinished else groups
    return list(dropwhile(lambda group: not group["revenue_cents"], finished)) or groups


def _one_group(said: str, groups: Sequence[Row], totals: Figures) -> str:
    wanted = {state_code(said) or said, said}
    for group in groups:
        name = fold(group["name"])
        if name in wanted or any(len(each) > 3 and each in name for each in wanted):
            text = f"**{plain(group['name'])}**: {_figures(group)}."
            if not (totals.orders and totals.revenue_cents and group["orders"]):
                return text
            return f"{text} " + _(
                "That is {revenue} of the revenue and {orders} of the orders.",
                revenue=_percent(group["revenue_cents"], totals.revenue_cents),
                orders=_percent(group["orders"], totals.orders),
            )
    if said in THE_SHOP:
        return ""
    return _("No sale of that period is on record as “{name}”.", name=plain(said))


def _percent(part: int, whole: int) -> str:
    return cell_text(round(100 * part / whole, 1), "percent")


def comparison(reports: Sequence[tuple[Step, Figures]], about: Row) -> str:
    """Which of two reports is ahead, or what part of the second the first is."""
    if len(reports) != 2 or any("group_by" in step.arguments for step, _totals in reports):
        return ""
    is_on_profit = bool(about.keys() & {"profit", "margin"})
    cents = [t.gross_profit_cents if is_on_profit else t.revenue_cents for _step, t in reports]
    if cents[0] is None or cents[1] is None:
        return ""
    labels = [step.understood for step, _totals in reports]
    names = [
        plain(" · ".join(part for part in own if part not in other))
        for own, other in (labels, labels[::-1])
    ]
    if not names[1]:
        share = _percent(cents[0], cents[1]) if cents[1] > 0 else "—"
        return _("{name} is **{share}** of that total.", name=names[0], share=share)
    (less, behind), (more, ahead) = sorted(zip([cents[0], cents[1]], names, strict=True))
    if less == more:
        return _("They are level, at {amount}.", amount=format_money(more))
    text = _(
        "In {measure}, **{ahead}** is ahead of {behind}, by {amount}",
        measure=_("gross profit") if is_on_profit else _("revenue"),
        ahead=ahead,
        behind=behind,
        amount=format_money(more - less),
    )
    return f"{text} (+{_percent(more - less, less)})." if less > 0 else f"{text}."
