from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, StringConstraints
from pydantic.config import JsonDict

from balcao.assistant.merchant.routines.models import EmailStatus, RoutineStatus, RunStatus
from balcao.core.api_shapes import In, Out

Request = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]
Cron = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
_EXAMPLE: JsonDict = {"request": "Me manda o resumo", "schedule": "0 8 * * MON"}


class RoutineCreate(In):
    model_config = ConfigDict(json_schema_extra={"examples": [_EXAMPLE]})

    request: Request = Field(description="A chat message.")
    schedule: Cron = Field(description="Cron, in the store's time zone.")
    only_if_found: bool = Field(default=False, description="Stay silent when nothing is found.")
    email: bool = Field(default=True, description="Also by e-mail, where the operator set it up.")


class RoutineChanges(In):
    request: Request | None = None
    schedule: Cron | None = None
    only_if_found: bool | None = None
    email: bool | None = None
    status: Literal["active", "paused"] | None = Field(
        default=None, description="`active` also confirms a routine that the chat proposed."
    )


class RunOut(Out):
    id: UUID
    routine_id: UUID
    due_at: datetime
    status: RunStatus
    session_id: UUID | None = Field(description="The chat that holds the answer.")
    error: str | None
    email: EmailStatus | None


class RoutineOut(BaseModel):
    id: UUID
    request: str
    schedule: str
    schedule_text: str
    only_if_found: bool
    email: bool
    status: RoutineStatus
    next_run_at: datetime | None
    last_run: RunOut | None
    created_at: datetime
