from datetime import date, datetime
from typing import Any, Literal, Self
from uuid import UUID

from pydantic import BaseModel, Field, model_validator

from balcao.assistant.engine.tools import Citation
from balcao.assistant.shopper.models import ExecutionMode, ExecutionStatus, Subject
from balcao.commerce.reports.periods import NamedPeriod
from balcao.core.api_shapes import ForCustomer, Out, PageQuery
from balcao.inbox.cards import Cards
from balcao.inbox.models import HandoffReason
from balcao.inbox.schemas import MessageText


class ShopperMessage(ForCustomer):
    contact_id: UUID
    conversation_id: UUID | None = None
    content: MessageText | Literal[""] = Field(description="It may be empty beside an `image`.")
    image: str | None = Field(default=None, description="A photo, as a base64 data URL.")
    stream: bool = False
    operation_key: UUID | None = Field(default=None, description="Makes a repeat safe.")

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.content or self.image):
            raise ValueError("content must not be empty")
        return self


class PreviewMessage(BaseModel):
    role: Literal["user", "assistant"]
    content: MessageText


class Preview(ForCustomer):
    version_id: UUID
    operation_key: UUID
    messages: list[PreviewMessage] = Field(min_length=1, max_length=200)

    @model_validator(mode="after")
    def _ends_with_a_question(self) -> Self:
        if self.messages[-1].role != "user":
            raise ValueError("the last message must be the user's")
        return self


class Approval(ForCustomer):
    content: MessageText | None = Field(default=None, description="Sent instead of the draft.")


class ReplyDecision(ForCustomer):
    decision: Literal["approve", "reject"]
    agent_id: UUID | None = None


class ExecutionQuery(PageQuery, ForCustomer):
    agent_id: UUID | None = None
    conversation_id: UUID | None = None
    status: ExecutionStatus | None = None


class OutcomesQuery(ForCustomer):
    period: NamedPeriod = Field(default="last_30_days", description="Used with no `first_day`.")
    first_day: date | None = Field(default=None, ge=date(1990, 1, 1), le=date(2999, 1, 1))
    last_day: date | None = Field(default=None, le=date(2999, 1, 1), description="Included.")
    agent_id: UUID | None = None

    @model_validator(mode="after")
    def _days_in_order(self) -> Self:
        if self.last_day and not (self.first_day and self.first_day <= self.last_day):
            raise ValueError("last_day needs a first_day that is not after it")
        return self


class TracedCall(BaseModel):
    call_id: str
    name: str
    args: dict[str, Any]
    result: Any
    error: str | None
    elapsed_ms: int


class TokenUsage(Out):
    input_tokens: int
    output_tokens: int


class ExecutionFacts(Out):
    id: UUID
    agent_id: UUID
    version_id: UUID
    conversation_id: UUID | None
    message_id: UUID | None
    reply_message_id: UUID | None
    cards: Cards
    status: ExecutionStatus
    mode: ExecutionMode
    provider: str | None = Field(description="`builtin` when no language model wrote the reply.")
    model: str | None
    measurement_status: Literal["measured", "partial", "unavailable"]
    latency_ms: int | None
    finish_reason: str | None
    error_code: str | None
    topic: Subject
    handoff_reason: HandoffReason | None
    handoff_note: str | None = Field(description="What the agent gathered for the team.")
    created_at: datetime
    completed_at: datetime | None


class ExecutionOut(ExecutionFacts):
    """For the store's team. Only `reply`, once `completed`, is meant for the contact."""

    source: Literal["preview", "live", "assisted"]
    reply: str | None
    error: str | None = Field(description="What `error_code` means.")
    tool_trace: list[TracedCall]
    usage: TokenUsage
    cost_centavos: int | None
    run_id: None = None


class CitationGroup(BaseModel):
    execution_id: UUID
    agent_id: UUID
    conversation_id: UUID | None
    updated_at: datetime
    citations: list[Citation]
