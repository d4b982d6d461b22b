import pytest

from tests.llm.smollm import gguf_path
from tests.support.chat import Chat, streamed_text
from tests.support.programs import eventually, find_program, free_port, running


@pytest.fixture(scope="session")
def llama_server(tmp_path_factory):
    program, port = find_program("llama-server"), free_port()
    command = [program, "--model", gguf_path(), "--host", "127.0.0.1", "--port", str(port)]
    command += ["--ctx-size", "8192", "--parallel", "1", "--threads", "1"]
    command += ["--temp", "0", "--n-predict", "16"]
    with running(command, port=port, log=tmp_path_factory.mktemp("llama") / "log"):
        yield f"http://127.0.0.1:{port}"


@pytest.mark.live
@pytest.mark.settings(model="openai-compatible:smollm2", model_timeout_seconds=240)
async def test_a_real_server_streams_a_turn_and_reports_its_usage(
    balcao, api, settings, llama_server
):
    async def loaded():
        return (await balcao.client().get(f"{llama_server}/health")).is_success

    await eventually(loaded)
    settings.model_base_url = f"{llama_server}/v1"
    chat = await Chat.open(api)

    events = await chat.stream("Say hello.")

    names = [name for name, _data in events]
    assert names.count("token") > 1 and names[-1] == "done"
    reply = (await chat.messages())[-1]
    assert reply["content"].strip() == streamed_text(events).strip() != ""
    [usage] = await api.ai("GET", "/usage")
    [slot] = (await balcao.client().get(f"{llama_server}/slots")).json()
    assert reply["tokens_output"] == usage["output_tokens"] == slot["next_token"][0]["n_decoded"]
    assert reply["tokens_input"] == usage["input_tokens"] > 100
