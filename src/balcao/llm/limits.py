"""Setting a store's own budget, and the quota that the account's owner puts over it."""

from sqlalchemy import select

from balcao.accounts.access import Actor
from balcao.core.db import TenantDb
from balcao.core.errors import Forbidden
from balcao.core.i18n import _
from balcao.llm.models import Budget
from balcao.llm.prices import state_prices
from balcao.llm.schemas import BudgetPut
from balcao.llm.signals import providers_changed
from balcao.llm.usage import set_budget, stated_prices


async def _has_quota_in_reais(db: TenantDb) -> bool:
    await db.lock("model limits")
    return await db.scalar(select(Budget.quota_centavos)) is not None


async def save_budget(db: TenantDb, actor: Actor, wanted: BudgetPut) -> None:
    """A store that could call its model free would escape its quota, so it may not."""
    prices_are_the_owners = await _has_quota_in_reais(db)
    await set_budget(db, centavos=wanted.monthly_centavos, tokens=wanted.monthly_tokens)
    if wanted.prices is None or wanted.prices == await stated_prices(db):
        return
    if prices_are_the_owners and not actor.whole_account:
        raise Forbidden(
            _("While the store has a quota in reais, only the account's owner can set prices.")
        )
    await state_prices(db, wanted.prices)


async def save_quota(db: TenantDb, wanted: BudgetPut) -> None:
    """For the account's owner alone. A first limit in reais drops the store's own prices."""
    first_in_reais = not await _has_quota_in_reais(db) and wanted.monthly_centavos is not None
    limits = {"quota_centavos": wanted.monthly_centavos, "quota_tokens": wanted.monthly_tokens}
    await db.upsert_many(Budget, [limits], update=limits)
    if wanted.prices is not None or first_in_reais:
        await state_prices(db, wanted.prices or {})
    await providers_changed.send(db)
