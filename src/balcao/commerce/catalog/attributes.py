"""A product's model, options, tags and supplier, as SQL for either database."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Text, case, func, literal_column, select

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.models import Product
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.text.folding import fold

_PREFIX = "model:"
#: Stands for all the variants of a model. A product that has no variants keeps its own id.
MODEL_ID = case(
    (Product.group_id.is_not(None), literal_column(f"'{_PREFIX}'", Text).concat(Product.group_id)),
    else_=Product.id,
)


def model_id_of(product_id: str, group_id: str | None) -> str:
    """`MODEL_ID`, for a product that has been read."""
    return _PREFIX + group_id if group_id else product_id


async def variant_ids(db: TenantDb, ids: Sequence[str]) -> list[str]:
    """The ids, with each `MODEL_ID` replaced by those of the model's variants."""
    groups = [id.removeprefix(_PREFIX) for id in ids if id.startswith(_PREFIX)]
    if not groups:
        return list(ids)
    query = select(Product.id, MODEL_ID).where(one_of(db, Product.group_id, groups))
    variants = dict((await db.execute(query)).all())
    models = set(variants.values())
    return [*variants, *(id for id in ids if id not in models)]


def _options(db: TenantDb) -> Any:
    each = func.json_each if db.is_sqlite else func.json_each_text
    return each(Product.options).table_valued("key", "value", joins_implicitly=True)


def _tags(db: TenantDb) -> Any:
    each = func.json_each if db.is_sqlite else func.json_array_elements_text
    return each(Product.tags).table_valued("value", joins_implicitly=True)


async def _distinct(db: TenantDb, value: Any) -> list[str]:
    found = await db.scalars(select(value).select_from(Product).distinct())
    return sorted(filter(None, found))


async def option_names(db: TenantDb) -> list[str]:
    return await _distinct(db, _options(db).c.key)


async def tag_names(db: TenantDb) -> list[str]:
    return await _distinct(db, _tags(db).c.value)


async def supplier_names(db: TenantDb) -> list[str]:
    return await _distinct(db, Product.supplier)


def spellings(name: str, known: Iterable[str]) -> list[str]:
    """Those that differ from `name` only in case or accents."""
    return [each for each in known if fold(each) == fold(name)]


async def has_tag(db: TenantDb, tag: str) -> ColumnElement[bool]:
    own = _tags(db).c.value
    return select(own).where(one_of(db, own, spellings(tag, await tag_names(db)))).exists()


async def has_supplier(db: TenantDb, supplier: str) -> ColumnElement[bool]:
    return one_of(db, Product.supplier, spellings(supplier, await supplier_names(db)))


async def option_value(db: TenantDb, name: str) -> ColumnElement[Any]:
    """A product's value for the option, such as M for Tamanho."""
    own = _options(db)
    # Listing the store's options reads the whole catalogue, so the usual spellings go first.
    names = sorted({name, name.lower(), name.upper(), name.capitalize(), name.title()})
    if not await db.scalar(select(Product.id).where(own.c.key.in_(names)).limit(1)):
        known = await option_names(db)
        if not (names := spellings(name, known)):
            shown = ", ".join(known[:20]) or "—"
            raise Invalid(_("Name one of the products' options: {names}.", names=shown))
    return select(func.min(own.c.value)).where(own.c.key.in_(names)).scalar_subquery()
