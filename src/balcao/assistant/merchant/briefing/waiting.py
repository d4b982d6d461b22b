"""Findings about what waits for the team. They are quick, and never quote or name a shopper."""

from zoneinfo import ZoneInfo

from sqlalchemy import func, select

from balcao.assistant.merchant.briefing.schemas import MAX_ITEMS, Finding, Item
from balcao.changes.history import awaiting_upload
from balcao.changes.views import summary_of
from balcao.commerce.reports.definition import Query
from balcao.commerce.reports.wording import time_text
from balcao.core.db import TenantDb
from balcao.core.i18n import _, ngettext
from balcao.inbox.models import Conversation
from balcao.inbox.states import waiting_for_team
from balcao.inbox.unanswered import UNANSWERED


async def _count(db: TenantDb, query: Query) -> int:
    return await db.scalar(select(func.count()).select_from(query.order_by(None).subquery())) or 0


async def waiting_shoppers(db: TenantDb, zone: ZoneInfo) -> Finding | None:
    query = waiting_for_team().add_columns(Conversation.waiting_since)
    if not (rows := (await db.execute(query.limit(MAX_ITEMS))).all()):
        return None
    count = await _count(db, query)
    return Finding(
        kind="waiting_shoppers",
        title=ngettext("{n} shopper waits for a person", "{n} shoppers wait for a person", count),
        count=count,
        items=[
            Item(id=str(id), name=_("Waiting since {when}", when=time_text(since, zone)))
            for id, since in rows
        ],
        basis=_("The conversations in which your team owes the next message."),
        request=_("Which shoppers are waiting for a person?"),
        action=_("Answer them"),
        page="/agents/conversations?show=waiting",
    )


async def unanswered_questions(db: TenantDb, zone: ZoneInfo) -> Finding | None:
    [query] = UNANSWERED
    if not (rows := (await db.execute(query.limit(MAX_ITEMS))).all()):
        return None
    count = await _count(db, query)
    return Finding(
        kind="unanswered_questions",
        title=ngettext(
            "{n} question that your agents could not answer",
            "{n} questions that your agents could not answer",
            count,
        ),
        count=count,
        items=[
            Item(id=str(id), name=_("Asked at {when}", when=time_text(at, zone))) for id, at in rows
        ],
        basis=_(
            "The questions that your documents did not answer, and that nobody has dealt with."
        ),
        request=_("Which questions went unanswered?"),
        action=_("Teach the answers"),
        page="/knowledge/unanswered",
    )


async def not_in_shop(db: TenantDb, zone: ZoneInfo) -> Finding | None:
    if not (changes := (await db.scalars(awaiting_upload().limit(MAX_ITEMS))).all()):
        return None
    count = await _count(db, awaiting_upload())
    return Finding(
        kind="not_in_shop",
        title=ngettext(
            "{n} confirmed change has not reached the shop",
            "{n} confirmed changes have not reached the shop",
            count,
        ),
        count=count,
        items=[
            Item(
                id=str(each.id),
                name=summary_of(each),
                note=time_text(each.confirmed_at, zone) or "",
            )
            for each in changes
        ],
        basis=_("The store is not connected, so shoppers see these only once you upload them."),
        request=_("Which changes have not reached the shop?"),
        action=_("Take them to the shop"),
        page="/store/changes?show=waiting" if count > 1 else f"/store/changes/{changes[0].id}",
    )
