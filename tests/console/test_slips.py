"""Double clicks, the back button, second tabs and other things that people do in a browser."""

import pytest
from playwright.async_api import expect

from tests.support.browser import button, drop, say
from tests.support.catalogue import product
from tests.support.model_server import Reply

pytestmark = [pytest.mark.live, pytest.mark.only("sqlite")]


async def second_click(page, target):
    """The second half of a double click, after the first has put `target` under the pointer."""
    await target.hover()
    await page.mouse.down(click_count=2)
    await page.mouse.up(click_count=2)


async def press(page, name):
    async with page.expect_navigation():
        await button(page, name).click()


async def test_a_double_click_neither_stops_a_reply_nor_undoes_a_change(
    api, browser, shop, model_server
):
    await shop.put("products", product("p"))
    cut = Reply(calls=[("propose_prices", {"select": {"all": True}, "percent": -10})])
    slow = Reply("Confira a prévia.", pause_after=1)
    model_server.script(cut, slow)
    page = await browser.sign_in(api)
    requested = []
    page.on("request", lambda request: requested.append(request.url.rpartition("/")[2]))

    await say(page, "Baixe tudo 10%")
    await slow.paused.wait()
    await second_click(page, button(page, "Parar"))
    slow.release()
    await button(page, "Confirmar").click()
    await second_click(page, button(page, "Desfazer"))
    await say(page, "Obrigada")
    await expect(page.locator(".reply").last).to_contain_text("Certo.")

    assert "confirm" in requested and not {"stop", "undo"} & set(requested)


async def test_reload_and_back_send_no_form_again(api, browser, shop, open_console):
    await shop.put("products", product("p"))
    page = await browser.sign_in(api)
    await page.goto("/settings/users")
    await button(page, "Convidar").click()
    await page.get_by_label("E-mail").fill("ana@example.com")
    await press(page, "Criar link de convite")
    link = await page.get_by_role("code").inner_text()
    await page.reload()
    await (await open_console()).use_link(link)

    await page.goto("/store/changes/new")
    await press(page, "Ver a prévia")
    browser.expect_problem("422")
    await page.get_by_label("O que fazer").select_option("price")
    await page.get_by_label("Novo preço").fill("R$ 1.299")
    await press(page, "Ver a prévia")
    await expect(page.get_by_role("heading", level=1)).to_contain_text("R$ 1.299,00")
    await page.go_back()
    await expect(page.get_by_label("Novo preço")).to_be_visible()
    await expect(page.get_by_label("Novo preço")).to_have_value("R$ 1.299")


async def test_leaving_unsaved_text_asks_first_and_saving_it_does_not(api, browser):
    page = await browser.sign_in(api)
    await page.goto("/memory/document")
    questions = []

    async def stay(dialog):
        questions.append(dialog.type)
        await dialog.dismiss()

    page.on("dialog", stay)
    await page.get_by_label("O que todo agente deve saber").fill("Abrimos às 9h.")
    async with page.expect_event("dialog"):
        await page.get_by_role("link", name="Loja", exact=True).click(no_wait_after=True)
    await press(page, "Salvar")
    await expect(page.get_by_role("status")).to_contain_text("Salvo.")
    assert questions == ["beforeunload"]


async def test_a_chat_follows_an_edit_in_another_tab_and_explains_an_ended_session(
    api, browser, model_server
):
    page = await browser.sign_in(api)
    await say(page, "Primeira")
    await expect(page.locator(".about")).to_have_count(1)
    other = await page.context.new_page()
    await other.goto(page.url)
    await button(other, "Editar e reenviar").click()
    await other.get_by_role("textbox", name="Editar e reenviar").fill("Editada")
    await button(other, "Reenviar").click()
    await expect(other.locator("[data-text]")).to_have_text(["Editada"])
    await expect(other.locator(".about")).to_have_count(1)

    await say(page, "Segunda")
    await expect(page.locator("[data-text]")).to_have_text(["Editada", "Segunda"])

    await page.goto("/chat")
    await page.context.clear_cookies()
    await say(page, "Terceira")
    await expect(page.locator("#problem")).to_have_text("Sua sessão terminou. Entre de novo.")
    await page.context.close()
    browser.expect_problem("401")


async def test_a_file_dropped_again_can_replace_the_earlier_one(balcao, api, browser, knowledge):
    await knowledge.upload("trocas.txt", b"Trocas em 30 dias.", name="trocas.txt")
    page = await browser.sign_in(api)
    await page.goto("/knowledge")

    await drop(page, {"trocas.txt": "Trocas em 45 dias."})
    await button(page, "Substituir").click()
    await expect(page.locator("#uploads > li")).to_have_count(0)
    await balcao.settle()
    [source] = await api.ai("GET", "/knowledge")
    assert "45 dias" in (await api.ai("GET", f"/knowledge/{source['id']}"))["text"]

    await drop(page, {"trocas.txt": "Trocas no atacado."})
    await button(page, "Manter os dois").click()
    await expect(page.get_by_role("link", name="trocas.txt")).to_have_count(2)
