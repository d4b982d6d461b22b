"""Reads an agent's conversations for lessons, and keeps them as pending proposals."""

import asyncio
import re
import uuid
from dataclasses import dataclass
from typing import Annotated
from uuid import UUID

from pydantic import BaseModel, BeforeValidator, ValidationError
from sqlalchemy import select

from balcao.assistant.engine.history import HISTORY_MESSAGES
from balcao.assistant.engine.prompts import DATA_NOTICE, as_data, shorten
from balcao.assistant.engine.traces import quoted_by
from balcao.assistant.shopper.editing.schemas import AgentConfig
from balcao.assistant.shopper.editing.versions import published_version, require_agent
from balcao.assistant.shopper.executions.reading import latest_execution
from balcao.assistant.shopper.learning.model_choice import model_for
from balcao.assistant.shopper.learning.transcript import anonymise, names_of
from balcao.assistant.shopper.models import LearningProposal, ProposalType
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.runtime import Tenant
from balcao.erasure.service import erased_among
from balcao.inbox.conversations import lock_conversation, require_conversation
from balcao.inbox.models import Conversation, Message
from balcao.llm.errors import TOO_LONG, ProviderError
from balcao.llm.language import Builtin, ChatModel
from balcao.memory.proposing import is_known, note_repeat, propose_entry
from balcao.memory.sameness import is_repeat
from balcao.memory.schemas import EntryText

MAX_LESSONS = 5
_MESSAGE_CHARS = 1000
_BULLETS_COMPARED = 500
_FAULTS_OF_ONE_CONVERSATION = ("provider_bad_reply", *TOO_LONG)

_INSTRUCTIONS = f"""\
You review a conversation between an online store's virtual assistant, a customer and sometimes a \
person of the store's team, to find what would make the assistant better with every customer.

A `memory_entry` is a lasting fact about the store that the team stated and the assistant lacked. \
A `playbook_bullet` is one short instruction on how to act, drawn from what went well or badly. \
Propose nothing about this customer or order, and nothing that the assistant itself said. Most \
conversations teach nothing. Write in the conversation's language. {DATA_NOTICE}

Answer with one JSON object and nothing else:
{{"lessons": [{{"type": "memory_entry or playbook_bullet", "title": "a few words",
 "content": "the fact or instruction", "reason": "why", "evidence": [message numbers]}}]}}"""

_Text = Annotated[str, BeforeValidator(lambda text: str(text or "").replace("\0", "").strip())]


class Lesson(BaseModel):
    type: ProposalType
    title: _Text = ""
    content: _Text
    reason: _Text = ""
    evidence: list[int | str] | None = None

    @property
    def text(self) -> EntryText:
        return EntryText(
            title=shorten(self.title or self.content, 200), body=shorten(self.content, 2000)
        )


class _Lessons(BaseModel):
    lessons: list[Lesson] | None


@dataclass(frozen=True)
class _Reading:
    conversation: Conversation
    execution_id: UUID
    messages: list[Message]
    #: What the agent had read when it wrote its part.
    quotes: set[UUID]


async def analyse(tenant: Tenant, agent_id: UUID, *, limit: int) -> list[LearningProposal]:
    """Read what is new in the agent's latest conversations. Each is saved as it is read."""
    async with tenant.read() as db:
        config = AgentConfig.of(await published_version(db, await require_agent(db, agent_id)))
        unread = await db.scalars(
            select(Conversation.id)
            .filter_by(agent_id=agent_id)
            .where(Conversation.message_count > Conversation.learned_through)
            .order_by(Conversation.last_message_at.desc())
            .limit(limit)
        )
        readings = [await _read(db, id) for id in list(unread)]
    model = await model_for(tenant, "learning_distiller", config)
    if isinstance(model, Builtin):
        message = _("Learning needs an AI model. Choose one in Settings → AI models.")
        raise Invalid(message, code="provider_not_enabled")
    proposals, faults = [], []
    for reading in readings:
        try:
            lessons = await _lessons_in(reading, model)
        except ProviderError as error:
            if error.code not in _FAULTS_OF_ONE_CONVERSATION:
                raise
            faults.append(error)  # It stays unread, and does not hold up the older ones.
            continue
        async with tenant.write() as db:
            proposals += await _save(db, reading, lessons, config)
    if faults and len(faults) == len(readings):
        raise faults[0]
    return proposals


async def _lessons_in(reading: _Reading, model: ChatModel) -> list[Lesson]:
    try:
        return _parse(await model.complete(_INSTRUCTIONS, await _transcript(reading)))
    except ProviderError as error:
        if error.code == "provider_refused":  # It would refuse again, and be paid each time.
            return []
        raise


async def _read(db: TenantDb, id: UUID) -> _Reading:
    conversation = await require_conversation(db, id)
    execution = await latest_execution(db, id)
    assert execution  # A conversation starts with a message to an agent.
    new = select(Message).filter_by(conversation_id=id)
    new = new.where(Message.position > conversation.learned_through)
    messages = list(await db.scalars(new.order_by(Message.position).limit(HISTORY_MESSAGES)))
    traces = [message.execution_id for message in messages if message.execution_id]
    return _Reading(conversation, execution.id, messages, await quoted_by(db, traces))


async def _transcript(reading: _Reading) -> str:
    speakers = {"contact": "customer", "agent": "assistant", "person": "team"}
    redacted = await anonymise(reading.messages, names_of(reading.conversation.contact))
    lines = (
        f"#{message.position} {speakers[message.author]}: {shorten(body, _MESSAGE_CHARS)}"
        for message, body in zip(reading.messages, redacted.messages, strict=True)
    )
    return as_data("\n\n".join(lines), "messages")


def _parse(answer: str) -> list[Lesson]:
    found = re.search(r"\{.*\}", answer[:50_000], re.DOTALL)
    try:
        lessons = _Lessons.model_validate_json(found[0]).lessons if found else []
    except ValidationError as error:
        raise ProviderError("provider_bad_reply") from error
    return [lesson for lesson in lessons or () if lesson.content][:MAX_LESSONS]


async def _save(
    db: TenantDb, reading: _Reading, lessons: list[Lesson], config: AgentConfig
) -> list[LearningProposal]:
    id, through = reading.conversation.id, reading.messages[-1].position
    erased = await erased_among(db, [id, *reading.quotes])
    if id in erased:
        return []
    conversation = await lock_conversation(db, id)
    ids = [uuid.uuid5(id, f"{through}:{number}") for number in range(len(lessons))]
    if conversation.learned_through != reading.conversation.learned_through:
        for proposal_id in ids:  # Another request read it first.
            await note_repeat(db, "learning", str(proposal_id))
        return []
    conversation.learned_through = through
    saved = []
    for proposal_id, lesson in zip(ids, lessons, strict=True):
        proposal = _proposal(proposal_id, reading, lesson)
        if lesson.type == "memory_entry":
            proposal.memory_entry_id = await _propose_entry(db, proposal, lesson, reading)
            new = proposal.memory_entry_id is not None
        else:
            new = not erased and not await _is_known_bullet(db, proposal, lesson, config)
        if new:
            saved.append(await db.create(proposal))
    return saved


def _proposal(id: UUID, reading: _Reading, lesson: Lesson) -> LearningProposal:
    named = {str(number).lstrip("#") for number in lesson.evidence or ()}
    return LearningProposal(
        id=id,
        agent_id=reading.conversation.agent_id,
        conversation_id=reading.conversation.id,
        execution_id=reading.execution_id,
        type=lesson.type,
        content=lesson.text.body,
        reason=shorten(lesson.reason, 1000),
        evidence=[str(m.id) for m in reading.messages if str(m.position) in named],
    )


async def _propose_entry(
    db: TenantDb, proposal: LearningProposal, lesson: Lesson, reading: _Reading
) -> UUID | None:
    entry = await propose_entry(
        db,
        lesson.text,
        contact_id=None,
        origin="learning",
        operation_key=str(proposal.id),
        provenance={"agent_id": proposal.agent_id, "conversation_id": proposal.conversation_id},
        proposal_id=proposal.id,
        read_ids=reading.quotes,
    )
    return entry.id if entry else None


async def _is_known_bullet(
    db: TenantDb, proposal: LearningProposal, lesson: Lesson, config: AgentConfig
) -> bool:
    earlier = select(LearningProposal.content).filter_by(
        agent_id=proposal.agent_id, type=proposal.type
    )
    said = await db.scalars(
        earlier.order_by(LearningProposal.created_at.desc()).limit(_BULLETS_COMPARED)
    )
    known = [("", text) for text in (config.system_prompt, *said)]
    repeated = await asyncio.to_thread(is_repeat, "", proposal.content, known)
    return repeated or await is_known(db, lesson.text, None)
