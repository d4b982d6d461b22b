import asyncio
import json
import re

import httpx2
import pytest

from balcao.accounts import users


@pytest.fixture
async def owner(balcao, api):
    """A client whose token reaches the whole account."""
    actor = api.actor
    async with actor.write() as db:
        _, token = await users.issue_token(db, actor.user, actor.permissions, store_id=None)
    return balcao.client(token)


async def new_token(api, *, expect=201, **fields):
    body = {"customer_id": api.store_id, **fields}
    return await api.call("POST", "/tokens", json=body, expect=expect)


async def test_me_describes_the_token(member):
    me = (await member.call("GET", "/me"))["data"]
    assert me["account_id"] == str(member.actor.store.account_id)
    assert me["environment"] == "live"
    assert me["scopes"] == ["agents:read", "agents:write", "intelligence_use_chat"]


@pytest.mark.parametrize(("asked", "given"), [(None, 2200), (2300, 2200), (2100, 2100)])
async def test_a_token_cannot_make_one_that_outlives_it(balcao, api, asked, given):
    lent = (await new_token(api, expires_at="2200-01-01T00:00:00Z"))["data"]
    body = {"customer_id": api.store_id, "expires_at": asked and f"{asked}-01-01T00:00:00Z"}

    made = await balcao.client(lent["token"]).call("POST", "/tokens", json=body, expect=201)

    assert made["data"]["expires_at"].startswith(f"{given}-01-01")


async def test_missing_unknown_expired_and_revoked_tokens_answer_401(balcao, api):
    expired = (await new_token(api, expires_at="2020-01-01T00:00:00Z"))["data"]
    revoked = (await new_token(api))["data"]
    await balcao.client(revoked["token"]).call("GET", "/me")
    await api.call("DELETE", f"/tokens/{revoked['id']}", json={"customer_id": api.store_id})

    missing = await balcao.client().call("GET", "/me", expect=401)
    assert missing["error"]["message"] == "missing authorization header"
    for token in ("nonsense", expired["token"], revoked["token"]):
        assert await balcao.client(token).call("GET", "/me", expect=401) == {
            "error": {"code": "authentication_error", "message": "invalid or expired token"}
        }


async def test_an_owner_creates_stores_and_pages_through_them(api, owner, stranger):
    for name in ("Segunda", "Terceira"):
        await owner.call("POST", "/customers", json={"name": name}, expect=201)

    page = await owner.call("GET", "/customers", params={"page": 2, "per_page": 2})
    assert [store["name"] for store in page["data"]] == ["Terceira"]
    assert page["meta"] == {"page": 2, "per_page": 2, "total_pages": 2, "total_count": 3}
    assert [store["id"] for store in (await api.call("GET", "/customers"))["data"]] == [
        api.store_id
    ]


async def test_an_external_id_is_taken_once(owner):
    body = {"name": "Loja", "external_customer_id": "42"}
    replies = await asyncio.gather(*(owner.post("/customers", json=body) for _ in range(5)))
    assert sorted(reply.status_code for reply in replies) == [201, 409, 409, 409, 409]


async def test_a_pinned_token_cannot_widen_its_reach(api, owner):
    other = (await owner.call("POST", "/customers", json={"name": "Outra"}))["data"]

    await api.call("GET", f"/customers/{other['id']}", expect=404)
    await api.call("POST", "/customers", json={"name": "Nova"}, expect=403)
    await new_token(api, pinned=False, expect=403)
    listed = await api.call("GET", "/tokens", params={"customer_id": api.store_id})
    assert [token["customer_id"] for token in listed["data"]] == [api.store_id]


async def test_a_token_holds_no_more_than_its_user(api, member, stranger):
    await new_token(api, user_id=str(member.actor.user.id), permissions=["admin"], expect=422)
    await new_token(api, user_id=str(stranger.actor.user.id), expect=404)
    assert (await new_token(member, expect=403))["error"]["code"] == "admin_required"


async def test_demoting_or_removing_a_user_limits_their_tokens_at_once(balcao, api):
    admin = await balcao.new_user(api, "admin")
    path, store = f"/users/{admin.actor.user.id}", {"customer_id": api.store_id}
    assert len((await admin.call("GET", "/users", params=store))["data"]) == 2

    await api.call("PATCH", path, json=store | {"role": "member"})
    await admin.call("GET", "/users", params=store, expect=403)
    scopes = (await admin.call("GET", "/me"))["data"]["scopes"]
    assert scopes == ["agents:read", "agents:write", "intelligence_use_chat"]
    await api.call("DELETE", path, json=store, expect=204)
    await admin.call("GET", "/me", expect=401)
    await api.call("DELETE", f"/users/{api.actor.user.id}", json=store, expect=409)


async def test_store_settings_need_manage_settings_and_a_real_time_zone(api, member):
    path = f"/customers/{api.store_id}"
    await member.call("PATCH", path, json={"chat_enabled": False}, expect=403)
    await api.call("PATCH", path, json={"timezone": "Brasil"}, expect=422)

    changed = await api.call("PATCH", path, json={"timezone": "America/Manaus"})
    assert (changed["data"]["timezone"], changed["data"]["name"]) == ("America/Manaus", "Loja A")


async def test_the_commands_make_a_store_and_a_members_token(balcao, cli):
    store = json.loads((await cli.run("store", "create", "Café", "--json")).stdout)
    made = await cli.run("token", "create", "--user", "Ana@Example.com", "--json")

    member = balcao.client(json.loads(made.stdout)["token"])
    assert "admin" not in (await member.call("GET", "/me"))["data"]["scopes"]
    admin = balcao.client(store["token"])
    people = await admin.call("GET", "/users", params={"customer_id": store["customer_id"]})
    assert [user["email"] for user in people["data"]] == [None, "ana@example.com"]


@pytest.mark.only("sqlite")
async def test_serve_prints_a_sign_in_link_and_stops_cleanly(cli):
    async with cli.start("serve", "--port", 0) as server, httpx2.AsyncClient() as client:
        address = re.search(r"ready at (\S+)/", server.log.read_text())[1]
        assert (await client.get(f"{address}/healthz", timeout=60)).status_code == 200
        server.terminate()
        assert await server.wait() == 0
    assert f"{address}/sign-in?token=" in server.log.read_text()
