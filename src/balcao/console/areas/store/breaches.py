"""The products that break a rule as things are."""

from fastapi import Response

from balcao.commerce.breaches import breach_report
from balcao.commerce.browsing import has_more_products_than
from balcao.console.paging import PAGE_SIZE, PageNumber, page_of
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.memory.business import binding_rules

FEW = 500

router = console_router("/store/breaches")


@router.get("")
async def list_breaches(visit: SignedIn, page: PageNumber = 1, check: bool = False) -> Response:
    """The report reads every product, so with many the page opens first and then asks for it."""
    async with visit.actor.read() as db:
        rules = list((await binding_rules(db, visit.actor.user.id)).values())
        if rules and not check and await has_more_products_than(db, FEW):
            return visit.render("store/breaches.html", rules=rules, report=None)
        report = await breach_report(db, rules, sample=page * PAGE_SIZE + 1)
    found = page_of(report.sample, page)
    return visit.render("store/breaches.html", rules=rules, report=report, found=found)
