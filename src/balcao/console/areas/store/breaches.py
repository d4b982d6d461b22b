"""The products that break a rule as things are."""

from fastapi import Response

from balcao.console.paging import PAGE_SIZE, PageNumber, page_of
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.memory.business import binding_rules
from balcao.store.breaches import breach_report

router = console_router("/store/breaches")


@router.get("")
async def list_breaches(visit: SignedIn, page: PageNumber = 1) -> Response:
    async with visit.actor.read() as db:
        rules = list((await binding_rules(db, visit.actor.user.id)).values())
        report = await breach_report(db, rules, sample=page * PAGE_SIZE + 1)
    found = page_of(report.sample, page)
    return visit.render("store/breaches.html", rules=rules, report=report, found=found)
