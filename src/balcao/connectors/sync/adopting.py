"""A first sync in a store that was fed by files, whose products and orders have other ids.

What is the same thing takes the platform's id, with its cost, its history and its offers.
"""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any

from sqlalchemy import Column, ColumnElement, case, delete, exists, func, select, true, update

from balcao.changes.actions import ACTIONS
from balcao.changes.models import Change, ChangeItem
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.batches import in_batches
from balcao.commerce.catalog.products import delete_products
from balcao.commerce.events import lock_catalogue, products_changed
from balcao.commerce.models import Coupon, Order, OrderItem, Product, Promotion, WaitingValue
from balcao.commerce.offers import delete_offers, sale_id
from balcao.commerce.orders import delete_orders
from balcao.commerce.reconciling import still_waiting
from balcao.commerce.schemas import OrderIn
from balcao.commerce.waiting import Steps, give_up_steps, load_steps, save_steps
from balcao.connectors.interface import Page
from balcao.connectors.sync.models import Connection, StaleItem
from balcao.connectors.sync.sale_prices import promotions_on
from balcao.core.db import TenantDb
from balcao.core.models import Base
from balcao.text.folding import fold

_AT_ONCE = 500


@asynccontextmanager
async def adopting_products(db: TenantDb, page: Page) -> AsyncIterator[None]:
    """Save the page inside it. What waited for the shop has then arrived, or never will."""
    await lock_catalogue(db)
    new_ids = await _match(db, page)
    for old_ids in in_batches(list(new_ids), _AT_ONCE):
        await _rename(db, {id: new_ids[id] for id in old_ids})
    shelves = {each.product.id: each.shelf for each in page.products}
    waiting = {
        at: steps for at, steps in (await load_steps(db, shelves)).items() if at.field != "coupon"
    }
    await save_steps(db, waiting, {place: [] for place in waiting})
    yield
    promotions = await promotions_on(
        db, {place.id for place in waiting}, Promotion.active == true()
    )
    lost = Steps()
    for place, steps in waiting.items():
        price, sale, stock, active = shelves[place.id]
        seen: dict[str, int | None] = {
            "price_cents": price,
            "sale_price": sale and sale.cents,
            "stock": stock,
            "active": int(active),
            "promotion": int(any(each.id == place.offer_id for each in promotions[place.id])),
        }
        lost[place] = still_waiting(place, steps, seen.get(place.field))
    await give_up_steps(db, lost)


def _choice(options: Mapping[str, Any]) -> tuple[str, ...]:
    return tuple(sorted(map(fold, options.values())))


async def _match(db: TenantDb, page: Page) -> dict[str, str]:
    """The platform's id by ours: for the same handle and options, or else for the same SKU."""
    ids = {each.product.id for each in page.products}
    known = set(await db.scalars(select(Product.id).where(one_of(db, Product.id, ids))))
    new = [each.product for each in page.products if each.product.id not in known]
    skus = Counter(fold(each.product.sku) for each in page.products if each.product.sku)
    not_met_yet = exists().where(
        StaleItem.store_id == Product.store_id,
        StaleItem.kind == "product",
        StaleItem.id == func.coalesce(Product.group_id, Product.id),
    )
    columns = select(Product.id, Product.group_id, Product.options, Product.sku_key)
    stored: dict[str, Any] = {}
    for column, values in ((Product.group_id, page.handles.values()), (Product.sku_key, skus)):
        rows = await db.execute(columns.where(one_of(db, column, set(values)), not_met_yet))
        stored |= {row.id: row for row in rows if row.id not in ids}
    by_choice, by_sku = defaultdict(list), defaultdict(list)
    for row in stored.values():
        by_choice[row.group_id, _choice(row.options)].append(row.id)
        by_sku[row.sku_key].append(row.id)
    same_choice = {
        each.id: by_choice[page.handles.get(each.group_id or "", ""), _choice(each.options)]
        for each in new
    }
    same_sku = {each.id: by_sku[fold(each.sku)] for each in new if skus[fold(each.sku)] == 1}
    old_ids: dict[str, str] = {}
    new_ids: dict[str, str] = {}
    for id, candidates in (*same_choice.items(), *same_sku.items()):
        if len(candidates) == 1 and id not in old_ids and candidates[0] not in new_ids:
            old_ids[id], new_ids[candidates[0]] = candidates[0], id
    return new_ids


def _references() -> Iterable[Column[Any]]:
    return [t.c.product_id for t in Base.metadata.sorted_tables if "product_id" in t.c]


def _id_of(model: type[Base]) -> Column[Any]:
    return Base.metadata.tables[model.__tablename__].c.id


async def _rename(db: TenantDb, new_ids: Mapping[str, str]) -> None:
    connection = await db.connection()

    async def repoint(column: Column[Any], *conditions: ColumnElement[bool]) -> None:
        rows = update(column.table).where(
            column.table.c.store_id == db.store_id, one_of(db, column, new_ids), *conditions
        )
        await connection.execute(rows.values({column: case(new_ids, value=column)}))

    # The sync makes each of these anew, from the platform's own sale price.
    await delete_offers(db, Promotion, [sale_id(id) for id in new_ids])
    columns = [getattr(Product, column.key) for column in Product.__table__.columns]
    rows = await db.execute(select(*columns).where(one_of(db, Product.id, new_ids)))
    await db.insert_many(Product, [row._asdict() | {"id": new_ids[row.id]} for row in rows])
    for column in _references():
        await repoint(column)
    await repoint(_id_of(WaitingValue), WaitingValue.field != "coupon")
    on_products = [name for name, action in ACTIONS.items() if action.subject is Product]
    changes = select(Change.id).where(
        Change.store_id == db.store_id, Change.action.in_(on_products)
    )
    await repoint(_id_of(ChangeItem), ChangeItem.change_id.in_(changes))
    await delete_products(db, list(new_ids))
    await products_changed.send(db, list(new_ids.values()))


async def adopt_coupons(db: TenantDb, connection: Connection, page: Page) -> None:
    """One that a change made here, and that the merchant then made there, keeps our id."""
    theirs = {fold(each.coupon.code): each.coupon.id for each in page.coupons}
    not_met_yet = select(StaleItem.id).filter_by(kind="coupon")
    same = select(Coupon.code_key, Coupon.id).where(
        one_of(db, Coupon.code_key, theirs), Coupon.id.in_(not_met_yet)
    )
    ours = dict((await db.execute(same.order_by(Coupon.updated_at))).all())
    aliases = {theirs[code]: id for code, id in ours.items() if id not in page.answers_for}
    connection.coupon_aliases = connection.coupon_aliases | aliases
    met = list(aliases.values())
    await db.execute(delete(StaleItem).filter_by(kind="coupon").where(StaleItem.id.in_(met)))
    await db.execute(delete(WaitingValue).filter_by(field="coupon").where(WaitingValue.id.in_(met)))


async def give_up_the_rest(db: TenantDb) -> None:
    """When the first sync ends, what still waits is something that the platform does not have."""
    await db.execute(update(WaitingValue).values(taken_back=True))


async def adopt_orders(db: TenantDb, orders: Sequence[OrderIn]) -> None:
    """A file's order has its number for an id. Its items keep the costs that they were sold at."""
    by_number = {
        order.number: order for order in orders if order.number and order.number != order.id
    }
    from_files = select(Order.id).where(one_of(db, Order.id, by_number), Order.id == Order.number)
    if numbers := set(await db.scalars(from_files)):
        sold = select(OrderItem.order_id, OrderItem.product_id, OrderItem.cost_cents)
        rows = await db.execute(sold.where(one_of(db, OrderItem.order_id, numbers)))
        costs = {(number, product): cents for number, product, cents in rows if product}
        for number in numbers:
            for item in by_number[number].items:
                item.cost_cents = item.cost_cents or costs.get((number, item.product_id or ""))
        await delete_orders(db, numbers)
