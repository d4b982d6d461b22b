"""Nuvemshop's categories and products in our shapes."""

from collections.abc import Sequence
from typing import Any

from balcao.commerce.catalog.descriptions import plain_description
from balcao.commerce.schemas import CategoryIn, ProductIn
from balcao.connectors.interface import ListedProduct, Page, Sale, Shelf
from balcao.connectors.interface.values import (
    Json,
    cents,
    leave_out,
    link,
    reading,
    text,
    variant_name,
)


def in_portuguese(value: object) -> str:
    """Names come in each of the store's languages. Without Portuguese, any other will do."""
    if isinstance(value, dict):
        value = value.get("pt") or next(filter(None, value.values()), "")
    return str(value or "")


def category_page(rows: Sequence[Json]) -> Page:
    ids = {row["id"] for row in rows}
    categories = [
        CategoryIn(
            id=row["id"],
            name=text(in_portuguese(row["name"])) or row["id"],
            parent_id=row["parent"] if row.get("parent") in ids else None,
        )
        for row in rows
    ]
    return Page("category", categories=categories)


def product_page(rows: Sequence[Json], site: str | None = None) -> Page:
    """`site` is the storefront's address, for a reply that has no link of its own."""
    page = Page("product", [str(row["id"]) for row in rows])
    for row in rows:
        with reading(page, row["id"], in_portuguese(row.get("name"))):
            shared = _shared(row, site)
            page.descriptions[str(row["id"])] = description_of(row)
            page.handles[str(row["id"])] = in_portuguese(row.get("handle"))
            for variant in row["variants"]:
                with reading(page, variant["id"], shared["group_name"]):
                    _add_variant(page, variant, row, shared)
    return page


def description_of(row: Json) -> str:
    """The Portuguese one alone, which is the one that Balcão writes."""
    given = row.get("description")
    return str((given.get("pt") if isinstance(given, dict) else given) or "")


def _shared(row: Json, site: str | None) -> dict[str, Any]:
    description = plain_description(in_portuguese(row.get("description")))
    categories = [each["id"] if isinstance(each, dict) else each for each in row["categories"]]
    shared = {
        "group_id": row["id"],
        "group_name": text(in_portuguese(row["name"]), 500) or str(row["id"]),
        "category_ids": categories[:100],
        "description": description.replace("\0", "") or None,
        "tags": [text(tag) for tag in (row.get("tags") or "").split(",") if text(tag)][:250],
    }
    handle = in_portuguese(row.get("handle"))
    given = {
        "brand": text(row.get("brand")),
        "permalink": link(row.get("canonical_url") or (site and f"{site}/produtos/{handle}/")),
    }
    return shared | {name: value for name, value in given.items() if value}


def _add_variant(page: Page, variant: Json, row: Json, shared: dict[str, Any]) -> None:
    pairs = zip(row.get("attributes") or (), variant.get("values") or (), strict=False)
    options = {text(in_portuguese(name)): text(in_portuguese(value)) for name, value in pairs}
    name, shelf = variant_name(shared["group_name"], options), shelf_of(variant, row["published"])
    if shelf.price_cents <= 0:  # Shoppers ask for its price, and cannot buy it.
        leave_out(page, variant["id"], name, "no_price")
        return
    images = sorted(
        row.get("images") or (),
        key=lambda image: (image["id"] != variant.get("image_id"), image.get("position") or 0),
    )
    # Left unset, a value from an ERP's file stays.
    given = {"cost_cents": cents(variant.get("cost")), "barcode": text(variant.get("barcode"))}
    product = ProductIn(
        id=variant["id"],
        sku=text(variant.get("sku")),
        name=name,
        options=options,
        price_cents=shelf.price_cents,
        stock=shelf.stock,
        active=shelf.active,
        image_url=link(images[0]["src"]) if images else None,
        **shared | {name: value for name, value in given.items() if value},
    )
    page.products.append(ListedProduct(product, shelf.sale))


def shelf_of(variant: Json, published: bool) -> Shelf:
    price, promotional = cents(variant["price"]), cents(variant.get("promotional_price"))
    stock = variant.get("stock")
    return Shelf(
        price,
        Sale(promotional) if 0 < promotional < price else None,
        None if stock is None or stock == "" else int(stock),
        bool(published),
    )
