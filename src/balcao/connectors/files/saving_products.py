"""Saving a file's products, with their categories and sale prices."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from sqlalchemy import select

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.categories import CategoryTree, category_tree, upsert_categories
from balcao.commerce.catalog.products import upsert_products
from balcao.commerce.models import Product, Promotion
from balcao.commerce.offer_coverage import is_live, load_reach
from balcao.commerce.offers import IS_SALE, delete_offers, sale_id, upsert_promotions
from balcao.commerce.reconciling import count_kept, keep_waiting_sales
from balcao.commerce.rules.prices import Offer
from balcao.commerce.schemas import CategoryIn, ProductIn, PromotionIn, Upserted
from balcao.connectors.files.matching import Known, bounded, load_known, lost_zeros, match_rows
from balcao.connectors.files.product_changes import noting_changes
from balcao.connectors.files.products import Path, Variant
from balcao.connectors.files.row_errors import Fault
from balcao.connectors.files.schemas import ImportReport
from balcao.core.db import TenantDb
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.text.folding import fold

BATCH = 300
#: The storefront's names and grouping stand when an ERP or a sheet updates its product.
_STOREFRONT_FIELDS = ("name", "group_id", "group_name", "options")
_STOREFRONT_DETAILS = ("brand", "category_ids", "tags", "image_url", "permalink")


@dataclass(frozen=True)
class _Entry:
    product: ProductIn
    sale: PromotionIn | None
    #: The file has a column for sale prices, so an empty cell ends a sale.
    tells_sales: bool


class _Categories:
    """Finds each path in the store's tree, and adds what is missing."""

    def __init__(self, tree: CategoryTree) -> None:
        self._ids = {(tree.parents[id], fold(name)): id for id, name in tree.names.items()}
        self._taken = set(tree.names)
        self.used: dict[str, CategoryIn] = {}
        self._names = tree.names

    def id_of(self, path: Path) -> str:
        parent = ""
        for name in path:
            place = (parent or None, fold(name))
            if place not in self._ids:
                self._ids[place] = self._free(f"{parent}>{place[1]}".lstrip(">") or name)
            id = self._ids[place]
            if id not in self.used:
                self.used[id] = CategoryIn(
                    id=id, name=self._names.get(id, name), parent_id=place[0]
                )
            parent = id
        return parent

    def _free(self, id: str) -> str:
        while bounded(id) in self._taken:
            id += "+"
        self._taken.add(bounded(id))
        return bounded(id)


async def save_products(tenant: Tenant, variants: Sequence[Variant], report: ImportReport) -> None:
    """A product and its sale price are saved in one transaction."""
    async with tenant.read() as db:
        known, categories = await load_known(db, variants), _Categories(await category_tree(db))
    entry = partial(_entry, categories=categories)
    entries = await asyncio.to_thread(match_rows, variants, known, report, entry)
    async with tenant.write_in_bulk() as db:
        report.categories += await upsert_categories(db, list(categories.used.values()))
    for start in range(0, len(entries), BATCH):
        batch = entries[start : start + BATCH]
        ids = [each.product.id for each in batch]
        async with tenant.write_in_bulk() as db, noting_changes(db, ids, report.preview):
            await _save(db, batch, report)


def _entry(variant: Variant, id: str, known: Known | None, categories: _Categories) -> _Entry:
    row, kept = variant.row, _kept_fields(variant, known) if known else set()
    fields = {name: value for name, value in variant.fields.items() if name not in kept}
    for name, column in (("name", "name"), ("price_cents", "price")):
        if name in fields:
            continue
        if known is None and not row.sheet.has(column):
            raise Fault("unknown_product", value=fields["id"])
        if known is None or (
            column == "price" and row.sheet.has(column) and not row.sheet.layout.joins_by_sku
        ):
            raise row.fault("missing_value", column)
        fields[name] = getattr(known, name)
    if variant.is_available and known and known.stock is not None and known.stock <= 0:
        fields["stock"] = None
    product = ProductIn.model_validate(fields | {"id": id})
    sale = None
    if variant.sale and variant.sale.cents < product.price_cents:
        sale = PromotionIn(
            id=sale_id(id),
            name=product.name,
            price_cents=variant.sale.cents,
            starts_at=variant.sale.starts_at,
            ends_at=variant.sale.ends_at,
            product_ids=[id],
        )
    if variant.categories and "category_ids" not in kept:
        product.category_ids = [categories.id_of(path) for path in variant.categories]
    # Left unset, so that a price confirmed while the file is being saved is not put back.
    product.model_fields_set.difference_update({"name", "price_cents"} - variant.fields.keys())
    return _Entry(product, sale, row.sheet.has("sale_price") or row.sheet.has("compare_at"))


def _kept_fields(variant: Variant, known: Known) -> set[str]:
    """What stays as it is stored, whatever the row says."""
    kept = {"sku"} if lost_zeros(variant.fields.get("sku", ""), known.sku_key) else set()
    if known.id != bounded(variant.fields["id"]):
        kept.update(_STOREFRONT_FIELDS)
        # Rules name brands and categories, so an ERP's own must not take a product out of one.
        if variant.row.sheet.layout.platform != "sheet":
            kept.update(name for name in _STOREFRONT_DETAILS if getattr(known, name))
    return kept


async def _save(db: TenantDb, entries: Sequence[_Entry], report: ImportReport) -> None:
    report.products += await upsert_products(db, [each.product for each in entries], partial=True)
    told = [each for each in entries if each.tells_sales]
    kept = await keep_waiting_sales(
        db, {each.product.id: each.sale.price_cents if each.sale else None for each in told}
    )
    products = {each.product.id: each.product for each in entries}
    report.waiting_kept += await count_kept(db, products, {each.product.id for each in told})
    entries = [each for each in entries if each.product.id not in kept]
    sales = {each.product.id: each.sale for each in entries if each.sale}
    echoes = await _echoes(db, sales)
    report.promotions += await upsert_promotions(db, [sales[id] for id in sales.keys() - echoes])
    report.promotions += Upserted(unchanged=len(echoes))
    none = [sale_id(each.product.id) for each in entries if each.tells_sales and not each.sale]
    # One that was switched off here is kept, so that the change can still be undone.
    gone = select(Promotion.id).where(one_of(db, Promotion.id, none), Promotion.active)
    if ended := (await db.scalars(gone)).all():
        await delete_offers(db, Promotion, ended)
        report.promotions_removed += len(ended)


async def _echoes(db: TenantDb, sales: dict[str, PromotionIn]) -> set[str]:
    """The products whose sale price only repeats a promotion that went to the platform as a file.

    Saved as a sale of its own, such a price would outlive the promotion and its undo.
    """
    if not sales:
        return set()
    reach = await load_reach(db, sales, {Promotion: is_live(Promotion, now()) & ~IS_SALE})
    columns = (Product.id, Product.price_cents, Product.brand_key, Product.category_ids)
    tree = await category_tree(db)
    return {
        id
        for id, cents, brand_key, category_ids in await db.execute(
            select(*columns).where(one_of(db, Product.id, sales))
        )
        for offer in reach.of(id, brand_key, tree.with_ancestors(category_ids))
        if _repeats(sales[id], offer, cents)
    }


def _repeats(sale: PromotionIn, offer: Offer, list_cents: int) -> bool:
    outlasts = sale.ends_at and offer.ends_at and sale.ends_at > offer.ends_at
    return (
        sale.price_cents == offer.discount.apply(list_cents)
        and offer.runs_at(max(now(), sale.starts_at or now()))
        and not outlasts
    )
