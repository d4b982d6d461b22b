from pathlib import Path

import httpx2
import pytest
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from balcao.operations.doctor import CHECKS
from tests.llm.smollm import gguf_path
from tests.support.app import serving
from tests.support.chat import Chat, streamed_text
from tests.support.programs import eventually, find_program, free_port, running

pytestmark = [
    pytest.mark.only("sqlite"),
    pytest.mark.settings(model="openai-compatible:smollm2", model_timeout_seconds=240),
]

#: The id of SmolLM2's token.
END_OF_TURN = 2


@pytest.fixture(scope="session")
def llama_server(tmp_path_factory):
    program, port = find_program("llama-server"), free_port()
    command = [program, "--model", gguf_path(), "--host", "127.0.0.1", "--port", str(port)]
    command += ["--ctx-size", "8192", "--parallel", "1", "--threads", "1"]
    command += ["--temp", "0", "--n-predict", "32"]
    command += ["--chat-template-file", Path(__file__).with_name("chat_template.jinja")]
    with running(command, port=port, log=tmp_path_factory.mktemp("llama") / "log"):
        yield f"http://127.0.0.1:{port}"


@pytest.fixture
async def http():
    async with httpx2.AsyncClient(timeout=240) as client:
        yield client


@pytest.fixture(autouse=True)
async def loaded(http, settings, llama_server):
    async def is_loaded():
        return (await http.get(f"{llama_server}/health")).is_success

    await eventually(is_loaded)
    settings.model_base_url = f"{llama_server}/v1"


@pytest.mark.live
async def test_a_real_server_streams_a_turn_and_reports_its_usage(http, api, llama_server):
    chat = await Chat.open(api)

    events = await chat.stream("Say hello.")

    names = [name for name, _data in events]
    assert names.count("token") > 1 and names[-1] == "done"
    reply = (await chat.messages())[-1]
    assert reply["content"].strip() == streamed_text(events).strip() != ""
    [usage] = await api.ai("GET", "/usage")
    [slot] = (await http.get(f"{llama_server}/slots")).json()
    assert reply["tokens_output"] == usage["output_tokens"] == slot["next_token"][0]["n_decoded"]
    assert reply["tokens_input"] == usage["input_tokens"] > 100


async def test_a_real_server_calls_a_tool_and_takes_its_result(http, chat, settings, llama_server):
    sent = []

    async def insist(request):
        """So small a model never chooses to call a tool, so it is steered to the marks of a call.

        The server's grammar then has it write the call, which the server parses and streams.
        """
        sent.append(body := await request.json())
        body["messages"][0]["content"] = "You help a store."  # The real one takes long to read.
        body["tools"] = [t for t in body["tools"] if t["function"]["name"] == "store_overview"]
        steering = {"tool_choice": "none", "n_predict": 4}
        steering["logit_bias"] = [["@", -100], [END_OF_TURN, -100]]
        if len(sent) == 1:
            steering = {"tool_choice": "required", "parallel_tool_calls": False}
            steering["logit_bias"] = [[END_OF_TURN, 100], ["@", 60], ["}", 30]]
        address = f"{llama_server}/v1/chat/completions"
        reply = await http.post(address, json=body | steering)
        return Response(reply.content, reply.status_code, media_type="text/event-stream")

    async with serving(Starlette(routes=[Route("/{path:path}", insist, methods=["POST"])])) as url:
        settings.model_base_url = url
        reply = await chat.say("How is the store?")

    *_earlier, call, result = sent[1]["messages"]
    assert call["tool_calls"][0]["function"]["name"] == "store_overview"
    assert result["tool_call_id"] == call["tool_calls"][0]["id"]
    assert "error" not in result["content"]
    assert [call["name"] for call in reply["tool_calls"]] == ["store_overview"]
    assert reply["content"].strip()


async def test_doctor_says_that_a_real_servers_context_is_too_small(runtime):
    finding = await CHECKS["Language model"](runtime)

    assert finding.level == "problem" and "--ctx-size" in finding.text
