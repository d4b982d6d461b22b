from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from pydantic import BaseModel, Field, StrictBool, StringConstraints

from balcao.assistant.engine.summary import Summary
from balcao.assistant.shopper.models import ProposalStatus, ProposalType
from balcao.core.api_shapes import AtRevision, ForCustomer, Out, PageQuery, Revision
from balcao.inbox.schemas import MessageText


class CheckpointOut(Out):
    id: UUID
    agent_id: UUID
    conversation_id: UUID = Field(validation_alias="thread_id")
    execution_id: UUID
    input_hash: str
    through_message_id: UUID
    through_at: datetime
    closed_at: datetime | None = None
    message_count: int
    flushed_entry_ids: list[UUID]
    summary: Summary
    status: Literal["completed"] = Field("completed", description="Only whole ones are kept.")
    error_code: None = None
    created_at: datetime


class ProposalQuery(PageQuery, ForCustomer):
    agent_id: UUID | None = None
    status: ProposalStatus | None = None


class Analysis(ForCustomer):
    agent_id: UUID
    limit: int = Field(default=10, ge=1, le=100, description="The most conversations to read.")


class Decision(AtRevision):
    decision: Literal["apply", "reject"]
    reason: Annotated[str, StringConstraints(max_length=2000)] | None = None


class ProposalOut(Out):
    id: UUID
    agent_id: UUID
    conversation_id: UUID
    execution_id: UUID
    type: ProposalType
    content: str
    reason: str
    evidence: list[UUID] = Field(description="The messages on which it rests.")
    status: ProposalStatus
    revision: int
    memory_entry_id: UUID | None
    decision_reason: str | None
    created_at: datetime


class ImportableConversation(BaseModel):
    id: UUID
    contact_name: str
    closed_at: datetime
    allowed: bool
    revision: Revision
    source_id: UUID | None


class PermissionChange(AtRevision):
    allowed: StrictBool


class PermissionOut(Out):
    conversation_id: UUID = Field(validation_alias="id")
    allowed: bool = Field(validation_alias="import_allowed")
    revision: Revision = Field(validation_alias="import_revision")
    actor_user_id: UUID | None = Field(validation_alias="import_decided_by_user_id")
    actor_api_key_id: UUID | None = Field(validation_alias="import_decided_by_token_id")


class ImportPreview(BaseModel):
    conversation_id: UUID
    allowed: bool
    permission_revision: Revision
    preview_hash: str
    source_fingerprint: str
    text: str
    message_count: int
    redactions: dict[str, int]
    review_required: Literal[True] = True


class Passages(ForCustomer):
    passages: list[Annotated[str, StringConstraints(min_length=1, max_length=5000)]] = Field(
        min_length=1, max_length=100, description="Words as they stand in the preview."
    )


class Hidden(BaseModel):
    receipt_ids: list[UUID] = Field(description="One for each imported source that held them.")


class UnansweredQuestion(BaseModel):
    execution_id: UUID
    agent_id: UUID
    conversation_id: UUID
    text: str = Field(description="With personal data replaced.")
    asked_at: datetime


class Topic(BaseModel):
    question: str = Field(description="The most typical of its questions.")
    count: int
    last_asked_at: datetime
    questions: list[UnansweredQuestion]


class Questions(ForCustomer):
    execution_ids: list[UUID] = Field(min_length=1, max_length=1000)


class FaqPair(BaseModel):
    question: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
    answer: MessageText
    source_id: UUID | None = Field(
        default=None, description="A FAQ. By default the agent's first, or else a new one."
    )


class FaqAnswer(Questions, FaqPair):
    pass


class FaqSaved(BaseModel):
    source_id: UUID
    in_service: bool = Field(
        description="False when the FAQ is only in the agent's draft, which is yet to be published."
    )
