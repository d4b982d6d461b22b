from datetime import timedelta

import pytest

from tests.support.catalogue import Shop
from tests.support.programs import eventually
from tests.support.woocommerce import KEYS

CONNECTION = "/admin/store/connection"


class LiveShop(Shop):
    """A store and its stand-in platform."""

    def __init__(self, api, woo):
        super().__init__(api)
        self.woo = woo

    async def try_connect(self, *, expect=None, **fields):
        body = {"url": self.woo.url, "keys": KEYS} | fields
        return await self.api.call("PUT", CONNECTION, json=body, expect=expect)

    async def connect(self, **fields):
        await self.try_connect(**fields)
        return await self.status("synced")

    async def sync(self, *, full=False, until="synced"):
        await self.api.call("POST", f"{CONNECTION}/sync", json={"full": full}, expect=202)
        return await self.status(until)

    async def status(self, wanted):
        async def reached():
            shown = await self.api.call("GET", CONNECTION)
            return shown["status"] == wanted and shown

        return await eventually(reached)

    async def disconnect(self, *, expect=204):
        return await self.api.call("DELETE", CONNECTION, expect=expect)

    async def ended(self, change):
        async def over():
            shown = await self.read(change)
            return shown["status"] != "running" and shown

        return await eventually(over)

    async def apply(self, action, select=None, **params):
        return await self.ended(await super().apply(action, select, **params))

    async def undo(self, change):
        return await self.ended(await super().undo(change))

    async def all(self, kind):
        return {item["id"]: item for item in (await self.get(kind, limit=5000))["items"]}


@pytest.fixture
def live(api, woo, settings, monkeypatch):
    settings.allow_private_urls = True
    monkeypatch.setattr("balcao.connectors.sync.jobs.FIRST_WAIT", timedelta(milliseconds=1))
    monkeypatch.setattr("balcao.connectors.sync.service.NOTICE_DELAY", timedelta())
    return LiveShop(api, woo)
