"""The shapes of the memory document and entries."""

from datetime import datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from pydantic import BaseModel, Field, StrictBool, StringConstraints

from balcao.core.api_shapes import AtRevision, ForCustomer, Out, Revision
from balcao.memory.models import EntryAction, EntrySource, EntryStatus


class DocumentOut(Out):
    enabled: bool
    revision: Revision
    content: str
    version_id: UUID | None


class DocumentPublish(AtRevision):
    content: str = Field(max_length=50_000)


class DocumentSwitch(AtRevision):
    enabled: StrictBool


class VersionOut(Out):
    id: UUID
    revision: Revision
    content: str
    created_at: datetime


class EntryText(BaseModel):
    title: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
    body: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=20_000)]


class EntryCreate(EntryText, ForCustomer):
    contact_id: UUID | None = None
    operation_key: UUID | None = Field(default=None, description="Makes a repeat safe.")


class EntryEdit(EntryText, AtRevision):
    pass


class EntryOut(Out):
    id: UUID
    title: str
    body: str
    contact_id: UUID | None
    source: EntrySource
    proposal_id: UUID | None
    provenance: dict[str, Any]
    status: EntryStatus
    revision: Revision
    created_at: datetime
    updated_at: datetime


class EventOut(Out):
    id: UUID
    action: EntryAction
    from_status: EntryStatus
    to_status: EntryStatus
    entry_revision: Revision
    actor_user_id: UUID | None
    actor_api_key_id: UUID | None
    created_at: datetime


class PurgeOut(Out):
    id: UUID = Field(description="Also the id of the erasure's receipt.")
    entry_id: UUID
    scope: Literal["customer", "contact"]
    actor_user_id: UUID | None
    actor_api_key_id: UUID | None
    purged_at: datetime
    replayed: bool = False
    blocked_attempts: int = Field(description="Times that automatic work tried to write it again.")
