"""Products as the items of a finding."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from balcao.assistant.merchant.briefing.schemas import MAX_ITEMS, Item
from balcao.commerce.catalog.batches import in_batches
from balcao.commerce.catalog.words import words
from balcao.commerce.models import Product
from balcao.commerce.pricing import paid_prices
from balcao.core.db import TenantDb

COLUMNS = (
    Product.id,
    Product.sku,
    Product.name,
    Product.options,
    Product.price_cents,
    Product.cost_cents,
    Product.stock,
    Product.brand_key,
    Product.category_ids,
)
#: A finding's change covers this many products, those with the largest impact.
MOST_CHANGED = 500


class Weighed(NamedTuple):
    #: It has the `COLUMNS`.
    row: Any
    paid_cents: int
    impact_cents: int


async def weigh(
    db: TenantDb, rows: Sequence[Any], impact: Callable[[Any, int], int]
) -> list[Weighed]:
    """Largest impact first. `impact` takes a row and what a shopper pays for it."""
    weighed = []
    for batch in in_batches(rows):
        prices = await paid_prices(db, batch)
        for row in batch:
            paid = prices[row.id].cents
            weighed.append(Weighed(row, paid, impact(row, paid)))
    return sorted(weighed, key=lambda each: (-each.impact_cents, each.row.id))


def as_items(products: Sequence[Weighed], note: Callable[[Weighed], str]) -> list[Item]:
    return [
        Item(
            id=each.row.id,
            sku=each.row.sku,
            name=_full_name(each.row),
            note=note(each),
            impact_cents=each.impact_cents,
        )
        for each in products[:MAX_ITEMS]
    ]


def _full_name(row: Any) -> str:
    said = set(words(row.name))
    unsaid = [value for value in row.options.values() if not said.issuperset(words(value))]
    return " · ".join([row.name, *unsaid])
