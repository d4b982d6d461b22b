"""OpenAI's, Anthropic's and Google's own APIs, each played by a server on loopback."""

import json
import ssl
from dataclasses import dataclass
from itertools import takewhile

import pytest
from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from balcao.llm.embedding import embedder_for
from balcao.llm.errors import ProviderError
from balcao.llm.language import chat_model
from balcao.llm.targets import OFFICIAL_URLS
from tests.llm.turns import stream
from tests.support.app import serving

KEY = "chave-da-loja"
PIECES = ["Temos", " sim."]


def openai_events(model):
    response = {"id": "resp_1", "object": "response", "created_at": 1, "model": model, "output": []}
    item = {"id": "msg_1", "type": "message", "role": "assistant", "content": []}
    at = {"item_id": "msg_1", "output_index": 0, "content_index": 0}
    usage = {"input_tokens": 10_000, "output_tokens": 1000, "total_tokens": 11_000}
    return [
        {"type": "response.created", "response": response | {"status": "in_progress"}},
        {"type": "response.output_item.added", "output_index": 0, "item": item},
        *({"type": "response.output_text.delta", "delta": piece, **at} for piece in PIECES),
        {
            "type": "response.completed",
            "response": response | {"status": "completed", "usage": usage},
        },
    ]


def anthropic_events(model):
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": model, "content": []}
    usage = {"input_tokens": 10_000, "output_tokens": 1}
    deltas = [{"type": "text_delta", "text": piece} for piece in PIECES]
    return [
        {"type": "message_start", "message": message | {"usage": usage}},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
        *({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas),
        {"type": "content_block_stop", "index": 0},
        {
            "type": "message_delta",
            "delta": {"stop_reason": "end_turn"},
            "usage": {"output_tokens": 1000},
        },
        {"type": "message_stop"},
    ]


def google_events(model):
    first, last = ({"content": {"role": "model", "parts": [{"text": text}]}} for text in PIECES)
    usage = {"promptTokenCount": 10_000, "candidatesTokenCount": 1000, "totalTokenCount": 11_000}
    return [
        {"candidates": [first], "modelVersion": model},
        {"candidates": [last | {"finishReason": "STOP"}], "usageMetadata": usage},
    ]


@dataclass
class Wire:
    provider: str
    model: str
    key_header: str
    chat_path: str
    events: object
    models: dict
    refusal: tuple
    #: For 10,000 tokens in and 1,000 out, at list price and R$ 5.00 a dollar.
    cost_micros: int


GOOGLE_REFUSAL = {
    "code": 400,
    "message": "API key not valid. Please pass a valid API key.",
    "status": "INVALID_ARGUMENT",
    "details": [{"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "API_KEY_INVALID"}],
}
WIRES = [
    Wire(
        "openai",
        "gpt-4.1-mini",
        "authorization",
        "responses",
        openai_events,
        {"data": [{"id": "gpt-4.1-mini"}]},
        (401, {"error": {"code": "invalid_api_key", "message": "Incorrect API key"}}),
        28_000,
    ),
    Wire(
        "anthropic",
        "claude-haiku-4-5",
        "authorization",
        "v1/messages",
        anthropic_events,
        {"data": [{"id": "claude-haiku-4-5"}]},
        (401, {"type": "error", "error": {"type": "authentication_error", "message": "invalid"}}),
        75_000,
    ),
    Wire(
        "google",
        "gemini-2.5-flash",
        "x-goog-api-key",
        "v1beta/models/gemini-2.5-flash:streamGenerateContent",
        google_events,
        {"models": [{"name": "models/gemini-2.5-flash"}]},
        (400, {"error": GOOGLE_REFUSAL}),
        27_500,
    ),
]


def frame(event):
    name = f"event: {event['type']}\n" if "type" in event else ""
    return f"{name}data: {json.dumps(event)}\n\n"


class Provider:
    def __init__(self, wire):
        self.wire, self.key, self.bodies = wire, KEY, []
        self.events = wire.events(wire.model)

    async def answer(self, request):
        path = request.path_params["path"]
        if request.headers[self.wire.key_header].removeprefix("Bearer ") != self.key:
            return JSONResponse(self.wire.refusal[1], self.wire.refusal[0])
        if path.endswith("models"):
            return JSONResponse(self.wire.models)
        self.bodies.append(body := await request.json())
        if path.endswith(":batchEmbedContents"):
            return JSONResponse({"embeddings": [{"values": [3, 4]} for _ in body["requests"]]})
        assert path == self.wire.chat_path
        return Response("".join(map(frame, self.events)), media_type="text/event-stream")

    async def bind(self, api, purpose, model):
        name = self.wire.provider
        saved = await api.ai("POST", "/credentials", provider=name, label="Loja", key=KEY)
        binding = {"provider": name, "model": model, "credential_id": saved["id"]}
        await api.ai("PUT", "/providers", purpose=purpose, **binding)
        return saved


@pytest.fixture
async def provider(wire, monkeypatch):
    provider = Provider(wire)
    app = Starlette(routes=[Route("/{path:path}", provider.answer, methods=["GET", "POST"])])
    async with serving(app) as address:
        monkeypatch.setitem(OFFICIAL_URLS, wire.provider, address)
        yield provider


@pytest.mark.filterwarnings("ignore:Model .* is deprecated")
@pytest.mark.settings(usd_brl=5)
@pytest.mark.parametrize("wire", WIRES, ids=lambda wire: wire.provider)
async def test_a_stores_key_streams_a_priced_turn_and_failures_are_named(api, wire, provider):
    credential = await provider.bind(api, "default", wire.model)
    chat = await chat_model(api.actor)

    assert (credential["validation_status"], credential["models"]) == ("valid", [wire.model])
    assert await stream(chat) == PIECES
    assert (chat.input_tokens, chat.output_tokens) == (10_000, 1000)
    assert chat.cost_micros == wire.cost_micros
    assert provider.bodies[0].get("store", wire.provider == "openai") is False

    provider.events = list(takewhile(lambda event: PIECES[1] not in str(event), provider.events))
    with pytest.raises(ProviderError, match="cut off"):
        await stream(chat)

    provider.key = "outra"
    with pytest.raises(ProviderError, match="rejected the key"):
        await stream(chat)
    path = f"/credentials/{credential['id']}/revalidate"
    assert (await api.ai("POST", path, expected_revision="1"))["validation_status"] == "invalid"


@pytest.mark.only("sqlite")
@pytest.mark.filterwarnings("ignore:Model .* is deprecated")
@pytest.mark.parametrize("wire", WIRES, ids=lambda wire: wire.provider)
async def test_later_turns_read_no_certificates(api, chat, wire, provider, monkeypatch):
    await provider.bind(api, "default", wire.model)
    await chat.say("Oi")

    with monkeypatch.context() as patch:
        patch.delattr(ssl, "create_default_context")
        await chat.say("Oi")

    assert len(provider.bodies) == 2


@pytest.mark.parametrize("wire", WIRES[2:], ids=lambda wire: wire.provider)
async def test_google_embeds_queries_as_queries(api, provider):
    await provider.bind(api, "embedding", "gemini-embedding-001")

    vector = await (await embedder_for(api.actor)).embed_query("frete")

    assert list(vector) == pytest.approx([0.6, 0.8])
    assert provider.bodies[0]["requests"][0]["taskType"] == "RETRIEVAL_QUERY"

    await provider.bind(api, "embedding", "gemini-embedding-2")
    await (await embedder_for(api.actor)).embed_query("frete")

    [asked] = provider.bodies[-1]["requests"]
    assert asked["content"]["parts"] == [{"text": "task: search result | query: frete"}]
    assert "taskType" not in asked
