"""The shapes of business memories and of suggestions for them."""

from datetime import datetime
from typing import Annotated, Any, Literal, get_args
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, field_validator
from pydantic.config import JsonDict

from balcao.commerce.breaches import BreachReport
from balcao.commerce.rules.rule import Rule
from balcao.core.api_shapes import Out, absent_if_empty
from balcao.core.errors import Invalid
from balcao.memory.models import Kind, Scope, Source, Status, SuggestionStatus, Surface

MAX_CONTENT = 5000

Content = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_CONTENT)]
_Surfaces = Annotated[list[Annotated[str, Field(max_length=100)]], Field(max_length=20)]


def _choice(values: Any) -> Any:
    """Any text is let in, since Venddor's API words the refusal of a wrong one, or ignores it."""
    return Field(default=None, max_length=100, description=", ".join(get_args(values)))


def chosen_surfaces(names: list[str] | None) -> list[Surface]:
    return [surface for surface in get_args(Surface) if surface in (names or ())]


def known_surfaces(names: list[str] | None) -> list[Surface]:
    """The valid ones among `names`, or all three when there is none."""
    return chosen_surfaces(names) or list(get_args(Surface))


class Draft(BaseModel):
    """A memory as the chat and the console make it: for the merchant alone unless it says more."""

    scope: Scope = "tenant"
    kind: Kind
    content: Annotated[Content, Field(min_length=1)]
    structured: Rule | None = None
    source: Source = "user_explicit"
    surfaces: list[Surface] = Field(default=["admin"], min_length=1, max_length=3)

    @field_validator("surfaces")
    @classmethod
    def _in_order(cls, surfaces: list[Surface]) -> list[Surface]:
        return sorted(set(surfaces))

    @property
    def rule(self) -> Rule | None:
        return self.structured if self.kind == "rule" else None

    def columns(self) -> dict[str, Any]:
        stored = self.rule.model_dump(mode="json") if self.rule else None
        return self.model_dump() | {"structured": stored}


_EXAMPLE: JsonDict = {"scope": "tenant", "kind": "fact", "content": "Expedimos até as 15h."}


class MemoryCreate(BaseModel):
    model_config = ConfigDict(json_schema_extra={"examples": [_EXAMPLE]})

    scope: str | None = _choice(Scope)
    kind: str | None = _choice(Kind)
    content: Content | None = None
    structured: Rule | None = Field(default=None, description="Kept only on a rule.")
    source: str | None = _choice(Source)
    surfaces: _Surfaces | None = Field(default=None, description="By default, all three.")

    def draft(self) -> Draft:
        chosen = {"scope": self.scope, "kind": self.kind, "source": self.source or "user_explicit"}
        for name, values in (("scope", Scope), ("kind", Kind), ("source", Source)):
            if chosen[name] not in get_args(values):
                raise Invalid(f'intelligence: invalid {name} "{chosen[name] or ""}"')
        if not self.content:
            raise Invalid("intelligence: content required")
        return Draft.model_validate(
            dict(self) | chosen | {"surfaces": known_surfaces(self.surfaces)}
        )


class MemoryChanges(BaseModel):
    """An empty content, and an unknown kind or status, are ignored."""

    content: Content | None = None
    kind: str | None = _choice(Kind)
    status: str | None = _choice(Status)
    structured: Rule | None = None
    surfaces: _Surfaces | None = None


class MemoryOut(Out):
    id: UUID
    scope: Scope
    user_id: UUID | None = absent_if_empty()
    kind: Kind
    content: str
    structured: Rule | None = absent_if_empty()
    source: Source
    status: Status
    surfaces: list[Surface]
    superseded_by: UUID | None = absent_if_empty()
    deleted: bool | None = absent_if_empty()
    #: It waits for a person to choose its `surfaces`, since it speaks of costs or suppliers.
    kept_from_shoppers: bool | None = absent_if_empty()
    created_at: datetime


class SavedMemory(MemoryOut):
    #: The ids of the rules that this one has just replaced.
    superseded: list[UUID] | None = absent_if_empty()
    #: A structured rule in plain words.
    read_back: str | None = absent_if_empty()
    #: Why it does not reach the shoppers that it lists, or why the rule guards no product today.
    warning: str | None = absent_if_empty()
    #: What already breaks the rule.
    breaches: BreachReport | None = absent_if_empty()


class MemoryList(BaseModel):
    memories: list[MemoryOut]
    total: int


class MemoryDeleted(BaseModel):
    ok: Literal[True] = True
    hard: bool
    deleted: bool
    receipt_id: UUID | None = absent_if_empty()


class SuggestionOut(Out):
    id: UUID = Field(description="Also the id of the memory that accepting it makes.")
    action: Literal["remember", "forget"]
    status: SuggestionStatus
    scope: Scope
    kind: Kind
    content: str
    structured: Rule | None
    source: Source
    surfaces: list[Surface]
    reason: str | None
    session_id: UUID | None
    created_at: datetime
    read_back: str = Field(default="", description="What accepting it means, in plain words.")
    replaces: list[MemoryOut] = Field(default=[], description="What accepting it would archive.")
    warning: str | None = Field(default=None, description="Why the rule guards no product today.")
    breaches: BreachReport | None = Field(
        default=None, description="What already breaks the rule. Left out of listings."
    )
    can_accept: bool = Field(default=False, description="Whether the caller may accept it now.")


class SuggestionList(BaseModel):
    suggestions: list[SuggestionOut]
    total: int
