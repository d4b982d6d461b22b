"""Trying a question against the sources, with the reason for what comes back."""

from uuid import UUID

from fastapi import Response
from pydantic import BaseModel, Field

from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.knowledge import sources
from balcao.knowledge.diagnostics import diagnose
from balcao.knowledge.schemas import THRESHOLD, TOP_K, Diagnosis, QueryText

router = console_router("/knowledge/search")


class SearchForm(BaseModel):
    query: QueryText
    source_id: UUID | None = None
    top_k: int = Field(default=TOP_K, ge=1, le=50)
    percent: int = Field(default=round(THRESHOLD * 100), ge=0, le=100)


async def _page(visit: Visit, trial: SearchForm, diagnosis: Diagnosis | None) -> Response:
    async with visit.actor.read() as db:
        names = {source.id: source.name for source in await sources.list_sources(db)}
    return visit.render(
        "knowledge/search.html", saved=dict(trial), diagnosis=diagnosis, names=names
    )


@router.get("")
async def show_tester(visit: SignedIn, source_id: UUID | None = None) -> Response:
    return await _page(visit, SearchForm.model_construct(query="", source_id=source_id), None)


@router.post("")
async def try_search(visit: SignedIn) -> Response:
    """A POST, since the question may hold a shopper's words, and a search may cost money."""
    with visit.form as form:
        trial = form.parse(SearchForm)
        diagnosis = await diagnose(
            visit.actor,
            trial.query,
            source_ids=[trial.source_id] if trial.source_id else None,
            top_k=trial.top_k,
            threshold=trial.percent / 100,
        )
        return await _page(visit, trial, diagnosis)
    return await show_tester(visit)
