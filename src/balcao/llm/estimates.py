"""How large a request is, for a server that reports no usage or that may have cut it short."""

from collections.abc import Sequence

from pydantic_ai.messages import (
    BinaryContent,
    ModelMessage,
    ModelRequest,
    ModelResponse,
    ToolCallPart,
)
from pydantic_ai.models import ModelRequestParameters
from pydantic_core import to_json

from balcao.llm.cost import Tokens, estimate_tokens

#: About what the hosted providers charge for a photograph.
_IMAGE_TOKENS = 1500
#: No tokenizer in common use gets more characters than this into a token of our prompts.
_MOST_CHARS_PER_TOKEN = 5
_SMALLEST_CUT, _CUT_MARGIN = 2048, 8


def estimate_usage(
    messages: Sequence[ModelMessage], parameters: ModelRequestParameters, response: ModelResponse
) -> Tokens:
    images = sum(isinstance(item, BinaryContent) for item in _contents(messages))
    read = estimate_tokens(_prompt_characters(messages, parameters)) + images * _IMAGE_TOKENS
    return Tokens(read, estimate_tokens(_characters([response])))


def was_cut(
    messages: Sequence[ModelMessage], parameters: ModelRequestParameters, counted: int
) -> bool:
    """Whether a server that counted this many tokens dropped part of the prompt in silence.

    Ollama keeps as much as its context holds, or half of that. Either is a power of two.
    """
    power = 1 << (counted + _CUT_MARGIN).bit_length() - 1
    if power < _SMALLEST_CUT or abs(counted - power) > _CUT_MARGIN:
        return False
    return counted * _MOST_CHARS_PER_TOKEN < _prompt_characters(messages, parameters)


def _prompt_characters(messages: Sequence[ModelMessage], parameters: ModelRequestParameters) -> int:
    last = messages[-1]
    instructions = last.instructions if isinstance(last, ModelRequest) else None
    tools = [(t.name, t.description, t.parameters_json_schema) for t in parameters.function_tools]
    return len(instructions or "") + len(to_json(tools)) + _characters(messages)


def _characters(messages: Sequence[ModelMessage]) -> int:
    texts = (item for item in _contents(messages) if isinstance(item, str | dict))
    return sum(len(str(text)) for text in texts)


def _contents(messages: Sequence[ModelMessage]) -> list[object]:
    found: list[object] = []
    for part in (part for message in messages for part in message.parts):
        if isinstance(part, ToolCallPart):
            found += [part.tool_name, part.args]
        else:
            content = getattr(part, "content", None)
            found += content if isinstance(content, list) else [content]
    return found
