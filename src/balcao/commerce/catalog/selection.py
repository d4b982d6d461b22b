"""From a `Selection` to SQL conditions, and to a helpful message when it finds nothing."""

from collections.abc import Collection, Mapping
from typing import Any, cast

from rapidfuzz import fuzz, process
from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import InstrumentedAttribute

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.attributes import (
    has_supplier,
    has_tag,
    spellings,
    supplier_names,
    tag_names,
)
from balcao.commerce.catalog.categories import category_tree, in_category
from balcao.commerce.catalog.words import words
from balcao.commerce.models import Product, ProductCategory
from balcao.commerce.offers import LISTS, OfferModel
from balcao.commerce.schemas import Selection
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.text.folding import fold

Conditions = list[ColumnElement[bool]]


async def conditions_for(
    db: TenantDb, model: type[Product] | OfferModel, chosen: Selection
) -> Conditions:
    if model is not Product:
        return await offer_conditions(db, cast(OfferModel, model), chosen)
    return await product_conditions(db, chosen)


async def product_conditions(db: TenantDb, chosen: Selection) -> Conditions:
    if chosen.expired is not None:
        raise Invalid(_("Only promotions and coupons can be selected by `expired`."))
    conditions = _common(db, Product, chosen)
    if chosen.skus is not None:
        conditions.append(one_of(db, Product.sku_key, [fold(sku) for sku in chosen.skus]))
    if chosen.brand:
        conditions.append(Product.brand_key == fold(chosen.brand))
    if chosen.category_id:
        conditions.append(in_category(db, await category_tree(db), chosen.category_id))
    if chosen.tag:
        conditions.append(await has_tag(db, chosen.tag))
    if chosen.supplier:
        conditions.append(await has_supplier(db, chosen.supplier))
    return conditions


async def offer_conditions(db: TenantDb, model: OfferModel, chosen: Selection) -> Conditions:
    """A brand, category or SKU finds the offers that aim at it or list one of its products."""
    conditions = _common(db, model, chosen)
    if chosen.expired is not None:
        ended = model.ends_at.is_not(None) & (model.ends_at <= now())
        conditions.append(ended if chosen.expired else ~ended)
    if chosen.skus is not None or chosen.tag or chosen.supplier:
        listed = Selection(skus=chosen.skus, tag=chosen.tag, supplier=chosen.supplier)
        conditions.append(await _lists(db, model, listed))
    if chosen.brand:
        listing = await _lists(db, model, Selection(brand=chosen.brand))
        conditions.append((model.brand_key == fold(chosen.brand)) | listing)
    if chosen.category_id:
        family = (await category_tree(db)).with_descendants(chosen.category_id)
        listing = await _lists(db, model, Selection(category_id=chosen.category_id))
        conditions.append(one_of(db, model.category_id, family) | listing)
    return conditions


def _common(db: TenantDb, model: type[Product] | OfferModel, chosen: Selection) -> Conditions:
    conditions: Conditions = []
    if chosen.ids is not None:
        conditions.append(one_of(db, model.id, chosen.ids))
    if chosen.active is not None:
        conditions.append(model.active == chosen.active)
    if chosen.text:
        has_words = [model.search_text.contains(f" {word} ") for word in words(chosen.text)]
        conditions += has_words or [one_of(db, model.id, [])]
    return conditions


async def _lists(db: TenantDb, model: OfferModel, products: Selection) -> ColumnElement[bool]:
    link = LISTS[model]
    matching = select(Product.id).where(*await product_conditions(db, products))
    return model.id.in_(select(link.offer_id).where(link.product_id.in_(matching)))


async def brands(db: TenantDb) -> dict[str, str]:
    """The store's brands, by their folded form. It hops along the index, one product a brand."""
    lowest = select(func.min(Product.brand_key).label("key"))
    keys = lowest.cte("brand_keys", recursive=True)
    following = lowest.where(Product.brand_key > keys.c.key).scalar_subquery()
    keys = keys.union_all(select(following).where(keys.c.key.is_not(None)))
    name = select(Product.brand).where(Product.brand_key == keys.c.key).order_by(Product.id)
    query = select(keys.c.key, name.limit(1).scalar_subquery())
    return {key: name for key, name in await db.execute(query) if key and name}


async def check_names(db: TenantDb, model: type[Product] | OfferModel, chosen: Selection) -> None:
    """Refuse a selection that names something, such as a brand or SKU, that the store lacks."""
    if chosen.brand:
        await _check_brand(db, chosen.brand)
    if chosen.category_id:
        await _check_category(db, chosen.category_id)
    if tag := chosen.tag:
        _check_among(await tag_names(db), tag, _("No product has the tag {tag}.", tag=tag))
    if name := chosen.supplier:
        missing = _("No product has the supplier {name}.", name=name)
        _check_among(await supplier_names(db), name, missing)
    if chosen.ids:
        await _check_known(db, model.id, {id: id for id in chosen.ids})
    if chosen.skus:
        await _check_known(db, Product.sku_key, {fold(sku): sku for sku in chosen.skus})


async def _check_brand(db: TenantDb, brand: str) -> None:
    if not await db.scalar(select(Product.id).filter_by(brand_key=fold(brand)).limit(1)):
        known = await brands(db)
        near = [known[key] for key in _nearest(brand, {key: key for key in known})]
        raise _unknown(_("No product has the brand {brand}.", brand=brand), near)


def _check_among(known: Collection[str], name: str, missing: str) -> None:
    if not spellings(name, known):
        raise _unknown(missing, _nearest(name, {each: fold(each) for each in known}))


async def _check_category(db: TenantDb, id: str) -> None:
    tree = await category_tree(db)
    used = select(ProductCategory.product_id).filter_by(category_id=id).limit(1)
    if id not in tree.names and id not in tree.parents.values() and not await db.scalar(used):
        names = {key: fold(name) for key, name in tree.names.items()}
        near = [f"{tree.path(key)} (id {key})" for key in _nearest(id, names)]
        raise _unknown(_("No category has the id {id}.", id=id), near)


def _nearest(text: str, choices: Mapping[str, str]) -> list[str]:
    found = process.extract(fold(text), choices, scorer=fuzz.WRatio, limit=3, score_cutoff=65)
    return [key for _choice, _score, key in found]


def _unknown(message: str, near: Collection[str]) -> Invalid:
    if near:
        message += " " + _("Did you mean {names}?", names=", ".join(near))
    return Invalid(message, suggestions=list(near))


async def _check_known(
    db: TenantDb, column: InstrumentedAttribute[Any], asked: Mapping[str, str]
) -> None:
    known = set(await db.scalars(select(column).where(one_of(db, column, asked))))
    if missing := [typed for key, typed in asked.items() if key not in known]:
        shown = ", ".join(missing[:10]) + ("…" if len(missing) > 10 else "")
        raise Invalid(_("Not found in this store: {names}.", names=shown))
