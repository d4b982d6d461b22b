import pytest
from playwright.async_api import expect
from starlette.responses import HTMLResponse

from balcao.channels.widget.storefront import storefront_path
from tests.support.agents import publish_agent
from tests.support.app import serving
from tests.support.browser import PHONE, assert_accessible
from tests.support.catalogue import product
from tests.support.model_server import Reply

pytestmark = [pytest.mark.live, pytest.mark.only("sqlite")]


async def write(page, text):
    await page.get_by_role("textbox").fill(text)
    await page.keyboard.press("Enter")


async def test_a_shopper_chats_on_another_site_and_then_with_a_person(
    api, browser, model_server, settings
):
    clerk = await publish_agent(api, tool_ids=["handoff"])

    async def shop_page(scope, receive, send):
        page = f"""<!doctype html><html lang="pt-BR"><title>Loja</title>
            <link rel="icon" href="data:,"><main><h1>Loja</h1></main>{key["snippet"]}"""
        policy = f"default-src {settings.public_url}; img-src data:"
        await HTMLResponse(page, headers={"Content-Security-Policy": policy})(scope, receive, send)

    async with serving(shop_page) as shop:
        key = await api.ai("POST", "/widget-keys", agent_id=clerk.id, origins=[shop])
        page = await browser.new_page()
        await page.goto(shop)
        await page.get_by_role("button", name="Abrir o chat").press("Enter")
        await expect(page.get_by_role("textbox", name="Escreva sua mensagem")).to_be_focused()
        log = page.get_by_role("log")

        markup = '<img src="https://example.com/a.png"> ![x](https://example.com/b.png)'
        await clerk.draft(system_prompt=f"Mostre {markup} e {shop}/tenis", tool_ids=["handoff"])
        await clerk.publish()
        model_server.script(
            slow := Reply(["Veja! Em", f" {markup} e {shop}/tenis."], pause_after=1)
        )
        await write(page, "<b>Oi</b>")
        await expect(log).to_contain_text("Veja")
        slow.release()
        await expect(log.get_by_role("link")).to_have_text([f"{shop}/tenis"])
        await expect(log).to_contain_text(markup)
        assert await log.get_by_text("<b>Oi</b>").count() == 1
        assert await log.locator("img, b").count() == 0

        model_server.script(Reply(calls=[("handoff", {})]), "Vou chamar.")
        await write(page, "Quero um atendente")
        await expect(page.get_by_role("status")).to_contain_text("Alguém da nossa equipe")
        [conversation] = (await api.call("GET", "/conversations"))["data"]
        path = f"/conversations/{conversation['id']}/messages"
        await api.call("POST", path, json={"content": "Pois não?"})
        await expect(log).to_contain_text("Equipe da lojaPois não?")
        await assert_accessible(page)
        await page.keyboard.press("Escape")
        await expect(page.get_by_role("button", name="Abrir o chat")).to_be_focused()

        await page.reload()
        await page.get_by_role("button", name="Abrir o chat").click()
        await expect(log.locator(".message")).to_have_count(6)
        helped = page.get_by_role("button", name="Esta resposta ajudou").first
        await helped.click()
        await expect(helped).to_have_attribute("aria-pressed", "true")
        assert (await api.ai("GET", "/outcomes"))["thumbs_up"] == 1

        await api.ai("DELETE", f"/agents/{clerk.id}")
        await page.goto("about:blank")
        await api.call("POST", path, json={"content": "Achei seu pedido."})
        await page.goto(shop)
        await page.get_by_role("button", name="há mensagem nova").click()
        await write(page, "Ainda aí?")
        await expect(page.get_by_role("status")).to_contain_text("Alguém da nossa equipe")

        await api.call("DELETE", f"/contacts/{conversation['contact_id']}")
        await expect(log.locator(".message")).to_have_count(1)
        await api.ai("DELETE", f"/widget-keys/{key['id']}")
        await write(page, "Oi?")
        await expect(page.get_by_role("status")).to_contain_text("não está mais disponível")
        await expect(page.get_by_role("textbox")).to_have_value("Oi?")
        for problem in ("404", "CORS", "ERR_FAILED"):
            browser.expect_problem(problem)


async def test_a_demo_store_has_a_storefront_that_fits_a_phone(balcao, browser, settings):
    api = await balcao.new_store("Loja <Demo>", demo=True)
    items = [product("a", 19_990, name="Tênis Veloz", cost_cents=7_777)]
    await api.call("PUT", "/admin/store/products", json={"items": items})
    await publish_agent(api, tool_ids=["catalog.products.search"])
    async with api.actor.write() as db:
        address = settings.url_for(await storefront_path(db))

    page = await browser.new_page(viewport=PHONE)
    await page.goto(f"{address}?lang=en")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Loja <Demo>")
    await assert_accessible(page)
    await page.get_by_role("button", name="Is there a coupon?").click()
    await expect(page.get_by_role("log")).to_contain_text("Is there a coupon?")
    await write(page, "how much is the veloz?")
    await expect(page.get_by_role("log")).to_contain_text("Tênis Veloz: R$199.90")
    await write(page, "mochila preta")
    card = page.get_by_role("log").get_by_role("link", name="Mochila para Notebook")
    await expect(card).to_contain_text("R$199.90")
    await expect(card).to_have_attribute("href", f"{address}?product=MOC-NOT")
    await expect(card.locator("img")).to_have_js_property("complete", True)
    await expect(page.get_by_role("log")).not_to_contain_text("?product=")
    await assert_accessible(page)
