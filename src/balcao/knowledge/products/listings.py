"""A model with its variants, as product search reads it. Its words hold no price or stock."""

import asyncio
import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import Row, select

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.attributes import model_id_of, variant_ids
from balcao.commerce.catalog.categories import CategoryTree, category_tree
from balcao.commerce.catalog.descriptions import plain_description
from balcao.commerce.models import Product
from balcao.commerce.pricing import ShopPrice, shop_prices
from balcao.core.db import TenantDb
from balcao.knowledge.ranking.encoding import TITLE_WEIGHT, TOKEN, encode_text, term_hash
from balcao.text.analysis import terms

#: How much of a description is embedded, and how much is searched by its words.
_GIST_SIZE, _DESCRIPTION_SIZE = 400, 3000
_COLUMNS = (
    *(Product.id, Product.group_id, Product.name, Product.group_name, Product.description),
    *(Product.sku, Product.barcode, Product.brand, Product.options, Product.tags),
    *(Product.price_cents, Product.stock, Product.active, Product.brand_key, Product.category_ids),
)

Options = tuple[tuple[str, str], ...]


class Variant(NamedTuple):
    id: str
    #: What a shopper pays now.
    cents: int
    list_cents: int
    available: bool
    options: Options
    #: The timestamp at which one of its promotions next starts or ends.
    changes_at: float


class Wording(NamedTuple):
    name: str
    #: The brand and each variant's SKU and barcode, which count as much as the name.
    codes: str
    categories: str
    #: The tags and the variants' options.
    details: str
    description: str

    @property
    def gist(self) -> str:
        """What is embedded."""
        return "\n".join(filter(None, [self.name, self.categories, self._prose[:_GIST_SIZE]]))

    @property
    def _prose(self) -> str:
        return " ".join(plain_description(self.description).split())[:_DESCRIPTION_SIZE]

    def tokens(self) -> bytes:
        kinds = dict.fromkeys([*terms(self.name)[:1], *terms(self.categories)])
        return b"".join(
            [
                encode_text(f"{self.name}\n{self.codes}", weight=TITLE_WEIGHT),
                encode_text(f"{self.categories}\n{self.details}\n{self._prose}"),
                np.array([(kind_hash(term), 0, 1) for term in kinds], TOKEN).tobytes(),
            ]
        )


class Listing(NamedTuple):
    wording: Wording
    variants: tuple[Variant, ...]


def kind_hash(term: str) -> int:
    """Marks a word that says what a product is: the first of its name, or one of a category's."""
    return term_hash(f"kind {term}")


async def read_listings(db: TenantDb, model_ids: Collection[str]) -> dict[str, Listing]:
    """Those of these models that the shop shows. Pass a few thousand at a time."""
    ids = await variant_ids(db, list(model_ids))
    rows = (await db.execute(select(*_COLUMNS).where(one_of(db, Product.id, ids)))).all()
    prices, tree = await shop_prices(db, rows), await category_tree(db)

    def listings() -> dict[str, Listing]:
        by_model = defaultdict(list)
        for row in sorted(rows, key=lambda row: row.id):
            if prices[row.id].active:
                by_model[model_id_of(row.id, row.group_id)].append(row)
        return {
            id: Listing(_wording(own, tree), tuple(_variant(row, prices[row.id]) for row in own))
            for id, own in by_model.items()
            if id in model_ids
        }

    return await asyncio.to_thread(listings)


def _variant(row: Row[*tuple[Any, ...]], price: ShopPrice) -> Variant:
    changes_at = price.changes_at.timestamp() if price.changes_at else math.inf
    options = _shared(tuple(row.options.items()))
    return Variant(row.id, price.cents, price.list_cents, price.available, options, changes_at)


@lru_cache(maxsize=4096)
def _shared(options: Options) -> Options:
    """One copy in memory for the thousands of variants that have the same options."""
    return options


def _wording(rows: Sequence[Row[*tuple[Any, ...]]], tree: CategoryTree) -> Wording:
    def once(texts: Any) -> str:
        return "\n".join(dict.fromkeys(filter(None, texts)))

    name = rows[0].group_name or rows[0].name
    of_variants = (word for row in rows for word in row.name.split() if word not in name.split())
    options = (word for row in rows for value in row.options.values() for word in value.split())
    return Wording(
        name=name,
        codes=once(code for row in rows for code in (row.brand, row.sku, row.barcode)),
        categories=once(
            tree.path(id) for row in rows for id in row.category_ids if id in tree.names
        ),
        details=once([*(tag for row in rows for tag in row.tags), *options, *of_variants]),
        description=next(filter(None, (row.description for row in rows)), ""),
    )
