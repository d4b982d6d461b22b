"""One turn: a model, or the `builtin` mode, writes a reply with the tools that it is given."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Generic
from uuid import UUID

from balcao.assistant.engine.prompts import Said
from balcao.assistant.engine.reply import Emit, Outcome, Reply
from balcao.assistant.engine.tools import C, Tool
from balcao.core.errors import AppError
from balcao.llm.language import Builtin, ChatModel


@dataclass(frozen=True, kw_only=True)
class Turn(Generic[C]):
    context: C
    model: ChatModel | Builtin
    instructions: str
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
    #: The most requests to the model. In the last it may call no tool.
    max_steps: int = 12


async def run_turn(turn: Turn[C], emit: Emit = lambda name, data: None) -> Outcome:
    """Emits `token` and `tool_*` events. A failure comes back in the outcome, with what it used."""
    reply = Reply(turn.context, emit)
    outcome = reply.outcome
    outcome.quotes.update(turn.quotes)
    try:
        if isinstance(turn.model, Builtin):
            await turn.builtin(reply)
        else:
            from balcao.assistant.engine.dialogue import converse  # Imports pydantic-ai.

            await converse(turn, turn.model, reply)
    except AppError as error:
        outcome.error, outcome.finish_reason = error, "error"
    if isinstance(turn.model, ChatModel):
        outcome.input_tokens = turn.model.input_tokens
        outcome.output_tokens = turn.model.output_tokens
        outcome.cost_micros = turn.model.cost_micros
    return reply.finish()
