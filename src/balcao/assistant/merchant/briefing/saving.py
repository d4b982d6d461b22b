"""Keeps a large store's survey ready, so that nobody waits for it."""

import hashlib
from datetime import timedelta
from uuid import UUID, uuid5

from pydantic_core import to_json
from sqlalchemy import select, update

from balcao.accounts.stores import get_store
from balcao.assistant.merchant.briefing.models import SavedSurvey
from balcao.assistant.merchant.briefing.schemas import Briefing
from balcao.assistant.merchant.briefing.survey import survey
from balcao.commerce.models import Arrival
from balcao.core.db import TenantDb
from balcao.core.i18n import language, use_language
from balcao.core.jobs import RunAgain, job
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.memory.business import binding_rules

#: Offers start and orders grow late with no change in the data, so a survey ages even then.
CURRENT_FOR = timedelta(minutes=15)
RENEWED_EVERY = timedelta(hours=1)
SHOWN_FOR = 2 * RENEWED_EVERY
#: The least time between two surveys, in a store whose data never stops changing.
REST = timedelta(seconds=20)
WANTED_FOR = timedelta(days=7)


def _own_id(store_id: UUID) -> UUID:
    return uuid5(store_id, f"survey:{language()}")


async def data_stamp(db: TenantDb) -> str:
    """It changes with the store's products, promotions, orders, rules and time zone."""
    arrivals = await db.execute(select(Arrival.kind, Arrival.at).order_by(Arrival.kind))
    rules = sorted(rule.fingerprint for rule in (await binding_rules(db, None)).values())
    facts = [list(map(tuple, arrivals)), rules, (await get_store(db)).timezone]
    return hashlib.sha256(to_json(facts)).hexdigest()


async def saved_survey(db: TenantDb) -> Briefing | None:
    """None unless it is recent and of the store's today. An outdated one says `refreshing`."""
    saved = await db.scalar(select(SavedSurvey).filter_by(id=_own_id(db.store_id)))
    if saved is None or saved.as_of is None:
        return None
    zone, age = (await get_store(db)).zone, now() - saved.as_of
    if age > SHOWN_FOR or saved.as_of.astimezone(zone).date() != now().astimezone(zone).date():
        return None
    briefing = Briefing.model_validate(saved.briefing)
    briefing.refreshing = age > CURRENT_FOR or saved.stamp != await data_stamp(db)
    return briefing


async def ask_for_survey(tenant: Tenant, *, delay: timedelta = timedelta()) -> None:
    row = {"id": _own_id(tenant.store_id), "language": language(), "asked_at": now()}
    async with tenant.write() as db:
        await db.upsert_many(SavedSurvey, [row], update=["asked_at"])
        await renew_survey.enqueue(db, _own_id(tenant.store_id), delay=delay)


async def survey_now(tenant: Tenant) -> Briefing:
    """Work it out while the caller waits, and keep it."""
    await ask_for_survey(tenant, delay=RENEWED_EVERY)
    return await _renew(tenant)


async def _renew(tenant: Tenant) -> Briefing:
    async with tenant.read() as db:
        stamp, briefing = await data_stamp(db), await survey(db)
    is_older = SavedSurvey.as_of.is_(None) | (SavedSurvey.as_of < briefing.as_of)
    replaced = update(SavedSurvey).filter_by(id=_own_id(tenant.store_id)).where(is_older)
    values = {"as_of": briefing.as_of, "stamp": stamp, "briefing": briefing.model_dump(mode="json")}
    async with tenant.write() as db:
        await db.execute(replaced.values(values))
    return briefing


@job("briefing.renew_survey")
async def renew_survey(tenant: Tenant, id: UUID) -> None:
    async with tenant.read() as db:
        saved = await db.scalar(select(SavedSurvey).filter_by(id=id))
    if saved is None or now() - saved.asked_at > WANTED_FOR:
        return
    with use_language(saved.language):
        async with tenant.read() as db:
            latest = await saved_survey(db)
        if latest and latest.refreshing and now() - latest.as_of < REST:
            raise RunAgain(latest.as_of + REST - now())
        if latest is None or latest.refreshing:
            await _renew(tenant)
    raise RunAgain(RENEWED_EVERY)
