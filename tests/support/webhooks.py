"""A loopback server that receives a store's webhooks."""

import asyncio
from collections import deque
from contextlib import asynccontextmanager

import pytest
from standardwebhooks import Webhook
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from tests.support.app import serving


class Receiver:
    def __init__(self):
        self.url = self.secret = None
        #: The headers and body of each request.
        self.received = []
        #: Statuses for the next requests; after them, 204.
        self.statuses = deque()
        #: While this is clear, requests get no answer.
        self.answering = asyncio.Event()
        self.answering.set()

    async def register(self, api, **fields):
        api.actor.runtime.settings.allow_private_urls = True
        body = {"customer_id": api.store_id, "url": self.url, **fields}
        endpoint = (await api.call("POST", "/webhooks", json=body, expect=201))["data"]
        self.secret = endpoint["secret"]
        return endpoint

    @property
    def events(self):
        """Each event received, once its signature has been verified."""
        return [Webhook(self.secret).verify(body, headers) for headers, body in self.received]

    async def receive(self, request):
        self.received.append((dict(request.headers), await request.body()))
        await self.answering.wait()
        status = self.statuses.popleft() if self.statuses else 204
        return Response(status_code=status, headers={"Location": self.url})


@asynccontextmanager
async def receiving():
    receiver = Receiver()
    app = Starlette(routes=[Route("/hook", receiver.receive, methods=["POST"])])
    async with serving(app) as address:
        receiver.url = f"{address}/hook"
        yield receiver
        receiver.answering.set()


@pytest.fixture
async def webhook_receiver():
    async with receiving() as receiver:
        yield receiver
