"""What a proposal says: an action, what it selects, and the action's own parameters."""

from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Annotated, Any, ClassVar, Literal, Self
from uuid import UUID
from zoneinfo import ZoneInfo

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    WithJsonSchema,
    model_validator,
)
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
from balcao.commerce.schemas import MAX_BATCH, Quantity, Selection, Title, check_one_of
from balcao.core.api_shapes import In
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.models import now

_EXAMPLE: JsonDict = {
    "action": "product.reprice",
    "select": {"all": True},
    "params": {"percent": 8},
}


class ChangeSelection(Selection):
    idle_days: int | None = Field(
        default=None, ge=1, le=730, description="In stock, and with no sale in that many days."
    )


class Proposal(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra={"examples": [_EXAMPLE]})

    action: ActionName
    select: ChangeSelection = ChangeSelection()
    params: dict[str, Any] = {}
    session_id: UUID | None = None
    follow_up: str | None = Field(
        default=None,
        max_length=4000,
        description="What the session's assistant is to do once the change has been applied.",
    )


class Params(In):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    @classmethod
    def read(cls, given: Mapping[str, Any], about: str = "") -> Self:
        """Like `model_validate`, with a refusal that people can read."""
        try:
            return cls.model_validate(dict(given))
        except ValidationError as error:
            problems = [
                ": ".join([*(str(part)[:60] for part in problem["loc"][:1]), problem["msg"]])
                for problem in error.errors()[:5]
            ]
            raise Invalid(about + "; ".join(problems)) from error

    def in_zone(self, zone: ZoneInfo) -> Self:
        """The same, with every day or local time made an instant."""
        return self


#: Each has a `sku` or an `id`, and that product's own parameters.
Items = Annotated[list[dict[str, Any]] | None, Field(min_length=1, max_length=MAX_BATCH)]
Ending = Annotated[int, Field(ge=0, le=99)]


class PerItem(Params):
    """Parameters that may differ for each product."""

    #: An item that gives one of these replaces whichever of them the change gives.
    alternatives: ClassVar[tuple[str, ...]]
    #: What an item cannot give.
    shared: ClassVar[tuple[str, ...]] = ()

    items: Items = None

    def of_item(self, item: Mapping[str, Any]) -> dict[str, Any]:
        """The parameters of one of the `items`, still to be validated."""
        own = {name: value for name, value in item.items() if name not in ("id", "sku")}
        replaced = self.alternatives if own.keys() & self.alternatives else ()
        return self.model_dump(exclude={"items", *replaced}, exclude_none=True) | own

    @model_validator(mode="after")
    def _check_unless_itemised(self) -> Self:
        if not self.items:
            self.check()
        return self

    def check(self) -> None:
        """Raise a `refusal` unless these are all that one product needs."""


class Reprice(PerItem):
    alternatives = ("percent", "amount_cents", "price_cents", "markup")

    percent: Number | None = Field(default=None, description="Negative lowers.")
    amount_cents: SignedCents | None = None
    price_cents: SignedCents | None = None
    markup: Annotated[Number, Field(gt=0, le=1000)] | None = Field(
        default=None, description="Times the cost."
    )
    ending: Ending | None = Field(default=None, description="90 rounds up to x,90.")
    sale: Literal["move", "keep"] | None = Field(
        default=None, description="keep: list price alone."
    )

    @property
    def moves_sale(self) -> bool:
        return bool(self.percent or self.amount_cents) and self.sale != "keep"

    def check(self) -> None:
        if self.sale == "move" and not self.moves_sale:
            raise refusal(_("A sale price moves only by percent or amount_cents."))
        if self.ending is None or any(
            getattr(self, name) is not None for name in self.alternatives
        ):
            check_one_of(self, *self.alternatives)
        if (self.price_cents is not None and self.price_cents <= 0) or (self.percent or 0) <= -100:
            raise refusal(_("A price must be above zero."))
        if 0 in (self.percent, self.amount_cents) and self.ending is None:
            raise refusal(_("A change of zero changes no price."))


class Update(PerItem):
    alternatives = ("stock", "stock_delta")

    stock: int | None = Field(default=None, ge=0, le=1_000_000_000, strict=True)
    stock_delta: int | None = Field(default=None, ge=-1_000_000, le=1_000_000, strict=True)
    active: bool | None = None
    description: str | None = Field(default=None, min_length=1, max_length=20_000)

    def check(self) -> None:
        if {self.stock, self.active, self.description} == {None} and not self.stock_delta:
            raise refusal(_("Give stock, active, stock_delta or description."))
        if self.stock_delta is not None:
            check_one_of(self, "stock", "stock_delta")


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
    #: A day or a time, in the store's time zone. Missing is now.
    starts_at: Moment | None = None
    ends_at: Moment | None = Field(default=None, description="A day is included.")

    def _check_discount(self, *names: str) -> None:
        check_one_of(self, *names)
        if self.discount_pct == Decimal(100):
            raise refusal(_("A price must be above zero."))

    def in_zone(self, zone: ZoneInfo) -> Self:
        start = self.starts_at and as_instant(self.starts_at, zone, days_later=0)
        end = self.ends_at and as_instant(self.ends_at, zone, days_later=1)
        if start and end and end <= start:
            raise Invalid(_("The end must come after the start."))
        if end and end <= now():
            raise Invalid(_("The end is in the past."))
        return self.model_copy(update={"starts_at": start, "ends_at": end})


class NewPromotion(NewOffer, PerItem):
    alternatives = ("discount_pct", "amount_cents", "price_cents")
    shared = ("name", "starts_at", "ends_at", "min_margin_pct")

    name: Title
    price_cents: PositiveCents | None = None
    ending: Ending | None = None
    up_to: bool | None = Field(
        default=None, description="Each gets the most that rules allow, up to any discount_pct."
    )
    #: A margin rule for this change alone.
    min_margin_pct: Annotated[Number, Field(ge=0, lt=100)] | None = None

    @property
    def prices_each(self) -> bool:
        """Whether no single discount describes it, so that each product gets a fixed price."""
        return bool(self.items or self.up_to) or self.ending is not None

    def check(self) -> None:
        has_no_cap = self.discount_pct in (None, 100) and not (
            self.amount_cents or self.price_cents
        )
        if not (self.up_to and has_no_cap):
            self._check_discount(*self.alternatives)


class NewCoupon(NewOffer):
    code: str = Field(pattern=r"^\S{1,60}$")
    min_order_cents: Cents | None = None
    per_customer: Quantity | None = None
    max_uses: Quantity | None = None
    free_shipping: bool | None = None
    public: bool | None = Field(default=None, description="Agents may offer it.")
    #: Whether it applies on top of a promotion.
    stacks: bool = False

    @model_validator(mode="before")
    @classmethod
    def _has_one_discount(cls, given: object) -> object:
        if isinstance(given, dict) and "items" in given:
            raise refusal(_("A coupon has one discount. For a value on each, use a promotion."))
        return given

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.discount_pct or self.amount_cents or not self.free_shipping:
            self._check_discount("discount_pct", "amount_cents")
        return self
