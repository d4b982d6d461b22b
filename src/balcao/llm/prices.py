"""The prices that a store gives for models with no list price, so that its budget binds them."""

from collections.abc import Iterable, Mapping

from sqlalchemy import select

from balcao.core.db import TenantDb
from balcao.core.runtime import Runtime
from balcao.llm.cost import Tokens, cost_micros
from balcao.llm.models import Binding, Budget, DailyUsage
from balcao.llm.schemas import BudgetOut, Price
from balcao.llm.signals import providers_changed
from balcao.llm.targets import Target, active_targets, installation_target
from balcao.llm.usage import Month, daily_usage, stated_prices, this_month


async def state_prices(db: TenantDb, prices: Mapping[str, Price]) -> None:
    """Replace the store's prices, and charge what those models have used this month with none."""
    stored = {"prices": {model: price.model_dump() for model, price in prices.items()}}
    await db.upsert_many(Budget, [stored], update=stored)
    since = (await this_month(db)).started_on
    uncharged = select(DailyUsage).where(DailyUsage.day >= since, DailyUsage.unpriced_tokens > 0)
    for row in await db.scalars(uncharged.where(DailyUsage.model.in_(prices)).with_for_update()):
        whole = prices[row.model].micros(row.input_tokens, row.output_tokens)
        row.cost_micros += whole * row.unpriced_tokens // (row.input_tokens + row.output_tokens)
        row.unpriced_tokens = 0
    await providers_changed.send(db)


async def _missing_prices(db: TenantDb, runtime: Runtime, also: Iterable[Target]) -> list[str]:
    """The models with no price that the store is set to use, or has used this month."""
    bindings = list(await db.scalars(select(Binding)))
    targets = list(also)
    for binding in bindings:
        targets += await active_targets(db, runtime.keys, binding)
    if all(binding.purpose != "default" for binding in bindings):
        targets += filter(None, [installation_target(runtime.settings)])
    unlisted = {row.model for row in await daily_usage(db) if row.unpriced_tokens}
    for target in targets:
        if await cost_micros(runtime.settings, target, Tokens(0)) is None:
            unlisted.add(target.model)
    return sorted(unlisted - (await stated_prices(db)).keys())


async def describe_limits(
    db: TenantDb, runtime: Runtime, month: Month, also: Iterable[Target] = ()
) -> BudgetOut:
    shown = BudgetOut.model_validate(month)
    shown.prices = await stated_prices(db)
    shown.missing_prices = await _missing_prices(db, runtime, also)
    return shown
