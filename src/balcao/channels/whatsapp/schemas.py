from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from pydantic import BaseModel, Field, StringConstraints

from balcao.core.api_shapes import ForCustomer, Name, Out
from balcao.inbox.schemas import WaId

#: It goes into an address.
MetaId = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[A-Za-z0-9_-]{1,64}$")]
#: It goes into a header.
Secret = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[!-~]{1,2000}$")]


class NumberSave(ForCustomer):
    agent_id: UUID
    phone_number_id: MetaId
    business_account_id: MetaId
    access_token: Secret | None = Field(default=None, description="Left out, the saved one stays.")
    app_secret: Secret | None = Field(default=None, description="Left out, the saved one stays.")
    pin: Annotated[str, StringConstraints(pattern=r"^[0-9]{6}$")] | None = Field(
        default=None, description="Registers a new number with the Cloud API. It is not kept."
    )


class Health(BaseModel):
    status: Literal["ok", "waiting", "failing"]
    code: str
    message: str


class MonthOut(BaseModel):
    delivered: int
    charged: int
    cost_cents: int = Field(description="An estimate, at Meta's list prices for Brazil.")


class Template(BaseModel):
    name: str
    language: str
    category: str
    body: str
    variables: list[str]
    price_micros: int = Field(description="Meta's list price, in millionths of a real.")


class NumberFacts(Out):
    id: UUID
    agent_id: UUID
    phone_number_id: str
    business_account_id: str
    display_phone_number: str | None
    verified_name: str | None
    simulated: bool
    notice_template: Template | None
    heard_at: datetime | None = Field(description="When Meta last sent a signed event.")
    test_status: str | None
    test_error: str | None


class NumberOut(NumberFacts):
    webhook_url: str
    verify_token: str
    health: Health
    month: MonthOut


class TestMessage(ForCustomer):
    to: WaId


class TemplateChoice(BaseModel):
    name: Annotated[str, StringConstraints(min_length=1, max_length=512)]
    language: Name | None = None


class NoticeTemplate(ForCustomer):
    template: TemplateChoice | None


class TemplateMessage(TemplateChoice):
    values: list[Annotated[str, StringConstraints(max_length=1024)]] = Field(
        default=[], max_length=100, description="One for each variable, in order."
    )
    operation_key: UUID | None = Field(default=None, description="Makes a repeat safe.")
