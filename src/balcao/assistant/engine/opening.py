"""A turn's first request, laid out so that a provider's cache can serve most of it.

The tools, the instructions and the history are the same from one turn to the next. All that
changes is in the situation, which follows them.
"""

from collections.abc import Sequence

from pydantic_ai.messages import (
    BinaryContent,
    CachePoint,
    ModelMessage,
    ModelRequest,
    ModelResponse,
    TextPart,
    UserContent,
    UserPromptPart,
)

from balcao.assistant.engine.history import prompt_history
from balcao.assistant.engine.prompts import as_situation, without_situation
from balcao.assistant.engine.tools import C
from balcao.assistant.engine.turn import Turn

#: The next turn reads up to the last earlier question, and this one up to the one before it.
_MARKED_QUESTIONS = 2


def opening_messages(turn: Turn[C], *, marks_cache: bool) -> list[ModelMessage]:
    mark = [CachePoint()] if marks_cache else []
    history = prompt_history(turn.history)
    marked_from = len(history) - 2 * _MARKED_QUESTIONS
    messages: list[ModelMessage] = []
    for place, said in enumerate(history):
        text = without_situation(said.text)
        if said.role == "user":
            messages.append(ModelRequest([_question(text, mark if place >= marked_from else [])]))
        else:
            messages.append(ModelResponse([TextPart(text)]))
    # Many open models take no system message after the first, so the situation joins the question.
    asked = as_situation(turn.situation) + without_situation(turn.prompt)
    images = [BinaryContent.from_data_uri(image) for image in turn.images]
    last = ModelRequest([_question(asked, [*images, *mark])], instructions=turn.instructions)
    return [*messages, last]


def _question(text: str, more: Sequence[UserContent]) -> UserPromptPart:
    return UserPromptPart([text, *more] if more else text)
