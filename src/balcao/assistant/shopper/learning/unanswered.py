"""The questions that agents could not answer, and the step that turns one into a FAQ entry."""

import asyncio
from collections.abc import Collection, Sequence
from uuid import UUID

from sqlalchemy import select, update

from balcao.assistant.engine.prompts import shorten
from balcao.assistant.shopper.editing.schemas import AgentConfig, AgentDraft
from balcao.assistant.shopper.editing.usages import source_usages
from balcao.assistant.shopper.editing.versions import (
    latest_version,
    published_version,
    require_agent,
    save_draft,
)
from balcao.assistant.shopper.learning.schemas import (
    FaqAnswer,
    FaqPair,
    FaqSaved,
    Topic,
    UnansweredQuestion,
)
from balcao.assistant.shopper.learning.topics import group_by_topic
from balcao.assistant.shopper.learning.transcript import names_of
from balcao.assistant.shopper.models import Agent, Execution
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict, Invalid, NotFound
from balcao.core.i18n import _
from balcao.erasure.service import hold_off_erasures
from balcao.inbox.models import Contact, Conversation, Message
from balcao.knowledge.lookup import unused_name
from balcao.knowledge.models import Source
from balcao.knowledge.schemas import MAX_TEXT
from balcao.knowledge.sources import create_source, describe_source, get_source, update_source
from balcao.text.redaction import redact

MAX_QUESTIONS = 1000
_SHOWN_CHARS = 500


async def unanswered_topics(db: TenantDb, agent_id: UUID | None = None) -> list[Topic]:
    """The latest questions by topic, the most asked first."""
    query = (
        select(Execution, Message.body, Contact)
        .join(Message, Message.id == Execution.message_id)
        .join(Conversation, Conversation.id == Execution.conversation_id)
        .join(Contact, Contact.id == Conversation.contact_id)
        .where(Execution.unanswered)
    )
    if agent_id:
        query = query.where(Execution.agent_id == agent_id)
    rows = await db.execute(query.order_by(Execution.created_at.desc()).limit(MAX_QUESTIONS))
    asked = [(execution, body, names_of(contact)) for execution, body, contact in rows]
    return await asyncio.to_thread(_topics, asked)


def _topics(asked: Sequence[tuple[Execution, str, list[str]]]) -> list[Topic]:
    questions = [
        UnansweredQuestion(
            execution_id=execution.id,
            agent_id=execution.agent_id,
            conversation_id=execution.conversation_id,
            text=shorten(redact(body[: 2 * _SHOWN_CHARS], names), _SHOWN_CHARS),
            asked_at=execution.created_at,
        )
        for execution, body, names in asked
    ]
    topics = [
        Topic(
            question=questions[group[0]].text,
            count=len(group),
            last_asked_at=questions[min(group)].asked_at,
            questions=[questions[index] for index in sorted(group)],
        )
        for group in group_by_topic([question.text for question in questions])
    ]
    return sorted(topics, key=lambda topic: (topic.count, topic.last_asked_at), reverse=True)


async def dismiss(db: TenantDb, execution_ids: Collection[UUID]) -> list[UUID]:
    """Take questions off the report. Gives the agents that had been asked."""
    await hold_off_erasures(db)
    chosen = Execution.id.in_(execution_ids)
    if await db.scalar(select(Execution.id).where(chosen).limit(1)) is None:
        raise NotFound(_("Execution not found."))
    settled = update(Execution).where(chosen, Execution.unanswered).values(unanswered=False)
    return sorted(set(await db.scalars(settled.returning(Execution.agent_id))))


async def answer_in_faq(db: TenantDb, entry: FaqAnswer, *, user_id: UUID) -> FaqSaved:
    """Add the pair to a FAQ, and that FAQ to the draft of each asked agent that lacks it."""
    agents = [
        await require_agent(db, id, lock=True) for id in await dismiss(db, entry.execution_ids)
    ]
    if not agents:
        raise Conflict(_("These questions have already been dealt with."))
    return await teach_agents(db, agents, entry, user_id=user_id)


async def teach_agents(
    db: TenantDb, agents: Sequence[Agent], entry: FaqPair, *, user_id: UUID
) -> FaqSaved:
    """Add the pair to its FAQ, by default the first agent's. The agents must be locked."""
    chosen = entry.source_id or await _faq_of(db, agents[0])
    source_id = await add_to_faq(db, chosen, entry.question, entry.answer)
    for agent in agents:
        await _add_to_draft(db, agent, source_id, user_id)
    serving = {use.agent_id for use in await source_usages(db, source_id) if use.status != "draft"}
    return FaqSaved(source_id=source_id, in_service=all(agent.id in serving for agent in agents))


async def _faq_of(db: TenantDb, agent: Agent) -> UUID | None:
    versions = [await published_version(db, agent)] if agent.published_version_id else []
    for version in [*versions, await latest_version(db, agent.id)]:
        listed = Source.id.in_(AgentConfig.of(version).knowledge_source_ids)
        faqs = select(Source.id).where(listed, Source.kind == "faq", Source.active)
        if found := await db.scalar(faqs.order_by(Source.created_at).limit(1)):
            return found
    return None


async def add_to_faq(db: TenantDb, source_id: UUID | None, question: str, answer: str) -> UUID:
    """Append the pair to that FAQ, or start a new one with it."""
    pair = f"## Pergunta: {' '.join(question.split())}\n## Resposta: {answer}"
    if source_id is None:
        name = await unused_name(db, _("Frequent questions"))
        return (await create_source(db, name, kind="faq", text=pair)).id
    if (await get_source(db, source_id, lock=True)).kind != "faq":
        raise Invalid(_("Choose a source of the FAQ kind."))
    text = f"{(await describe_source(db, source_id)).text}\n\n{pair}"
    if len(text) > MAX_TEXT:
        raise Invalid(_("This FAQ is full. Choose another."))
    return (await update_source(db, source_id, None, text=text)).id


async def _add_to_draft(db: TenantDb, agent: Agent, source_id: UUID, user_id: UUID) -> None:
    config = AgentConfig.of(await latest_version(db, agent.id))
    if source_id not in config.knowledge_source_ids:
        draft = AgentDraft(
            customer_id=db.store_id,
            name=agent.name,
            config=config.changed(
                knowledge_source_ids=[*config.knowledge_source_ids, source_id],
                tool_ids=[*config.tool_ids, "knowledge.search"],
            ),
        )
        await save_draft(db, agent.id, draft, user_id=user_id)
