"""The tool that searches the store's documents."""

from collections.abc import Collection
from typing import Annotated
from uuid import UUID

from pydantic import StringConstraints

from balcao.assistant.engine.plain_cells import plain, quoted
from balcao.assistant.engine.prompts import as_data
from balcao.assistant.engine.tools import Arguments, Citation, Tool, ToolContext, ToolResult, tool
from balcao.core.i18n import _
from balcao.knowledge.schemas import THRESHOLD, Hit
from balcao.knowledge.search import search

MAX_QUERY_CHARS = 1000
#: With no model to choose, a reader gets the best passages and those that come close to the first.
_QUOTED = 3
_CLOSE = 0.8
#: Below this similarity, a passage is often only the nearest to a question that has no answer.
_GOOD = 0.5
#: People's slang and stories lower a right passage's similarity, and make the reranker doubt it.
_LENIENT = 0.15


class Query(Arguments):
    query: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_QUERY_CHARS)
    ]
    """A whole question or its key words, in the language of the documents."""


def search_tool(source_ids: Collection[UUID] | None = None) -> Tool[ToolContext]:
    """Searches these sources, or with None all that are active. Its `text` quotes the best."""

    async def knowledge_search(context: ToolContext, args: Query) -> ToolResult:
        """Search the store's documents: policies, FAQs, manuals, price tables, laws and product
        descriptions. Gives numbered passages, best first. If none answers, try other words once,
        then say so."""
        threshold = _LENIENT if context.vets_passages else THRESHOLD
        hits = await search(context.tenant, args.query, source_ids=source_ids, threshold=threshold)
        cited = [(context.cite(_citation(hit, args.query)), hit) for hit in hits]
        passages = [
            {
                "number": number,
                "source_id": hit.source_id,
                "source": hit.source_name,
                "match": "good" if hit.similarity >= _GOOD else "weak",
                "text": as_data("\n".join(filter(None, [hit.heading, hit.content])), "document"),
            }
            for number, hit in cited
        ]
        close = [
            (number, hit)
            for number, hit in cited[1:_QUOTED]
            if hit.similarity >= _GOOD and hit.score >= _CLOSE * hits[0].score
        ]
        return ToolResult(
            {"passages": passages},
            text="\n\n".join(_quotation(number, hit) for number, hit in cited[:1] + close),
            quotes={hit.source_id for hit in hits},
        )

    return tool(knowledge_search)


def _citation(hit: Hit, query: str) -> Citation:
    return Citation(chunk_id=hit.id, snippet=hit.content, query=query, **hit.model_dump())


def _quotation(number: int, hit: Hit) -> str:
    source = f"**{plain(hit.source_name)}**"
    if hit.page:
        source = _("{source}, page {page}", source=source, page=hit.page)
    return f"{source} [{number}]\n\n{quoted(hit.content)}"
