from datetime import datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

from balcao.assistant.engine.reply import Call
from balcao.assistant.engine.tools import Citation
from balcao.core.api_shapes import Out, absent_if_empty

MAX_CONTENT_CHARS = 32_000
MAX_ATTACHMENT_CHARS = 200_000
MAX_PAGE = 500

#: Clients in languages with zero values send "" for a field that they do not use.
_Blank = BeforeValidator(lambda value: None if value == "" else value)
_Flag = Annotated[bool, BeforeValidator(lambda value: False if value is None else value)]
Title = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
Mode = Literal["model", "builtin"]


class SessionCreate(BaseModel):
    title: Title | None = Field(default=None, description="Left out, the first message names it.")


class SessionRename(BaseModel):
    title: Annotated[Title, Field(min_length=1)]


class SessionOut(Out):
    id: UUID
    title: str
    created_at: datetime
    updated_at: datetime


class SessionDetail(SessionOut):
    busy: bool = Field(description="A reply is being written.")


class SessionList(BaseModel):
    sessions: list[SessionOut]
    total: int = Field(description="All of this user's sessions, on this page or not.")


class MessageOut(BaseModel):
    id: UUID
    session_id: UUID
    role: Literal["user", "assistant"]
    content: str
    metadata: dict[str, Any]
    tokens_input: int | None = absent_if_empty()
    tokens_output: int | None = absent_if_empty()
    cost_centavos: int | None = absent_if_empty()
    created_at: datetime


class MessageList(BaseModel):
    messages: list[MessageOut]
    total: int = Field(description="How many were returned.")
    has_more: bool = Field(description="There are older messages.")


class Streamed(BaseModel):
    stream: _Flag = False


class MessageSend(Streamed):
    model_config = ConfigDict(json_schema_extra={"examples": [{"content": "Quanto vendi hoje?"}]})

    content: str | None = Field(default=None, max_length=MAX_CONTENT_CHARS)
    surface: Annotated[Literal["lateral", "conversa"] | None, _Blank] = None
    voice: _Flag = False
    can_capture_page: _Flag = False
    page_image: str | None = None
    attachment_image: str | None = None
    attachment_text: str | None = Field(default=None, max_length=MAX_ATTACHMENT_CHARS)
    attachment_filename: str | None = Field(default=None, max_length=255)

    @property
    def text(self) -> str:
        return self.content or ""


class TurnReply(BaseModel):
    session_id: UUID
    message_id: UUID | None = Field(description="Null when the page's capture is needed first.")
    user_message_id: UUID | None = Field(description="Null in a continuation.")
    content: str
    prompt_tokens: int
    output_tokens: int
    cost_centavos: int | None = Field(default=None, exclude_if=lambda cost: cost is None)
    tool_calls: list[Call]
    citations: list[Citation]
    needs_page_capture: bool = False
    mode: Mode
    model: str


class Truncation(BaseModel):
    from_message_id: Annotated[UUID | None, _Blank] = None


class Done(BaseModel):
    ok: bool = True


class Attachment(BaseModel):
    attachment_filename: str
    attachment_text: str | None = absent_if_empty()
    attachment_image: str | None = absent_if_empty()


class ShortcutOut(BaseModel):
    id: str
    text: str = Field(description="Send it as a message.")


class ShortcutList(BaseModel):
    shortcuts: list[ShortcutOut]
