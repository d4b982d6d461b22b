"""One real request, which shows whether a language model can run a turn."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from babel.dates import format_date
from pydantic_ai.direct import model_request_stream
from pydantic_ai.messages import ModelRequest, ModelResponse, UserPromptPart
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.profiles import ModelDeprecation
from pydantic_ai.tools import ToolDefinition

from balcao.core.i18n import _, locale
from balcao.core.models import now
from balcao.core.runtime import Runtime
from balcao.llm.adapters import open_model
from balcao.llm.errors import ProviderError
from balcao.llm.failures import as_provider_error
from balcao.llm.suggested import SUGGESTED
from balcao.llm.targets import Target

Level = Literal["ok", "warning", "problem"]

#: As long as a merchant's prompt with a few results in it. Each line has at least ten tokens.
PROMPT_TOKENS = 10_000
_FILLER = "This line is only here to fill the page.\n" * (PROMPT_TOKENS // 10)
#: A server that counts fewer tokens than this is not counting the prompt at all.
_LEAST_BELIEVABLE = 500
_MAX_EVENTS = 5000
_TOOL = ToolDefinition(
    name="report_code",
    description="Report the code that the instructions give.",
    parameters_json_schema={
        "type": "object",
        "properties": {"code": {"type": "string"}},
        "required": ["code"],
    },
)


@dataclass(frozen=True)
class Remark:
    level: Level
    text: str


def deprecation_of(runtime: Runtime, target: Target) -> ModelDeprecation | None:
    """What the installed pydantic-ai lists for the model at its provider. It sends nothing."""
    if target.server.provider == "openai-compatible":
        return None
    at_provider = replace(target, server=replace(target.server, base_url=None))
    return open_model(runtime, at_provider).profile.get("deprecation")


def retirement(runtime: Runtime, target: Target) -> Remark | None:
    if not (notice := deprecation_of(runtime, target)):
        return None
    day = notice.retirement_date
    level: Level = "warning"
    if day is None:
        news = _("Its provider is going to retire it.")
    else:
        when = format_date(day, "long", locale=locale())
        if day > now().date():
            news = _("It will be retired on {day}.", day=when)
        else:
            level, news = "problem", _("It was retired on {day}.", day=when)
    advice = _("Use {model} instead.", model=SUGGESTED[target.server.provider])
    return Remark(level, f"{news} {advice}")


async def try_model(runtime: Runtime, target: Target, model: Model) -> Remark:
    """Whether `model`, which serves `target`, is retired, takes tools and saw the whole prompt."""
    retired = retirement(runtime, target) or Remark("ok", _("It is not listed as retired."))
    code = str(100_000 + secrets.randbelow(900_000))
    try:
        response = await _ask(model, code)
    except Exception as error:
        if not (known := error if isinstance(error, ProviderError) else as_provider_error(error)):
            raise
        return _together([retired, Remark("problem", known.message)])
    calls = [call for call in response.tool_calls if call.tool_name == _TOOL.name]
    tools = Remark("ok", _("It takes tools."))
    if not calls:
        tools = Remark("problem", _("It did not call the tool, so it cannot look anything up."))
    repeated = any(code in call.args_as_json_str() for call in calls)
    return _together([retired, tools, _seen(repeated, response.usage.input_tokens)])


async def _ask(model: Model, code: str) -> ModelResponse:
    """The code stands at the start, which is the part that a server drops."""
    request = ModelRequest(
        [UserPromptPart(f"Call {_TOOL.name} with the code from the start of your instructions.")],
        instructions=f"Read this first line with care. The code is {code}.\n{_FILLER}",
    )
    parameters = ModelRequestParameters(function_tools=[_TOOL])
    async with model_request_stream(model, [request], model_request_parameters=parameters) as reply:
        events = 0
        async for _event in reply:
            if (events := events + 1) > _MAX_EVENTS:
                raise ProviderError("provider_bad_reply")
    return reply.get()


def _seen(repeated_code: bool, counted: int) -> Remark:
    if _LEAST_BELIEVABLE <= counted < PROMPT_TOKENS:
        return Remark("problem", ProviderError("context_too_small").message)
    if repeated_code or counted >= PROMPT_TOKENS:
        return Remark("ok", _("It saw the whole prompt."))
    return Remark("warning", _("It did not show that it saw the whole prompt."))


def _together(remarks: Sequence[Remark]) -> Remark:
    order: list[Level] = ["ok", "warning", "problem"]
    worst = max((remark.level for remark in remarks), key=order.index)
    return Remark(worst, " ".join(remark.text for remark in remarks))
