"""The store's products, offers and orders as lists that a person looks through."""

from collections.abc import Collection, Sequence
from typing import Any, Literal

from sqlalchemy import ColumnElement, func, select

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.words import words
from balcao.commerce.models import Coupon, Order, OrderItem, Product, Promotion
from balcao.commerce.offers import LISTS, OfferModel
from balcao.commerce.reports.offers import State, state_of
from balcao.commerce.reports.orders import UNSHIPPED
from balcao.core.db import TenantDb
from balcao.core.models import now
from balcao.core.paging import KeyedList

OrderBacklog = Literal["unpaid", "unshipped"]


def _starting_words(model: type[Product] | OfferModel, text: str) -> list[ColumnElement[bool]]:
    # A pattern that starts with a space is tried at every word, so a quicker one goes first.
    return [model.search_text.contains(gap + word) for gap in ("", " ") for word in words(text)]


def search_products(text: str) -> KeyedList[Product]:
    """Those with a word that starts with each word of `text`, by name."""
    query = select(Product).where(*_starting_words(Product, text))
    # `search_text` starts with the name, without case or accents.
    return KeyedList(query, (Product.search_text, Product.id))


async def ids_of_products_found(db: TenantDb, text: str) -> list[str]:
    """Every product that `search_products` lists."""
    return list(await db.scalars(select(Product.id).where(*_starting_words(Product, text))))


async def get_product(db: TenantDb, id: str) -> Product:
    return await db.require(Product, id)


async def product_names(db: TenantDb, ids: Collection[str]) -> dict[str, str]:
    query = select(Product.id, Product.name).where(one_of(db, Product.id, ids))
    return dict((await db.execute(query)).all())


async def has_more_products_than(db: TenantDb, count: int) -> bool:
    return await db.scalar(select(Product.id).offset(count).limit(1)) is not None


def search_offers(model: OfferModel, text: str, state: State | None = None) -> KeyedList[Any]:
    query = select(model).where(*_starting_words(model, text))
    if state:
        query = query.where(state_of(model, now()) == state)
    return KeyedList(query, (model.search_text, model.id))


async def find_promotion(db: TenantDb, id: str | None) -> Promotion | None:
    return await db.scalar(select(Promotion).filter_by(id=id))


async def offer_states(db: TenantDb, model: OfferModel, ids: Collection[str]) -> dict[str, State]:
    query = select(model.id, state_of(model, now())).where(one_of(db, model.id, ids))
    return dict((await db.execute(query)).all())


async def count_listed_products(
    db: TenantDb, model: OfferModel, ids: Collection[str]
) -> dict[str, int]:
    """How many products each offer lists. One that lists none is left out."""
    link = LISTS[model]
    query = select(link.offer_id, func.count()).where(one_of(db, link.offer_id, ids))
    return dict((await db.execute(query.group_by(link.offer_id))).all())


def search_orders(number: str, backlog: OrderBacklog | None = None) -> KeyedList[Order]:
    """Newest first. A `number`, with or without its `#`, keeps only the orders that have it."""
    query = select(Order)
    if backlog == "unpaid":
        query = query.where(Order.payment_status == "pending", Order.status != "cancelled")
    elif backlog == "unshipped":
        query = query.where(UNSHIPPED)
    if bare := number.strip().removeprefix("#"):
        query = query.where(Order.number.in_([bare, f"#{bare}"]))
    return KeyedList(query, (Order.placed_at, Order.id), descending=True)


async def order_with_items(db: TenantDb, id: str) -> tuple[Order, Sequence[OrderItem]]:
    order = await db.require(Order, id)
    lines = select(OrderItem).filter_by(order_id=id).order_by(OrderItem.position)
    return order, (await db.scalars(lines)).all()


async def has_products_or_offers(db: TenantDb) -> bool:
    return any([await db.scalar(select(of.id).limit(1)) for of in (Product, Promotion, Coupon)])


async def count_store_data(db: TenantDb) -> dict[str, int | None]:
    """How many products, coupons and orders the store has, by the name of their table."""
    models = (Product, Coupon, Order)
    return {of.__tablename__: await db.scalar(select(func.count(of.id))) for of in models}
