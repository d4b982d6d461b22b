from pydantic import Field

from balcao.assistant.engine.blocks import Column, Table
from balcao.assistant.engine.tools import Arguments, ToolResult, tool
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.selecting import Narrowing
from balcao.assistant.merchant.tools.store.arguments import Listing, ProductFilter, Text
from balcao.assistant.merchant.tools.store.wording import for_model, listing_title
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.selection import Conditions
from balcao.commerce.models import Product
from balcao.commerce.reports import products
from balcao.commerce.reports.overview import overview
from balcao.core.i18n import _, ngettext


class ProductArguments(Listing, Narrowing, ProductFilter):
    active: bool | None = None
    """True for what the storefront shows; false for what is hidden."""
    has_cost: bool | None = None
    runs_out_within_days: int | None = Field(default=None, ge=0, le=365)
    """At the pace of the last 30 days' sales. Includes sellers that are already sold out."""
    margin_below_pct: float | None = Field(default=None, ge=-100, le=100)
    """On the price paid today, under promotions. 0 finds what sells below cost."""
    by_option: Text | None = None
    """Also total the matches by this option, as the products name it, such as Tamanho or Cor."""
    sort: products.Sort = "name"


@tool
async def find_products(context: MerchantContext, args: ProductArguments) -> ToolResult:
    """Count and list products, one row a variant, with stock, prices, cost, margin and sales pace.

    max_stock 0 is what is sold out, and the bounds on price are of the list price. An unknown cost
    is not zero: such products are counted apart, and you should say so.
    """
    async with context.actor.read() as db:
        conditions = await args.narrowed(db, await args.product_conditions(db) + _conditions(args))
        costless = 0
        if args.margin_below_pct is not None:
            context.progress(_("Checking each product's margin"))
            costless = await products.count_products(
                db, [*conditions, Product.cost_cents.is_(None)]
            )
            low = await products.low_margin(db, conditions, args.margin_below_pct)
            conditions = [one_of(db, Product.id, low)]
        found = await products.find_products(
            db,
            conditions,
            context.started_at,
            runs_out_within_days=args.runs_out_within_days,
            by_option=args.by_option,
            sort=args.sort,
            limit=args.limit,
        )
        data = for_model(found, context.store.zone)
        if args.unsold_days or args.runs_out_within_days is not None:
            days = args.unsold_days or products.RATE_DAYS
            if units := await products.unmatched_units(db, context.started_at, days):
                data["units_sold_that_match_no_product"] = units
    text = ngettext("I found **{n} product**.", "I found **{n} products**.", found.count)
    if costless:
        data["not_checked_because_cost_is_unknown"] = costless
        text += " " + ngettext(
            "{n} product has no cost on record, so I could not check it.",
            "{n} products have no cost on record, so I could not check them.",
            costless,
        )
    return ToolResult(data, text, _tables(found, args) if found.products and args.show else [])


def _conditions(args: ProductArguments) -> Conditions:
    conditions: Conditions = []
    if args.active is not None:
        conditions.append(Product.active == args.active)
    if args.has_cost is not None:
        known = Product.cost_cents.is_not(None)
        conditions.append(known if args.has_cost else ~known)
    return conditions


def _tables(found: products.FoundProducts, args: ProductArguments) -> list[Table]:
    columns = {"name": Column(label=_("Product")), "sku": Column(label="SKU")}
    columns["paid_price_cents"] = Column(label=_("Price today"), unit="money")
    if args.margin_below_pct is not None:
        columns["cost_cents"] = Column(label=_("Cost"), unit="money")
        columns["margin_pct"] = Column(label=_("Margin"), unit="percent")
    columns["stock"] = Column(label=_("Stock"), unit="number")
    if args.runs_out_within_days is not None:
        sold = _("Sold in {days} days", days=found.sales_days)
        columns["recently_sold"] = Column(label=sold, unit="number")
        columns["days_of_stock"] = Column(label=_("Days left"), unit="number")
    rows = [
        [None if (name, value) == ("stock", "untracked") else value for name, value in cells]
        for cells in ([(name, getattr(row, name)) for name in columns] for row in found.products)
    ]
    title = listing_title(_("Products"), len(rows), found.count)
    tables = [Table(title=title, columns=list(columns.values()), rows=rows)]
    if args.by_option and found.by_option:
        counts = [Column(label=label, unit="number") for label in (_("Products"), _("Stock"))]
        tables.append(
            Table(
                title=args.by_option,
                columns=[Column(label=args.by_option), *counts],
                rows=[[each.value or "—", each.variants, each.stock] for each in found.by_option],
            )
        )
    return tables


class OverviewArguments(Arguments):
    containing: Text | None = None
    """List only the brands and categories with this in their name."""


@tool
async def store_overview(context: MerchantContext, args: OverviewArguments) -> ToolResult:
    """The store's brands, categories with their ids, option names, size and span of orders."""
    async with context.actor.read() as db:
        return ToolResult(for_model(await overview(db, args.containing or ""), context.store.zone))
