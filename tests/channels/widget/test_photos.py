import pytest
from playwright.async_api import expect
from starlette.responses import HTMLResponse

from tests.support.agents import publish_agent
from tests.support.app import serving
from tests.support.browser import PHONE, assert_accessible
from tests.support.whatsapp import photo

pytestmark = [pytest.mark.live, pytest.mark.only("sqlite")]


async def test_a_visitor_sends_a_photo_that_no_other_visitor_can_open(
    api, browser, model_server, settings
):
    async def shop_page(scope, receive, send):
        page = f"""<!doctype html><html lang="pt-BR"><title>Loja</title>
            <link rel="icon" href="data:,"><main><h1>Loja</h1></main>{key["snippet"]}"""
        await HTMLResponse(page)(scope, receive, send)

    async def choose(content):
        async with page.expect_file_chooser() as choosing:
            await page.get_by_role("button", name="Enviar uma foto").click()
        file = {"name": "foto.jpg", "mimeType": "image/jpeg", "buffer": content}
        await (await choosing.value).set_files(file)

    clerk = await publish_agent(api)
    model_server.script("Um tênis azul.", "Que tênis bonito!")
    async with serving(shop_page) as shop:
        key = await api.ai("POST", "/widget-keys", agent_id=clerk.id, origins=[shop])
        page = await browser.new_page()
        await page.set_viewport_size(PHONE)
        await page.goto(shop)
        await page.get_by_role("button", name="Abrir o chat").click()
        await choose(b"not a photo")
        await expect(page.get_by_role("status")).to_contain_text("não é uma foto")
        await choose(photo())
        await expect(page.get_by_role("log")).to_contain_text("Que tênis bonito!")
        await expect(page.get_by_role("img", name="Foto")).to_be_visible()
        await assert_accessible(page)

    assert "Um tênis azul." in model_server.requests[1].said_by("user")[-1]
    [sent] = (await api.call("GET", "/messages", params={"has_media": True}))["data"]
    url = settings.url_for(f"/widget/{key['key']}/messages/{sent['id']}/photo")
    other = {"Origin": shop, "Authorization": f"Bearer {'0' * 64}"}
    await api.call("GET", url, headers=other, expect=404)
