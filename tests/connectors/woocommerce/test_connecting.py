import json

import pytest
from starlette.responses import JSONResponse, RedirectResponse, Response

from balcao.connectors.woocommerce import WooCommerce
from balcao.privacy.stores import delete_store
from tests.support.console import words
from tests.support.every_table import rows_of_store
from tests.support.platforms import CONNECTION, error_page
from tests.support.woocommerce import KEYS, on_requests


async def test_each_failure_to_connect_names_its_cause(live, woo, api, settings):
    async def refusal(response=None, **fields):
        woo.before = on_requests("GET", "products", response)
        return (await live.try_connect(expect=400, **fields))["error"]

    assert "recusou as chaves" in await refusal(keys=KEYS | {"consumer_secret": "cs_errado"})
    assert "consumer_secret" in await refusal(keys={"consumer_key": "ck_certa"})
    assert "woocommerce" in await refusal(platform="magento")
    assert "minhaloja" in await refusal(url="ftp://127.0.0.1")
    assert "HTTP 502" in await refusal(error_page())
    assert "HTTP 200" in await refusal(error_page(200))
    assert "HTTP 200" in await refusal(JSONResponse({"name": "Outra API"}))
    assert "firewall" in await refusal(error_page(403))
    assert "API da plataforma" in await refusal(url=f"{woo.url}/blog")
    assert "menos requisições" in await refusal(Response(status_code=429))
    moved = RedirectResponse(f"{woo.url}/nova/wp-json/wc/v3/products", 301)
    assert f"{woo.url}/nova." in await refusal(moved)
    woo.read_only = True
    assert "só permitem leitura" in await refusal()

    woo.requests.clear()
    settings.allow_private_urls = False
    assert "https://" in await refusal()
    assert "BALCAO_ALLOW_PRIVATE_URLS" in await refusal(url=woo.url.replace("http", "https"))
    assert woo.requests == []
    await api.call("GET", CONNECTION, expect=404)


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("https://Loja.example/", "https://loja.example"),
        ("https://loja.example/wp-admin/admin.php?page=wc-settings", "https://loja.example"),
        ("https://loja.example/loja/wp-json/wc/v3/", "https://loja.example/loja"),
    ],
)
def test_any_address_of_the_site_will_do(typed, url):
    assert WooCommerce.store_url(typed) == url


async def test_keys_are_secret_and_go_with_the_store(live, woo, api, member, stranger, runtime):
    woo.product("Faca", "10")
    await member.call("PUT", CONNECTION, json={"url": woo.url, "keys": KEYS}, expect=403)

    shown = await live.connect(keys={name: f" {key}\n" for name, key in KEYS.items()})

    rows = await rows_of_store(runtime, api.actor.store_id)
    assert rows["connections"] and KEYS["consumer_secret"] not in f"{rows}{shown}"
    await member.call("DELETE", CONNECTION, expect=403)
    await stranger.call("GET", CONNECTION, expect=404)
    await delete_store(api.actor)
    assert not any((await rows_of_store(runtime, api.actor.store_id)).values())


async def test_a_host_that_strips_the_header_gets_the_keys_in_the_query(live, woo, caplog):
    knife = woo.product("Faca", "10")
    woo.strips_authorization = True
    await live.connect()
    await live.apply("product.reprice", percent=10)
    assert woo.prices() == {knife: 1100} and KEYS["consumer_secret"] not in caplog.text


async def test_files_are_for_stores_with_no_connection(live, woo, api):
    knife = woo.product("Faca", "10")
    await live.connect()
    change = await live.apply("product.reprice", percent=10)
    path = f"/admin/store/change-files/{change['id']}?platform=woocommerce"
    assert (await api.get(path)).status_code == 409

    await live.disconnect()

    assert "11.00" in (await api.get(path)).text
    await live.undo(change)
    assert (await live.prices(), woo.prices()) == ({knife: 1000}, {knife: 1100})


@pytest.mark.live
async def test_webhooks_only_say_what_to_read_again(live, woo, balcao):
    knife, fork = woo.product("Faca", "10"), woo.product("Garfo", "5")
    _pan, (small, _large) = woo.variable("Panela", ["50", "60"])
    assert (await live.connect())["webhooks"]

    async def price_after(webhook, id, status=200):
        assert await woo.deliver(webhook) == status
        await balcao.settle()
        return (await live.prices()).get(id)

    woo.edit(knife, regular_price="11")
    first = woo.webhook("product.updated", knife)
    forged = first | {"content": first["content"].replace(b'"11"', b'"1"')}
    assert await price_after(forged, knife, 401) == 1000
    assert await price_after(first | {"headers": {}}, knife, 401) == 1000
    assert await price_after(first | {"content": b"webhook_id=7", "headers": {}}, knife) == 1000
    assert await price_after(first, knife) == 1100
    woo.edit(knife, regular_price="12")
    assert await price_after(first, knife) == 1200  # Replayed, and it still says 11.
    woo.edit(small, regular_price="55")
    assert await price_after(woo.webhook("product.updated", small), small) == 5500
    assert await price_after(woo.webhook("product.deleted", small), small) == 5500
    woo.edit(fork, status="trash")
    assert await price_after(woo.webhook("product.deleted", fork), fork) is None

    for hook in woo.tables["webhooks"].values():
        hook["status"] = "disabled"
    await live.sync(full=True)
    assert [hook["status"] for hook in woo.tables["webhooks"].values()] == ["active"] * 12
    await live.disconnect()
    assert woo.tables["webhooks"] == {}
    assert await woo.deliver(first) == 404


async def test_the_console_connects_shows_errors_and_disconnects(
    live, woo, console, open_console, member
):
    page = "/store/connection"
    woo.product("Faca", "10"), woo.product("&lt;b&gt;Garfo&lt;/b&gt;")
    await console.open(f"{page}/to/woocommerce")
    wrong = KEYS | {"consumer_key": "ck_errada"}
    refused = await console.submit(f"{page}/to/woocommerce", url=woo.url, **wrong, expect=422)
    assert "recusou as chaves" in words(refused) and "cs_certo" not in refused.text

    await console.submit(f"{page}/to/woocommerce", url=woo.url, **KEYS)
    await live.status("synced")
    shown = await console.open(page)
    assert "Em dia" in words(shown) and "Está sem preço" in words(shown)
    assert "<b>Garfo" not in shown.text
    colleague = await open_console(member)
    assert "Desconectar" not in words(await colleague.open(page))
    await colleague.submit(f"{page}/disconnect", expect=403)

    woo.keys["consumer_key"] = "ck_nova"
    await console.submit(f"{page}/sync")
    await live.status("failing")
    assert "recusou as chaves" in words(await console.open(page))
    assert "Conectar ao WooCommerce" in words(await console.submit(f"{page}/disconnect"))


@pytest.mark.only("sqlite")
@pytest.mark.no_worker
async def test_the_commands_work_with_no_server(live, woo, cli):
    knife = woo.product("Faca", "10")
    cli.env["BALCAO_ALLOW_PRIVATE_URLS"] = "true"

    done = await cli.run("connect", woo.url, typed="ck_certa\ncs_certo\n")
    assert f"WooCommerce at {woo.url}: synced" in done.stdout
    woo.edit(knife, regular_price="12")
    await cli.run("sync")
    assert await live.prices() == {knife: 1200}
    assert json.loads((await cli.run("status", "--json")).stdout)["status"] == "synced"
    await cli.run("disconnect")
    await live.api.call("GET", CONNECTION, expect=404)
