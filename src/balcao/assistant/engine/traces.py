"""What a turn called and cited, kept with the ids of everything whose text it saw."""

import hashlib
from collections.abc import Collection
from operator import attrgetter
from typing import Any
from uuid import UUID

from sqlalchemy import Select, bindparam, delete, select

from balcao.assistant.engine.models import BundledQuote, Checkpoint, Trace, TraceQuote
from balcao.assistant.engine.reply import Outcome
from balcao.core.db import TenantDb, prepared
from balcao.erasure.leftovers import list_late_reader
from balcao.erasure.models import Tombstone
from balcao.erasure.service import ERASED_MEMORY, erased_among

_MEMBERS = select(BundledQuote.subject_id).filter_by(bundle_id=bindparam("bundle"))
_ANY_MEMBER = prepared(_MEMBERS.limit(1))
_ERASED_MEMBERS = prepared(select(Tombstone.id).where(Tombstone.id.in_(_MEMBERS)))


async def save_trace(
    db: TenantDb, id: UUID, thread_id: UUID | None, outcome: Outcome, *, reply_table: str = ""
) -> Trace:
    """Keep the turn's trace, without what was erased while it ran.

    A caller that keeps its reply even then names the reply's table, so that the receipts list it.
    Call it before the transaction locks any row.
    """
    subjects = outcome.quotes - outcome.standing
    erased = await erased_among(db, subjects)
    if outcome.standing:
        subjects.add(bundle := await _bundle(db, outcome.standing))
        erased.update(await db.scalars(_ERASED_MEMBERS, {"bundle": bundle}))
    trace = Trace(
        id=id,
        thread_id=thread_id,
        calls=[call.stored() for call in outcome.calls],
        citations=[citation.model_dump(mode="json") for citation in outcome.citations],
    )
    if erased:
        scrub(trace, erased)
    if erased and reply_table:
        await list_late_reader(db, erased, reply_table, id)
    await db.create(trace)
    await db.insert_many(TraceQuote, ({"subject_id": each, "trace_id": id} for each in subjects))
    return trace


async def _bundle(db: TenantDb, subjects: Collection[UUID]) -> UUID:
    members = sorted(subjects, key=attrgetter("int"))
    id = UUID(bytes=hashlib.sha256(b"".join(each.bytes for each in members)).digest()[:16])
    if not await db.scalar(_ANY_MEMBER, {"bundle": id}):
        rows = [{"bundle_id": id, "subject_id": each} for each in members]
        await db.upsert_many(BundledQuote, rows, update=())
    return id


async def traces_quoting(db: TenantDb, subjects: Collection[UUID]) -> Select[UUID]:
    """A query for the ids of the traces that saw any of these."""
    holding = select(BundledQuote.bundle_id).where(BundledQuote.subject_id.in_(subjects))
    return traces_naming([*subjects, *await db.scalars(holding.distinct())])


def traces_naming(ids: Collection[UUID]) -> Select[UUID]:
    """Like `traces_quoting`, without the traces that saw these only in a bundle."""
    return select(TraceQuote.trace_id).where(TraceQuote.subject_id.in_(ids)).distinct()


async def quoted_by(db: TenantDb, traces: Collection[UUID]) -> set[UUID]:
    """Everything that these traces saw."""
    named = select(TraceQuote.subject_id).where(TraceQuote.trace_id.in_(traces))
    seen = set(await db.scalars(named))
    members = select(BundledQuote.bundle_id, BundledQuote.subject_id)
    bundled = (await db.execute(members.where(BundledQuote.bundle_id.in_(named)))).all()
    return seen - {bundle for bundle, _ in bundled} | {subject for _, subject in bundled}


async def load_traces(db: TenantDb, ids: Collection[UUID]) -> dict[UUID, Trace]:
    return {trace.id: trace for trace in await db.scalars(select(Trace).where(Trace.id.in_(ids)))}


async def forget_thread(db: TenantDb, thread_id: UUID) -> None:
    """Remove the traces and checkpoints of a thread that is being deleted."""
    await db.execute(delete(Trace).filter_by(thread_id=thread_id))
    await db.execute(delete(Checkpoint).filter_by(thread_id=thread_id))


def scrub(trace: Trace, erased: Collection[UUID]) -> None:
    """Clean the trace of a turn that saw these subjects.

    The model may have repeated them in any words, so nothing that it wrote is kept.
    """
    gone = set(map(str, erased))
    trace.calls = [_scrub_call(call, gone) for call in trace.calls]
    trace.citations = [
        {**citation, "query": ERASED_MEMORY}
        for citation in trace.citations
        if citation["source_id"] not in gone
    ]


def _scrub_call(call: dict[str, Any], gone: set[str]) -> dict[str, Any]:
    result = call["result"]
    if call["quotes"]:
        # Stored texts, each beside its id: those that were not erased can stay.
        unfound = gone.intersection(call["quotes"])
        result = _replace_items(result, gone, unfound)
        if unfound:
            result = ERASED_MEMORY
    elif call["args"] and result is not None:  # A result can echo its arguments.
        result = ERASED_MEMORY
    return {
        **call,
        "args": {},
        "result": result,
        "error": call["error"] and ERASED_MEMORY,
        "quotes": [id for id in call["quotes"] if id not in gone],
    }


def _replace_items(value: Any, gone: set[str], unfound: set[str]) -> Any:
    if isinstance(value, list):
        return [_replace_items(item, gone, unfound) for item in value]
    if not isinstance(value, dict):
        return value
    for key in ("id", "source_id"):
        if isinstance(id := value.get(key), str) and id in gone:
            unfound.discard(id)
            return {key: id, "text": ERASED_MEMORY}
    return {key: _replace_items(item, gone, unfound) for key, item in value.items()}
