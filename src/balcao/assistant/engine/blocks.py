"""The fenced `vi:` blocks of a reply. Only the server writes them; imitations are escaped."""

import json
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple
from uuid import UUID

from pydantic import BaseModel
from pydantic_core import to_json

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

#: `money` is in cents, and `percent` is 15 for 15%.
Unit = Literal["text", "number", "money", "percent"]

_BLOCK = re.compile(r"^```vi:([a-z_]+)\n(.*)\n```$", re.MULTILINE)


def _fenced(name: str, body: str) -> str:
    # One line with no fence character, so that no name inside can end it or start another.
    body = body.replace("`", r"\u0060").replace("~", r"\u007e")
    return f"```vi:{name}\n{body}\n```"


class Block(BaseModel):
    name: ClassVar[str]

    def fenced(self) -> str:
        return _fenced(self.name, self.model_dump_json())


class Confirm(Block):
    """A change that waits for a person."""

    name = "confirm"

    change_id: UUID
    summary: str
    status: str
    total: int
    blocked: int


class Memory(Block):
    """A memory that waits for a person. Its text stays with the suggestion, to be erased there."""

    name = "memory"

    suggestion_id: UUID
    status: str


class ProposedRoutine(Block):
    """A routine that waits for its person."""

    name = "routine"

    routine_id: UUID
    summary: str
    status: str


class Choices(Block):
    """Messages that the reader may send next, to be shown as buttons."""

    name = "choices"

    options: list[str]


class Column(BaseModel):
    label: str
    unit: Unit = "text"


class Table(Block):
    name = "table"

    title: str
    columns: list[Column]
    rows: list[list[str | int | float | None]]
    #: The API's path to all the rows as a workbook.
    download: str | None = None


class Series(BaseModel):
    name: str
    values: list[int | float | None]


class Chart(Block):
    name = "chart"

    title: str
    kind: Literal["bar", "line"] = "bar"
    unit: Unit = "number"
    labels: list[str]
    series: list[Series]


class FoundBlock(NamedTuple):
    name: str
    data: dict[str, Any]

    def fenced(self) -> str:
        return _fenced(self.name, to_json(self.data).decode())


def split_blocks(content: str) -> Iterator[str | FoundBlock]:
    """The Markdown and the blocks of an assistant's reply, in order. Not for users' text."""
    position = 0
    for match in _BLOCK.finditer(content):
        if text := content[position : match.start()].strip("\n"):
            yield text
        yield FoundBlock(match[1], json.loads(match[2]))
        position = match.end()
    if text := content[position:].strip("\n"):
        yield text


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["fence", "code", "blockquote", "list"])


def closing_fence(text: str) -> str:
    """What ends a code fence that `text` leaves open, which would swallow a block after it."""
    if "```" not in text and "~~~" not in text:
        return ""
    last = _markdown().parse(f"{text}\n\nx")[-1]
    return f"\n{last.markup}" if last.type == "fence" else ""


class BlockEscaper:
    """Turns `vi:name` into `vi-name` in text that arrives in pieces.

    Markdown also reads `vi&#58;name` and `vi\\:name` after a fence, so there a hyphen goes before
    any escape or invisible character that could complete the word.
    """

    def __init__(self) -> None:
        self._recent = "   "
        #: The start of the word after a fence, for as long as it could become `vi`.
        self._info: str | None = None
        self._holding_colon = False

    def feed(self, text: str) -> str:
        return "".join(map(self._take, text))

    def flush(self) -> str:
        held, self._holding_colon = self._holding_colon, False
        return ":" if held else ""

    def _take(self, char: str) -> str:
        if char == "\0" or "\ud800" <= char <= "\udfff":  # No database stores these.
            return ""
        # A colon after "vi" waits for one character: "eu vi: nada" is only Portuguese.
        out = self.flush()
        if out and char.isalpha():
            out = "-"
        if self._info is not None:
            out += self._after_fence(self._info, char)
        elif char == ":" and self._recent[1:].lower() == "vi" and not self._recent[0].isalnum():
            self._holding_colon = True
        else:
            out += char
        self._recent = self._recent[1:] + char
        if self._recent in ("```", "~~~"):
            self._info = ""
        return out

    def _after_fence(self, info: str, char: str) -> str:
        self._info = None
        if char == ":" and info == "vi":
            return "-"
        if not info and char.isspace() and char not in "\r\n":
            self._info = info
        elif "vi".startswith(info + char.lower()):
            self._info = info + char.lower()
        elif char in "&\\" or unicodedata.category(char) == "Cf":
            return "-" + char
        return char
