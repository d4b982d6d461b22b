from dataclasses import dataclass
from typing import Any, get_args

from pydantic import Field

from balcao.assistant.engine.prompts import as_data, shorten
from balcao.assistant.engine.tools import Arguments, ToolResult, tool
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.selecting import Narrowing
from balcao.assistant.merchant.tools.store.arguments import Day, Listing, ProductFilter, Text, span
from balcao.assistant.merchant.tools.store.data_age import coverage_of, describe_data, orders_age
from balcao.assistant.merchant.tools.store.listing import ListColumn, Listed, download_path
from balcao.assistant.merchant.tools.store.wording import for_model
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.selection import Conditions
from balcao.commerce.freshness import freshness
from balcao.commerce.models import Product
from balcao.commerce.reports import products
from balcao.commerce.reports.coverage import Coverage
from balcao.commerce.reports.overview import overview
from balcao.commerce.reports.pace import Pace
from balcao.commerce.reports.stock import Stock, StockGroupBy, StockTotals
from balcao.commerce.reports.wording import catalogue_notice, end_notice, sentences
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _, format_money, format_number, ngettext

_MOST_PAGES = 10
#: Shared among the pages of one call.
_DESCRIPTION_CHARS = 8000


class ProductArguments(Listing, Narrowing, ProductFilter):
    active: bool | None = None
    has_cost: bool | None = None
    runs_out_within_days: int | None = Field(default=None, ge=0, le=365)
    """Also gives what to order to last that long."""
    pace_from: Day | None = None
    """Take the sales pace from these days, not the last 30."""
    pace_to: Day | None = None
    margin_below_pct: float | None = Field(default=None, ge=-100, le=100)
    """0 is below cost."""
    group_by: StockGroupBy | None = None
    option: Text | None = None
    sort: products.Sort | None = None
    pages: bool = False
    """Also give each model's link and description."""

    @property
    def grouping(self) -> StockGroupBy | None:
        if self.option and self.group_by not in (None, "option"):
            raise Invalid(_("Group by the option or by something else, not both."))
        return "option" if self.option else self.group_by


@dataclass(frozen=True)
class _Found:
    stock: Stock
    coverage: Coverage
    #: The products whose margin could not be checked.
    costless: int


@tool
async def find_products(context: MerchantContext, args: ProductArguments) -> ToolResult:
    """Count and list variants, or groups of them, with stock and its value, prices, cost, margin \
and sales pace. Price bounds and sorts are on the list price."""
    async with context.actor.read() as db:
        found = await _find(db, context, args)
        listed, stock = await _listed(db, args, found), found.stock
        notice = listed.notice
        if args.grouping:
            page, count, totals = await stock.page_with_totals(
                db, listed.rows, args.limit, args.offset
            )
            rows = {"group_count": count, "groups": page}
        else:
            variants = await listed.rows.page(args.limit, args.offset)
            page, totals = variants, await stock.totals(db)
            count, rows = totals.count, {"products": page}
            if any(row.shop_still_charges_cents for row in variants):
                notice = sentences(notice, _("Some of these prices have not reached the shop yet."))
        data: dict[str, Any] = totals.model_dump() | {"sales_days": stock.pace.days} | rows
        if args.pages:
            data |= await _pages(db, stock.conditions)
        if args.unsold_days or args.runs_out_within_days is not None:
            idle = args.unsold_days and Pace.recent(found.coverage, args.unsold_days)
            unmatched = await (idle or stock.pace).unmatched_units(db)
            data["units_sold_that_match_no_product"] = sum(unmatched.values()) or None
    data["not_checked_because_cost_is_unknown"] = found.costless or None
    data["prices_and_stock_as_of"] = found.coverage.freshness.products_at
    data |= orders_age(found.coverage, notice)
    path = download_path(context, "find_products", args)
    blocks = [listed.table(page, count, args.offset, path)] if page and args.show else []
    text = sentences(_summary(args, totals, found.costless), notice)
    return ToolResult(for_model(data, context.store.zone), text, blocks, notice=notice, raw=data)


async def _pages(db: TenantDb, conditions: Conditions) -> dict[str, Any]:
    pages = await products.product_pages(db, conditions, _MOST_PAGES)
    if not pages:
        return {"pages": f"They are given when 1 to {_MOST_PAGES} models match."}
    for page in pages:
        page.description = page.description and as_data(
            shorten(page.description, _DESCRIPTION_CHARS // len(pages)), "description"
        )
    no_link = _("For links, fill in “Link to a product” under Settings → Pix and instalments.")
    return {"pages": pages, "missing_links": None if all(p.link for p in pages) else no_link}


async def listed_products(
    db: TenantDb, context: MerchantContext, args: ProductArguments
) -> Listed[Any]:
    return await _listed(db, args, await _find(db, context, args))


async def _find(db: TenantDb, context: MerchantContext, args: ProductArguments) -> _Found:
    conditions: Conditions = await args.product_conditions(db)
    if args.active is not None:
        conditions.append(Product.active == args.active)
    if args.has_cost is not None:
        known = Product.cost_cents.is_not(None)
        conditions.append(known if args.has_cost else ~known)
    conditions, costless = await args.narrowed(db, conditions), 0
    if args.margin_below_pct is not None:
        context.progress(_("Checking each product's margin"))
        costless = await products.count_products(db, [*conditions, Product.cost_cents.is_(None)])
        low = await products.low_margin(db, conditions, args.margin_below_pct)
        conditions = [one_of(db, Product.id, low)]
    coverage = await coverage_of(db, context)
    days = span(args.pace_from, args.pace_to, context.local_now.date())
    pace = Pace.during(coverage, days) if days else Pace.recent(coverage)
    return _Found(Stock(conditions, pace, args.runs_out_within_days), coverage, costless)


async def _listed(db: TenantDb, args: ProductArguments, found: _Found) -> Listed[Any]:
    stock, coverage = found.stock, found.coverage
    uses_sales = args.unsold_days or stock.cover_days is not None
    ended = end_notice(coverage) if uses_sales and not coverage.is_current else ""
    notice = sentences(catalogue_notice(coverage), ended)
    if by := args.grouping:
        groups = await stock.groups(db, by, args.option or "")
        return Listed(args.option or _("Products"), groups, _group_columns(args), notice)
    rows = products.list_products(db, stock, args.sort)
    return Listed(_("Products"), rows, _product_columns(args, stock.pace.days), notice)


def _summary(args: ProductArguments, totals: StockTotals, costless: int) -> str:
    parts = [ngettext("I found **{n} product**.", "I found **{n} products**.", totals.count)]
    if costless:
        parts.append(
            ngettext(
                "{n} product has no cost on record, so I could not check it.",
                "{n} products have no cost on record, so I could not check them.",
                costless,
            )
        )
    unknown = 0
    if totals.to_order:
        units, cost = format_number(totals.to_order), format_money(totals.order_cost_cents or 0)
        parts.append(_("Units to order: {units}, for {cost} at cost.", units=units, cost=cost))
        unknown = totals.to_order_with_unknown_cost or 0
    elif _is_about_value(args):
        units, cost = format_number(totals.stock), format_money(totals.stock_cost_cents)
        parts.append(_("Units in stock: {units}, worth {cost} at cost.", units=units, cost=cost))
        unknown = totals.stock_with_unknown_cost
    if unknown:
        parts.append(
            ngettext(
                "That amount leaves out {n} unit with no known cost.",
                "That amount leaves out {n} units with no known cost.",
                unknown,
            )
        )
    return sentences(*parts)


def _is_about_value(args: ProductArguments) -> bool:
    return bool(args.unsold_days) or args.sort == "stock_cost"


def _order_columns(args: ProductArguments) -> list[ListColumn]:
    if args.runs_out_within_days is None:
        return []
    cost = ListColumn(
        _("Cost of the order"), "order_cost_cents", "money", in_chat=bool(args.grouping)
    )
    return [ListColumn(_("To order"), "to_order", "number"), cost]


def _product_columns(args: ProductArguments, days: int) -> list[ListColumn]:
    margins = args.margin_below_pct is not None or args.sort in get_args(products.MarginSort)
    ordering = args.runs_out_within_days is not None
    return [
        ListColumn(_("Product"), "name"),
        ListColumn("SKU", "sku"),
        ListColumn(_("Supplier"), "supplier", in_chat=args.sort == "supplier"),
        ListColumn(_("Options"), lambda row: " / ".join(row.options.values()), in_chat=False),
        ListColumn(_("Brand"), "brand", in_chat=False),
        ListColumn(_("List price"), "list_price_cents", "money", in_chat=False),
        ListColumn(_("Price today"), "paid_price_cents", "money", in_chat=not ordering),
        ListColumn(_("Still in the shop at"), "shop_still_charges_cents", "money", in_chat=False),
        ListColumn(_("Cost"), "cost_cents", "money", in_chat=margins),
        ListColumn(_("Margin"), "margin_pct", "percent", in_chat=margins),
        ListColumn(_("Stock"), "stock", "number"),
        ListColumn(_("Stock at cost"), "stock_cost_cents", "money", in_chat=_is_about_value(args)),
        ListColumn(
            _("Sold in {days} days", days=days), "recently_sold", "number", in_chat=ordering
        ),
        ListColumn(_("Days left"), "days_of_stock", "number", in_chat=ordering),
        *_order_columns(args),
    ]


def _group_columns(args: ProductArguments) -> list[ListColumn]:
    columns = [ListColumn(_("Name"), lambda group: group.name or "—")]
    columns.append(ListColumn(_("Products"), "count", "number"))
    if args.grouping == "product":
        columns.append(ListColumn(_("Out of"), "of_variants", "number"))
        columns.append(ListColumn(_("Options"), lambda group: ", ".join(group.matching)))
    return [
        *columns,
        ListColumn(_("Stock"), "stock", "number"),
        ListColumn(_("Stock at cost"), "stock_cost_cents", "money", in_chat=args.max_stock != 0),
        ListColumn(_("Units with no cost"), "stock_with_unknown_cost", "number", in_chat=False),
        *_order_columns(args),
    ]


class OverviewArguments(Arguments):
    containing: Text | None = None


@tool
async def store_overview(context: MerchantContext, args: OverviewArguments) -> ToolResult:
    """The store's brands, categories with ids, tags, suppliers, options, and its data's age."""
    async with context.actor.read() as db:
        data = for_model(await overview(db, args.containing or ""), context.store.zone)
        return ToolResult(data | {"data": describe_data(context, await freshness(db))})
