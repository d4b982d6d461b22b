"""Runs a turn: a model, or the `builtin` mode, writes a reply with the tools that it is given."""

from balcao.assistant.engine.reply import Outcome, Reply
from balcao.assistant.engine.tools import C
from balcao.assistant.engine.turn import Turn
from balcao.core.errors import AppError
from balcao.llm.errors import ProviderError
from balcao.llm.language import Builtin, ChatModel


async def write_reply(turn: Turn[C], reply: Reply[C]) -> Outcome:
    """A failure comes back in the outcome. `reply` has what was written, even if cancelled."""
    outcome = reply.outcome
    outcome.quotes.update(turn.quotes)
    try:
        if isinstance(turn.model, Builtin):
            await turn.builtin(reply)
        else:
            await _converse_or_stand_in(turn, turn.model, reply)
    except AppError as error:
        outcome.error, outcome.finish_reason = error, "error"
    finally:
        if isinstance(turn.model, ChatModel):
            outcome.input_tokens = turn.model.input_tokens
            outcome.output_tokens = turn.model.output_tokens
            outcome.cost_micros = turn.model.cost_micros
    return reply.finish()


async def _converse_or_stand_in(turn: Turn[C], model: ChatModel, reply: Reply[C]) -> None:
    """The `builtin` mode answers what it can when the budget is spent or the provider is down,
    unless the model had already begun."""
    from balcao.assistant.engine.dialogue import converse  # Imports pydantic-ai.

    try:
        await converse(turn, model, reply)
    except ProviderError as error:
        has_begun = reply.text or reply.outcome.calls
        if not error.is_outage or has_begun or not turn.has_builtin_answer:
            raise
        if not await turn.has_builtin_answer():
            raise
        reply.outcome.stood_in_for = error.code
        await turn.builtin(reply)
