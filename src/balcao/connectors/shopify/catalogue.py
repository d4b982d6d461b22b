"""Shopify's product types, collections and products in our shapes."""

import asyncio
from collections.abc import Collection, Sequence
from typing import Any

from balcao.commerce.catalog.descriptions import plain_description
from balcao.commerce.schemas import CategoryIn, ProductIn
from balcao.connectors.interface import ListedProduct, Page, Sale
from balcao.connectors.interface.values import (
    Json,
    cents,
    is_id,
    leave_out,
    link,
    readable,
    reading,
    text,
    variant_name,
)
from balcao.connectors.shopify import queries
from balcao.connectors.shopify.client import Client, gids, id_of
from balcao.core.i18n import _
from balcao.text.folding import fold

#: The reference gives `active` as this filter's default.
ANY_STATUS = "status:active,archived,draft,unlisted"
#: A product with one of these can be bought.
SELLING = ("ACTIVE", "UNLISTED")
#: Starts the id of an inventory item, which is all that a webhook about stock or cost names.
ITEM = "item:"

_IDS_IN_A_SEARCH = 120
_NO_OPTIONS = {"Title": "Default Title"}


async def category_page(api: Client) -> Page:
    """A type is the category that Shopify's exports have, so a store's rules may name it."""
    types = {_type_id(name): text(name) for name in await api.all(queries.PRODUCT_TYPES)}
    categories = [CategoryIn(id=id, name=name) for id, name in types.items() if name]

    def category(row: Json) -> CategoryIn:
        name = text(row["title"]) or id_of(row)
        if _type_id(name) in types:
            name = _("{name} (collection)", name=name)
        return CategoryIn(id=id_of(row), name=name)

    categories += [readable(category, row) for row in await api.all(queries.COLLECTIONS)]
    return Page("category", categories=categories)


def _type_id(name: str) -> str:
    return f"type:{fold(text(name))}"[:200].strip()


async def read_products(api: Client, ids: Collection[str]) -> Page:
    """A search costs far less than asking by id, but its index may lag, so it deletes nothing."""
    items = [id.removeprefix(ITEM) for id in ids if id.startswith(ITEM)]
    owners = await api.nodes(queries.PRODUCTS_OF_ITEMS, gids("InventoryItem", items))
    wanted = sorted({*filter(is_id, ids), *readable(_product_ids, owners)})
    rows: dict[str, Json] = {}
    for start in range(0, len(wanted), _IDS_IN_A_SEARCH):
        some = wanted[start : start + _IDS_IN_A_SEARCH]
        search = f"{ANY_STATUS} AND ({' OR '.join(f'id:{id}' for id in some)})"
        found = await api.all(queries.PRODUCTS, most=len(some), query=search)
        rows |= {id: row for row in found if (id := readable(id_of, row)) in some}
    missing = await api.nodes(queries.PRODUCTS_BY_ID, gids("Product", set(wanted) - set(rows)))
    page = await product_page(api, [*rows.values(), *missing])
    page.answers_for = list({*ids, *wanted})
    return page


def _product_ids(items: Sequence[Json]) -> list[str]:
    return [id_of(each["product"]) for item in items for each in item["variants"]["nodes"]]


async def product_page(api: Client, rows: Sequence[Json]) -> Page:
    for row in rows:
        await api.complete(row, "variants", queries.MORE_VARIANTS)
        await api.complete(row, "collections", queries.MORE_COLLECTIONS)
    return await asyncio.to_thread(readable, _page, rows)


def _page(rows: Sequence[Json]) -> Page:
    page = Page("product", [id_of(row) for row in rows])
    for row in rows:
        with reading(page, id_of(row), row.get("title")):
            shared = _shared(row)
            page.handles[id_of(row)] = row["handle"]
            page.descriptions[id_of(row)] = row["descriptionHtml"] or ""
            for variant in row["variants"]["nodes"]:
                with reading(page, id_of(variant), shared["group_name"]):
                    _add_variant(page, variant, shared)
    return page


def _shared(row: Json) -> dict[str, Any]:
    type_ids = [_type_id(row["productType"])] if text(row["productType"]) else []
    shared = {
        "group_id": id_of(row),
        "group_name": text(row["title"], 500) or id_of(row),
        "active": row["status"] in SELLING,
        "category_ids": [*type_ids, *map(id_of, row["collections"]["nodes"])][:100],
        "description": description_of(row),
        "tags": list(filter(None, map(text, row["tags"])))[:250],
        "permalink": link(row["onlineStoreUrl"]),
        "image_url": _image(row["featuredMedia"]),
    }
    return shared | ({"brand": brand} if (brand := text(row["vendor"])) else {})


def description_of(product: Json) -> str | None:
    return plain_description(product["descriptionHtml"] or "").replace("\0", "") or None


def _image(media: Json | None) -> str | None:
    """One that Shopify is still processing has no preview."""
    return link((((media or {}).get("preview") or {}).get("image") or {}).get("url"))


def _add_variant(page: Page, variant: Json, shared: dict[str, Any]) -> None:
    options = {text(each["name"]): text(each["value"]) for each in variant["selectedOptions"]}
    options = {} if options == _NO_OPTIONS else options
    name, item = variant_name(shared["group_name"], options), variant["inventoryItem"]
    list_cents, sale = prices_of(variant)
    if cents(variant["price"]) <= 0:
        leave_out(page, id_of(variant), name, "no_price")
        return
    # Left unset, a value from an ERP's file stays.
    given = {
        "cost_cents": cents((item["unitCost"] or {}).get("amount")),
        "barcode": text(variant["barcode"]),
        "image_url": _image(next(iter(variant["media"]["nodes"]), None)),
    }
    product = ProductIn(
        id=id_of(variant),
        sku=text(variant["sku"]),
        name=name,
        options=options,
        price_cents=list_cents,
        stock=variant["inventoryQuantity"] if item["tracked"] else None,
        **shared | {name: value for name, value in given.items() if value},
    )
    page.products.append(ListedProduct(product, sale))


def prices_of(variant: Json) -> tuple[int, Sale | None]:
    """`price` is what shoppers pay. The list price is `compareAtPrice`, when that is higher."""
    paid, struck_out = cents(variant["price"]), cents(variant["compareAtPrice"])
    return (struck_out, Sale(paid)) if struck_out > paid else (paid, None)
