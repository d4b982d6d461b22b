"""What was asked of the products that a report found: a price, a margin, or their stock."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any

from balcao.assistant.engine.plain_cells import cell_text, plain
from balcao.assistant.understanding.plans import Step
from balcao.commerce.reports.products import ProductRow
from balcao.core.i18n import _, format_money, format_number, ngettext

Row = Mapping[str, Any]
_NAMED = 4
#: Up to so many, each product's stock is told, since their sum may not be what was meant.
_COUNTED_APART = 6
_ON_COST = {"cost", "margin", "below_cost", "profit", "low_margin", "high_margin", "left_over"}
_ON_PRICE = {"price", "value", *_ON_COST}


def product_lines(step: Step, about: Row, found: Row) -> Iterator[str]:
    rows: Sequence[ProductRow] = found.get("products", [])
    arguments, is_whole = step.arguments, found["count"] == len(rows)
    is_named = not arguments.keys().isdisjoint(["text", "skus", "ids", "brand", "category_id"])
    is_vague = is_named and not about.keys() & {"stock", "units", "have", "sold_out", "running_out"}
    is_vague = is_vague and about.get("how_many") not in ("quantos", "quantas", "how many")
    if "supplied_by" in about:
        names = ", ".join(sorted({plain(row.supplier) for row in rows if row.supplier}))
        yield _("Supplier: **{names}**.", names=names) if names else _("No supplier is on record.")
        if not about.keys() & _ON_PRICE:
            return
    models = _by_figures(
        rows,
        "".join(step.understood[1:2]) if is_named and is_whole and "ids" not in arguments else "",
    )
    if "supposed" in about:
        yield from (_what_if(name, row, about["supposed"]) for name, row in models[:_NAMED])
        yield _("Nothing was changed.")
        return
    if "margin_above" in about:
        above = [row for row in rows if (row.margin_pct or 0) > about["margin_above"]]
        names = ", ".join(plain(row.name) for row in above) or "—"
        yield _("Of those below, these have a higher margin today: {names}.", names=names)
        return
    if "lasts" in about and is_whole and len(rows) <= _NAMED:
        yield from (_lasts(row, found["sales_days"]) for row in rows)
        return
    is_by_price = bool(about.keys() & {"cheapest", "dearest"})
    if is_by_price and rows and not about.keys() & _ON_COST:
        yield f"**{plain(rows[0].name)}**: {format_money(rows[0].paid_price_cents)}."
    elif arguments.get("sort") == "most_stock" and rows:
        yield _(
            "In first place: **{name}** ({figures}).",
            name=plain(rows[0].name),
            figures=_stock(rows[0]),
        )
    elif rows and (
        about.keys() & {"low_margin", "high_margin"} or (is_by_price and "cost" not in about)
    ):
        yield _price(plain(rows[0].name), rows[0], about)
    elif (about.keys() & _ON_PRICE or is_vague) and is_whole and len(models) <= _NAMED:
        yield from (_price(name, row, about) for name, row in models)
    if about.keys() & {"active", "inactive", "visible"} and is_named and is_whole:
        hidden = sum(not row.active for row in rows)
        yield _("Hidden from the shop: **{n}**.", n=hidden) if hidden else _("None is hidden.")
    if arguments.get("sort") == "stock_cost" and "unsold_days" not in arguments:
        amount = format_money(found["stock_at_list_price_cents"])
        yield _("At list prices, that stock is worth {amount}.", amount=amount)
    if about.keys() & {"discount", "promotion", "on_sale"} and is_whole:
        yield _discounts(rows)
    is_listed = bool(arguments.keys() & {"runs_out_within_days", "unsold_days"})
    is_listed = is_listed or arguments.get("sort") in (
        "stock_cost",
        "cheapest",
        "dearest",
        "most_stock",
    )
    is_counted = about.keys() & {"stock", "units", "remaining", "left_over"} or (
        is_named and not about.keys() & {*_ON_PRICE, "discount", "promotion", "supplied_by"}
    )
    if is_counted and not is_listed and arguments.get("max_stock") != 0:
        yield _("Units in stock: **{units}**.", units=format_number(found["stock"]))
        if is_named and is_whole and 1 < len(rows) <= _COUNTED_APART:
            yield "; ".join(f"{plain(row.name)}: {_stock(row)}" for row in rows) + "."


def _stock(row: ProductRow) -> str:
    return "—" if row.stock == "untracked" else format_number(row.stock)


def _discounts(rows: Sequence[ProductRow]) -> str:
    reduced = (row for row in rows if row.paid_price_cents < row.list_price_cents)
    sizes = sorted({round(100 - 100 * r.paid_price_cents / r.list_price_cents) for r in reduced})
    text = "\u2013".join(dict.fromkeys(f"{size}%" for size in [*sizes[:1], *sizes[-1:]]))
    return _("The discount is **{size}**.", size=text) if sizes else ""


def _by_figures(rows: Sequence[ProductRow], label: str) -> list[tuple[str, ProductRow]]:
    """One row for each price and cost. If all are alike, they go by the start that their
    names share, or else by the name that was asked."""
    alike: dict[object, ProductRow] = {}
    for row in rows:
        alike.setdefault((row.paid_price_cents, row.cost_cents), row)
    if label and len(alike) == 1 < len(rows):
        columns = zip(*(row.name.split() for row in rows), strict=False)
        shared = " ".join(each[0] for each in takewhile(lambda it: len({*it}) == 1, columns))
        name = max(shared.rstrip(" -"), label[:1].upper() + label[1:], key=len)
        return [(plain(name), rows[0])]
    return [(plain(row.name), row) for row in alike.values()]


def _price(name: str, row: ProductRow, about: Row) -> str:
    price = format_money(row.paid_price_cents)
    parts = [_("{name} sells for **{price}**.", name=name, price=price)]
    if row.paid_price_cents != row.list_price_cents:
        parts.append(_("Its list price is {price}.", price=format_money(row.list_price_cents)))
    if cents := row.shop_still_charges_cents:
        parts.append(_("The shop still charges {price}.", price=format_money(cents)))
    if about.keys() & _ON_COST:
        parts.append(_earnings(row, row.paid_price_cents))
    return " ".join(parts)


def _earnings(row: ProductRow, cents: int) -> str:
    if row.cost_cents == "unknown":
        return _("It has no cost on record, so its margin is unknown.")
    cost, left = format_money(row.cost_cents), cents - row.cost_cents
    if left < 0 or not cents:
        loss = format_money(-left)
        return _("It costs {cost}, so each unit **loses {loss}**.", cost=cost, loss=loss)
    return _(
        "It costs {cost}, which leaves **{left}** on each unit, a margin of **{margin}**.",
        cost=cost,
        left=format_money(left),
        margin=cell_text(round(100 * left / cents, 1), "percent"),
    )


def _what_if(name: str, row: ProductRow, supposed: Any) -> str:
    cents = supposed.apply(row.list_price_cents)
    text = _(
        "{name} would sell for **{price}**, from a list price of {list}.",
        name=name,
        price=format_money(cents),
        list=format_money(row.list_price_cents),
    )
    return f"{text} {_earnings(row, cents)}"


def _lasts(row: ProductRow, days: int) -> str:
    if row.stock == "untracked":
        return _("The stock of {name} is not tracked.", name=plain(row.name))
    text = _(
        "{name} has {stock} in stock, and sold {sold} in {days} days.",
        name=plain(row.name),
        stock=format_number(row.stock),
        sold=format_number(row.recently_sold),
        days=days,
    )
    if not row.days_of_stock:
        return text
    return f"{text} " + ngettext(
        "At that pace it lasts **{n} day**.",
        "At that pace it lasts **{n} days**.",
        row.days_of_stock,
    )
