"""Nothing that a person typed, attached or searched for is lost, and every figure is in sight."""

import io
import re

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.support.agents import publish_agent
from tests.support.browser import PHONE, assert_accessible, button, drop, say
from tests.support.catalogue import product
from tests.support.documents import pdf_file
from tests.support.model_server import Reply

pytestmark = [pytest.mark.live, pytest.mark.only("sqlite")]


async def assert_in_sight(locator):
    assert await locator.count()
    for each in await locator.all():
        box = await each.bounding_box()
        assert box["x"] >= 0 and box["x"] + box["width"] <= PHONE["width"], await each.inner_text()


async def test_a_chat_keeps_its_image_and_its_stopped_text(api, browser, shop, model_server):
    await shop.put("products", product("a"))
    change = {"select": {"all": True}, "percent": 5, "follow_up": "Diga quantos mudaram"}
    table = "|Produto|SKU|Marca|Estoque|Preço|\n|-|-|-|-|-:|\n|Camisa|CAM-001-P|Hering|3|R$ 99,98|"
    model_server.script(
        Reply(["É um tênis ", "vermelho"], pause_after=1),
        Reply(["Vejo ", "que"], pause_after=1),
        table,
        Reply(calls=[("propose_prices", change)]),
        "Confira.",
        Reply(status=400),
        "Mudou 1.",
    )
    page = await browser.sign_in(api, viewport=PHONE)
    Image.new("RGB", (8, 8), "red").save(photo := io.BytesIO(), "PNG")
    file = {"name": "foto.png", "mimeType": "image/png", "buffer": photo.getvalue()}
    await page.locator("[type=file]").set_input_files(file)
    await say(page, "O que é isto?")
    await expect(page.locator(".reply")).to_contain_text("É um tênis")
    await button(page, "Parar").click()
    await expect(page.locator(".reply")).to_contain_text("interrompida")
    await page.reload()
    await expect(page.locator(".reply .prose")).to_have_text("É um tênis")

    await button(page, "Tentar de novo").click()
    await expect(page.locator(".reply").last).to_contain_text("Vejo")
    await page.reload()
    await button(page, "Editar e reenviar").click()
    await page.get_by_role("textbox", name="Editar e reenviar").fill("Quanto custa?")
    await button(page, "Reenviar").click()
    await expect(page.locator(".about")).to_have_count(1)
    await expect(page.locator("[data-text]")).to_have_text(["Quanto custa?"])
    await expect(page.locator(".reply")).to_contain_text("99,98")
    await assert_in_sight(page.locator(".reply td"))

    await say(page, "Suba 5% e diga quantos mudaram")
    await button(page, "Confirmar").click()
    await expect(page.locator("#problem")).to_contain_text("provedor")
    await expect(button(page, "Tentar de novo")).to_be_in_viewport()
    await button(page, "Tentar de novo").click()
    await expect(page.locator(".reply").last).to_contain_text("Mudou 1.")
    assert all("data:image/png" in str(request) for request in model_server.requests)
    await assert_accessible(page)


async def test_back_keeps_a_search_and_a_new_edition_replaces_the_old(
    api, browser, shop, knowledge, provider_server
):
    await shop.put("products", product("a", name="Camiseta"), product("b", name="Meia"))
    source = await knowledge.upload("trocas.txt", b"Trocas em 30 dias.", name="Política")
    await publish_agent(api, knowledge_source_ids=[source["id"]], tool_ids=["knowledge.search"])
    page = await browser.sign_in(api, viewport=PHONE)

    await page.goto("/store?q=cami")
    await page.get_by_role("link", name="Camiseta").click()
    await expect(page.locator("a.back")).to_have_attribute("href", re.compile(r"/store\?q=cami$"))

    await page.goto("/knowledge/search")
    await page.locator("[name=query]").fill("trocas")
    await page.locator("[name=query]").press("Enter")
    await page.locator("#results a.title").click()
    await page.wait_for_url("**/passages*")
    await page.go_back()
    await expect(page.locator("#results")).to_contain_text("30 dias")
    await expect(page.locator("[name=query]")).to_have_value("trocas")

    await page.goto("/knowledge")
    await drop(page, {"trocas.txt": "Trocas em 7 dias."})
    await expect(page.locator("#uploads")).to_contain_text("respostas de: Bia")
    await page.locator("#uploads [value=replace]").click()
    await expect(page.locator(".toast")).to_contain_text("respostas de: Bia")
    assert [each["name"] for each in await api.ai("GET", "/knowledge")] == ["Política"]

    await provider_server.bind(api, "vision")
    await page.goto("/settings/models")
    await page.locator(".rows .menu > summary").click()
    await assert_in_sight(page.locator(".menu[open] .menu-items"))

    provider_server.script("Garantia de 90 dias")
    name = "Digitalizado_2026_12_30_manual_da_cafeteira_eletrica_versao_final.pdf"
    scan = await knowledge.upload(name, pdf_file("Garantia", scanned=[1]))
    await page.goto(f"/knowledge/sources/{scan['id']}/review")
    await assert_in_sight(page.locator("main :is(a, textarea, button, p):visible"))
    await assert_accessible(page)
