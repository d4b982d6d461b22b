import re
import uuid

import pytest

from balcao.accounts.permissions import Permission

READING_POSTS = {"/knowledge/search", "/knowledge/search/diagnostics", "/knowledge/coverage"}
FOR_ADMINISTRATORS = {
    ("PATCH", "/knowledge/conversations/{id}/permission"),
    ("PATCH", "/proposals/{id}"),
    ("DELETE", "/memory/versions/{id}"),
    *(("POST", f"/memory/entries/{{id}}/{verb}") for verb in ("approve", "reactivate", "purge")),
}
FAMILIES = "knowledge|memory|uploads|agents|executions|skills|proposals"


@pytest.mark.only("sqlite")
async def test_each_route_needs_the_scope_of_its_kind(balcao, api):
    scopes = {"read": [Permission.AGENTS_READ], "write": [Permission.AGENTS_WRITE]}
    clients = {
        name: await balcao.new_user(api, email=f"{name}@example.com", permissions=held)
        for name, held in scopes.items()
    }
    document = (await api.get(balcao.runtime.settings.url_for("/openapi.json"))).json()
    routes = {
        (method.upper(), re.sub(r"\{\w+\}", "{id}", path.removeprefix("/api/v1/ai")))
        for path, operations in document["paths"].items()
        for method, operation in operations.items()
        if re.match(f"/api/v1/ai/({FAMILIES})", path) and "security" in operation
    }
    assert routes > FOR_ADMINISTRATORS

    body = {"customer_id": api.store_id, "expected_revision": "1"}
    for method, path in sorted(routes):
        address = "/ai" + path.format(id=uuid.uuid4())
        admitted = {
            name
            for name, client in clients.items()
            if (await client.request(method, address, json=body)).status_code != 403
        }
        reads = method == "GET" or path in READING_POSTS
        expected = set() if (method, path) in FOR_ADMINISTRATORS else {"read" if reads else "write"}
        assert admitted == expected, (method, path)
