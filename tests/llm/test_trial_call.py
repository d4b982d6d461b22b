"""Telling whether a model is retired, takes tools and sees the whole prompt."""

import re
from pathlib import Path

import pytest
from pydantic import SecretStr

from balcao.llm.suggested import SUGGESTED
from balcao.llm.targets import Server, Target
from balcao.llm.trial_call import deprecation_of
from balcao.operations.doctor import CHECKS
from tests.support.model_server import Reply, reporting_code

pytestmark = pytest.mark.only("sqlite")

ROOT = Path(__file__).parents[2]


async def test_only_the_suggested_models_are_named_and_none_is_being_retired(runtime):
    def notice(provider, model):
        return deprecation_of(runtime, Target(Server(provider, None, "key"), model))

    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("src/**/*.html")]
    text = "\n".join(page.read_text() for page in pages if page.name != "CHANGELOG.md")
    named = set(re.findall(r"\b(openai|anthropic|google):([a-z][\w.-]*\w)", text))

    assert named and named <= SUGGESTED.items()
    assert {model: notice(provider, model) for provider, model in SUGGESTED.items()} == (
        dict.fromkeys(SUGGESTED.values())
    )
    assert notice("openai", "gpt-5-mini")


async def test_doctor_says_what_a_real_call_showed(runtime, model_server, settings):
    async def found(step):
        model_server.script(step)
        finding = await CHECKS["Language model"](runtime)
        return f"{finding.level} {finding.text}"

    assert re.match("ok .*not listed as retired.*takes tools.*whole", await found(reporting_code))
    assert re.match("problem .*did not call the tool", await found(Reply("Olá", usage=(11_000, 1))))
    guess = Reply(calls=[("report_code", {"code": "1"})], usage=(4096, 9))
    assert re.match("problem .*takes tools.*OLLAMA_CONTEXT_LENGTH", await found(guess))

    settings.model, settings.model_api_key = "openai:gpt-5-mini", SecretStr("key")
    assert re.match("problem .*retired on December 11, 2026", await found(Reply(status=404)))


async def test_a_turn_whose_prompt_was_cut_in_silence_fails_and_runs_no_tool(chat, model_server):
    model_server.script(Reply(calls=[("sales_report", {})], usage=(2050, 9)))

    refusal = await chat.say("Quanto vendi?", expect=500)

    assert "OLLAMA_CONTEXT_LENGTH" in str(refusal) and len(model_server.requests) == 1
