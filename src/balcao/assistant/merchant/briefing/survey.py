"""The part of a briefing that reads the catalogue and the orders, slow in a large store."""

from collections.abc import Collection
from datetime import timedelta
from typing import get_args

from sqlalchemy import select

from balcao.accounts.stores import get_store
from balcao.assistant.merchant.briefing import orders, prices, stock
from balcao.assistant.merchant.briefing.evidence import Evidence, stale_data
from balcao.assistant.merchant.briefing.figures import period_figures
from balcao.assistant.merchant.briefing.schemas import Briefing, BriefingPeriod
from balcao.commerce.browsing import has_more_products_than
from balcao.commerce.models import Order
from balcao.commerce.reports.coverage import order_coverage
from balcao.core.db import TenantDb
from balcao.core.models import now
from balcao.memory.business import binding_rules

PERIODS: tuple[BriefingPeriod, ...] = get_args(BriefingPeriod)
#: Up to this many products, and orders in the days that a survey reads, it takes a moment.
FEW = 5000
_DAYS_READ = timedelta(days=60)


async def is_large(db: TenantDb) -> bool:
    recent = select(Order.placed_at).where(Order.placed_at > now() - _DAYS_READ)
    return await has_more_products_than(db, FEW) or bool(
        await db.scalar(recent.offset(FEW).limit(1))
    )


async def survey(db: TenantDb, periods: Collection[BriefingPeriod] = PERIODS) -> Briefing:
    moment = now()
    coverage = await order_coverage(db, (await get_store(db)).zone, moment)
    evidence = await Evidence.of(db, coverage)
    rules = list((await binding_rules(db, None)).values())
    findings = [
        stale_data(evidence),
        await prices.below_cost(db, evidence),
        await prices.rule_breach(db, evidence, rules),
        *await stock.shortages(db, evidence),
        await stock.idle_stock(db, evidence),
        await orders.late_orders(db, evidence),
        await orders.unpaid_orders(db, evidence),
        await orders.sales_drop(db, evidence),
    ]
    return Briefing(
        as_of=moment,
        orders_until=coverage.end,
        products_at=coverage.freshness.products_at,
        figures={name: await period_figures(db, coverage, name) for name in periods},
        findings=[finding for finding in findings if finding],
        missing=[*evidence.gaps(), *evidence.missing],
    )
