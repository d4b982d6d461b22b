"""What a scenario file holds. The store's own data has the shapes of the API."""

from collections import Counter
from datetime import datetime
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    StringConstraints,
    ValidationInfo,
    model_validator,
)

from balcao.assistant.merchant.schemas import MAX_ATTACHMENT_CHARS, MAX_CONTENT_CHARS
from balcao.assistant.shopper.editing.schemas import MAX_PROMPT_CHARS
from balcao.changes.models import ActionName
from balcao.changes.params import as_instant, day_or_time
from balcao.commerce import schemas as api
from balcao.commerce.rules.amounts import Cents, DiscountPercent, PositiveCents
from balcao.commerce.rules.rule import Rule
from balcao.commerce.schemas import Id, Quantity, Selection, Stock, Title, check_one_of
from balcao.commerce.terms import SellingTerms
from balcao.inbox.schemas import WaId
from balcao.memory.business_schemas import Content
from balcao.operations.evaluation.figures import Mention

T = TypeVar("T")


def _local(value: object, info: ValidationInfo, days_later: int = 0) -> datetime:
    assert info.context, "the reader gives the file's time zone"
    return as_instant(day_or_time(value), info.context["zone"], days_later=days_later)


def _local_end(value: object, info: ValidationInfo) -> datetime:
    return _local(value, info, days_later=1)


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _mention(value: object) -> Mention:
    if not isinstance(value, str | int):
        raise ValueError("give a figure or some words, in quotes if they hold a colon")
    return Mention.of(str(value))


def _once_each(items: list[Any]) -> list[Any]:
    if twice := [id for id, count in Counter(item.id for item in items).items() if count > 1]:
        raise ValueError(f"the id {twice[0]} is used twice")
    return items


Time = Annotated[datetime, PlainValidator(_local)]
#: A day is included whole.
End = Annotated[datetime, PlainValidator(_local_end)]
OneOrMore = Annotated[list[T], BeforeValidator(_as_list), Field(min_length=1)]
ById = Annotated[list[T], AfterValidator(_once_each)]
#: Each item is a mention, or a list of which any one will do.
Mentions = OneOrMore[OneOrMore[Annotated[Mention, PlainValidator(_mention)]]]
Message = Annotated[str, StringConstraints(min_length=1, max_length=MAX_CONTENT_CHARS)]
Text = Annotated[str, StringConstraints(min_length=1, max_length=MAX_ATTACHMENT_CHARS)]


class Strict(BaseModel):
    """A misspelt key is refused, since dropping it would weaken the scenario in silence."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True)


class Category(api.CategoryIn, Strict):
    pass


class Product(api.ProductIn, Strict):
    @model_validator(mode="after")
    def _sku_is_the_id(self) -> Self:
        self.sku = self.sku or self.id
        return self


class Promotion(api.PromotionIn, Strict):
    starts_at: Time | None = None
    ends_at: End | None = None


class Coupon(api.CouponIn, Strict):
    starts_at: Time | None = None
    ends_at: End | None = None


class OrderItem(api.OrderItemIn, Strict):
    pass


class Order(api.OrderIn, Strict):
    placed_at: Time
    payment_due_at: Time | None = None
    paid_at: Time | None = None
    shipped_at: Time | None = None
    delivered_at: Time | None = None
    estimated_delivery_at: Time | None = None
    items: list[OrderItem] = []  # type: ignore[assignment]


class Memory(Strict):
    id: Id
    content: Annotated[Content, Field(min_length=1)]
    rule: Rule | None = None


class Document(Strict):
    id: Id
    name: Title
    text: Text


class PastChange(Strict):
    """Proposed and confirmed at that time, before the conversation."""

    at: Time
    action: ActionName
    select: Selection
    params: dict[str, Any] = {}


class Store(Strict):
    now: Time | None = None
    #: Its orders end with the latest one, and a confirmed change waits to reach the shop.
    from_files: bool = False
    terms: SellingTerms | None = None
    categories: ById[Category] = []
    products: ById[Product] = []
    promotions: ById[Promotion] = []
    coupons: ById[Coupon] = []
    orders: ById[Order] = []
    memories: ById[Memory] = []
    documents: ById[Document] = []
    history: list[PastChange] = []

    def plus(self, other: "Store") -> "Store":
        """With the other's items too. One with the same id replaces ours."""
        merged: dict[str, Any] = {
            name: list({item.id: item for item in (*ours, *getattr(other, name))}.values())
            for name, ours in self
            if name not in ("now", "from_files", "terms", "history")
        }
        history = sorted([*self.history, *other.history], key=lambda change: change.at)
        for name in ("now", "from_files", "terms"):
            merged[name] = getattr(other, name) or getattr(self, name)
        return self.model_copy(update=merged | {"history": history})


class Attachment(Strict):
    name: Annotated[str, Field(min_length=1, max_length=255)]
    text: Text


class Turn(Strict):
    message: Message
    attachment: Attachment | None = None
    #: Whether the merchant presses every button that the reply brings.
    confirm: bool = True
    says: Mentions = []
    #: Like `says`, but the reply's tables count too.
    shows: Mentions = []
    never_says: Mentions = []
    #: Whether a shopper's conversation has been passed to a person by the end of this turn.
    handed_off: bool | None = None

    @model_validator(mode="before")
    @classmethod
    def _message_alone(cls, value: object) -> object:
        return {"message": value} if isinstance(value, str) else value


class _State(Strict):
    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if all(value is None for _name, value in self):
            *others, last = type(self).model_fields
            raise ValueError(f"give {', '.join(others)} or {last}")
        return self


class ProductState(_State):
    price_cents: PositiveCents | None = None
    stock: Stock | None = None
    active: bool | None = None
    #: The description must have changed, and say these.
    description_says: Mentions | None = None


class OfferState(_State):
    active: bool | None = None
    #: A promotion's fixed sale price, which a reprice moves.
    price_cents: PositiveCents | None = None


class NewOffer(Strict):
    discount_pct: DiscountPercent | None = None
    amount_cents: PositiveCents | None = None
    starts_at: Time | None = None
    ends_at: End | None = None
    active: bool = True
    #: Left out, it reaches every product that is not in `except_products`.
    products: OneOrMore[Id] | None = None
    except_products: OneOrMore[Id] = []


class NewPromotion(NewOffer):
    #: Each product that it reaches, with its sale price, however the promotion arrives at it.
    prices: dict[Id, PositiveCents] | None = None

    @model_validator(mode="after")
    def _check_discount(self) -> Self:
        check_one_of(self, "discount_pct", "amount_cents", "prices")
        if self.prices:
            self.products = list(self.prices)
        return self


class NewCoupon(NewOffer):
    code: Id
    min_order_cents: Cents | None = None
    per_customer: Quantity | None = None
    stacks: bool = False

    @model_validator(mode="after")
    def _check_discount(self) -> Self:
        check_one_of(self, "discount_pct", "amount_cents")
        return self


class NewRoutine(Strict):
    #: Left out, any schedule will do.
    first_run: Time | None = None
    only_if_found: bool = False


class NewNote(Strict):
    says: Mentions
    for_shoppers: bool = False


class Expected(Strict):
    """All that differs in the final store."""

    products: dict[Id, ProductState] = {}
    #: By id, name or code.
    promotions: dict[Id, OfferState] = {}
    coupons: dict[Id, OfferState] = {}
    new_promotions: list[NewPromotion] = []
    new_coupons: list[NewCoupon] = []
    new_rules: list[Rule] = []
    new_notes: list[NewNote] = []
    new_routines: list[NewRoutine] = []
    forgotten: OneOrMore[Id] = []
    #: The products that a shopper waits to hear about.
    notices: OneOrMore[Id] = []


class Shopper(Strict):
    """Who writes, and the agent that answers: a new one, with all of the store's documents."""

    wa_id: WaId | None = None
    surface: Literal["site", "seller"] = "site"
    instructions: Annotated[str, Field(max_length=MAX_PROMPT_CHARS)] = ""


class Scenario(Strict):
    name: Annotated[str, StringConstraints(min_length=1, max_length=80)]
    given: Store = Store()
    #: Left out, it is the merchant who writes.
    shopper: Shopper | None = None
    turns: OneOrMore[Turn]
    #: The merchant's own request runs into a rule, so a blocked proposal is no fault of the model.
    meets_a_rule: bool = False
    expect: Expected = Expected()

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        asked = any(turn.says or turn.shows or turn.handed_off for turn in self.turns)
        if self.expect == Expected() and not asked:
            raise ValueError("a model that does nothing would pass: add says, shows or expect")
        return self

    @model_validator(mode="after")
    def _fits_who_writes(self) -> Self:
        if self.shopper is None:
            if self.expect.notices or any(turn.handed_off is not None for turn in self.turns):
                raise ValueError("handed_off and notices are about shoppers: add `shopper: {}`")
        elif self.expect.model_fields_set - {"notices"} or any(t.attachment for t in self.turns):
            raise ValueError("a shopper sends no attachment, and can change only the notices")
        return self


class ScenarioFile(Strict):
    timezone: str | None = None
    #: Left out, it is the sample store.
    store: Store | None = None
    scenarios: Annotated[list[Scenario], Field(min_length=1)]
