"""A scripted OpenAI-compatible server on loopback.

    model_server.script(Reply(calls=[("knowledge_search", {"query": "frete"})]), "É grátis.")

A step is a text, a `Reply`, or a function from the request to either. Each chat request takes the
next step, and `default` once there are none left.
"""

import asyncio
import inspect
import json
import re
import uuid
import zlib
from collections import deque
from dataclasses import dataclass, field

import pytest
from pydantic import SecretStr
from starlette.applications import Starlette
from starlette.responses import JSONResponse, StreamingResponse
from starlette.routing import Route

from balcao.text.folding import fold
from tests.support.app import serving

_SITUATION = re.compile(r"<situation>.*</situation>\n\n", re.DOTALL)


@dataclass
class Reply:
    #: Streamed word by word, or piece by piece when it is a list.
    text: str | list[str] = ""
    #: Tool calls, as (name, arguments). Arguments that are a string are sent as they are.
    calls: list = field(default_factory=list)
    #: Input and output tokens, or None to report no usage.
    usage: tuple[int, int] | None = (100, 10)
    #: Fail with this HTTP status.
    status: int = 200
    #: Wait for `release()` after this many pieces; 0 waits before answering at all.
    pause_after: int | None = None
    #: End the stream after this many pieces, with no finish reason.
    break_after: int | None = None
    finish_reason: str | None = None
    #: Set once the reply has reached its pause.
    paused: asyncio.Event = field(default_factory=asyncio.Event)
    _released: asyncio.Event = field(default_factory=asyncio.Event)

    def release(self):
        self._released.set()

    async def pause_at(self, sent):
        if sent == self.pause_after:
            self.paused.set()
            await self._released.wait()

    @property
    def pieces(self):
        return re.findall(r"\s*\S+|\s+", self.text) if isinstance(self.text, str) else self.text


@dataclass
class Dripping(Reply):
    """Waits `gap` seconds before it answers, and after each piece."""

    gap: float = 0

    async def pause_at(self, sent):
        await asyncio.sleep(self.gap)


class ChatRequest(dict):
    """A request's JSON body, with its `headers`."""

    def said_by(self, *roles):
        """The text of each message from those roles, less the server's situation."""
        return [_SITUATION.sub("", text) for text in self._texts(*roles)]

    def _texts(self, *roles):
        contents = [m.get("content") or "" for m in self["messages"] if m["role"] in roles]
        return [
            content if isinstance(content, str) else "".join(p.get("text", "") for p in content)
            for content in contents
        ]

    @property
    def system(self):
        """The instructions and the situation."""
        situations = _SITUATION.findall("\n".join(self._texts("user")))
        return "\n".join([*self._texts("system", "developer"), *situations])

    @property
    def text(self):
        """All that the model was told."""
        return "\n".join(self._texts("system", "developer", "user", "assistant", "tool"))

    @property
    def tool_results(self):
        return self.said_by("tool")

    @property
    def tools(self):
        return [tool["function"]["name"] for tool in self.get("tools", [])]


def reporting_code(asked):
    """A step that passes the call with which `balcao doctor` and the console try a model."""
    code = re.search(r"The code is (\d+)", asked.system)[1]
    return Reply(calls=[("report_code", {"code": code})], usage=None)


def word_vector(text, dimension, model=""):
    """Counts of the text's words. Each model puts a word in a different place."""
    vector = [0.0] * dimension
    for word in re.findall(r"\w+", fold(text)):
        vector[zlib.crc32(f"{word} {model}".encode()) % dimension] += 1
    return vector


def _failure(status):
    error = {"message": "scripted failure", "type": "scripted", "code": None}
    return JSONResponse({"error": error}, status, {"Retry-After": "7"} if status == 429 else None)


class ModelServer:
    def __init__(self):
        self.url = None
        self.default = "Certo."
        self.requests = []
        #: Keys that every route answers with 401.
        self.rejected_keys = set()
        self.dimension = 64
        #: The dimension of particular embedding models, by name.
        self.dimensions = {}
        #: Every text that was embedded, in order.
        self.embedded = []
        #: Gives embedding requests its `status`, or with `pause_after=0` holds them.
        self.embedding_reply = Reply()
        self._steps = deque()
        self._given = []
        self.app = Starlette(
            routes=[
                Route("/v1/chat/completions", self._chat, methods=["POST"]),
                Route("/v1/embeddings", self._embeddings, methods=["POST"]),
                Route("/v1/models", self._models),
            ]
        )

    def script(self, *steps):
        self._steps.extend(steps)

    async def bind(self, api, purpose, model="scripted", *, key="store-key-0001"):
        """Give `api`'s store a credential for this server, bind it, and return the credential."""
        api.actor.runtime.settings.allow_private_urls = True
        return await self.give_key(api, purpose, model, key=key)

    async def give_key(self, api, purpose, model="scripted", *, key="store-key-0001"):
        """`bind`, for an installation that already allows private addresses."""
        provider = "openai-compatible"
        credential = await api.ai(
            "POST", "/credentials", provider=provider, label=model, key=key, base_url=self.url
        )
        binding = {"provider": provider, "model": model, "credential_id": credential["id"]}
        await api.ai("PUT", "/providers", purpose=purpose, **binding)
        return credential

    def release_all(self):
        for reply in (*self._given, self.embedding_reply):
            reply.release()

    def _rejects(self, request):
        key = request.headers.get("authorization", "").removeprefix("Bearer ")
        return key in self.rejected_keys

    async def _models(self, request):
        if self._rejects(request):
            return _failure(401)
        return JSONResponse({"object": "list", "data": [{"id": "scripted", "object": "model"}]})

    async def _embeddings(self, request):
        body = await request.json()
        await self.embedding_reply.pause_at(0)
        if (status := 401 if self._rejects(request) else self.embedding_reply.status) != 200:
            return _failure(status)
        self.embedded += body["input"]
        dimension = self.dimensions.get(body["model"], self.dimension)
        data = [
            {"index": index, "embedding": word_vector(text, dimension, body["model"])}
            for index, text in enumerate(body["input"])
        ]
        words = sum(len(text.split()) for text in body["input"])
        return JSONResponse({"data": data, "usage": {"prompt_tokens": words}})

    async def _chat(self, request):
        asked = ChatRequest(await request.json())
        asked.headers = dict(request.headers)
        self.requests.append(asked)
        if self._rejects(request):
            return _failure(401)
        step = self._steps.popleft() if self._steps else self.default
        step = step(asked) if callable(step) else step
        step = await step if inspect.isawaitable(step) else step
        reply = step if isinstance(step, Reply) else Reply(step)
        self._given.append(reply)
        await reply.pause_at(0)
        if reply.status != 200:
            return _failure(reply.status)
        head = {"id": f"chatcmpl-{uuid.uuid4().hex}", "created": 1, "model": asked["model"]}
        if asked.get("stream"):
            return StreamingResponse(_stream(head, reply), media_type="text/event-stream")
        message = {"role": "assistant", "content": "".join(reply.pieces) or None}
        message["tool_calls"] = _tool_calls(reply) or None
        choice = {"index": 0, "message": message, "finish_reason": _finish_reason(reply)}
        whole = {"object": "chat.completion", "choices": [choice], "usage": _usage(reply)}
        return JSONResponse(head | whole)


def _tool_calls(reply):
    return [
        {
            "index": index,
            "id": f"call_{uuid.uuid4().hex[:12]}",
            "type": "function",
            "function": {
                "name": name,
                "arguments": arguments if isinstance(arguments, str) else json.dumps(arguments),
            },
        }
        for index, (name, arguments) in enumerate(reply.calls)
    ]


def _finish_reason(reply):
    return reply.finish_reason or ("tool_calls" if reply.calls else "stop")


def _usage(reply):
    names = ("prompt_tokens", "completion_tokens", "total_tokens")
    return reply.usage and dict(zip(names, (*reply.usage, sum(reply.usage)), strict=True))


async def _stream(head, reply):
    def event(**fields):
        return f"data: {json.dumps(head | {'object': 'chat.completion.chunk'} | fields)}\n\n"

    def delta(finish_reason=None, **fields):
        return event(choices=[{"index": 0, "delta": fields, "finish_reason": finish_reason}])

    yield delta(role="assistant")
    for sent, piece in enumerate(reply.pieces[: reply.break_after], 1):
        yield delta(content=piece)
        await reply.pause_at(sent)
    if reply.break_after is not None:
        return
    for call in _tool_calls(reply):
        yield delta(tool_calls=[call])
    yield delta(_finish_reason(reply))
    if reply.usage:
        yield event(choices=[], usage=_usage(reply))
    yield "data: [DONE]\n\n"


@pytest.fixture
async def provider_server():
    """The server alone, for a store to `bind`. The installation's model stays as it was."""
    server = ModelServer()
    async with serving(server.app) as address:
        server.url = f"{address}/v1"
        yield server
        server.release_all()


@pytest.fixture
def model_server(provider_server, settings, monkeypatch):
    """The server as the installation's model. Pass its `env` to a command to do the same there."""
    monkeypatch.setattr("balcao.assistant.shopper.executions.retrying.WAITS", (0, 0))
    monkeypatch.setattr("balcao.assistant.merchant.turn_setup.RETRY_WAITS", (0, 0))
    settings.model = "openai-compatible:scripted"
    settings.model_base_url = provider_server.url
    settings.model_api_key = SecretStr("operator-key")
    provider_server.env = {
        "BALCAO_MODEL": settings.model,
        "BALCAO_MODEL_BASE_URL": provider_server.url,
    }
    return provider_server
