from fastapi import Response

from balcao.assistant.merchant.tools.store.wording import state_text
from balcao.commerce import browsing
from balcao.commerce.schemas import Id
from balcao.console.paging import After, SearchText, paged_after
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn

router = console_router("/store")


@router.get("/orders")
async def list_orders(
    visit: SignedIn,
    show: browsing.OrderBacklog | None = None,
    q: SearchText = "",
    after: After = "",
) -> Response:
    async with visit.actor.read() as db:
        found = await paged_after(db, browsing.search_orders(q, show), after)
    return visit.render("store/orders.html", found=found, show=show, q=q, state_text=state_text)


@router.get("/order")
async def show_order(visit: SignedIn, id: Id) -> Response:
    async with visit.actor.read() as db:
        order, items = await browsing.order_with_items(db, id)
        sold = [item.product_id for item in items if item.product_id]
        names = await browsing.product_names(db, sold)
    return visit.render(
        "store/order.html", order=order, items=items, names=names, state_text=state_text
    )
