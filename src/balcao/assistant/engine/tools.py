"""What a tool is. Models, the `builtin` mode and other clients all run one through `Tool.call`."""

import inspect
from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Generic, TypeVar, get_type_hints
from uuid import UUID

from pydantic import BaseModel, ConfigDict, ValidationError

from balcao.accounts.models import Store
from balcao.assistant.engine.blocks import Block
from balcao.assistant.engine.tool_schemas import short_schema
from balcao.core.api_shapes import NoFlags
from balcao.core.errors import Invalid
from balcao.core.models import now
from balcao.core.routing import nul_refused
from balcao.core.runtime import Tenant


class Citation(BaseModel):
    """A passage that a turn read. The reply refers to it as `[number]`."""

    number: int = 0
    chunk_id: UUID
    source_id: UUID
    source_name: str
    version_id: UUID
    ordinal: int
    heading: str | None = None
    page: int | None = None
    snippet: str
    score: float
    query: str


@dataclass(kw_only=True)
class ToolContext:
    """What a turn's tools share. Each kind of turn adds its own fields in a subclass."""

    tenant: Tenant
    store: Store
    started_at: datetime = field(default_factory=now)
    #: Tells the client how a slow call is going.
    progress: Callable[[str], None] = lambda label: None
    citations: list[Citation] = field(default_factory=list)
    #: Every memory, entry and source whose text the turn has seen so far.
    quotes: set[UUID] = field(default_factory=set)
    #: Those of them that every turn sees: the business memories.
    standing: set[UUID] = field(default_factory=set)
    #: Whether the reader judges each passage by its words, and so wants weak matches too.
    vets_passages: bool = False

    @property
    def local_now(self) -> datetime:
        return self.started_at.astimezone(self.store.zone)

    def cite(self, passage: Citation) -> int:
        """The passage's number in this turn."""
        for known in self.citations:
            if known.chunk_id == passage.chunk_id:
                return known.number
        self.citations.append(passage.model_copy(update={"number": len(self.citations) + 1}))
        return len(self.citations)


@dataclass(frozen=True)
class ToolResult:
    #: What the model reads and the trace keeps: anything that pydantic can write as JSON.
    data: Any
    #: The result as Markdown for a person, which is the reply when no model runs.
    text: str = ""
    #: Added to the end of the reply.
    blocks: Sequence[Block] = ()
    #: The memories, entries and sources whose text this call holds, for when one is erased.
    quotes: Collection[UUID] = ()
    #: Ends the turn without asking the model again.
    final: bool = False
    #: What the data does not cover. The reply ends with it, whatever the model writes.
    notice: str = ""
    #: `data` with its amounts still as numbers, for a reply that no model writes.
    raw: Mapping[str, Any] = field(default_factory=dict)


class Arguments(NoFlags):
    """A tool's arguments. A misspelt filter is refused, since dropping it would widen the call."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


C_contra = TypeVar("C_contra", bound=ToolContext, contravariant=True)
C = TypeVar("C", bound=ToolContext)


@dataclass(frozen=True)
class Tool(Generic[C_contra]):
    name: str
    description: str
    arguments: type[BaseModel]
    run: Callable[[C_contra, Any], Awaitable[ToolResult]]

    @property
    def schema(self) -> dict[str, Any]:
        return short_schema(self.arguments)

    def check(self, arguments: Mapping[str, Any]) -> BaseModel:
        if _holds_nul(arguments):
            raise Invalid(nul_refused())
        with _problems_named():
            return self.arguments.model_validate(_without_nulls(arguments))

    async def call(self, context: C_contra, arguments: Mapping[str, Any]) -> ToolResult:
        """Check the arguments and run. An `AppError` says what the caller should change."""
        with _problems_named():
            return await self.run(context, self.check(arguments))


@contextmanager
def _problems_named() -> Iterator[None]:
    try:
        yield
    except ValidationError as invalid:
        problems = (
            f"{'.'.join(map(str, problem['loc'])) or 'arguments'}: {problem['msg']}"
            for problem in invalid.errors()[:5]
        )
        raise Invalid("; ".join(problems)) from invalid


def tool(run: Callable[[C, Any], Awaitable[ToolResult]]) -> Tool[C]:
    """Make a tool of `async def name(context, args: SomeArguments)`, described by its docstring."""
    parameter = list(inspect.signature(run).parameters)[1]
    description = " ".join((run.__doc__ or "").split())
    return Tool(run.__name__, description, get_type_hints(run)[parameter], run)


def _holds_nul(value: object) -> bool:
    if isinstance(value, Mapping):
        return any(map(_holds_nul, value.items()))
    if isinstance(value, list | tuple):
        return any(map(_holds_nul, value))
    return isinstance(value, str) and "\0" in value


def _without_nulls(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Models often send null for what they mean to leave out."""
    return {
        name: _without_nulls(value) if isinstance(value, Mapping) else value
        for name, value in arguments.items()
        if value is not None
    }
