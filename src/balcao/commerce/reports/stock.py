"""What is in stock, what it is worth, and how much of it to order."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import BigInteger, ColumnElement, Double, Subquery, case, func, null, select

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.attributes import MODEL_ID, option_value
from balcao.commerce.catalog.selection import Conditions
from balcao.commerce.models import Product
from balcao.commerce.reports.definition import NO_VALUE, Query, total
from balcao.commerce.reports.pace import Pace
from balcao.commerce.reports.rows import Rows
from balcao.core.db import TenantDb

StockGroupBy = Literal["product", "option", "brand", "supplier"]

MOST_VARIANTS_NAMED = 12

_IN_STOCK = Product.stock > 0
# The largest stock times the largest price would not fit in an integer.
STOCK_COST = case((_IN_STOCK, Product.stock)).cast(Double) * Product.cost_cents
_NO_COST = Product.cost_cents.is_(None)
_STOCK_SUMS = {
    "stock": total(Product.stock, _IN_STOCK),
    "stock_cost_cents": total(Product.stock.cast(Double) * Product.cost_cents, _IN_STOCK),
    "stock_with_unknown_cost": total(Product.stock, _NO_COST & _IN_STOCK),
    "stock_at_list_price_cents": total(Product.stock.cast(Double) * Product.price_cents, _IN_STOCK),
}


class StockTotals(BaseModel):
    #: Of variants.
    count: int
    #: Negative and untracked stock add nothing.
    stock: int
    #: Of the units whose cost is known.
    stock_cost_cents: int
    stock_with_unknown_cost: int
    stock_at_list_price_cents: int
    to_order: int | None = None
    order_cost_cents: int | None = None
    to_order_with_unknown_cost: int | None = None


class StockGroup(StockTotals):
    name: str
    #: These three are only for a model: what selects it, all its variants, and those that matched.
    id: str | None = None
    of_variants: int | None = None
    matching: list[str] | None = None


@dataclass(frozen=True)
class Stock:
    """The products that match."""

    conditions: Conditions
    pace: Pace
    #: Keeps only what runs out within this many days, and works out what to order to last them.
    cover_days: int | None = None

    @cached_property
    def _sales(self) -> Subquery:
        return self.pace.units_sold()

    @property
    def sold(self) -> ColumnElement[int]:
        """Only for a query that has `cover_days`."""
        return self._sales.c.units.cast(BigInteger)

    @property
    def to_order(self) -> ColumnElement[Any]:
        if self.cover_days is None:
            return null()
        days = self.pace.days
        return (self.sold * self.cover_days + (days - 1)) // days - Product.stock

    def select(self, *columns: Any) -> Query:
        query = select(*columns).select_from(Product).where(*self.conditions)
        if self.cover_days is None:
            return query
        runs_out = Product.stock * self.pace.days <= self.sold * self.cover_days
        return query.join(self._sales, self._sales.c.product_id == Product.id).where(runs_out)

    def _sums(self) -> dict[str, ColumnElement[Any]]:
        sums = {"count": func.count(), **_STOCK_SUMS}
        if self.cover_days is not None:
            sums["to_order"] = total(self.to_order)
            sums["order_cost_cents"] = total(self.to_order.cast(Double) * Product.cost_cents)
            sums["to_order_with_unknown_cost"] = total(self.to_order, _NO_COST)
        return {name: column.label(name) for name, column in sums.items()}

    async def totals(self, db: TenantDb) -> StockTotals:
        sums = self._sums()
        found = (await db.execute(self.select(*sums.values()))).one()
        return StockTotals(**dict(zip(sums, map(round, found), strict=True)))

    async def groups(self, db: TenantDb, by: StockGroupBy, option: str = "") -> Rows[StockGroup]:
        """Those with most to order come first, and then those with most variants."""
        value = await option_value(db, option) if by == "option" else Product.supplier
        key, label = {
            "product": (MODEL_ID, func.coalesce(Product.group_name, Product.name)),
            "brand": (Product.brand_key, Product.brand),
        }.get(by, (value, value))
        sums = self._sums()
        named = (func.coalesce(key, NO_VALUE).label("group_key"), func.min(label).label("label"))
        first = [sums[name].desc() for name in ("to_order", "count") if name in sums]
        query = self.select(*named, *sums.values()).group_by("group_key")

        async def read(rows: Sequence[Any]) -> list[StockGroup]:
            groups = {
                row.group_key: StockGroup(
                    name=row.label or "", **{name: round(row._mapping[name]) for name in sums}
                )
                for row in rows
            }
            if by == "product":
                await self._name_variants(db, groups)
            return list(groups.values())

        return Rows(db, query.order_by(*first, "group_key"), read)

    async def page_with_totals(
        self, db: TenantDb, groups: Rows[StockGroup], limit: int, offset: int
    ) -> tuple[list[StockGroup], int, StockTotals]:
        """Also the number of groups, and `totals`, for which the sales are read only once."""
        sums = self._sums()
        overall = (func.sum(column).over() for column in sums.values())
        query = groups.query.add_columns(func.count().over(), *overall)
        if not (rows := (await db.execute(query.limit(limit).offset(offset))).all()):
            return [], await groups.count(), await self.totals(db)
        count, *found = rows[0][-len(sums) - 1 :]
        totals = StockTotals(**dict(zip(sums, map(round, found), strict=True)))
        return await groups.read(rows), count, totals

    async def _name_variants(self, db: TenantDb, models: dict[str, StockGroup]) -> None:
        among = one_of(db, MODEL_ID, models)
        counted = select(MODEL_ID, func.count()).where(among).group_by(MODEL_ID)
        sizes = dict((await db.execute(counted)).all())
        matching = defaultdict(list)
        matches = self.select(MODEL_ID, Product.options, Product.sku).where(among)
        for id, options, sku in await db.execute(matches.order_by(Product.id)):
            matching[id].append(" ".join(options.values()) or sku)
        for id, model in models.items():
            model.id, model.of_variants = id, sizes[id]
            model.matching = matching[id][:MOST_VARIANTS_NAMED]
