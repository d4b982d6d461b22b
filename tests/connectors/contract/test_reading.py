"""What every connector promises about connecting and syncing."""

import pytest

from tests.support.every_table import rows_of_store
from tests.support.platforms import BUYER, CONNECTION, shows

IMAGE = "https://cdn.example/vestido.jpg"


async def test_bad_keys_and_another_currency_are_refused_by_name(live, platform, api):
    async def refusal(**fields):
        return (await live.try_connect(expect=400, **fields))["error"]

    old = platform.connection()
    platform.revoke_keys()
    assert "recusou as chaves" in await refusal(**old)
    assert "Preencha" in await refusal(keys={})
    platform.read_only = True
    assert "só permitem leitura" in await refusal()
    platform.read_only, platform.currency = False, "ARS"
    assert "vende em ARS" in await refusal()
    await api.call("GET", CONNECTION, expect=404)
    assert not platform.writes


async def test_the_store_is_mirrored_and_followed(live, platform, runtime):
    dresses = platform.add_category("Vestidos")
    details = {"brand": "Farm", "stock": 3, "cost": 4010, "tags": ["verão"], "image": IMAGE}
    dress, (small, large) = platform.add_product(
        "Vestido", [8990, 12000], category=dresses, **details
    )
    belt, (only,) = platform.add_product("Cinto", [3000])
    platform.set_prices(small, 8990, 7990)
    order = platform.add_order("1001", small, 7990, refunded=1000, tracking="AB123456789BR")
    foreign = platform.add_order("1002", small, 7990, currency="USD")

    shown = await live.connect()

    products = await live.all("products")
    assert products.keys() == {small, large, only}
    shows(products[small], group_id=dress, group_name="Vestido", sku="Vestido-0", brand="Farm")
    shows(products[small], price_cents=8990, cost_cents=4010, stock=3, category_ids=[dresses])
    shows(products[small], tags=["verão"], image_url=IMAGE, active=True)
    shows(products[only], stock=None, cost_cents=None)
    assert products[small]["permalink"].startswith("https://") and products[small]["options"]
    shows((await live.all("promotions"))[f"sale:{small}"], price_cents=7990)
    assert (await live.all("orders")).keys() == {order}
    saved = await live.get(f"orders/{order}")
    shows(saved, total_cents=7990, refunded_cents=1000, payment_status="paid", channel="site")
    shows(saved, fulfilment_status="shipped")
    shows(saved["items"][0], product_id=small, price_cents=7990, cost_cents=4010)
    assert "1001" in saved["number"] and saved["shipments"][0]["code"] == "AB123456789BR"
    assert [(each["id"], each["reason"]) for each in shown["left_out"]] == [
        (foreign, "Não está em reais.")
    ]
    stored = str(await rows_of_store(runtime, live.api.actor.store_id))
    secrets = [key for key in platform.connection()["keys"].values() if not key.isdecimal()]
    assert not any(each in stored for each in [BUYER["email"], BUYER["phone"][-8:], *secrets])
    erase = "/admin/store/buyers/erase"
    assert (await live.api.call("POST", erase, json={"phone": "81 99876-5432"}))["orders"] == 1

    platform.set_prices(small, 9990)
    platform.throttle(1)
    await live.sync()
    assert (await live.prices())[small] == 9990 and await live.all("promotions") == {}
    platform.delete_product(belt)
    await live.sync(full=True)
    assert await live.prices() == platform.prices() == {small: 9990, large: 12000}


async def test_revoked_keys_fail_a_change_and_can_be_replaced(live, platform):
    _belt, (belt,) = platform.add_product("Cinto", [3000])
    await live.connect()
    platform.revoke_keys()

    assert (await live.sync(until="failing"))["error"]["code"] == "bad_keys"
    assert (await live.apply("product.reprice", percent=5))["status"] == "failed"
    assert (await live.connect())["error"] is None
    assert await live.prices() == platform.prices() == {belt: 3000}


@pytest.mark.live
async def test_a_forged_or_repeated_webhook_changes_nothing(live, platform, balcao, settings):
    settings.allow_private_urls = True
    group, (belt,) = platform.add_product("Cinto", [3000])
    assert (await live.connect())["webhooks"]

    async def price_after(webhook, status=200):
        assert await platform.deliver(webhook) == status
        await balcao.settle()
        return (await live.prices())[belt]

    platform.set_prices(belt, 3100)
    webhook = platform.product_webhook(group)
    assert await price_after(webhook | {"content": webhook["content"] + b" "}, 401) == 3000
    assert await price_after(webhook | {"headers": {}}, 401) == 3000
    assert await price_after(webhook) == 3100
    platform.set_prices(belt, 3200)
    assert await price_after(webhook) == 3200
    await live.disconnect()
    assert await platform.deliver(webhook) == 404


@pytest.mark.platforms("privacy_webhooks")
async def test_privacy_webhooks_are_answered_through_erasure(live, platform, api, balcao, console):
    _belt, (belt,) = platform.add_product("Cinto", [3000])
    order = platform.add_order("1001", belt, 3000)
    await live.connect()
    hers = await api.call(
        "POST", "/contacts", json={"customer_id": api.store_id, "wa_id": "558198765432"}
    )
    other = await api.call(
        "POST", "/contacts", json={"customer_id": api.store_id, "wa_id": "5511912345632"}
    )
    hers, other = (each.get("data", each)["id"] for each in (hers, other))

    async def send(kind, status=200, **changes):
        webhook = platform.privacy_webhook(kind, [order]) | changes
        path = f"/connection-notices/privacy/{platform.platform}"
        assert (await balcao.client().post(path, **webhook)).status_code == status
        await balcao.settle()
        return (await api.call("GET", f"{CONNECTION}/privacy-requests"))["items"]

    assert await send("erase_shop", 401, headers={}) == []
    await send("report_buyer")
    (report,) = await send("report_buyer")
    assert "1001" in report["order_numbers"][0] and report["contact_ids"] == [hers]
    assert f"/agents/contacts/{hers}" in (await console.open("/store/connection")).text

    assert (await send("erase_buyer"))[0]["done_at"]
    await api.call("GET", f"/contacts/{hers}", expect=404)
    await api.call("GET", f"/contacts/{other}")
    await live.sync(full=True)
    erase = "/admin/store/buyers/erase"
    assert (await api.call("POST", erase, json={"email": BUYER["email"]}))["orders"] == 0

    assert (await send("erase_shop"))[0]["done_at"]
    await api.call("GET", CONNECTION, expect=404)
    assert await live.all("orders") == await live.all("products") == {}
