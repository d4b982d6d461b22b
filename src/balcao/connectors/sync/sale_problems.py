"""What the merchant is told about a scheduled sale that did not go as it was confirmed."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import select

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.models import Product, Promotion
from balcao.connectors.sync.models import Connection
from balcao.core.db import TenantDb
from balcao.core.models import now

Cause = Literal["rule", "not_lower", "edited", "missed", "not_started", "not_ended"]

SHOWN_FOR = timedelta(days=14)
MAX_PROBLEMS = 50
MAX_NAMES = 10


class Problem(BaseModel):
    promotion_id: str
    promotion: str
    cause: Cause
    #: The rule, or the platform's answer.
    detail: str
    count: int = 0
    products: list[str] = []
    at: datetime


def recent_problems(connection: Connection) -> list[Problem]:
    """Newest first."""
    problems = map(Problem.model_validate, connection.sale_problems)
    return [problem for problem in problems if problem.at > now() - SHOWN_FOR]


async def note_problem(
    db: TenantDb,
    connection: Connection,
    promotion_id: str,
    cause: Cause,
    product_ids: Sequence[str],
    detail: str = "",
) -> None:
    """The batches of one sale add up to one problem for each cause."""
    name = await db.scalar(select(Promotion.name).filter_by(id=promotion_id)) or ""
    problem = Problem(
        promotion_id=promotion_id, promotion=name, cause=cause, detail=detail, at=now()
    )
    others = []
    for each in recent_problems(connection):
        if (each.promotion_id, each.cause, each.detail) == (promotion_id, cause, detail):
            problem.count, problem.products = each.count, each.products
        else:
            others.append(each)
    named = select(Product.name).where(one_of(db, Product.id, product_ids[:MAX_NAMES]))
    problem.products = [*problem.products, *await db.scalars(named)][:MAX_NAMES]
    problem.count += len(product_ids)
    connection.sale_problems = [
        each.model_dump(mode="json") for each in [problem, *others][:MAX_PROBLEMS]
    ]
