"""A reply as it is being written. All its text and every tool call pass through here."""

import re
import time
import uuid
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic
from uuid import UUID

from pydantic import BaseModel, Field
from pydantic_core import to_json, to_jsonable_python

from balcao.assistant.engine.blocks import Block, BlockEscaper, closing_fence
from balcao.assistant.engine.tools import C, Citation, Tool, ToolResult
from balcao.core.errors import AppError
from balcao.core.failures import report

#: Takes an event's name and data.
Emit = Callable[[str, dict[str, Any]], None]

MAX_EVENT_RESULT_BYTES = 8000
_MARKER = re.compile(r"\[(\d{1,3}(?:, ?\d{1,3})*)\]")


class Call(BaseModel):
    """One tool call of a turn."""

    id: str
    name: str
    args: dict[str, Any]
    result: Any = None
    error: str | None = None
    elapsed_ms: int = 0
    quotes: list[UUID] = Field(default=[], exclude=True)

    def stored(self) -> dict[str, Any]:
        return {**self.model_dump(mode="json"), "quotes": list(map(str, self.quotes))}


@dataclass
class Outcome:
    content: str = ""
    calls: list[Call] = field(default_factory=list)
    #: The passages that the text refers to or, when it refers to none, all that were read.
    citations: list[Citation] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    #: Every memory, entry and source whose text was in the prompt or in a result.
    quotes: set[UUID] = field(default_factory=set)
    standing: set[UUID] = field(default_factory=set)
    input_tokens: int = 0
    output_tokens: int = 0
    #: Millionths of a real. None when the model has no price.
    cost_micros: int | None = None
    #: `stop`, `length`, `content_filter`, `max_steps`, `error`, or `tool` when one ended the turn.
    finish_reason: str = "stop"
    error: AppError | None = None
    #: The code of the error for which the `builtin` mode answered in the model's place.
    stood_in_for: str | None = None


class Reply(Generic[C]):
    def __init__(self, context: C, emit: Emit) -> None:
        self.context = context
        self.outcome = Outcome(quotes=context.quotes, standing=context.standing)
        self._emit = emit
        self._escaper = BlockEscaper()
        self._pieces: list[str] = []
        self._gap = ""
        self._notices: list[str] = []

    @property
    def text(self) -> str:
        return "".join(self._pieces)

    def write(self, delta: str) -> None:
        """Add a piece of the current paragraph."""
        if delta:
            gap, self._gap = self._gap, ""
            self._send(self._escaper.feed(gap + delta))

    def end_paragraph(self) -> None:
        self._send(self._escaper.flush())
        self._gap = "\n\n" if self._pieces else ""

    def say(self, text: str) -> None:
        """Add a paragraph."""
        self.end_paragraph()
        self.write(text)
        self.end_paragraph()

    def take_back(self) -> None:
        """Drop the text so far. Whoever was sent it must be told by the caller."""
        self._escaper, self._pieces, self._gap = BlockEscaper(), [], ""

    def _send(self, text: str) -> None:
        if text:
            self._pieces.append(text)
            self._emit("token", {"delta": text, "chunk": text})

    async def call(
        self, tool: Tool[C], arguments: Mapping[str, Any], call_id: str | None = None
    ) -> ToolResult:
        """Run a tool and record it. A failure comes back as a result, whose text is the cause."""
        call = Call(id=call_id or uuid.uuid4().hex, name=tool.name, args=_storable(arguments))
        self.outcome.calls.append(call)
        named = {"id": call.id, "name": call.name}
        self._emit("tool_call", {**named, "args": call.args})
        self.context.progress = lambda label: self._emit("tool_progress", {**named, "label": label})
        started = time.perf_counter()
        result = await self._run(tool, arguments, call)
        call.elapsed_ms = round((time.perf_counter() - started) * 1000)
        call.quotes = list(result.quotes)
        self.outcome.quotes.update(result.quotes)
        self.outcome.blocks.extend(b for b in result.blocks if b not in self.outcome.blocks)
        self._notices.append(result.notice)
        shown = to_jsonable_python(result.data)
        if len(to_json(shown)) > MAX_EVENT_RESULT_BYTES:
            shown = {"ok": call.error is None}
        self._emit("tool_result", {**named, "result": shown})
        return result

    async def _run(self, tool: Tool[C], arguments: Mapping[str, Any], call: Call) -> ToolResult:
        try:
            result = await tool.call(self.context, arguments)
        except AppError as error:
            call.error, details = error.message, error.details
        except Exception as error:
            call.error, details = report(error, "tool failed", tool=tool.name).message, {}
        else:
            call.result = to_jsonable_python(result.data)
            return result
        return ToolResult({"error": call.error, **details}, text=call.error)

    def finish(self) -> Outcome:
        """Close the text and, unless the turn failed, add the tools' notices and blocks."""
        self.end_paragraph()
        outcome = self.outcome
        marked = {int(n) for found in _MARKER.findall(self.text) for n in found.split(",")}
        read = self.context.citations
        outcome.citations = [passage for passage in read if passage.number in marked] or read
        for notice in self._notices:
            if notice not in self.text and outcome.error is None:
                self._send(closing_fence(self.text))
                self.say(notice)
        if outcome.blocks and outcome.error is None:
            self._send(closing_fence(self.text))
            for block in outcome.blocks:
                self._send(("\n\n" if self._pieces else "") + block.fenced())
        outcome.content = self.text
        return outcome


def _storable(value: Any) -> Any:
    """The call is refused for a NUL, but its record must still fit in the database."""
    if isinstance(value, Mapping):
        return {_storable(key): _storable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_storable, value))
    return value.replace("\0", "") if isinstance(value, str) else to_jsonable_python(value)
