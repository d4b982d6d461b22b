from datetime import datetime
from typing import Annotated, Any, Literal, Self
from uuid import UUID

from fastapi import UploadFile
from pydantic import AfterValidator, BaseModel, Field, computed_field, model_validator

from balcao.core.api_shapes import AtRevision, ForCustomer, Name, Out, Revision, absent_if_empty
from balcao.knowledge.errors import explain
from balcao.knowledge.models import ImportKind, SourceKind, SourceStatus, VersionStatus

MAX_TEXT = 500_000
TOP_K, THRESHOLD = 5, 0.3


def _not_blank(text: str) -> str:
    if text.isspace():
        raise ValueError("the text is blank")
    return text


SourceText = Annotated[str, Field(min_length=1, max_length=MAX_TEXT), AfterValidator(_not_blank)]
QueryText = Annotated[str, Field(min_length=1, max_length=4000), AfterValidator(_not_blank)]


class SourceCreate(ForCustomer):
    name: Name
    kind: Literal["text", "faq", "document"]
    text: SourceText


class SourceChanges(AtRevision):
    name: Name | None = None
    active: bool | None = None
    text: SourceText | None = None

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if self.name is None and self.active is None and self.text is None:
            raise ValueError("send at least one of name, active and text")
        return self


class Target(ForCustomer):
    """A request that creates a source, unless it names one to update."""

    source_id: UUID | None = None
    expected_revision: Revision | None = None

    @model_validator(mode="after")
    def _names_both(self) -> Self:
        if (self.source_id is None) != (self.expected_revision is None):
            raise ValueError("send source_id and expected_revision together")
        return self


class Upload(Target):
    name: Name | None = Field(default=None, description="Left out, it is the file's name.")
    file: UploadFile


class SourceOut(Out):
    id: UUID
    name: str
    kind: SourceKind
    import_kind: ImportKind | None = absent_if_empty()
    follows_store: bool
    active: bool
    revision: Revision
    status: SourceStatus
    last_error: str | None
    active_version_id: UUID | None
    pending_version_id: UUID | None
    transcribed_by_ai: bool
    chunk_count: int
    created_at: datetime
    updated_at: datetime

    @computed_field  # type: ignore[prop-decorator]
    @property
    def last_error_message(self) -> str | None:
        return self.last_error and explain(self.last_error)


class VersionOut(Out):
    id: UUID
    number: int
    status: VersionStatus
    error: str | None
    model: str | None
    chunk_count: int | None
    file_name: str | None
    edited: bool = Field(description="A person corrected the text that was read from the file.")
    transcribed_by_ai: bool
    created_at: datetime


class SourceDetail(BaseModel):
    source: SourceOut
    text: str | None
    file_name: str | None
    versions: list[VersionOut]
    usages: list[dict[str, Any]]


class Slice(ForCustomer):
    """A part of a list that is otherwise given whole."""

    limit: int | None = Field(default=None, ge=1, le=1_000_000)
    offset: int = Field(default=0, ge=0, le=10_000_000)


class ChunkOut(BaseModel):
    id: UUID
    source_id: UUID
    version_id: UUID
    ordinal: int
    content: str
    hash: str
    heading: str | None
    page: int | None


class Hit(ChunkOut):
    source_name: str
    similarity: float = Field(description="Relevance from 0 to 1, compared with `threshold`.")
    score: float = Field(description="Sets the order.")
    vector_rank: int | None
    text_rank: int | None


class SearchRequest(ForCustomer):
    query: QueryText
    source_ids: list[UUID] | None = Field(
        default=None, max_length=100, description="Left out, it means every active source."
    )
    top_k: int = Field(default=TOP_K, ge=1, le=50)
    threshold: float = Field(default=THRESHOLD, ge=0, le=1)
    rerank: bool = Field(default=True, description="Whether a model reads the best passages again.")


class NearMiss(BaseModel):
    chunk_id: UUID
    source_id: UUID
    source_name: str
    similarity: float


class SourceState(BaseModel):
    id: UUID
    name: str
    active: bool
    status: SourceStatus
    has_active_version: bool
    pending: bool
    chunk_count: int | None
    last_error: str | None


Reason = Literal["ok", "below_threshold", "not_indexed", "inactive", "no_candidates"]


class Diagnostics(BaseModel):
    reason: Reason
    explanation: str
    threshold: float
    best: NearMiss | None
    sources: list[SourceState]


class Diagnosis(BaseModel):
    hits: list[Hit]
    diagnostics: Diagnostics
