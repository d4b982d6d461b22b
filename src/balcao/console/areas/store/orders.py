from typing import Literal

from fastapi import Response
from sqlalchemy import select

from balcao.assistant.merchant.tools.store.wording import state_text
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.models import Order, OrderItem, Product
from balcao.commerce.reports.orders import awaiting_shipment
from balcao.commerce.schemas import Id
from balcao.console.areas.store.seeking import After, newest_first
from balcao.console.routing import console_router
from balcao.console.searching import SearchText
from balcao.console.visit import SignedIn
from balcao.core.models import now

router = console_router("/store")


@router.get("/orders")
async def list_orders(
    visit: SignedIn,
    show: Literal["unpaid", "unshipped"] | None = None,
    q: SearchText = "",
    after: After = "",
) -> Response:
    query = select(Order)
    if show == "unpaid":
        query = query.where(Order.payment_status == "pending", Order.status != "cancelled")
    elif show == "unshipped":
        query = query.where(*awaiting_shipment(now(), 0))
    if number := q.strip().removeprefix("#"):
        query = query.where(Order.number.in_([number, f"#{number}"]))
    async with visit.actor.read() as db:
        found = await newest_first(db, query, Order.placed_at, after)
    return visit.render("store/orders.html", found=found, show=show, q=q, state_text=state_text)


@router.get("/order")
async def show_order(visit: SignedIn, id: Id) -> Response:
    async with visit.actor.read() as db:
        order = await db.require(Order, id)
        lines = select(OrderItem).filter_by(order_id=id).order_by(OrderItem.position)
        items = (await db.scalars(lines)).all()
        sold = one_of(db, Product.id, [item.product_id for item in items if item.product_id])
        names = dict((await db.execute(select(Product.id, Product.name).where(sold))).all())
    return visit.render(
        "store/order.html", order=order, items=items, names=names, state_text=state_text
    )
