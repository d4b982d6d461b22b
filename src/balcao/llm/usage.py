"""The record of what each store spends, and the budget and quota that stop it."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from sqlalchemy import bindparam, func, select

from balcao.accounts.models import Store
from balcao.core import metrics
from balcao.core.db import TenantDb, prepared
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.core.settings import Settings
from balcao.llm.cost import MICROS_PER_CENTAVO, Tokens, cost_micros, to_centavos
from balcao.llm.errors import BudgetExhausted
from balcao.llm.models import Budget, DailyUsage, Use
from balcao.llm.schemas import Price
from balcao.llm.signals import providers_changed
from balcao.llm.targets import Target

_BUDGET = prepared(select(Budget))
_SPENT = prepared(
    select(
        func.sum(DailyUsage.cost_micros),
        func.sum(DailyUsage.input_tokens + DailyUsage.output_tokens),
    ).where(DailyUsage.day >= bindparam("since"))
)


@dataclass
class UsageTotals:
    """What the requests of one turn or task have used so far."""

    #: The model that answered last, which may be a fallback.
    provider: str
    name: str
    input_tokens: int = 0
    output_tokens: int = 0
    #: False once a server has reported no usage; its tokens are then estimates.
    measured: bool = True
    #: None while no request had a price.
    cost_micros: int | None = None

    @property
    def cost_centavos(self) -> int | None:
        return None if self.cost_micros is None else to_centavos(self.cost_micros)


@dataclass(frozen=True)
class Month:
    """A store's budget or quota, and what it has spent in its current calendar month."""

    monthly_centavos: int | None
    monthly_tokens: int | None
    spent_micros: int
    spent_tokens: int
    started_on: date
    renews_at: datetime

    @property
    def spent_centavos(self) -> int:
        return to_centavos(self.spent_micros)

    @property
    def money_exhausted(self) -> bool:
        limit = self.monthly_centavos
        return limit is not None and self.spent_micros >= limit * MICROS_PER_CENTAVO

    @property
    def tokens_exhausted(self) -> bool:
        return self.monthly_tokens is not None and self.spent_tokens >= self.monthly_tokens

    @property
    def needs_prices(self) -> bool:
        """With a limit in reais alone, nothing would stop a model that has no price."""
        return self.monthly_centavos is not None and self.monthly_tokens is None


async def _local_time(db: TenantDb) -> datetime:
    return now().astimezone((await db.require(Store, db.store_id)).zone)


async def this_month(db: TenantDb) -> Month:
    local = await _local_time(db)
    first = local.date().replace(day=1)
    budget = await db.scalar(_BUDGET) or Budget()
    micros, tokens = (await db.execute(_SPENT, {"since": first})).one()
    following = (first + timedelta(days=31)).replace(day=1)
    return Month(
        budget.monthly_centavos,
        budget.monthly_tokens,
        int(micros or 0),
        int(tokens or 0),
        first,
        datetime.combine(following, time(), local.tzinfo),
    )


def _under_quota(month: Month, budget: Budget) -> Month:
    return replace(
        month, monthly_centavos=budget.quota_centavos, monthly_tokens=budget.quota_tokens
    )


async def this_month_under_quota(db: TenantDb) -> Month:
    return _under_quota(await this_month(db), await db.scalar(_BUDGET) or Budget())


async def set_budget(db: TenantDb, *, centavos: int | None, tokens: int | None) -> Month:
    limits = {"monthly_centavos": centavos, "monthly_tokens": tokens}
    await db.upsert_many(Budget, [limits], update=limits)
    await providers_changed.send(db)
    return await this_month(db)


async def daily_usage(
    db: TenantDb, since: date | None = None, until: date | None = None
) -> list[DailyUsage]:
    """Rows by day, purpose and model, from the start of `until`'s month unless told otherwise."""
    until = until or (await _local_time(db)).date()
    query = select(DailyUsage).where(DailyUsage.day.between(since or until.replace(day=1), until))
    rows = await db.scalars(query)
    return sorted(rows, key=lambda row: (row.day, row.purpose, row.provider, row.model))


async def check_budget(db: TenantDb, settings: Settings, target: Target) -> None:
    """Raise `BudgetExhausted` at any limit, or for a model that a limit could not stop."""
    if (budget := await db.scalar(_BUDGET)) is None:
        return
    month = await this_month(db)
    limits = (month, _under_quota(month, budget))
    renews_in = int((month.renews_at - now()).total_seconds()) + 1
    if any(limit.money_exhausted or limit.tokens_exhausted for limit in limits):
        raise BudgetExhausted(renews_in)
    if (
        any(limit.needs_prices for limit in limits)
        and await cost_micros(settings, target, Tokens(0)) is None
        and target.model not in await stated_prices(db)
    ):
        raise BudgetExhausted(renews_in, "price_required")


async def stated_prices(db: TenantDb) -> dict[str, Price]:
    budget = await db.scalar(_BUDGET) or Budget()
    return {model: Price(**price) for model, price in (budget.prices or {}).items()}


async def record_usage(tenant: Tenant, use: Use, target: Target, tokens: Tokens) -> int | None:
    """Add one call to the store's usage, and give its cost if the model has a price."""
    metrics.MODEL_TOKENS.labels(use, "input").inc(tokens.input)
    metrics.MODEL_TOKENS.labels(use, "output").inc(tokens.output)
    micros = await cost_micros(tenant.runtime.settings, target, tokens)
    async with tenant.write() as db:
        if micros is None and (price := (await stated_prices(db)).get(target.model)):
            micros = price.micros(tokens.input, tokens.output, tokens.cached)
        amounts = {
            "requests": 1,
            "input_tokens": tokens.input,
            "output_tokens": tokens.output,
            "unpriced_tokens": tokens.input + tokens.output if micros is None else 0,
            "cost_micros": micros or 0,
        }
        key = {
            "day": (await _local_time(db)).date(),
            "purpose": use,
            "provider": target.server.provider,
            "model": target.model,
        }
        await db.upsert_many(DailyUsage, [key | amounts], add=amounts)
    return micros
