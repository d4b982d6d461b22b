"""Which of the store's products each row of a file is."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import func, select

from balcao.commerce.bulk_sql import one_of, read_in_parts
from balcao.commerce.models import Product
from balcao.connectors.files.products import Variant
from balcao.connectors.files.row_errors import Fault, validated
from balcao.connectors.files.schemas import ImportReport
from balcao.core.db import TenantDb
from balcao.core.pacing import paced
from balcao.text.folding import fold

T = TypeVar("T")

#: Short enough to leave room for the prefix of a sale's id.
_LONGEST_ID = 190


class Known(NamedTuple):
    id: str
    sku_key: str
    name: str
    price_cents: int
    options: dict[str, Any]
    brand: str | None
    barcode: str | None
    category_ids: list[str]
    stock: int | None
    image_url: str | None
    tags: list[str]
    permalink: str | None


def lost_zeros(sku: str, stored: str) -> bool:
    """Whether `sku` is what a spreadsheet makes of a code such as 007712."""
    return sku.isdecimal() and sku != stored and sku == stored.lstrip("0")


def bounded(id: str) -> str:
    if len(id) <= _LONGEST_ID:
        return id
    return id[: _LONGEST_ID - 16] + hashlib.sha256(id.encode()).hexdigest()[:16]


async def load_known(db: TenantDb, variants: Sequence[Variant]) -> list[Known]:
    """The products that these rows may be."""
    ids = {bounded(variant.fields["id"]) for variant in variants}
    joining = [variant.fields for variant in variants if variant.row.sheet.layout.joins_by_sku]
    skus = {fold(fields["sku"]) for fields in joining if "sku" in fields}
    names = {fields["name"] for fields in joining if "name" in fields and "sku" not in fields}
    query = select(*(getattr(Product, name) for name in Known._fields))
    found = {}
    wanted = [
        one_of(db, column, values)
        for column, values in ((Product.id, ids), (Product.sku_key, skus), (Product.name, names))
    ]
    if numbers := set(filter(str.isdecimal, skus)):
        wanted.append(one_of(db, func.ltrim(Product.sku_key, "0"), numbers))
    for condition in wanted:
        async for row in read_in_parts(db, query.where(condition)):
            found[row.id] = Known(*row)
    return list(found.values())


def match_rows(
    variants: Sequence[Variant],
    known: Sequence[Known],
    report: ImportReport,
    build: Callable[[Variant, str, Known | None], T],
) -> list[T]:
    """What `build` makes of each row and its match. A row with a fault is reported instead."""
    matcher, built = Matcher(variants, known), []
    for variant in paced(variants):
        try:
            with validated():
                built.append(build(variant, *matcher.match(variant)))
        except Fault as fault:
            report.rejected.append(variant.row.rejected(fault))
    return built


class Matcher:
    def __init__(self, variants: Sequence[Variant], known: Sequence[Known]) -> None:
        self._by_id = {product.id: product for product in known}
        # A product that the file names by id is not also some other row's.
        named = {bounded(variant.fields["id"]) for variant in variants}
        self._by_code: dict[tuple[str, str], list[Known]] = defaultdict(list)
        for product in known:
            if product.id not in named:
                self._by_code["sku", product.sku_key].append(product)
                self._by_code["name", product.name].append(product)
                self._by_code["unpadded", product.sku_key.lstrip("0")].append(product)
        self._rows: dict[str, int] = {}

    def match(self, variant: Variant) -> tuple[str, Known | None]:
        """The row's id in the store, and what is stored under it."""
        id = bounded(variant.fields["id"])
        if (known := self._by_id.get(id)) and _is_another(variant, known):
            raise Fault("id_taken", value=known.name)
        known = known or self._join(variant)
        id = known.id if known else id
        if id in self._rows:
            raise Fault("duplicate", value=self._rows[id])
        self._rows[id] = variant.row.number
        return id, known

    def _join(self, variant: Variant) -> Known | None:
        fields, row = variant.fields, variant.row
        if not row.sheet.layout.joins_by_sku or (row.text("id") and "sku" not in fields):
            return None
        code = ("sku", fold(fields["sku"])) if "sku" in fields else ("name", fields.get("name", ""))
        candidates = self._by_code.get(code) or self._with_zeros(fields)
        if chosen := _values(fields.get("options", {})):
            fitting = [each for each in candidates if chosen <= _values(each.options)]
            # An ERP names the options of one SKU in its own words.
            candidates = fitting or (candidates if row.text("id") else [])
        if len(candidates) > 1:
            raise Fault("ambiguous_sku", value=row.label(code[0]))
        return candidates[0] if candidates else None

    def _with_zeros(self, fields: dict[str, Any]) -> list[Known]:
        """Under another name, 12 is not taken for 012."""
        sku, name = fields.get("sku", ""), fold(fields.get("name", ""))
        return [
            each
            for each in self._by_code.get(("unpadded", sku), [])
            if lost_zeros(sku, each.sku_key)
            and name in ("", fold(each.name), fold(each.name.partition(" - ")[0]))
        ]


def _is_another(variant: Variant, known: Known) -> bool:
    """People number their sheets from 1, and such a number may be some other product's id."""
    sku, name = fold(variant.fields.get("sku", "")), variant.fields.get("name")
    recoded = bool(sku and known.sku_key) and sku != known.sku_key
    return variant.row.sheet.layout.platform == "sheet" and recoded and name != known.name


def _values(options: dict[str, Any]) -> Counter[str]:
    return Counter(map(fold, options.values()))
