"""Puts the figure that was asked for before a tool's own summary."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from balcao.assistant.engine.blocks import Table
from balcao.assistant.engine.plain_cells import cell_text, plain
from balcao.assistant.engine.tools import ToolResult
from balcao.assistant.merchant.tools.store.wording import state_text
from balcao.assistant.understanding.merchant.places import THE_SHOP
from balcao.assistant.understanding.merchant.questions import TIMES
from balcao.assistant.understanding.plans import Step
from balcao.core.i18n import _, format_money, format_number, ngettext
from balcao.text.folding import fold
from balcao.text.postcodes import state_code

Row = Mapping[str, Any]
_NAMED = 3
_ON_COST = {"cost", "margin", "below_cost", "profit", "low_margin", "high_margin"}
_OF_A_CHANGE = ("confirmed_at", "summary", "confirmed_by")


def headline(step: Step, about: Row, result: ToolResult) -> str:
    data = result.data
    if step.tool == "change_history":
        return _changes(data["changes"])
    if step.tool == "sales_report" and "totals" in data:
        return "\n\n".join([*_sales(step.arguments, about, result), result.text])
    if step.tool == "find_products" and data["count"]:
        return " ".join([result.text, *_products(step, about, data)])
    if step.tool == "find_orders":
        return _orders(step.arguments, result)
    return result.text


def _orders(arguments: Row, result: ToolResult) -> str:
    orders = result.data.get("orders", [])
    if not orders:
        return _("I have no such order on record.")
    first = orders[0]
    if "items" in first:
        names = (plain(item.get("name") or item.get("sku", "")) for item in first["items"])
        lines = (
            f"- {i['quantity']} x {name}" for i, name in zip(first["items"], names, strict=True)
        )
        return "\n".join([_order(first), "", *lines, "", result.notice or ""]).strip()
    if arguments.get("sort") in ("largest", "newest"):
        number = plain(first["number"])
        return _(
            "First on the list is order **{number}**, of {total}.",
            number=number,
            total=first["total"],
        )
    return result.text


def _order(order: Row) -> str:
    states = [order["payment_status"], order["fulfilment_status"]]
    if order["status"] == "cancelled":
        states = ["cancelled", *(each for each in states if each == "refunded")]
    text = _(
        "Order **{number}**, of {total}: {states}.",
        number=plain(order["number"]),
        total=order["total"],
        states=", ".join(state_text(state).lower() for state in states),
    )
    codes = ", ".join(plain(shipment["code"]) for shipment in order.get("shipments", ()))
    method, region = order.get("payment_method"), order.get("region")
    details = [
        method and _("Payment: {method}.", method=state_text(method)),
        region and _("Ships to {state}.", state=plain(region)),
        codes and _("Tracking: {code}", code=codes),
    ]
    return " ".join([text, *filter(None, details)])


def _sales(arguments: Row, about: Row, result: ToolResult) -> Iterator[str]:
    totals, groups = result.data["totals"], result.data.get("groups", [])
    by, refunded = arguments.get("group_by"), totals.get("refunded", format_money(0))
    places = about["places"] if by in ("region", "channel") else ()
    has_leader = groups and (arguments.get("rank_by") != "refunds" or refunded != format_money(0))
    if told := " ".join(filter(None, (_one_group(place, groups) for place in places))):
        yield told
    elif has_leader and about.keys() & {"most", "best_seller", "least"}:
        yield _leader(arguments, groups, result, max if "least" not in about else min)
    elif "mean" in about and groups and by in TIMES:
        revenues = _revenues(result)
        mean = format_money(round(sum(revenues) / len(revenues)))
        yield _("The average of the {n} rows below is **{amount}**.", n=len(groups), amount=mean)
        if "order" in about and "orders" in totals:
            count = format_number(round(totals["orders"] / len(groups), 1))
            yield _("In orders, it is **{count}**.", count=count)
    elif about.keys() & {"average", "mean"} and "average_order" in totals and "margin" not in about:
        yield _("The average order was **{amount}**.", amount=totals["average_order"])
    elif "refunds" in about:
        yield _("Refunds came to **{amount}**.", amount=refunded)
        if orders := totals.get("orders_with_refunds"):
            yield _("Orders with a refund: **{n}**.", n=orders)
    elif "freight" in about and "freight_charged" in totals:
        yield _("Shoppers paid **{amount}** of freight.", amount=totals["freight_charged"])
    elif "units" in totals:
        yield ngettext("**{n} unit** was sold.", "**{n} units** were sold.", totals["units"])
    elif by == "product" and "how_many" in about and len(groups) == result.data.get("group_count"):
        units = sum(group["units"] for group in groups)
        yield ngettext("**{n} unit** was sold.", "**{n} units** were sold.", units)
    elif by == "coupon":
        used = sum(
            group["orders"] for group in groups if group["name"] != "—" and "orders" in group
        )
        if used and len(groups) == result.data["group_count"]:
            yield _("Orders with a coupon: **{n}**.", n=used)
    if arguments.get("coupon_code") and "revenue_without_freight" in totals:
        yield _("Without freight, **{amount}**.", amount=totals["revenue_without_freight"])


def _figures(group: Row) -> str:
    if "units" in group:
        count = ngettext("{n} unit", "{n} units", group["units"])
    else:
        count = ngettext("{n} order", "{n} orders", group.get("orders", 0))
    profit = group.get("gross_profit")
    more = [_("gross profit of {amount}", amount=profit)] if profit else []
    return ", ".join([count, group["revenue"], *more])


def _revenues(result: ToolResult) -> list[Decimal]:
    """In cents, for each row of the table."""
    table = next(block for block in result.blocks if isinstance(block, Table))
    money = [column.unit for column in table.columns].index("money")
    return [Decimal(row[money] or 0) for row in table.rows]


def _leader(
    arguments: Row,
    groups: Sequence[Row],
    result: ToolResult,
    choose: Callable[[list[Decimal]], Decimal],
) -> str:
    """Days and hours come in their own order, so the table's revenue finds the best."""
    best = groups[0]
    if arguments.get("group_by") in TIMES:
        revenues = _revenues(result)
        best = groups[revenues.index(choose(revenues))]
    elif choose is min:
        best = groups[-1]
    elif best["name"] == "—" and len(groups) > 1:
        best = groups[1]
    extra = {"profit": best.get("gross_profit"), "refunds": best.get("refunded")}
    figures = extra.get(arguments.get("rank_by", "")) or _figures(best)
    if choose is min:
        return _(
            "In last place: **{name}** ({figures}).", name=plain(best["name"]), figures=figures
        )
    return _("In first place: **{name}** ({figures}).", name=plain(best["name"]), figures=figures)


def _one_group(place: str, groups: Sequence[Row]) -> str:
    wanted = {state_code(place) or place, place}
    for group in groups:
        name = fold(group["name"])
        if name in wanted or any(len(each) > 3 and each in name for each in wanted):
            return f"**{plain(group['name'])}**: {_figures(group)}."
    if place in THE_SHOP:
        return ""
    return _("No sale of that period is on record as “{name}”.", name=plain(place))


def _products(step: Step, about: Row, data: Row) -> Iterator[str]:
    rows, arguments = data.get("products", []), step.arguments
    is_named = not arguments.keys().isdisjoint(["text", "skus", "brand", "category_id"])
    is_vague = is_named and not about.keys() & {"stock", "units", "have", "sold_out", "running_out"}
    is_vague = is_vague and about.get("how_many") not in ("quantos", "quantas", "how many")
    if "supplied_by" in about:
        names = ", ".join(sorted({plain(row["supplier"]) for row in rows if "supplier" in row}))
        yield _("Supplier: **{names}**.", names=names) if names else _("No supplier is on record.")
        return
    if about.keys() & {"cheapest", "dearest"} and rows:
        yield f"**{plain(rows[0]['name'])}**: {rows[0]['paid_price']}."
    elif about.keys() & {"low_margin", "high_margin"} and rows:
        yield _price(rows[0], about)
    elif (about.keys() & {"price", "value", *_ON_COST} or is_vague) and data["count"] == len(rows):
        models = {(row["paid_price"], row["cost"]): row for row in reversed(rows)}
        if len(models) == 1 < len(rows) and is_named:
            yield _price({**rows[0], "name": step.understood[1]}, about)
        elif len(models) <= _NAMED:
            yield from (_price(row, about) for row in reversed(models.values()))
    is_listed = "runs_out_within_days" in arguments or arguments.get("sort") == "stock_cost"
    is_counted = about.keys() & {"stock", "units"} or (
        is_named and not about.keys() & {"price", "value", *_ON_COST}
    )
    is_listed = is_listed or bool(about.keys() & {"cheapest", "dearest"})
    if is_counted and not is_listed and arguments.get("max_stock") != 0:
        yield _("Units in stock: **{units}**.", units=format_number(data["stock"]))


def _price(row: Row, about: Row) -> str:
    name, price = plain(row["name"]), row["paid_price"]
    parts = [_("{name} sells for **{price}**.", name=name, price=price)]
    if price != row["list_price"]:
        parts.append(_("Its list price is {price}.", price=row["list_price"]))
    if shop_price := row.get("shop_still_charges"):
        parts.append(_("The shop still charges {price}.", price=shop_price))
    if about.keys() & _ON_COST:
        if row["cost"] == "unknown":
            parts.append(_("It has no cost on record, so its margin is unknown."))
        else:
            margin = cell_text(row.get("margin_pct"), "percent")
            parts.append(
                _("It costs {cost}, a margin of **{margin}**.", cost=row["cost"], margin=margin)
            )
    return " ".join(parts)


def _changes(changes: Sequence[Row]) -> str:
    lines = [
        "- " + plain(" · ".join(change[field] for field in _OF_A_CHANGE if field in change))
        for change in changes
        if "confirmed_at" in change
    ]
    return "\n".join(lines) or _("No such change was made through Balcão.")
