"""The scripted model, and a bare relay to it. Each runs under uvicorn in a process of its own."""

import json
import os

from fastapi import FastAPI
from pydantic import BaseModel
from pydantic_ai import Agent
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider
from sse_starlette import EventSourceResponse

MEMORIES = [
    f"A marca {number} é entregue pela transportadora {number % 7}." for number in range(200)
]
REPLY_TOKENS = 40


def _event(**fields):
    head = {"id": "1", "created": 1, "model": "scripted", "object": "chat.completion.chunk"}
    return f"data: {json.dumps(head | fields)}\n\n".encode()


_STREAM = [
    *[_event(choices=[{"index": 0, "delta": {"content": "palavra "}}])] * REPLY_TOKENS,
    _event(choices=[{"index": 0, "delta": {}, "finish_reason": "stop"}]),
    _event(choices=[], usage={"prompt_tokens": 9, "completion_tokens": 1, "total_tokens": 10}),
    b"data: [DONE]\n\n",
]


async def model(scope, receive, send):
    """Answers every request at once, with the same stream."""
    while (await receive()).get("more_body"):
        pass
    headers = [(b"content-type", b"text/event-stream")]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    for event in _STREAM:
        await send({"type": "http.response.body", "body": event, "more_body": True})
    await send({"type": "http.response.body"})


class Message(BaseModel):
    content: str


def relay():
    """It has the memories as a constant, and no token check, database, history or tools."""
    provider = OpenAIProvider(base_url=os.environ["BALCAO_MODEL_BASE_URL"], api_key="none")
    agent = Agent(OpenAIChatModel("scripted", provider=provider), instructions="\n".join(MEMORIES))
    app = FastAPI()

    @app.post("/messages")
    async def answer(message: Message):
        async def events():
            async with agent.run_stream(message.content) as run:
                async for delta in run.stream_text(delta=True, debounce_by=None):
                    yield {"event": "token", "data": json.dumps({"delta": delta})}
            yield {"event": "done", "data": "{}"}

        return EventSourceResponse(events())

    return app
