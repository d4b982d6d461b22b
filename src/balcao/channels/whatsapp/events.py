"""The shapes of Meta's webhook events. One item that does not fit never costs the others."""

import logging
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
)

from balcao.core.models import now

M = TypeVar("M", bound=BaseModel)

log = logging.getLogger(__name__)


def _storable(value: object) -> object:
    """No database takes NUL, or the half of an emoji that a cut name can end in."""
    if isinstance(value, str):
        return value.encode(errors="ignore").decode().replace("\0", "")
    return value


def _moment(seconds: object) -> datetime:
    """A time that is unreadable or ahead of ours counts as now."""
    text = str(seconds)
    known = text.isdecimal() and len(text) <= 10
    return min(datetime.fromtimestamp(int(text), UTC), now()) if known else now()


Text = Annotated[str, BeforeValidator(_storable)]
Id = Annotated[Text, Field(min_length=1, max_length=512)]
OptionalId = Annotated[
    Annotated[Text, Field(max_length=512)] | None, AfterValidator(lambda text: text or None)
]
Moment = Annotated[datetime, BeforeValidator(_moment), Field(default_factory=now)]


class Shape(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class Profile(Shape):
    name: Text | None = None
    username: Text | None = None


class Person(Shape):
    wa_id: OptionalId = None
    user_id: OptionalId = None
    parent_user_id: OptionalId = None
    profile: Profile = Profile()


class Context(Shape):
    id: OptionalId = None


class Incoming(Shape):
    """A shopper's message, or the echo of one that staff sent. Its content is under its `type`."""

    model_config = ConfigDict(extra="allow")

    id: Id
    type: Text = "unsupported"
    timestamp: Moment
    sender: OptionalId = Field(default=None, alias="from")
    from_user_id: OptionalId = None
    to: OptionalId = None
    to_user_id: OptionalId = None
    group_id: OptionalId = None
    context: Context | None = None

    @property
    def content(self) -> Any:
        return (self.model_extra or {}).get(self.type)


class Deletion(Shape):
    original_message_id: Id


class Pricing(Shape):
    billable: bool | None = None
    type: Text | None = None
    category: Text = "service"


class Failure(Shape):
    code: int


class StatusEvent(Shape):
    id: Id
    status: Text
    biz_opaque_callback_data: Text = ""
    pricing: Pricing | None = None
    errors: list[Failure] = []


class Preference(Person):
    value: Text


class Metadata(Shape):
    phone_number_id: Id


class Value(Shape):
    metadata: Metadata
    contacts: list[Any] = []
    messages: list[Any] = []
    message_echoes: list[Any] = []
    statuses: list[Any] = []
    user_preferences: list[Any] = []


class _Change(Shape):
    value: dict[str, Any]


class _Entry(Shape):
    changes: list[Any] = []


class Envelope(Shape):
    entry: list[Any] = []

    def values(self) -> Iterator[Value]:
        """Those about a number. Events about the account or its templates name none."""
        for entry in each(_Entry, self.entry):
            changes = each(_Change, entry.changes)
            yield from each(Value, (one.value for one in changes if "metadata" in one.value))


def each(shape: type[M], items: Iterable[Any]) -> Iterator[M]:
    for item in items:
        try:
            yield shape.model_validate(item)
        except ValidationError:
            log.warning("a WhatsApp event was unreadable", extra={"shape": shape.__name__})
