"""A merchant's session, driven through the API."""

import json
from contextlib import asynccontextmanager

import pytest

from balcao.assistant.engine.blocks import split_blocks

SESSIONS = "/admin/intelligence/sessions"


class Chat:
    def __init__(self, api, id):
        self.api, self.id, self.path = api, id, f"{SESSIONS}/{id}"

    @classmethod
    async def open(cls, api):
        return cls(api, (await api.call("POST", SESSIONS, expect=201))["id"])

    async def say(self, content, *, expect=None, **fields):
        body = {"content": content, **fields}
        return await self.api.call("POST", f"{self.path}/messages", json=body, expect=expect)

    @asynccontextmanager
    async def streaming(self, content=None, *, route="messages", **fields):
        """The events as they come, in a `live` test. Leaving the block disconnects."""
        body = {"content": content, "stream": True, **fields}
        async with self.api.stream("POST", f"{self.path}/{route}", json=body) as response:
            assert response.status_code == 200, await response.aread()
            assert response.headers["content-type"].startswith("text/event-stream")
            yield events_of(response)

    async def stream(self, content=None, **fields):
        """Every event of a turn, as (name, data)."""
        async with self.streaming(content, **fields) as events:
            return [event async for event in events]

    async def messages(self, **params):
        return (await self.api.call("GET", f"{self.path}/messages", params=params))["messages"]

    async def truncate(self, message_id):
        body = {"from_message_id": message_id}
        return await self.api.call("POST", f"{self.path}/truncate", json=body)


async def events_of(response):
    name = None
    async for line in response.aiter_lines():
        if line.startswith(":"):
            yield "comment", line
        elif line.startswith("event: "):
            name = line.removeprefix("event: ")
        elif line.startswith("data: "):
            yield name, json.loads(line.removeprefix("data: "))


def streamed_text(events):
    return "".join(data["delta"] for name, data in events if name == "token")


def blocks_of(reply, name):
    parts = split_blocks(reply["content"])
    return [part.data for part in parts if not isinstance(part, str) and part.name == name]


@pytest.fixture
async def chat(api):
    return await Chat.open(api)
