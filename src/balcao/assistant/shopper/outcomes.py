"""What came of shoppers' conversations in a period, what they were about and what they cost."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, Select, Subquery, case, func, select

from balcao.assistant.shopper.models import UNFINISHED, Execution, Subject
from balcao.core.db import Db, TenantDb
from balcao.core.i18n import _
from balcao.core.paging import count_rows
from balcao.inbox.models import HandoffReason, Message
from balcao.inbox.states import waiting_for_team

Ending = Literal["resolved", "handed_over", "unanswered"]


class Tally(BaseModel):
    conversations: int = 0
    resolved: int = Field(default=0, description="Answered by an agent, with no person.")
    handed_over: int = Field(default=0, description="The team was called, wrote or approved.")
    unanswered: int = Field(default=0, description="No reply, no answer known, or a thumb down.")
    cost_micros: int = Field(default=0, description="In millionths of a real.")

    def add(self, ending: Ending, conversations: int, cost_micros: int) -> None:
        setattr(self, ending, getattr(self, ending) + conversations)
        self.conversations += conversations
        self.cost_micros += int(cost_micros)


class TopicTally(Tally):
    topic: Subject
    label: str


class Outcomes(Tally):
    starts_at: datetime
    ends_at: datetime
    waiting_now: int = Field(description="Conversations in which the team owes the next message.")
    cost_micros_each: dict[Ending | Literal["conversation"], int] = Field(
        default={}, description="The mean cost of a conversation, and of one of each outcome."
    )
    unpriced_turns: int = Field(description="Turns whose model has no price, and so no cost here.")
    thumbs_up: int
    thumbs_down: int
    handoff_reasons: dict[HandoffReason, int] = Field(description="Conversations, by reason.")
    topics: list[TopicTally] = Field(description="A conversation counts under each of its topics.")


def topic_labels() -> dict[Subject, str]:
    return {
        "cancel": _("Cancelling"),
        "address": _("Changing an address"),
        "exchange": _("Exchanges and returns"),
        "complaint": _("Complaints"),
        "order": _("Where an order is"),
        "offers": _("Coupons and offers"),
        "payment": _("Paying"),
        "shipping": _("Freight and delivery"),
        "sizes": _("Sizes and measurements"),
        "store": _("Opening hours and pick-up"),
        "products": _("Products, prices and stock"),
        "person": _("Talking to a person"),
        "other": _("Other subjects"),
    }


def _count(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count(case((condition, 1)))


def _turns(start: datetime, end: datetime, agent_id: UUID | None) -> list[ColumnElement[bool]]:
    return [
        Execution.created_at >= start,
        Execution.created_at < end,
        Execution.mode != "preview",
        Execution.status.not_in(UNFINISHED),
        *([Execution.agent_id == agent_id] if agent_id else []),
    ]


def _judged(start: datetime, end: datetime, *turns: ColumnElement[bool]) -> Subquery:
    """A row for each conversation in which a shopper wrote more than a greeting."""
    within = select(Message.conversation_id).where(
        Message.created_at >= start, Message.created_at < end
    )
    id, replied = Execution.conversation_id, Execution.status == "completed"
    called = Execution.handoff_reason.is_not(None) | (Execution.error_code == "handed_off")
    by_person = (Message.author == "person") | Message.user_id.is_not(None)
    person = (_count(called) > 0) | id.in_(within.where(by_person))
    missed = (
        (_count(Execution.lacked_answer.is_(True)) > 0)
        | (func.max(Execution.position) > func.max(case((replied, Execution.position), else_=0)))
        | id.in_(within.where(Message.rating == "down"))
    )
    query = select(
        id.label("id"),
        Execution.store_id,
        case((person, "handed_over"), (missed, "unanswered"), else_="resolved").label("ending"),
        func.coalesce(func.sum(Execution.cost_micros), 0).label("cost"),
        _count(Execution.topic.not_in(("greeting", "other"))).label("named_topics"),
    )
    query = query.where(*turns).group_by(Execution.store_id, id)
    return query.having(_count(Execution.topic != "greeting") > 0).subquery()


def _under_topic(judged: Subquery) -> ColumnElement[bool]:
    """A follow-up such as "e em azul?" is no topic of its own in a conversation that has one."""
    vague = (Execution.topic == "other") & (judged.c.named_topics > 0)
    return (Execution.conversation_id == judged.c.id) & (Execution.topic != "greeting") & ~vague


async def outcomes_by_store(
    db: Db, store_ids: list[UUID], start: datetime, end: datetime
) -> dict[UUID, Tally]:
    """The counts of many stores at once, in one query."""
    judged = _judged(start, end, Execution.store_id.in_(store_ids), *_turns(start, end, None))
    key = (judged.c.store_id, judged.c.ending)
    tallies = {id: Tally() for id in store_ids}
    query = select(*key, func.count(), func.sum(judged.c.cost)).group_by(*key)
    for store_id, ending, count, cost in await db.execute(query):
        tallies[store_id].add(ending, count, cost)
    return tallies


async def outcomes(
    db: TenantDb, start: datetime, end: datetime, *, agent_id: UUID | None = None
) -> Outcomes:
    """Each conversation is judged by what happened in it from `start` until before `end`."""
    turns = _turns(start, end, agent_id)
    judged, talks = _judged(start, end, *turns), func.count(Execution.conversation_id.distinct())
    unpriced = Execution.cost_micros.is_(None) & (Execution.input_tokens > 0)
    liked, disliked = _count(Message.rating == "up"), _count(Message.rating == "down")
    totals = select(_count(unpriced), liked, disliked)
    totals = totals.select_from(Execution).where(*turns)
    totals = totals.outerjoin(Message, Message.id == Execution.reply_message_id)
    unpriced_turns, up, down = (await db.execute(totals)).one()
    reasons = select(Execution.handoff_reason, talks).group_by(Execution.handoff_reason)
    by_reason = await db.execute(reasons.where(*turns).order_by(talks.desc()))
    found = Outcomes(
        starts_at=start,
        ends_at=end,
        waiting_now=await count_rows(db, waiting_for_team()),
        unpriced_turns=unpriced_turns,
        thumbs_up=up,
        thumbs_down=down,
        handoff_reasons={reason: count for reason, count in by_reason if reason},
        topics=await _topics(db, judged, turns),
    )
    endings = select(judged.c.ending, func.count(), func.sum(judged.c.cost))
    for ending, count, cost in await db.execute(endings.group_by(judged.c.ending)):
        found.add(ending, count, cost)
        found.cost_micros_each[ending] = round(cost / count)
    if found.conversations:
        found.cost_micros_each["conversation"] = round(found.cost_micros / found.conversations)
    return found


async def _topics(
    db: TenantDb, judged: Subquery, turns: list[ColumnElement[bool]]
) -> list[TopicTally]:
    key = (Execution.topic, judged.c.ending)
    cost = func.coalesce(func.sum(Execution.cost_micros), 0)
    query = select(*key, func.count(judged.c.id.distinct()), cost).select_from(Execution)
    query = query.join(judged, _under_topic(judged)).where(*turns).group_by(*key)
    tallies = {key: TopicTally(topic=key, label=label) for key, label in topic_labels().items()}
    for topic, ending, count, spent in await db.execute(query):
        tallies[topic].add(ending, count, spent)
    asked = [tally for tally in tallies.values() if tally.conversations]
    return sorted(asked, key=lambda tally: -tally.conversations)


def conversations_behind(
    start: datetime, end: datetime, *, ending: Ending | None, topic: Subject | None
) -> Select[UUID]:
    """The conversations that one of the figures counts."""
    turns = _turns(start, end, None)
    judged = _judged(start, end, *turns)
    query = select(judged.c.id)
    if topic:
        query = query.join(Execution, _under_topic(judged)).where(Execution.topic == topic, *turns)
    return query.where(judged.c.ending == ending) if ending else query
