"""How a model says which products or offers a change is for."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import func

from balcao.assistant.tools import Arguments
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.text import fold
from balcao.rules.amounts import Cents
from balcao.store.bulk import fetch_values, one_of
from balcao.store.models import Product
from balcao.store.schemas import Id, Selection, Stock
from balcao.store.selection import Conditions, check_names, product_conditions


class Select(Arguments):
    async def selection(self, db: TenantDb) -> Selection:
        return Selection(**self.model_dump(include=set(Selection.model_fields)))


class OfferSelect(Select):
    """Every filter given must match."""

    ids: list[Id] | None = None
    """From find_offers."""
    text: Id | None = None
    """A coupon's code, or words of a promotion's name."""
    brand: Id | None = None
    category_id: Id | None = None
    expired: bool | None = None
    """Whether its end has passed."""
    active: bool | None = None
    """Whether it is switched on now."""
    all: bool = False


class ProductSelect(Select):
    """Every filter given must match. `all` is the whole store."""

    all: bool = False
    brand: Id | None = None
    category_id: Id | None = None
    """From store_overview."""
    text: Id | None = None
    """Whole words of the name, SKU or option values."""
    skus: list[Id] | None = None
    ids: list[Id] | None = None
    active: bool | None = None
    except_brands: Annotated[list[Id], Field(max_length=50)] | None = None
    except_skus: list[Id] | None = None
    max_stock: Stock | None = None
    min_price_cents: Cents | None = None
    max_price_cents: Cents | None = None

    async def selection(self, db: TenantDb) -> Selection:
        """The filters that a change has no name for become a list of ids."""
        chosen = await super().selection(db)
        if not (narrower := await self._narrower(db)):
            return chosen
        await check_names(db, Product, chosen)
        ids = await fetch_values(db, Product.id, *await product_conditions(db, chosen), *narrower)
        if not ids:
            raise Invalid(_("Nothing in the store matches the selection."), code="nothing_selected")
        return chosen.model_copy(update={"ids": ids, "all": False})

    async def _narrower(self, db: TenantDb) -> Conditions:
        conditions: Conditions = []
        # A misspelt exception would silently change what it was meant to spare.
        for brand in self.except_brands or ():
            await check_names(db, Product, Selection(brand=brand))
            conditions.append(func.coalesce(Product.brand_key, "") != fold(brand))
        if self.except_skus:
            await check_names(db, Product, Selection(skus=self.except_skus))
            conditions.append(~one_of(db, Product.sku_key, [fold(sku) for sku in self.except_skus]))
        if self.max_stock is not None:
            conditions.append(Product.stock <= self.max_stock)
        if self.min_price_cents is not None:
            conditions.append(Product.price_cents >= self.min_price_cents)
        if self.max_price_cents is not None:
            conditions.append(Product.price_cents <= self.max_price_cents)
        return conditions
