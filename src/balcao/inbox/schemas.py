import re
from datetime import datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from pydantic import (
    AfterValidator,
    AliasPath,
    BaseModel,
    BeforeValidator,
    Field,
    StringConstraints,
    computed_field,
)

from balcao.core.api_shapes import In, Instant, Name, NoFlags, Out
from balcao.inbox.cards import Cards
from balcao.inbox.models import Author, Channel, HandoffReason, MediaState, OwedBy, Rating, Status
from balcao.inbox.paging import CursorQuery


def _e164_digits(number: str) -> str:
    digits = re.sub(r"[+()\s.-]", "", number)
    # "(11) 99999-0000" starts at its area code, and would pass for another country's number.
    local = re.match(r"\s*\(\d\d\)", number) and len(digits) <= 11
    if local or not re.fullmatch(r"[1-9][0-9]{6,14}", digits):
        raise ValueError("use the number with its country code, such as 5511999990000")
    return digits


#: A channel gives an empty name for someone who has set none.
_BLANK = BeforeValidator(lambda text: None if isinstance(text, str) and not text.strip() else text)

WaId = Annotated[str, StringConstraints(max_length=32), AfterValidator(_e164_digits)]
#: WhatsApp's business-scoped id, which stands for the `wa_id` of someone who shows no number.
UserId = Annotated[str, StringConstraints(pattern=r"^[A-Z]{2}\.[A-Za-z0-9.]{1,140}$")]
Phone = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=32)]
MessageText = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=20_000)
]
#: A date alone stands for its start in UTC.
Moment = Annotated[
    Instant, BeforeValidator(lambda text: re.sub(r"^\d{4}-\d\d-\d\d$", r"\g<0>T00:00Z", str(text)))
]
Color = Literal["zinc", "green", "amber", "pink"]


class InStore(In):
    customer_id: UUID | None = Field(default=None, description="For a token with several stores.")


class StageCreate(InStore):
    label: Name
    color: Color = "zinc"
    key: Name | None = None


class StageChanges(NoFlags):
    label: Name | None = None
    color: Color | None = None
    position: int | None = Field(default=None, ge=0, le=1000)


class StageOut(Out):
    id: UUID
    label: str
    color: str
    key: str | None
    position: int


class ContactCreate(InStore):
    wa_id: WaId
    profile_name: Annotated[Name | None, _BLANK] = None
    display_name: Annotated[Name | None, _BLANK] = None
    phone: Annotated[Phone | None, _BLANK] = None


class ContactChanges(BaseModel):
    """A field that is left out stays as it is, and null clears it."""

    profile_name: Annotated[Name | None, _BLANK] = None
    display_name: Annotated[Name | None, _BLANK] = None
    phone: Annotated[Phone | None, _BLANK] = None
    stage_id: UUID | None = None


class ContactQuery(CursorQuery):
    wa_id: UserId | WaId | None = None
    stage_id: UUID | None = None
    wa_id_contains: Name | None = None
    profile_name_contains: Name | None = None
    created_after: Moment | None = Field(default=None, description="At or after.")
    created_before: Moment | None = Field(default=None, description="At or before.")
    has_customer: bool | None = Field(default=None, description="True of every contact.")


def _at(*path: str) -> Any:
    """A field that is read from a related row or from a profile, and is null when absent."""
    return Field(default=None, validation_alias=AliasPath(*path))


class _WhatsAppUser(Out):
    number: str | None = Field(validation_alias="wa_id", exclude=True)
    phone: str | None
    user_id: str | None = _at("profile", "user_id")
    username: str | None = _at("profile", "username")

    @computed_field
    def wa_id(self) -> str | None:
        """Their number, or else their business-scoped id. Null for a visitor of the site."""
        return self.number or self.user_id


class ContactOut(_WhatsAppUser):
    id: UUID
    customer_id: UUID = Field(validation_alias="store_id")
    profile_name: str | None
    display_name: str | None
    parent_user_id: str | None = _at("profile", "parent_user_id")
    phone_number_id: UUID | None = _at("profile", "phone_number_id")
    last_seen_at: datetime | None
    opted_out_at: datetime | None
    stage: StageOut | None
    created_at: datetime


class ConversationQuery(CursorQuery):
    status: Literal["active", "ended"] | None = None
    contact: UUID | Name | None = Field(
        default=None,
        union_mode="left_to_right",
        description="A contact's id or `wa_id`, or a part of their name or number.",
    )
    phone_number: Name | None = Field(default=None, description="Used when `contact` is absent.")
    agent_id: UUID | None = None
    handed_off: bool | None = None
    owed_by: OwedBy | None = None
    q: Name | None = Field(
        default=None, description="Words of a message or a name, or a phone or order number."
    )


class ConversationChanges(BaseModel):
    status: Literal["active", "ended"] | None = None
    handed_off: bool | None = Field(
        default=None, description="True gives it to a person, and false back to the agent."
    )


class ContactSummary(_WhatsAppUser):
    name: str | None


class ConversationOut(Out):
    id: UUID
    customer_id: UUID = Field(validation_alias="store_id")
    contact_id: UUID
    contact: ContactSummary
    agent_id: UUID
    status: Literal["active", "ended"]
    channel: Channel
    window_expires_at: datetime | None = Field(description="After it, only a template is sent.")
    phone_number_id: UUID | None = _at("contact", "profile", "phone_number_id")
    phone_number_meta_id: str | None = _at("contact", "profile", "phone_number_meta_id")
    display_phone_number: str | None = _at("contact", "profile", "display_phone_number")
    message_count: int
    owed_by: OwedBy = Field(description="Who owes the contact the next message.")
    waiting_since: datetime | None = Field(description="Since when the team has owed it.")
    handed_off_at: datetime | None
    handoff_reason: HandoffReason | None
    taken_over_at: datetime | None = Field(description="While it is set, the agent stays silent.")
    order_number: str | None = Field(description="The order that the contact last spoke of.")
    order_proved: bool = Field(description="Whether they proved that they are its buyer.")
    last_message_at: datetime | None
    closed_at: datetime | None
    created_at: datetime


class MessageQuery(CursorQuery):
    conversation_id: UUID | None = None
    direction: Literal["inbound", "outbound"] | None = None
    status: Name | None = None
    message_type: Name | None = None
    has_media: bool | None = None


class PersonReply(BaseModel):
    content: MessageText
    operation_key: UUID | None = Field(default=None, description="Makes a repeat safe.")


class ReplyRating(BaseModel):
    message_id: UUID
    rating: Rating | None = Field(description="Null takes the thumb back.")


class TextBody(BaseModel):
    body: str


class MessageContent(BaseModel):
    body: str
    text: TextBody


class MessageOut(Out):
    id: UUID
    conversation_id: UUID
    contact_id: UUID | None = _at("conversation", "contact_id")
    phone_number_id: UUID | None = _at("conversation", "contact", "profile", "phone_number_id")
    channel: Channel
    direction: Literal["inbound", "outbound"]
    author: Author
    type: str
    status: Status
    error_code: str | None
    external_id: str | None
    wa_timestamp: datetime | None = Field(validation_alias="sent_at")
    cost_micros: int | None = Field(description="At list price, in millionths of a real.")
    revoked_at: datetime | None = _at("details", "revoked_at")
    reply_to: str | None = _at("details", "reply_to")
    media_state: MediaState | None
    media_type: str | None
    media_description: str | None
    body: str = Field(exclude=True)
    cards: Cards
    user_id: UUID | None
    execution_id: UUID | None
    rating: Rating | None
    created_at: datetime

    @computed_field
    def content(self) -> MessageContent:
        return MessageContent(body=self.body, text=TextBody(body=self.body))

    @computed_field
    def wamid(self) -> str | None:
        return self.external_id if self.channel == "whatsapp" else None

    @computed_field
    def source(self) -> str:
        return self.channel

    @computed_field
    def event_at(self) -> datetime:
        return self.wa_timestamp or self.created_at

    @computed_field
    def context(self) -> dict[str, str] | None:
        return {"id": self.reply_to} if self.reply_to else None

    @computed_field
    def error(self) -> dict[str, str] | None:
        return {"code": self.error_code} if self.error_code else None

    @computed_field
    def has_media(self) -> bool:
        return self.media_state is not None
