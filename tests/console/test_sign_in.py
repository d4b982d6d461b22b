import asyncio
import re
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import update

from balcao.accounts import stores, users
from balcao.accounts.models import Token
from balcao.core import throttle
from balcao.core.models import now
from tests.support.console import words

PASSWORD = "café com pão de queijo"


def link_on(page):
    return re.search(r"http\S+/sign-in\?token=[\w-]+", page.text)[0]


@pytest.fixture
def one_window(monkeypatch):
    monkeypatch.setattr(throttle, "now", lambda: datetime(2100, 1, 1, tzinfo=UTC))


async def test_a_link_survives_previews_and_works_once(api, open_console):
    async with api.actor.write() as db:
        link = await users.sign_in_link(db, api.actor)
    clients = [await open_console() for _ in range(4)]
    preview = await clients[0].open(link)
    assert "set-cookie" not in preview.headers
    assert "default-src 'self'" in preview.headers["content-security-policy"]

    token = {"token": link.partition("token=")[2]}
    uses = [each.post("/sign-in/link", data=token, follow_redirects=False) for each in clients]
    replies = sorted(await asyncio.gather(*uses), key=lambda reply: reply.status_code)
    assert [reply.status_code for reply in replies] == [303, 410, 410, 410]
    assert re.search("HttpOnly.*SameSite=lax", replies[0].headers["set-cookie"])
    assert "já foi usado" in words(await (await open_console()).open(link, expect=410))
    [signed_in] = [client for client in clients if client.cookies]
    assert (await signed_in.open(link)).url.path == "/today"


@pytest.mark.settings(public_url="https://loja.test")
async def test_over_https_the_cookie_is_secure_and_bound_to_the_host(console):
    assert all(cookie.secure for cookie in console.cookies.jar)
    assert "__Host-balcao_session" in console.cookies


async def test_a_password_is_a_way_back_in_and_changing_it_ends_other_sessions(
    api, console, open_console
):
    details = {"email": "Dona@Example.com", "password": PASSWORD}
    short = await console.submit("/account/password", expect=422, **details | {"password": "curta"})
    assert "Senha : Use pelo menos 10" in words(short)
    assert "Dona@Example.com" in short.text and "curta" not in re.findall(
        'value="(.*?)"', short.text
    )
    await console.submit("/account/password", **details)

    phone = await open_console()
    assert (await phone.open("/settings/users")).url.params["next"] == "/settings/users"
    await phone.submit("/sign-in", expect=422, **details | {"password": "outra senha"})
    landed = await phone.submit("/sign-in", next="/settings/users", **details)
    assert landed.url.path == "/settings/users"

    async with api.actor.write() as db:
        await db.execute(update(Token).values(created_at=now() - timedelta(hours=1)))
    details["password"] = "uma senha bem nova"
    await phone.submit("/account/password", expect=422, **details)
    await phone.submit("/account/password", current_password=PASSWORD, **details)
    assert (await console.open("/account")).url.path == "/sign-in"
    ended = await console.submit("/memory/document", expect=401, content="Meu texto longo")
    assert "Meu texto longo" in words(ended)

    elsewhere = await console.submit("/sign-in", next="//example.com/", **details)
    assert elsewhere.url.host == "127.0.0.1"
    cookies = dict(console.cookies)
    await console.submit("/sign-out")
    console.cookies.update(cookies)
    assert (await console.open("/account")).url.path == "/sign-in"


async def test_a_form_from_an_ended_session_says_so_and_leads_back_to_its_page(
    api, console, open_console
):
    console.headers["referer"] = f"{console.base_url.join('/settings/usage?months_ago=1')}"
    earlier = (await open_console(api)).hidden["_csrf"]
    stale = await console.submit("/settings/usage", expect=403, _csrf=earlier)
    assert "Esta página é de uma sessão anterior" in words(stale)

    console.cookies.clear()
    ended = await console.submit("/settings/usage", monthly_centavos="10")
    assert "Sua sessão terminou" in words(ended)
    assert ended.url.params["next"] == "/settings/usage?months_ago=1"


async def test_guessing_passwords_is_throttled(open_console, one_window, monkeypatch):
    monkeypatch.setattr("balcao.accounts.passwords.ATTEMPTS_BY_ADDRESS_AND_EMAIL", 2)
    guest = await open_console()
    for status in (422, 422, 429):
        await guest.submit("/sign-in", expect=status, email="a@example.com", password="palpite")


async def test_forms_and_api_calls_need_the_sessions_csrf_token(api, console, open_console):
    own, other = console.hidden["_csrf"], (await open_console(api)).hidden["_csrf"]
    for token in ("", other):
        await console.submit("/settings", expect=403, name="Forjada", _csrf=token)
    for header in ({"sec-fetch-site": "same-site"}, {"origin": "http://127.0.0.1:9"}):
        assert (await console.post("/sign-out", headers=header)).status_code == 403

    path = f"/api/v1/customers/{api.store_id}"
    assert (await console.get(path)).status_code == 401
    assert (await console.get(path, headers={"x-csrf-token": other})).status_code == 403
    store = await console.get(path, headers={"x-csrf-token": own})
    assert store.json()["data"]["name"] == "Loja A"


async def test_an_invitation_reaches_no_further_than_who_made_it(
    balcao, api, console, open_console
):
    admin = await open_console(await balcao.new_user(api, "admin", email="gerente@example.com"))
    second = await stores.create_store(balcao.runtime, "Filial", owner=api.actor.user)
    async with second.write() as db:
        await users.add_user(db, second, "ana@example.com", "admin")
    await admin.submit(f"/settings/users/{api.actor.user.id}/link", expect=409)

    ana, details = await open_console(), {"email": "ana@example.com", "password": PASSWORD}
    await ana.use_link(link_on(await admin.submit("/settings/users", email=details["email"])))
    await ana.submit(f"/switch-store/{second.store_id}", expect=404)
    await ana.submit("/account/password", expect=403, **details | {"email": "eu@example.com"})
    await ana.submit("/account/password", **details)
    await ana.submit("/sign-in", **details)
    await ana.submit(f"/switch-store/{second.store_id}", expect=404)
    await ana.open("/settings/users", expect=403)

    await ana.use_link(link_on(await console.submit("/settings/users", email=details["email"])))
    await ana.submit(f"/switch-store/{second.store_id}")
    await ana.open("/settings/users")


async def test_removing_a_user_ends_their_session(member, console, open_console):
    colleague = await open_console(member)
    await console.submit(f"/settings/users/{member.actor.user.id}/remove")
    assert (await colleague.open("/account")).url.path == "/sign-in"


async def test_a_form_saves_to_the_store_that_showed_it(api, console, stranger):
    first_tab = dict(console.hidden)
    await console.submit("/settings/stores", name="Filial")
    assert console.hidden["_store"] != api.store_id

    await console.submit("/settings", name="Matriz", **first_tab)
    await console.submit("/settings", expect=404, name="Alheia", _store=stranger.store_id)
    assert (await api.call("GET", f"/customers/{api.store_id}"))["data"]["name"] == "Matriz"


@pytest.mark.only("sqlite")
async def test_the_sign_in_command_prints_a_link_for_the_owner(member, cli, open_console):
    guest = await open_console()
    await guest.use_link((await cli.run("sign-in")).stdout.strip())
    await guest.open("/settings/users")
    assert "e-mail" in (await cli.run("sign-in", "--user", "x@example.com", expect=1)).stderr


@pytest.mark.only("sqlite")
async def test_a_commands_link_names_the_port_that_the_server_took(api, cli):
    async with cli.start("serve", "--port", 0, BALCAO_EMBEDDING="byok") as server:
        link = (await cli.run("sign-in")).stdout
    assert f"is ready at {link.partition('sign-in')[0]}" in server.log.read_text()


@pytest.mark.settings(rate_limit=2)
async def test_each_token_has_its_own_rate_limit(api, member, one_window):
    replies = [await api.get("/me") for _ in range(3)]
    assert [reply.status_code for reply in replies] == [200, 200, 429]
    assert replies[2].headers["retry-after"] == "60"
    await member.call("GET", "/me")
