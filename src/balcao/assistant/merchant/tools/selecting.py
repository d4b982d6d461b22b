"""How a model says which products or offers it means."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import func

from balcao.accounts.stores import get_store
from balcao.assistant.engine.tools import Arguments
from balcao.commerce.bulk_sql import fetch_values, one_of
from balcao.commerce.catalog.attributes import variant_ids
from balcao.commerce.catalog.categories import category_tree, outside_category
from balcao.commerce.catalog.selection import Conditions, check_names, product_conditions
from balcao.commerce.models import Product
from balcao.commerce.reports.coverage import order_coverage
from balcao.commerce.reports.pace import unsold
from balcao.commerce.reports.products import on_sale
from balcao.commerce.rules.amounts import Cents
from balcao.commerce.schemas import Id, Selection, Stock
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.text.folding import fold

_Names = Annotated[list[Id], Field(max_length=50)]


class Select(Arguments):
    async def selection(self, db: TenantDb) -> Selection:
        return Selection(**self.model_dump(include=set(Selection.model_fields)))


class OfferSelect(Select):
    ids: list[Id] | None = None
    text: Id | None = None
    """A coupon's code, or words of a promotion's name."""
    brand: Id | None = None
    category_id: Id | None = None
    expired: bool | None = None
    active: bool | None = None
    all: bool = False


class Narrowing(Arguments):
    """The filters on products that a `Selection` has no name for."""

    except_brands: _Names | None = None
    except_category_ids: _Names | None = None
    except_skus: list[Id] | None = None
    on_sale: bool | None = None
    unsold_days: int | None = Field(default=None, ge=1, le=730)
    min_stock: Stock | None = None
    max_stock: Stock | None = None
    min_price_cents: Cents | None = None
    max_price_cents: Cents | None = None

    async def narrowed(self, db: TenantDb, conditions: Conditions) -> Conditions:
        conditions = [*conditions, *await self._exceptions(db), *self._bounds()]
        if self.unsold_days:
            coverage = await order_coverage(db, (await get_store(db)).zone, now())
            conditions.append(await unsold(db, coverage, self.unsold_days))
        if self.on_sale is not None:
            return [one_of(db, Product.id, await on_sale(db, conditions, self.on_sale))]
        return conditions

    async def _exceptions(self, db: TenantDb) -> Conditions:
        conditions: Conditions = []
        # A misspelt exception would silently change what it was meant to spare.
        for brand in self.except_brands or ():
            await check_names(db, Product, Selection(brand=brand))
            conditions.append(func.coalesce(Product.brand_key, "") != fold(brand))
        for id in self.except_category_ids or ():
            await check_names(db, Product, Selection(category_id=id))
            conditions.append(outside_category(db, await category_tree(db), id))
        if self.except_skus:
            await check_names(db, Product, Selection(skus=self.except_skus))
            conditions.append(~one_of(db, Product.sku_key, [fold(sku) for sku in self.except_skus]))
        return conditions

    def _bounds(self) -> Conditions:
        conditions: Conditions = []
        if self.min_stock is not None:
            # Untracked stock counts as "in stock", but as no larger number.
            conditions.append(func.coalesce(Product.stock, 1) >= self.min_stock)
        if self.max_stock is not None:
            conditions.append(Product.stock <= self.max_stock)
        if self.min_price_cents is not None:
            conditions.append(Product.price_cents >= self.min_price_cents)
        if self.max_price_cents is not None:
            conditions.append(Product.price_cents <= self.max_price_cents)
        return conditions


class _NamedProducts(Select):
    all: bool = False
    brand: Id | None = None
    category_id: Id | None = None
    text: Id | None = None
    """Whole words of name, SKU, options."""
    tag: Id | None = None
    skus: list[Id] | None = None
    ids: list[Id] | None = None
    active: bool | None = None


class ProductSelect(Narrowing, _NamedProducts):
    """Every filter must match."""

    async def selection(self, db: TenantDb) -> Selection:
        """A narrowed selection becomes a list of ids. A model's id stands for its variants."""
        chosen = await super().selection(db)
        chosen.ids = chosen.ids and await variant_ids(db, chosen.ids)
        if all(getattr(self, name) in (None, []) for name in Narrowing.model_fields):
            return chosen
        await check_names(db, Product, chosen)
        conditions = await self.narrowed(db, await product_conditions(db, chosen))
        if not (ids := await fetch_values(db, Product.id, *conditions)):
            raise Invalid(_("Nothing in the store matches the selection."), code="nothing_selected")
        return chosen.model_copy(update={"ids": ids, "all": False})
