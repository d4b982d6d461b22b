"""The exchange with a language model: its text is streamed, and its calls run one by one."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Any

from pydantic_ai.direct import model_request_stream
from pydantic_ai.messages import (
    ModelMessage,
    ModelRequest,
    ModelResponse,
    PartDeltaEvent,
    PartStartEvent,
    TextPart,
    TextPartDelta,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.settings import ModelSettings
from pydantic_ai.tools import ToolDefinition
from pydantic_core import from_json, to_json

from balcao.assistant.engine.opening import opening_messages
from balcao.assistant.engine.prompts import without_situation
from balcao.assistant.engine.reply import Reply
from balcao.assistant.engine.tools import C, Tool, ToolResult
from balcao.assistant.engine.turn import Turn
from balcao.core.errors import AppError
from balcao.core.i18n import _
from balcao.llm.errors import ProviderError
from balcao.llm.language import ChatModel

MAX_CALLS_A_STEP = 10
MAX_RESULT_CHARS = 60_000
#: Stops a model that repeats itself without end.
MAX_REPLY_CHARS = 50_000
#: Most turns end with their second request. Only in a longer one are tools' results read again.
_UNCACHED_STEPS = 2
_BUSY = ("provider_unavailable", "provider_unreachable", "provider_rate_limited")
_LONGEST_WAIT = 5


async def converse(turn: Turn[C], model: ChatModel, reply: Reply[C]) -> None:
    tools = {tool.name: tool for tool in turn.tools}
    offered = [
        ToolDefinition(
            name=tool.name, description=tool.description, parameters_json_schema=tool.schema
        )
        for tool in turn.tools
    ]
    messages = opening_messages(turn, marks_cache=model.marks_cache)
    for step, steps_left in enumerate(reversed(range(turn.max_steps))):
        settings = ModelSettings(cache=True) if step >= _UNCACHED_STEPS else ModelSettings()
        if offered and steps_left == 0:
            settings["tool_choice"] = "none"
        stream = partial(_stream, model, messages, offered, reply, settings)
        response = await _stream_with_retries(stream, reply, turn.retry_waits)
        reason = response.finish_reason
        may_rewrite = steps_left > 0 and not response.tool_calls
        if may_rewrite and turn.review and (correction := turn.review(reply.text)):
            reply.take_back()
            told = ModelRequest([UserPromptPart(correction)], instructions=turn.instructions)
            messages += [response, told]
            continue
        if reason in ("length", "content_filter") or not response.tool_calls:
            _end(reply, reason if reason in ("length", "content_filter") else "stop")
            return
        if steps_left == 0:
            break
        answers = []
        for index, call in enumerate(response.tool_calls):
            result = await _answer(call, index, tools, reply)
            if result.final:
                reply.outcome.finish_reason = "tool"
                return
            answers.append(ToolReturnPart(call.tool_name, _readable(result), call.tool_call_id))
        messages += [response, ModelRequest(answers, instructions=turn.instructions)]
    _end(reply, "max_steps")


async def _stream_with_retries(
    stream: Callable[[], Awaitable[ModelResponse]], reply: Reply[C], waits: Sequence[float]
) -> ModelResponse:
    written = reply.text
    for wait in waits:
        try:
            return await stream()
        except ProviderError as error:
            asked = int(error.headers.get("Retry-After", 0))
            if error.code not in _BUSY or reply.text != written or asked > _LONGEST_WAIT:
                raise
        await asyncio.sleep(max(wait, asked) * random.uniform(1, 1.5))
    return await stream()


async def _stream(
    model: ChatModel,
    messages: list[ModelMessage],
    offered: list[ToolDefinition],
    reply: Reply[C],
    settings: ModelSettings,
) -> ModelResponse:
    opening = model_request_stream(
        model.model,
        messages,
        model_settings=settings,
        model_request_parameters=ModelRequestParameters(function_tools=offered),
    )
    room = MAX_REPLY_CHARS - len(reply.text)
    with model.errors():
        async with opening as stream:
            async for event in stream:
                match event:
                    case (
                        PartStartEvent(part=TextPart(content=text))
                        | PartDeltaEvent(delta=TextPartDelta(content_delta=text))
                    ):
                        reply.write(text)
                        room -= len(text)
                if room < 0:
                    raise ProviderError("provider_bad_reply")
    reply.end_paragraph()
    return stream.get()


async def _answer(
    call: ToolCallPart, index: int, tools: Mapping[str, Tool[C]], reply: Reply[C]
) -> ToolResult:
    if index >= MAX_CALLS_A_STEP:
        return ToolResult({"error": f"Not run: make at most {MAX_CALLS_A_STEP} calls at a time."})
    if call.tool_name not in tools:
        return ToolResult({"error": f"There is no such tool. Use one of: {', '.join(tools)}."})
    if (arguments := _arguments(call)) is None:
        call.args = {}  # Some servers refuse a history that holds broken JSON.
        return ToolResult({"error": "The arguments must be one JSON object."})
    return await reply.call(tools[call.tool_name], arguments, call.tool_call_id.replace("\0", ""))


def _arguments(call: ToolCallPart) -> dict[str, Any] | None:
    try:
        written = call.args if isinstance(call.args, str) else to_json(call.args or {})
        parsed = from_json(written or "{}", allow_inf_nan=False)
    except ValueError:
        return None
    return parsed if isinstance(parsed, dict) else None


def _readable(result: ToolResult) -> str:
    text = without_situation(to_json(result.data).decode())
    if len(text) > MAX_RESULT_CHARS:
        return f"{text[:MAX_RESULT_CHARS]}\n[Cut short: the result is incomplete. Ask for less.]"
    return text


def _end(reply: Reply[C], reason: str) -> None:
    reply.outcome.finish_reason = reason
    if reason == "content_filter":
        raise ProviderError("provider_refused")
    if reply.outcome.blocks or (reason != "max_steps" and reply.text.strip()):
        return
    if reason == "max_steps":
        message = _("This took too many steps. Try asking for one part at a time.")
        raise AppError(message, code="max_steps")
    raise ProviderError("provider_bad_reply")
