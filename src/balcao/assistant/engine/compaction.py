"""Summaries that stand for the old part of a long thread, so that its prompt stays bounded.

After a turn, a thread that `is_long` queues a job, which calls `compact`. A merchant's session and
a shopper's conversation are each a `Thread`.
"""

import hashlib
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import BaseModel, ValidationError
from sqlalchemy import bindparam, select

from balcao.assistant.engine.history import HISTORY_CHARS
from balcao.assistant.engine.models import Checkpoint, CheckpointQuote
from balcao.assistant.engine.prompts import DATA_NOTICE, Said, as_data, shorten
from balcao.assistant.engine.summary import ERASED_SUMMARY, Summary
from balcao.assistant.engine.traces import quoted_by
from balcao.core.db import TenantDb, prepared
from balcao.core.jobs import RunAgain
from balcao.core.runtime import Tenant
from balcao.erasure.service import erased_among
from balcao.llm.errors import ProviderError
from balcao.llm.language import Builtin, ChatModel

#: A thread is compacted well before the prompt would have to leave messages out.
LONG_MESSAGES = 40
LONG_CHARS = 36_000
#: The end of the thread that stays word for word.
KEPT_MESSAGES = 12
KEPT_CHARS = 12_000
#: How many messages a job should read after the last checkpoint.
BATCH_MESSAGES = 200

_SUMMARY_CHARS = 4000
_ITEM_CHARS = 300
_ITEMS = 10

_LATEST = prepared(
    select(Checkpoint)
    .filter_by(thread_id=bindparam("thread"))
    .order_by(Checkpoint.through_position.desc())
    .limit(1)
)

_INSTRUCTIONS = f"""\
You keep the notes of a long conversation between an online store's assistant and a person. Your \
notes will replace the messages below, so the assistant must be able to carry on from them alone.

Merge the earlier notes, if any, with the new messages. Keep what was asked, decided, promised and \
left open, with exact figures, dates, codes and product names. Write in the conversation's \
language and in your own words: copy no sentence. Leave out document numbers, phone numbers, \
addresses and card details. {DATA_NOTICE}

Answer with one JSON object and nothing else:
{{"rolling_summary": "at most 400 words",
 "stage": "where things stand, in a few words",
 "commitments": ["what was promised and is still due"],
 "objections": ["doubts or complaints that are still open"],
 "personal_data": ["each kind of personal data that was given, never its value"],
 "evidence": [the numbers of the messages on which the notes mostly rest],
 "facts": [{{"title": "...", "body": "a lasting fact or preference that the person stated"}}]}}
`facts` is usually empty. Never put in it something that the assistant said."""


@dataclass(frozen=True)
class ThreadMessage:
    id: UUID
    position: int
    created_at: datetime
    role: Literal["user", "assistant"]
    text: str
    #: The trace of the turn that wrote it.
    trace_id: UUID | None = None


class Fact(BaseModel):
    title: str
    body: str


class _Notes(BaseModel):
    rolling_summary: str
    stage: str | None = None
    commitments: list[str] = []
    objections: list[str] = []
    personal_data: list[str] = []
    evidence: list[int | str] = []
    facts: list[Fact] = []


@dataclass(frozen=True)
class Draft:
    summary: Summary
    #: Worth remembering, in the model's view. Nothing keeps them unless the caller proposes them.
    facts: list[Fact]
    quotes: set[UUID]
    input_hash: str
    last: ThreadMessage
    message_count: int


@dataclass
class Thread(ABC):
    """Where one kind of thread keeps its messages, and what goes with its checkpoints."""

    id: UUID

    @abstractmethod
    async def messages(self, db: TenantDb, *, after: int, limit: int) -> list[ThreadMessage]:
        """The first messages after that position, oldest first."""

    @abstractmethod
    async def model(self, tenant: Tenant) -> ChatModel | Builtin:
        """The model that writes the summary."""

    @abstractmethod
    async def save(self, db: TenantDb, draft: Draft) -> bool:
        """Call `save_checkpoint`. Returns False if the summarised messages are gone by now."""


async def needs_compaction(db: TenantDb, thread: Thread) -> bool:
    _previous, messages = await _since_checkpoint(db, thread, LONG_MESSAGES)
    return is_long(messages)


async def compact(tenant: Tenant, thread: Thread) -> None:
    """The body of a compaction job, which runs again for as long as the thread stays long."""
    async with tenant.read() as db:
        previous, messages = await _since_checkpoint(db, thread, BATCH_MESSAGES)
    if not (part := _oldest_part(messages)):
        return
    try:
        model = await thread.model(tenant)
        if isinstance(model, Builtin):
            return
        draft = await _summarise(tenant, model, previous, part)
    except ProviderError as error:
        if error.transient:
            raise
        return  # The prompt is bounded without a summary, and the next turn asks for one again.
    async with tenant.write() as db:
        again = await thread.save(db, draft) and await needs_compaction(db, thread)
    if again:
        raise RunAgain


async def _since_checkpoint(
    db: TenantDb, thread: Thread, limit: int
) -> tuple[Checkpoint | None, list[ThreadMessage]]:
    previous = await latest_checkpoint(db, thread.id)
    after = previous.through_position if previous else 0
    return previous, await thread.messages(db, after=after, limit=limit)


def is_long(messages: Sequence[Said | ThreadMessage]) -> bool:
    """Whether the messages since the last checkpoint call for another."""
    return len(messages) >= LONG_MESSAGES or sum(len(m.text) for m in messages) >= LONG_CHARS


def _oldest_part(messages: Sequence[ThreadMessage]) -> Sequence[ThreadMessage]:
    """Those of the messages since the last checkpoint that the next should cover, if any."""
    if not is_long(messages):
        return []
    end = max(len(messages) - KEPT_MESSAGES, 0)
    while end < len(messages) - 2 and sum(len(m.text) for m in messages[end:]) > KEPT_CHARS:
        end += 1
    while end > 1 and sum(len(_text(m)) for m in messages[:end]) > HISTORY_CHARS:
        end -= 1
    # A prompt starts with the user's message, so a reply stays with what it answers.
    while end < len(messages) and messages[end].role != "user":
        end += 1
    return messages[:end]


def _text(message: ThreadMessage) -> str:
    return shorten(message.text, HISTORY_CHARS // 2)


async def latest_checkpoint(db: TenantDb, thread_id: UUID) -> Checkpoint | None:
    return await db.scalar(_LATEST, {"thread": thread_id})


async def checkpoint_quotes(db: TenantDb, checkpoint: Checkpoint | None) -> set[UUID]:
    """What to add to the `quotes` of a turn whose prompt holds this checkpoint."""
    if checkpoint is None or _is_erased(checkpoint):
        return set()
    quoted = select(CheckpointQuote.subject_id).filter_by(checkpoint_id=checkpoint.id)
    return set(await db.scalars(quoted))


def checkpoint_text(checkpoint: Checkpoint | None) -> str:
    """The checkpoint as a paragraph of the instructions, or nothing."""
    if checkpoint is None or _is_erased(checkpoint):
        return ""
    summary = Summary.model_validate(checkpoint.summary)
    notes = summary.model_dump_json(exclude={"evidence"}, exclude_defaults=True)
    return f"Notes on the earlier part of this conversation:\n{as_data(notes, 'notes')}"


def _is_erased(checkpoint: Checkpoint) -> bool:
    return checkpoint.summary == ERASED_SUMMARY.model_dump()


async def _summarise(
    tenant: Tenant, model: ChatModel, previous: Checkpoint | None, messages: Sequence[ThreadMessage]
) -> Draft:
    """Ask the model to fold `messages` into the previous summary. Holds no transaction."""
    traces = [message.trace_id for message in messages if message.trace_id]
    async with tenant.read() as db:
        quotes = await quoted_by(db, traces) | await checkpoint_quotes(db, previous)
    transcript = "\n\n".join(f"#{m.position} {m.role}: {_text(m)}" for m in messages)
    prompt = f"{checkpoint_text(previous)}\n\n{as_data(transcript, 'messages')}".strip()
    notes = _read_notes(await model.complete(_INSTRUCTIONS, prompt))
    return Draft(
        summary=_summary(notes, messages),
        facts=[
            Fact(title=_clean(fact.title, 200), body=_clean(fact.body, 2000))
            for fact in notes.facts[:_ITEMS]
            if fact.title.strip() and fact.body.strip()
        ],
        quotes=quotes,
        input_hash=hashlib.sha256(prompt.encode()).hexdigest(),
        last=messages[-1],
        message_count=len(messages) + (previous.message_count if previous else 0),
    )


def _read_notes(answer: str) -> _Notes:
    """Small models wrap the object in a fence, or answer in prose, which serves as the summary."""
    found = re.search(r"\{.*\}", answer[:50_000], re.DOTALL)
    try:
        notes = _Notes.model_validate_json(found[0]) if found else _Notes(rolling_summary=answer)
    except ValidationError as error:
        raise ProviderError("provider_bad_reply") from error
    if not notes.rolling_summary.strip():
        raise ProviderError("provider_bad_reply")
    return notes


def _summary(notes: _Notes, messages: Sequence[ThreadMessage]) -> Summary:
    named = {str(number).lstrip("#") for number in notes.evidence}
    evidence = [m for m in messages if str(m.position) in named] or [messages[0], messages[-1]]
    return Summary(
        rolling_summary=_clean(notes.rolling_summary, _SUMMARY_CHARS),
        stage=notes.stage and _clean(notes.stage, _ITEM_CHARS),
        commitments=_items(notes.commitments),
        objections=_items(notes.objections),
        personal_data=_items(notes.personal_data),
        evidence=list(dict.fromkeys(str(message.id) for message in evidence)),
    )


def _items(texts: list[str]) -> list[str]:
    return [_clean(text, _ITEM_CHARS) for text in texts[:_ITEMS]]


def _clean(text: str, limit: int) -> str:
    return shorten(text.replace("\0", "").strip(), limit)


async def save_checkpoint(
    db: TenantDb,
    thread_id: UUID,
    draft: Draft,
    *,
    agent_id: UUID | None = None,
    execution_id: UUID | None = None,
) -> Checkpoint | None:
    """None when another run got there first.

    Call it before the transaction locks any row, then check that `draft.last` still exists.
    """
    erased = await erased_among(db, draft.quotes)
    await db.lock(f"checkpoint:{thread_id}")
    latest = await latest_checkpoint(db, thread_id)
    if latest and latest.through_position >= draft.last.position:
        return None
    if erased:
        draft.facts.clear()
    checkpoint = await db.create(
        Checkpoint(
            thread_id=thread_id,
            agent_id=agent_id,
            execution_id=execution_id,
            input_hash=draft.input_hash,
            through_position=draft.last.position,
            through_message_id=draft.last.id,
            through_at=draft.last.created_at,
            message_count=draft.message_count,
            summary=(ERASED_SUMMARY if erased else draft.summary).model_dump(),
            flushed_entry_ids=[],
        )
    )
    rows = ({"subject_id": subject, "checkpoint_id": checkpoint.id} for subject in draft.quotes)
    await db.insert_many(CheckpointQuote, rows)
    return checkpoint
