"""The demo's data file, and its products."""

from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import yaml

from balcao.commerce.schemas import CategoryIn, ProductIn

FOLDER = Path(__file__).parent


class Variant(NamedTuple):
    product: ProductIn
    popularity: float


@cache
def demo_data() -> dict[str, Any]:
    return dict(yaml.safe_load((FOLDER / "store.yaml").read_bytes()))


def categories() -> list[CategoryIn]:
    return [
        CategoryIn(id=id, name=name, parent_id=id.rpartition("/")[0])
        for id, name in demo_data()["categories"].items()
    ]


@cache
def variants() -> list[Variant]:
    chance, found = Random(0), []
    for sku, name, brand, category, price, cost, kind, popularity in demo_data()["products"]:
        [(option, values)] = demo_data()["options"].get(kind, {"": [""]}).items()
        for value in values:
            id = f"{sku}-{value}".strip("-").upper()
            product = ProductIn(
                id=id,
                sku=id,
                name=f"{name} - {value}" if value else name,
                brand=brand,
                category_ids=[category],
                price_cents=price,
                cost_cents=cost,
                stock=chance.randint(0, 4) if chance.random() < 0.12 else chance.randint(15, 90),
                group_id=sku if value else None,
                group_name=name if value else None,
                options={option: value} if value else {},
            )
            found.append(Variant(product, popularity / len(values)))
    return found
