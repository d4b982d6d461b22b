"""Anthropic's and OpenAI's APIs on loopback, with the prompt cache that their guides describe.

A prefix is written where the request marks it, and OpenAI also marks the last block unless the
mode is explicit. Anthropic looks for a written prefix up to 20 blocks before each mark. Nothing
expires, as in a chat with less than five minutes between turns.
"""

import json
from collections import deque
from dataclasses import dataclass
from itertools import accumulate

from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

MARKS = ("cache_control", "prompt_cache_breakpoint")


@dataclass
class Bill:
    #: All of the input, of which some was read from the cache and some written to it.
    tokens: int
    read: int
    written: int

    def billed(self, read=0.1, write=1.25):
        """In tokens at the price of plain input."""
        return self.tokens + self.read * (read - 1) + self.written * (write - 1)


def _blocks(body):
    """The prompt in the order in which it is cached, as (text, whether it is marked)."""
    system = body.get("system") or body.get("instructions") or []
    for item in [*body.get("tools", []), {"role": "system", "content": system}, *_messages(body)]:
        content = item.get("content") if "role" in item else None
        parts = [{"text": content}] if isinstance(content, str) else content
        for part in [item] if parts is None else parts:
            plain = {name: value for name, value in part.items() if name not in MARKS}
            text = plain.get("text") or json.dumps(plain, ensure_ascii=False, separators=(",", ":"))
            yield text, len(plain) < len(part)


def _messages(body):
    return body.get("messages") or body["input"]


def _anthropic(model, step, bill, id):
    usage = {
        "input_tokens": bill.tokens - bill.read - bill.written,
        "cache_read_input_tokens": bill.read,
        "cache_creation_input_tokens": bill.written,
        "output_tokens": 1,
    }
    block, stop = {"type": "text", "text": ""}, "end_turn"
    delta = {"type": "text_delta", "text": step}
    if not isinstance(step, str):
        block, stop = {"type": "tool_use", "id": id, "name": step[0], "input": {}}, "tool_use"
        delta = {"type": "input_json_delta", "partial_json": json.dumps(step[1])}
    message = {"id": id, "type": "message", "role": "assistant", "model": model, "content": []}
    yield {"type": "message_start", "message": message | {"usage": usage}}
    yield {"type": "content_block_start", "index": 0, "content_block": block}
    yield {"type": "content_block_delta", "index": 0, "delta": delta}
    yield {"type": "content_block_stop", "index": 0}
    yield {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": {"output_tokens": 1}}
    yield {"type": "message_stop"}


def _responses(model, step, bill, id):
    cached = {"cached_tokens": bill.read, "cache_write_tokens": bill.written}
    usage = {"input_tokens": bill.tokens, "input_tokens_details": cached, "output_tokens": 1}
    response = {"id": id, "object": "response", "created_at": 1, "model": model, "output": []}
    added = {"type": "response.output_item.added", "output_index": 0}
    yield {"type": "response.created", "response": response | {"status": "in_progress"}}
    if isinstance(step, str):
        yield added | {"item": {"id": id, "type": "message", "role": "assistant", "content": []}}
        at = {"item_id": id, "output_index": 0, "content_index": 0}
        yield {"type": "response.output_text.delta", "delta": step, **at}
    else:
        call = {"call_id": id, "name": step[0], "arguments": json.dumps(step[1])}
        yield added | {"item": {"id": id, "type": "function_call", **call}}
    done = response | {"status": "completed", "usage": usage}
    yield {"type": "response.completed", "response": done}


def _chat_completions(model, step, bill, id):
    delta, stop = {"content": step}, "stop"
    if not isinstance(step, str):
        function = {"name": step[0], "arguments": json.dumps(step[1])}
        call = {"index": 0, "id": id, "type": "function", "function": function}
        delta, stop = {"tool_calls": [call]}, "tool_calls"
    head = {"id": id, "object": "chat.completion.chunk", "created": 1, "model": model}
    yield head | {"choices": [{"index": 0, "delta": delta, "finish_reason": stop}]}


WIRES = {"messages": _anthropic, "responses": _responses, "completions": _chat_completions}


class CachingServer:
    """Each step of its script is a text, or a tool's name and arguments."""

    def __init__(self, count=lambda text: len(text) // 4, edit=lambda text: text):
        self.steps, self.bills, self.prompts = deque(), [], []
        self._count, self._edit, self._written = count, edit, set()
        self.app = Starlette(routes=[Route("/{path:path}", self._answer, methods=["POST"])])

    async def _answer(self, request):
        body, wire = await request.json(), request.url.path.rpartition("/")[2]
        self.bills.append(bill := self._bill(body, wire))
        events = WIRES[wire](body["model"], self.steps.popleft(), bill, f"id_{len(self.bills)}")
        frames = (f"event: {e.get('type', 'message')}\ndata: {json.dumps(e)}\n\n" for e in events)
        return Response("".join(frames), media_type="text/event-stream")

    def _bill(self, body, wire):
        blocks = list(_blocks(body))
        texts = tuple(self._edit(text) for text, _marked in blocks)
        self.prompts.append(texts)
        marks = {end for end, (_text, marked) in enumerate(blocks, 1) if marked}
        if wire == "messages":
            marks |= {len(texts)} if "cache_control" in body else set()
            assert len(marks) <= 4
            sought = {max(end - back, 0) for end in marks for back in range(20)}
        elif body.get("prompt_cache_options", {}).get("mode") == "explicit":
            sought = marks
        else:
            marks, sought = marks | {len(texts)}, range(len(texts) + 1)
        read = max((end for end in sought if texts[:end] in self._written), default=0)
        self._written |= {texts[:end] for end in marks}
        sizes = [0, *accumulate(map(self._count, texts))]
        return Bill(sizes[-1], sizes[read], sizes[max(marks, default=0)] - sizes[read])
