"""What waits in each store and what it spends, in the same few queries for any number of them."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal
from uuid import UUID

from pydantic import BaseModel, Field
from sqlalchemy import Select, func, or_, select

from balcao.accounts.access import Caller
from balcao.accounts.models import Membership, Store
from balcao.accounts.permissions import Permission
from balcao.assistant.shopper.models import Execution
from balcao.assistant.shopper.outcomes import Tally, outcomes_by_store
from balcao.changes.history import awaiting_confirmation, awaiting_upload
from balcao.changes.models import Change
from balcao.connectors.sync.models import Connection
from balcao.connectors.sync.schemas import Failure
from balcao.connectors.sync.views import show_connection
from balcao.core.db import Db
from balcao.core.models import StoreOwned, now
from balcao.inbox.models import Conversation
from balcao.inbox.states import waiting_for_team
from balcao.llm.cost import to_centavos
from balcao.llm.models import Budget, DailyUsage
from balcao.memory.models import Entry

OUTCOME_DAYS = 30


class Waiting(BaseModel):
    shoppers: int = Field(description="Conversations in which the team owes the next message.")
    changes_to_confirm: int
    changes_not_in_shop: int
    unanswered_questions: int
    notes_to_review: int


class Spend(BaseModel):
    """In the store's current month."""

    spent_centavos: int
    spent_tokens: int
    monthly_centavos: int | None
    monthly_tokens: int | None
    quota_centavos: int | None
    quota_tokens: int | None


class Health(BaseModel):
    platform: str
    title: str
    status: Literal["syncing", "synced", "failing"]
    synced_at: datetime | None
    error: Failure | None


class StoreOverview(BaseModel):
    customer_id: UUID
    external_customer_id: str | None
    name: str
    waiting: Waiting
    spend: Spend | None = Field(description="Null for a caller who does not administer the store.")
    connection: Health | None
    outcomes: Tally = Field(description=f"Of shoppers' conversations in {OUTCOME_DAYS} days.")


async def overview(caller: Caller) -> list[StoreOverview]:
    """Every store within the caller's reach, oldest first."""
    async with caller.runtime.database.read_all() as db:
        stores = (await db.scalars(caller.stores())).all()
        ids, moment = [store.id for store in stores], now()
        waiting = await _waiting(db, ids)
        spend = await _spend(db, await _administered(db, caller, stores))
        connections = await db.scalars(select(Connection).where(Connection.store_id.in_(ids)))
        health = {
            each.store_id: Health.model_validate(show_connection(each), from_attributes=True)
            for each in connections
        }
        outcomes = await outcomes_by_store(db, ids, moment - timedelta(OUTCOME_DAYS), moment)
    return [
        StoreOverview(
            customer_id=store.id,
            external_customer_id=store.external_customer_id,
            name=store.name,
            waiting=waiting[store.id],
            spend=spend.get(store.id),
            connection=health.get(store.id),
            outcomes=outcomes[store.id],
        )
        for store in stores
    ]


async def _waiting(db: Db, ids: Sequence[UUID]) -> dict[UUID, Waiting]:
    async def count(model: type[StoreOwned], rows: Select[*tuple[object, ...]]) -> dict[UUID, int]:
        query = rows.with_only_columns(model.store_id, func.count()).where(model.store_id.in_(ids))
        return dict((await db.execute(query.order_by(None).group_by(model.store_id))).all())

    counts = {
        "shoppers": await count(Conversation, waiting_for_team()),
        "changes_to_confirm": await count(Change, awaiting_confirmation()),
        "changes_not_in_shop": await count(Change, awaiting_upload()),
        "unanswered_questions": await count(
            Execution, select(Execution).filter_by(unanswered=True)
        ),
        "notes_to_review": await count(Entry, select(Entry).filter_by(status="pending")),
    }
    return {id: Waiting(**{name: found.get(id, 0) for name, found in counts.items()}) for id in ids}


async def _administered(db: Db, caller: Caller, stores: Sequence[Store]) -> Sequence[Store]:
    if Permission.ADMIN not in caller.permissions:
        return []
    if caller.user.is_owner:
        return stores
    own = select(Membership.store_id).filter_by(user_id=caller.user.id, role="admin")
    ids = set(await db.scalars(own))
    return [store for store in stores if store.id in ids]


async def _spend(db: Db, stores: Sequence[Store]) -> dict[UUID, Spend]:
    if not stores:
        return {}
    # Around the turn of a month, stores in different time zones are in different months.
    firsts = {store.id: now().astimezone(store.zone).date().replace(day=1) for store in stores}
    this_month = or_(
        *(
            DailyUsage.store_id.in_([id for id in firsts if firsts[id] == first])
            & (DailyUsage.day >= first)
            for first in set(firsts.values())
        )
    )
    sums = select(
        DailyUsage.store_id,
        func.sum(DailyUsage.cost_micros),
        func.sum(DailyUsage.input_tokens + DailyUsage.output_tokens),
    )
    rows = await db.execute(sums.where(this_month).group_by(DailyUsage.store_id))
    spent = {id: (int(micros), int(tokens)) for id, micros, tokens in rows}
    limits = await db.scalars(select(Budget).where(Budget.store_id.in_(firsts)))
    budgets = {budget.store_id: budget for budget in limits}
    return {id: _shown(budgets.get(id) or Budget(), *spent.get(id, (0, 0))) for id in firsts}


def _shown(budget: Budget, micros: int, tokens: int) -> Spend:
    return Spend(
        spent_centavos=to_centavos(micros),
        spent_tokens=tokens,
        monthly_centavos=budget.monthly_centavos,
        monthly_tokens=budget.monthly_tokens,
        quota_centavos=budget.quota_centavos,
        quota_tokens=budget.quota_tokens,
    )
