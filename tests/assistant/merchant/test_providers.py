"""A turn that calls a tool, in each provider's own wire format."""

import json

import pytest

from tests.llm.test_wire_formats import WIRES, provider  # noqa: F401
from tests.support.catalogue import product
from tests.support.chat import blocks_of

ARGUMENTS = {"select": {"all": True}, "percent": 8}
NAME = "propose_prices"


def openai_call(events):
    call = {"id": "fc_1", "type": "function_call", "call_id": "call_1", "name": NAME}
    item = call | {"arguments": json.dumps(ARGUMENTS)}
    return [events[0], events[1] | {"item": item}, events[-1]]


def anthropic_call(events):
    block = {"type": "tool_use", "id": "toolu_1", "name": NAME, "input": {}}
    delta = {"type": "input_json_delta", "partial_json": json.dumps(ARGUMENTS)}
    start, piece = events[1] | {"content_block": block}, events[2] | {"delta": delta}
    ending = events[-2] | {"delta": {"stop_reason": "tool_use"}}
    return [events[0], start, piece, events[-3], ending, events[-1]]


def google_call(events):
    parts = [{"functionCall": {"name": NAME, "args": ARGUMENTS}}]
    candidate = {"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}
    return [events[-1] | {"candidates": [candidate]}]


CALLS = {"openai": openai_call, "anthropic": anthropic_call, "google": google_call}


@pytest.mark.filterwarnings("ignore:Model .* is deprecated")
@pytest.mark.parametrize("wire", WIRES, ids=lambda wire: wire.provider)
async def test_a_tools_result_goes_back_to_the_model(api, chat, shop, wire, provider):  # noqa: F811
    await shop.put("products", product("a"))
    await provider.bind(api, "default", wire.model)
    text = provider.events

    class CallThenText:
        def __iter__(self):
            return iter(CALLS[wire.provider](text) if len(provider.bodies) == 1 else text)

    provider.events = CallThenText()
    reply = await chat.say("aumenta 8%")

    assert reply["content"].startswith("Temos sim.") and len(blocks_of(reply, "confirm")) == 1
    assert (reply["prompt_tokens"], reply["output_tokens"]) == (20_000, 2000)
    first, second = map(json.dumps, provider.bodies)
    assert "You are Balc" in first and "You are Balc" in second and "follow_up" in first
    assert second.count("awaiting_confirmation") == 1
