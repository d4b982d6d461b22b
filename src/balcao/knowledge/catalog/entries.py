"""Products and services as the text that a shopper's agent reads. Cost is never part of it."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from decimal import Decimal

from babel.dates import format_datetime

from balcao.commerce import models as store
from balcao.commerce.catalog.categories import CategoryTree
from balcao.commerce.catalog.descriptions import plain_description
from balcao.commerce.pricing import ShopPrice
from balcao.core.i18n import _, format_money, locale
from balcao.knowledge.catalog.schemas import Product, Variant
from balcao.knowledge.models import Service

#: How much of a description is embedded. All of it is searched by its words.
_GIST_SIZE = 600
_DESCRIPTION_SIZE = 10_000


@dataclass(frozen=True)
class Entry:
    #: The name and codes.
    title: str
    #: What is embedded. It has no price or stock, so that a change to those needs no model.
    gist: str
    content: str

    @property
    def hash(self) -> str:
        return hashlib.sha256(self.content.encode()).hexdigest()


def _entry(
    name: str,
    *,
    facts: Iterable[str | None],
    description: str | None,
    codes: Iterable[str | None] = (),
    kinds: Sequence[str] = (),
    link: str | None = None,
) -> Entry:
    name = " ".join(name.split())
    prose = " ".join(plain_description(description or "").split())[:_DESCRIPTION_SIZE]
    categories = _("Categories: {names}", names="; ".join(kinds)) if kinds else None
    return Entry(
        title=_lines(name, *codes),
        gist=_lines(name, *kinds, prose[:_GIST_SIZE]),
        content=_lines(name, *facts, categories, prose, link),
    )


def _lines(*lines: str | None) -> str:
    return "\n".join(filter(None, lines))


def _codes(sku: str | None, barcode: str | None) -> list[str | None]:
    return [sku and f"SKU: {sku}", barcode and _("Barcode: {code}", code=barcode)]


def _price(cents: int) -> str:
    return _("Price: {price}", price=format_money(cents))


def _facts(variant: Variant) -> list[str]:
    price = variant.price and _price(int(Decimal(variant.price.replace(",", ".")) * 100))
    return list(filter(None, [price, *_codes(variant.sku, variant.barcode)]))


def product_entry(product: Product) -> Entry:
    variants = product.variants or []
    listed = [" · ".join(facts) for facts in map(_facts, variants) if facts]
    return _entry(
        product.name,
        facts=[*_facts(product), *(_("Variant: {facts}", facts=facts) for facts in listed)],
        description=product.description,
        codes=[code for each in (product, *variants) for code in (each.sku, each.barcode)],
        kinds=[category.name for category in product.categories or ()],
        link=product.permalink,
    )


def service_entry(service: Service) -> Entry:
    duration = _("Duration: {minutes} minutes", minutes=service.duration_minutes)
    return _entry(service.name, facts=[duration], description=service.description)


def shop_facts(paid: ShopPrice, zone: tzinfo) -> list[str | None]:
    facts: list[str | None] = [_price(paid.cents)]
    if paid.promotion and paid.cents < paid.list_cents:
        facts.append(_("On sale, down from {price}", price=format_money(paid.list_cents)))
        facts.append(_sale_end(paid.promotion.ends_at, zone))
    if paid.stock is not None:
        facts.append(_("In stock") if paid.stock > 0 else _("Sold out"))
    return facts


def store_entry(
    product: store.Product, tree: CategoryTree, of_the_moment: Iterable[str | None] = ()
) -> Entry:
    """It is indexed without `shop_facts`, which are added each time that it is read."""
    facts = [*of_the_moment, *_codes(product.sku, product.barcode)]
    facts.append(product.brand and _("Brand: {name}", name=product.brand))
    facts += [f"{option}: {value}" for option, value in product.options.items()]
    return _entry(
        product.name,
        facts=facts,
        description=product.description,
        codes=[product.sku, product.barcode, product.brand],
        kinds=[tree.path(id) for id in product.category_ids if id in tree.names],
        link=product.permalink,
    )


def _sale_end(end: datetime | None, zone: tzinfo) -> str | None:
    if end is None:
        return None
    return _("The sale ends on {end}", end=format_datetime(end, "short", zone, locale()))
