"""Why a search found what it did, and what a person can do about it."""

from collections.abc import Collection, Sequence
from uuid import UUID

from babel.numbers import format_decimal

from balcao.core.i18n import _, locale, ngettext
from balcao.core.runtime import Tenant
from balcao.knowledge.errors import explain
from balcao.knowledge.models import Source
from balcao.knowledge.schemas import (
    THRESHOLD,
    TOP_K,
    Diagnosis,
    Diagnostics,
    NearMiss,
    Reason,
    SourceState,
)
from balcao.knowledge.search import Search
from balcao.knowledge.sources import list_sources


async def diagnose(
    tenant: Tenant,
    query: str,
    *,
    source_ids: Collection[UUID] | None = None,
    top_k: int = TOP_K,
    threshold: float = THRESHOLD,
    rerank: bool = True,
) -> Diagnosis:
    async with tenant.read() as db:
        sources = await list_sources(db, source_ids)
    search = Search(query, source_ids, top_k, threshold, rerank, wants_near_miss=True)
    await search.run(tenant)
    reason, explanation = _verdict(search, sources)
    notes = [explanation]
    if search.embedding_error:
        notes += [_("Only words were compared, not meaning."), explain(search.embedding_error)]
    unready = [source for source in sources if source.active and not source.active_version_id]
    if unready:
        notes.append(_why_unready(unready[0]))
    near = search.near_miss
    diagnostics = Diagnostics(
        reason=reason,
        explanation=" ".join(notes),
        threshold=threshold,
        best=near and NearMiss(chunk_id=near.id, **near.model_dump()),
        sources=[_state(source) for source in sources],
    )
    return Diagnosis(hits=search.hits, diagnostics=diagnostics)


def _verdict(search: Search, sources: Sequence[Source]) -> tuple[Reason, str]:
    if search.hits:
        return "ok", ngettext("Found {n} passage.", "Found {n} passages.", len(search.hits))
    if search.near_miss and search.found_no_answer:
        return "below_threshold", _(
            "The closest passage, in “{name}”, does not seem to answer the question. Add text "
            "that answers it.",
            name=search.near_miss.source_name,
        )
    if search.near_miss:
        return "below_threshold", _(
            "The closest passage, in “{name}”, has a similarity of {similarity}, under the "
            "threshold of {threshold}. Add text that answers the question, or lower the threshold.",
            name=search.near_miss.source_name,
            similarity=format_decimal(
                int(search.near_miss.similarity * 100) / 100, locale=locale()
            ),
            threshold=format_decimal(search.threshold, locale=locale()),
        )
    active = [source for source in sources if source.active]
    if sources and not active:
        return "inactive", _("Every source in this search is switched off. Activate one.")
    if any(not source.active_version_id for source in active):
        return "not_indexed", _("No source in this search has finished indexing.")
    return "no_candidates", _("There is nothing to search. Add a source that has some content.")


def _why_unready(source: Source) -> str:
    if source.status == "review":
        cause = _("Review and approve its transcription in the console.")
    else:
        cause = explain(source.last_error) if source.last_error else _("Try again in a moment.")
    return _("“{name}” is not searchable yet. {cause}", name=source.name, cause=cause)


def _state(source: Source) -> SourceState:
    return SourceState(
        id=source.id,
        name=source.name,
        active=source.active,
        status=source.status,
        has_active_version=source.active_version_id is not None,
        pending=source.pending_version_id is not None,
        chunk_count=source.chunk_count if source.active_version_id else None,
        last_error=source.last_error,
    )
