from fastapi import Response

from balcao.assistant.merchant.tools.store.wording import state_text
from balcao.commerce import browsing
from balcao.commerce.reports.coverage import order_coverage
from balcao.commerce.reports.wording import end_notice
from balcao.commerce.schemas import Id
from balcao.console.paging import After, SearchText, paged_after
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.models import now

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
        coverage = await order_coverage(db, visit.actor.store.zone, now())
    notice = end_notice(coverage) if coverage.end and not coverage.is_current else ""
    return visit.render(
        "store/orders.html", found=found, show=show, q=q, notice=notice, state_text=state_text
    )


@router.get("/order")
async def show_order(visit: SignedIn, id: Id) -> Response:
    async with visit.actor.read() as db:
        order, items = await browsing.order_with_items(db, id)
        sold = [item.product_id for item in items if item.product_id]
        names = await browsing.product_names(db, sold)
    return visit.render(
        "store/order.html", order=order, items=items, names=names, state_text=state_text
    )
