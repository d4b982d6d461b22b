from datetime import datetime
from typing import Annotated
from uuid import UUID

from pydantic import Field

from balcao.core.api_shapes import ForCustomer, Out, PageQuery
from balcao.core.outbound import WebUrl
from balcao.webhooks.models import DeliveryStatus, EventType

Events = Annotated[list[EventType], Field(max_length=20, description="Empty for every type.")]


class EndpointCreate(ForCustomer):
    url: WebUrl
    events: Events = Field(default_factory=list)


class EndpointChanges(ForCustomer):
    url: WebUrl | None = None
    events: Events | None = None
    active: bool | None = None


class EndpointOut(Out):
    id: UUID
    url: str
    events: list[str]
    active: bool
    created_at: datetime


class EndpointWithSecret(EndpointOut):
    secret: str = Field(repr=False, description="Shown only this once.")


class DeliveryQuery(ForCustomer, PageQuery):
    status: DeliveryStatus | None = None


class DeliveryOut(Out):
    id: UUID
    endpoint_id: UUID
    type: str
    status: DeliveryStatus
    attempts: int
    response_status: int | None
    last_error: str | None
    attempted_at: datetime | None
    next_attempt_at: datetime | None
    created_at: datetime
