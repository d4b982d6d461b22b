"""Access ends when it is removed."""

import pytest

from balcao.accounts import passwords, sessions, users
from balcao.accounts.access import authenticate
from balcao.accounts.schemas import SignInDetails
from balcao.core.errors import Invalid, Unauthenticated
from tests.support.chat import Chat
from tests.support.memories import MEMORIES, remember

EMAIL, PASSWORD = "vendas@example.com", "senha-da-primeira"


async def test_an_address_invited_again_gets_nothing_of_its_former_holder(balcao, api):
    runtime, first = balcao.runtime, await balcao.new_user(api, email=EMAIL)
    await Chat.open(first)
    await remember(first, "Coisa minha", scope="user")
    async with api.actor.write() as db:
        browser = await sessions.open_session(db, first.actor.user, None, "Firefox")
    details = SignInDetails(email=EMAIL, password=PASSWORD)
    await passwords.set_sign_in_details(await authenticate(runtime, browser, "session"), details)
    async with api.actor.write() as db:
        link = await users.issue_link(db, runtime, first.actor.user)

    await api.call("DELETE", f"/users/{first.actor.user.id}", json={"customer_id": api.store_id})
    second = await balcao.new_user(api, email=EMAIL)

    with pytest.raises(Unauthenticated):
        await authenticate(runtime, browser, "session")
    with pytest.raises(Unauthenticated):
        await sessions.redeem_link(runtime, link.partition("token=")[2], "Firefox")
    with pytest.raises(Invalid):
        await passwords.sign_in(runtime, EMAIL, PASSWORD, address="127.0.0.1", device="Firefox")
    assert (await second.call("GET", "/admin/intelligence/sessions"))["total"] == 0
    assert (await second.call("GET", MEMORIES))["total"] == 0


@pytest.mark.parametrize(("method", "change"), [("DELETE", {}), ("PATCH", {"role": "member"})])
async def test_a_former_administrator_loses_the_tokens_made_for_others(balcao, api, method, change):
    leaving, store = await balcao.new_user(api, "admin"), {"customer_id": api.store_id}
    made = await leaving.call("POST", "/tokens", json=store | {"user_id": str(api.actor.user.id)})
    kept = balcao.client(made["data"]["token"])
    await kept.call("GET", "/me")

    await api.call(method, f"/users/{leaving.actor.user.id}", json=store | change)

    await kept.call("GET", "/me", expect=401)


@pytest.mark.only("sqlite")
async def test_agents_write_decides_on_entries_only_on_an_administrators_key(balcao, api, member):
    key = await balcao.new_user(api, "admin", email=EMAIL, permissions=["agents:write"])
    entry = await key.ai("POST", "/memory/entries", title="Frete", body="Grátis")
    path = f"/memory/entries/{entry['id']}"
    await key.ai("DELETE", path, expected_revision="1")

    await member.ai("POST", f"{path}/reactivate", expected_revision="2", expect=403)
    await key.ai("POST", f"{path}/reactivate", expected_revision="2")
    await key.ai("POST", f"{path}/purge", expected_revision="3")
    await key.ai("PUT", "/budget", expect=403)


@pytest.mark.only("sqlite")
async def test_a_refused_mcp_client_is_told_to_send_a_bearer_token(balcao):
    reply = await balcao.client().post(balcao.runtime.settings.url_for("/mcp"), json={})
    assert (reply.status_code, reply.headers["www-authenticate"]) == (401, 'Bearer realm="balcao"')
