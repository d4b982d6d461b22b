"""What a proposal says: an action, what it selects, and the action's own parameters."""

from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Annotated, Any, Literal, Self
from uuid import UUID
from zoneinfo import ZoneInfo

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema, model_validator
from pydantic.config import JsonDict

from balcao.changes.models import ActionName
from balcao.commerce.rules.amounts import (
    Cents,
    DiscountPercent,
    Number,
    PositiveCents,
    SignedCents,
    refusal,
)
from balcao.commerce.schemas import Quantity, Selection, Title, check_one_of
from balcao.core.api_shapes import In
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.models import now

_EXAMPLE: JsonDict = {
    "action": "product.reprice",
    "select": {"all": True},
    "params": {"percent": 8},
}


class Proposal(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra={"examples": [_EXAMPLE]})

    action: ActionName
    select: Selection = Selection()
    params: dict[str, Any] = {}
    session_id: UUID | None = None
    follow_up: str | None = Field(
        default=None,
        max_length=4000,
        description="What the session's assistant is to do once the change has been applied.",
    )


class Params(In):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    def in_zone(self, zone: ZoneInfo) -> Self:
        """The same, with every day or local time made an instant."""
        return self


class Reprice(Params):
    """One of `percent`, `amount_cents` and `price_cents`, or `ending` alone."""

    percent: Number | None = Field(default=None, description="8 raises by 8%; -8 lowers by 8%.")
    amount_cents: SignedCents | None = Field(default=None, description="Negative lowers.")
    price_cents: SignedCents | None = Field(default=None, description="The new list price.")
    ending: int | None = Field(
        default=None, ge=0, le=99, description="90 moves the result up to the next x,90."
    )
    sale: Literal["move", "keep"] | None = Field(
        default=None, description="keep: list price alone."
    )

    @property
    def moves_sale(self) -> bool:
        return bool(self.percent or self.amount_cents) and self.sale != "keep"

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.sale == "move" and not self.moves_sale:
            raise refusal(_("A sale price moves only by percent or amount_cents."))
        if self.ending is None or {self.percent, self.amount_cents, self.price_cents} != {None}:
            check_one_of(self, "percent", "amount_cents", "price_cents")
        if (self.price_cents is not None and self.price_cents <= 0) or (self.percent or 0) <= -100:
            raise refusal(_("A price must be above zero."))
        if 0 in (self.percent, self.amount_cents) and self.ending is None:
            raise refusal(_("A change of zero changes no price."))
        return self


class Update(Params):
    stock: int | None = Field(default=None, ge=0, le=1_000_000_000, strict=True)
    stock_delta: int | None = Field(default=None, ge=-1_000_000, le=1_000_000, strict=True)
    active: bool | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.stock is None and not self.stock_delta and self.active is None:
            raise refusal(_("Give stock, active or stock_delta."))
        if self.stock_delta is not None:
            check_one_of(self, "stock", "stock_delta")
        return self


def day_or_time(value: object) -> date:
    if isinstance(value, date):
        value = value.isoformat()
    try:
        text = str(value)
        moment = date.fromisoformat(text) if len(text) == 10 else datetime.fromisoformat(text)
    except ValueError:
        moment = None
    if moment is None or not isinstance(value, str) or not 1971 <= moment.year < 8999:
        raise refusal(_("Write a date as 2027-03-31 or 2027-03-31T18:00."))
    return moment


# Not JSON Schema's `date-time`, which needs an offset: a model held to it would write UTC.
Moment = Annotated[
    datetime | date, BeforeValidator(day_or_time), WithJsonSchema({"type": "string"})
]


def as_instant(moment: date, zone: ZoneInfo, *, days_later: int) -> datetime:
    if not isinstance(moment, datetime):
        return datetime.combine(moment + timedelta(days=days_later), time(), zone)
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


class NewOffer(Params):
    discount_pct: DiscountPercent | None = None
    amount_cents: PositiveCents | None = None
    starts_at: Moment | None = Field(
        default=None, description="A day or a time, in the store's time zone. Missing is now."
    )
    ends_at: Moment | None = Field(
        default=None, description="A day is included whole. Missing is no end."
    )

    @model_validator(mode="after")
    def _check(self) -> Self:
        check_one_of(self, "discount_pct", "amount_cents")
        if self.discount_pct == Decimal(100):
            raise refusal(_("A price must be above zero."))
        return self

    def in_zone(self, zone: ZoneInfo) -> Self:
        start = self.starts_at and as_instant(self.starts_at, zone, days_later=0)
        end = self.ends_at and as_instant(self.ends_at, zone, days_later=1)
        if start and end and end <= start:
            raise Invalid(_("The end must come after the start."))
        if end and end <= now():
            raise Invalid(_("The end is in the past."))
        return self.model_copy(update={"starts_at": start, "ends_at": end})


class NewPromotion(NewOffer):
    name: Title


class NewCoupon(NewOffer):
    code: str = Field(pattern=r"^\S{1,60}$")
    min_order_cents: Cents | None = None
    per_customer: Quantity | None = Field(default=None, description="Uses for each customer.")
    stacks: bool = Field(default=False, description="Whether it applies on top of a promotion.")
