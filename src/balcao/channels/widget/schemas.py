import re
from datetime import datetime
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit
from uuid import UUID

from pydantic import AfterValidator, BaseModel, Field, StringConstraints, model_validator

from balcao.core.api_shapes import ForCustomer
from balcao.core.i18n import Language
from balcao.inbox.cards import Cards
from balcao.inbox.models import Author, Rating

MAX_MESSAGE_CHARS = 2000
DAILY_LIMIT = 2000

_DEFAULT_PORTS = {"http": 80, "https": 443}


def origin_of(address: str) -> str:
    """The origin as a browser sends it. `Loja.com.br/produtos` gives `https://loja.com.br`."""
    fault = "use a site's address, such as https://www.loja.com.br"
    try:
        parts = urlsplit(address if "://" in address else f"https://{address}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError as error:
        raise ValueError(fault) from error
    if parts.scheme not in _DEFAULT_PORTS or parts.username or not re.fullmatch(r"[\w.-]+", host):
        raise ValueError(fault)
    shown_port = "" if port in (None, _DEFAULT_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{host}{shown_port}"


Origin = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=500), AfterValidator(origin_of)
]
Origins = Annotated[list[Origin], Field(max_length=20, description="The sites that may use it.")]
Greeting = Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)]
DailyLimit = Annotated[int, Field(ge=1, le=1_000_000)]


class KeyCreate(ForCustomer):
    agent_id: UUID
    origins: Origins
    greeting: Greeting | None = None
    daily_limit: DailyLimit = DAILY_LIMIT


class KeyChanges(ForCustomer):
    origins: Origins | None = None
    greeting: Greeting | None = None
    daily_limit: DailyLimit | None = None


class KeyOut(BaseModel):
    id: UUID
    agent_id: UUID
    key: str
    origins: list[str]
    greeting: str | None
    daily_limit: int
    snippet: str = Field(description="The tag to put in the site's pages.")
    created_at: datetime


class Appearance(BaseModel):
    available: bool
    title: str
    greeting: str
    language: Language
    max_length: int = MAX_MESSAGE_CHARS
    texts: dict[str, str]


class VisitorMessage(BaseModel):
    content: Annotated[
        str, StringConstraints(strip_whitespace=True, max_length=MAX_MESSAGE_CHARS)
    ] = ""
    #: A photo, as a base64 data URL.
    image: str | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.content or self.image):
            raise ValueError("content must not be empty")
        return self


class ShownMessage(BaseModel):
    id: UUID
    author: Author
    text: str
    cards: Cards
    rating: Rating | None
    has_photo: bool


State = Literal["idle", "answering", "waiting"]


class Transcript(BaseModel):
    messages: list[ShownMessage] = []
    #: Whether these are all the messages to show, so that any other leaves the screen.
    whole: bool = True
    #: Who owes the next message: nobody, the agent or a person.
    state: State = "idle"
    #: When the team is back, for a visitor who waits outside its hours.
    notice: str | None = None
    #: Such a visitor can still write after the agent is archived.
    with_team: bool = False
