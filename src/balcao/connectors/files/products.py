"""Rows of a product sheet, as sellable variants."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from balcao.commerce.catalog.categories import MAX_DEPTH
from balcao.commerce.catalog.descriptions import plain_description
from balcao.connectors.files.layouts import key, vocabulary
from balcao.connectors.files.row_errors import Fault
from balcao.connectors.files.schemas import Rejection
from balcao.connectors.files.sheets import Row, Sheet
from balcao.core.pacing import paced
from balcao.text.folding import fold

#: What Shopify calls the option of a product that has none.
NO_OPTION = ("Title", "Default Title")
#: The fields that say whether the storefront shows a product.
SHOWING = ("active", "published", "visibility")
_LIST_COMMA = re.compile(r"(?<!\\),")
_TAG_SEPARATOR = re.compile(r"(?<!\\)[,;|]")
#: How Bling names a variant, as in `Cor:Azul;Tamanho:M`.
_OPTIONS_AS_NAME = re.compile(r"[^:;]{1,40}:[^:;]+(?:;[^:;]{1,40}:[^:;]+)*")

Path = tuple[str, ...]


@dataclass(frozen=True)
class Sale:
    cents: int
    starts_at: datetime | None = None
    ends_at: datetime | None = None


@dataclass
class Variant:
    row: Row
    #: The fields of a `ProductIn` that the row gives. The others keep their stored values.
    fields: dict[str, Any]
    categories: list[Path]
    sale: Sale | None
    #: The row says that the product is in stock, but not how many there are.
    is_available: bool = False


@dataclass
class Catalogue:
    variants: list[Variant] = field(default_factory=list)
    rejected: list[Rejection] = field(default_factory=list)
    skipped: int = 0


def read_products(sheet: Sheet) -> Catalogue:
    catalogue = Catalogue(skipped=sheet.size)
    for row, parent in paced(_families(sheet)):
        catalogue.skipped -= 1
        try:
            catalogue.variants.append(_variant(row, parent))
        except Fault as fault:
            catalogue.rejected.append(row.rejected(fault))
    return catalogue


def _families(sheet: Sheet) -> Iterator[tuple[Row, Row | None]]:
    """Each row that is sold, with the row that holds what its siblings share."""
    rows = [row for row in sheet.rows if not row.is_total()]
    if sheet.has("handle"):
        firsts: dict[str, Row] = {}
        for row in sorted(rows, key=lambda row: not row.text("name")):
            firsts.setdefault(row.text("handle"), row)
        for row in rows:
            first = firsts[row.text("handle")]
            own = [row.text(name) for name in ("price", "sale_price", "sku", "stock")]
            if row is first or any(own) or any(row.at(at) for _name, at in sheet.mapping.options):
                yield row, first
        return
    by_code = {f"id:{row.text('id')}": row for row in rows} | {r.text("sku"): r for r in rows}
    by_code.pop("", None)
    parents = {by_code[code].number for row in rows if (code := row.text("parent")) in by_code}
    for row in rows:
        kind = key(row.text("type").split(",")[0])
        if row.number not in parents and kind not in vocabulary("parent_types"):
            yield row, by_code.get(row.text("parent"))


def _variant(row: Row, parent: Row | None) -> Variant:
    row.check_width()
    row.check_formulas()
    options = _options(row, parent)
    price, sale = _prices(row)
    # A feed's id is usually the shop's SKU.
    is_feed = row.sheet.layout.platform == "google_merchant"

    def shared(name: str) -> str:
        return row.text(name) or (parent.sound(name) if parent else "")

    given = {
        "id": _id(row, options),
        "sku": row.code("sku") or (row.code("id") if is_feed else ""),
        "group_id": row.label("group"),
        **_names(row, parent, options),
        "options": options,
        "price_cents": price,
        # ERPs write zero for a cost that nobody entered, and an unknown cost is not zero.
        "cost_cents": row.cents("cost"),
        "brand": " ".join(shared("brand").replace("\\,", ",").split()),
        "barcode": _barcode(row),
        "description": plain_description(shared("description")),
        "supplier": " ".join(shared("supplier").split()),
        "tags": _tags(shared("tags")),
        "image_url": _image(row) or (parent and _image(parent)),
        "permalink": row.link("link") or (parent and parent.link("link")),
    }
    fields: dict[str, Any] = {name: value for name, value in given.items() if value}
    fields |= _stock(row) | _active(row, parent)
    is_available = "stock" not in fields and row.meaning("in_stock") == "true"
    return Variant(row, fields, _categories(row, shared("categories")), sale, is_available)


def _barcode(row: Row) -> str:
    """The first of a list such as `ean:7891000100103; upc:036000291452`."""
    if row.is_damaged("barcode"):
        return ""
    return row.label("barcode").partition(";")[0].rpartition(":")[2].strip(" '")


def _tags(text: str) -> list[str]:
    tags = (tag.replace("\\,", ",").strip()[:200] for tag in _TAG_SEPARATOR.split(text))
    return list(filter(None, tags))[:250]


def _image(row: Row) -> str | None:
    """Shopify lists a product's pictures down its rows, whichever variant each row is."""
    return row.link("image") or (row.link("shared_image") if row.text("name") else None)


def _id(row: Row, options: dict[str, str]) -> str:
    """The platform's id. Without one it is made of what tells this variant from the others."""
    if id := row.code("id"):
        return id
    if row.sheet.has("handle"):
        base = row.label("handle")
        if not base:
            raise row.fault("missing_value", "handle")
    elif not (base := row.label("sku") or fold(row.label("name"))):
        raise row.fault("missing_value", "name")
    return "/".join([base, *map(fold, options.values())])


def _options(row: Row, parent: Row | None) -> dict[str, str]:
    if row.sheet.has("parent") and not row.text("parent"):
        return {}  # The attributes of a simple product describe it; a shopper does not pick them.
    options = {}
    for name, column in row.sheet.mapping.options:
        if not isinstance(name, str):
            name = row.at(name) or (parent.at(name) if parent else "") or row.sheet.header[column]
        if (value := row.at(column)) and (name, value) != NO_OPTION:
            options[name] = value.replace("\\,", ",")
    is_child = parent and row.text("parent")
    if is_child and not options and _OPTIONS_AS_NAME.fullmatch(row.label("name")):
        pairs = (pair.split(":") for pair in row.label("name").split(";"))
        return {name.strip(): value.strip() for name, value in pairs}
    return options


def _names(row: Row, parent: Row | None, options: dict[str, str]) -> dict[str, str]:
    own = row.label("name")
    title = " ".join(parent.sound("name").split() if parent else ()) or own
    spelled = f"{title} - {' / '.join(options.values())}" if title and options else title
    if row.sheet.has("handle"):
        return {"name": spelled, "group_id": row.label("handle"), "group_name": title}
    if parent:
        name = own if fold(title) in fold(own) or (own and not options) else spelled
        return {"name": name, "group_id": parent.label("id"), "group_name": title}
    if row.text("parent") or not (title and options):
        return {"name": own}
    # With no column to say so, rows of one name and brand that differ in options are one product.
    group = row.label("group") or "/".join(filter(None, map(fold, [row.label("brand"), title])))
    return {"name": spelled, "group_id": group[:200], "group_name": title}


def _prices(row: Row) -> tuple[int | None, Sale | None]:
    """The list price, and the lower price that shoppers pay."""
    price = row.cents("price")
    if price == 0:
        raise row.fault("not_positive", "price")
    if price and (before := row.cents("compare_at") or 0) > price:
        return before, Sale(price)
    if not (cents := row.cents("sale_price")):
        return price, None
    if row.text("sale_period"):
        return price, Sale(cents, *_period(row))
    return price, Sale(cents, row.moment("sale_starts"), row.moment("sale_ends", end_of_day=True))


def _period(row: Row) -> tuple[datetime, datetime]:
    """A feed writes a sale's start and end in one cell, with a slash between them."""
    start, _slash, end = (part.strip() for part in row.text("sale_period").partition("/"))
    try:
        return row.sheet.dates.read(start), row.sheet.dates.read(end, end_of_day=True)
    except ValueError:
        raise row.fault("invalid_date", "sale_period") from None


def _stock(row: Row) -> dict[str, int | None]:
    sheet, text = row.sheet, row.text("stock")
    if not sheet.has("stock") or (sheet.layout.joins_by_sku and not text):
        return {"stock": 0} if row.meaning("in_stock") == "false" else {}
    if sheet.has("tracker") and not row.text("tracker"):
        return {"stock": None}
    if not text or key(text) in vocabulary("untracked"):
        return {"stock": 0 if row.meaning("in_stock") == "false" else None}
    # Of goods sold by weight, the whole units.
    return {"stock": int(row.amount("stock") or 0)}


def _active(row: Row, parent: Row | None) -> dict[str, bool]:
    said = {each.meaning(name) for each in (row, parent) if each for name in SHOWING} - {None}
    return {"active": "false" not in said} if said else {}


def _categories(row: Row, text: str) -> list[Path]:
    entries = _LIST_COMMA.split(text) if row.sheet.layout.category_lists else [text]
    paths = [
        tuple(
            " ".join(step.split()) for step in entry.replace("\\,", ",").split(">") if step.strip()
        )
        for entry in entries
    ]
    if any(len(path) > MAX_DEPTH or len("".join(path)) > 500 for path in paths) or len(paths) > 100:
        raise row.fault("invalid_value", "categories")
    return [path for path in paths if path]
