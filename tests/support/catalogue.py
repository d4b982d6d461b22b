"""Filling a store and changing it through the API."""

from datetime import timedelta

import pytest

from balcao.core.models import now

CHANGES = "/admin/intelligence/changes"


def product(id, price_cents=10_000, **fields):
    return {
        "id": id,
        "sku": f"SKU-{id}",
        "name": f"Produto {id}",
        "price_cents": price_cents,
        **fields,
    }


def in_days(days):
    return (now() + timedelta(days=days)).isoformat()


class Shop:
    def __init__(self, api):
        self.api = api

    async def put(self, kind, *items, expect=None):
        return await self.api.call(
            "PUT", f"/admin/store/{kind}", json={"items": items}, expect=expect
        )

    async def get(self, path, *, expect=None, **params):
        return await self.api.call("GET", f"/admin/store/{path}", params=params, expect=expect)

    async def prices(self, field="price_cents"):
        listing = await self.get("products", limit=5000)
        return {item["id"]: item[field] for item in listing["items"]}

    async def rule(
        self, entity, field, operator, value=None, *, scope="tenant", surfaces=(), **target
    ):
        structured = {"entity": entity, "field": field, "operator": operator, "value": value}
        body = {"scope": scope, "kind": "rule", "content": "Regra", "surfaces": surfaces}
        body["structured"] = structured | {"target": target}
        return await self.api.call("POST", "/admin/intelligence/memories", json=body)

    async def propose(self, action, select=None, *, expect=201, **params):
        body = {"action": action, "select": {"all": True} if select is None else select}
        return await self.api.call("POST", CHANGES, json=body | {"params": params}, expect=expect)

    async def do(self, verb, change, *, expect=None):
        """Confirm, cancel or undo."""
        return await self.api.call("POST", f"{CHANGES}/{change['id']}/{verb}", expect=expect)

    async def apply(self, action, select=None, **params):
        return await self.do("confirm", await self.propose(action, select, **params))

    async def undo(self, change):
        return await self.do("confirm", await self.do("undo", change))

    async def read(self, change):
        return await self.api.call("GET", f"{CHANGES}/{change['id']}")

    async def items(self, change, **params):
        listing = await self.api.call("GET", f"{CHANGES}/{change['id']}/items", params=params)
        return {item["id"]: item for item in listing["items"]}

    async def outcomes(self, change):
        """Each item's reason for not being applied, or else its state."""
        items = await self.items(change)
        return {id: item["reason_code"] or item["state"] for id, item in items.items()}


@pytest.fixture
def shop(api):
    return Shop(api)
