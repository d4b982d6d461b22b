"""All that one turn is given: its model, instructions, history, prompt and tools."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Generic
from uuid import UUID

from balcao.assistant.engine.prompts import Said
from balcao.assistant.engine.reply import Reply
from balcao.assistant.engine.tools import C, Tool
from balcao.llm.language import Builtin, ChatModel


@dataclass(frozen=True, kw_only=True)
class Turn(Generic[C]):
    context: C
    model: ChatModel | Builtin
    #: The same from one turn to the next, so that a provider's cache can hold them.
    instructions: str
    #: What is true of this turn alone, such as the time. It is sent after the history.
    situation: str = ""
    #: The thread before `prompt`, oldest first. Only its end is sent when it is long.
    history: Sequence[Said] = ()
    prompt: str
    #: Data URLs.
    images: Sequence[str] = ()
    tools: Sequence[Tool[C]] = ()
    #: The memories, entries and sources whose text is in the instructions.
    quotes: Collection[UUID] = ()
    #: Writes the reply when there is no language model.
    builtin: Callable[[Reply[C]], Awaitable[None]]
    #: Whether `builtin` has an answer worth giving when the model cannot be used.
    has_builtin_answer: Callable[[], Awaitable[bool]] | None = None
    #: The most requests to the model. In the last it may call no tool.
    max_steps: int = 12
    #: The seconds before each new try of a request that the provider was too busy to begin.
    retry_waits: Sequence[float] = ()
    #: Reads a model's finished text. What it returns is sent to the model, which writes it again.
    review: Callable[[str], str | None] | None = None
