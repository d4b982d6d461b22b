import pytest
from playwright.async_api import expect

from tests.support.browser import PHONE, assert_accessible, button, drop, say
from tests.support.catalogue import product
from tests.support.exports import NUVEMSHOP
from tests.support.memories import MEMORIES, cap, remember
from tests.support.model_server import Reply

pytestmark = [pytest.mark.live, pytest.mark.only("sqlite")]

POLICY = "# Trocas\n\nO cliente pode desistir da compra em até sete dias após o recebimento."


async def test_with_no_model_a_file_and_a_memory_answer_questions_on_a_phone(api, browser):
    page = await browser.sign_in(api, viewport=PHONE, color_scheme="dark")
    await assert_accessible(page)

    await page.get_by_role("link", name="Conhecimento").click()
    await page.wait_for_load_state()
    await drop(page, {"vazio.txt": "", "trocas.md": POLICY})
    await expect(page.get_by_text("Pronta para uso")).to_be_visible()
    await expect(page.locator("#uploads")).to_contain_text("vazio.txt")
    browser.expect_problem("422")
    await assert_accessible(page)

    await page.get_by_role("link", name="Memória").click()
    await page.wait_for_load_state()
    await button(page, "Nova memória").click()
    await page.get_by_label("O que lembrar").fill("A expedição fecha às 15h.")
    await assert_accessible(page)
    await button(page, "Salvar").click()
    await expect(page.get_by_role("link", name="A expedição fecha às 15h.")).to_be_visible()

    await page.goto("/chat")
    await say(page, "quando fecha a expedição?")
    await expect(page.locator(".reply")).to_contain_text("15h")
    await say(page, "em quantos dias posso desistir da compra?")
    await button(page, "Fonte 1: trocas.md").click()
    await expect(page.get_by_role("dialog")).to_contain_text("sete dias")
    await page.get_by_role("link", name="Abrir a fonte").click()
    await expect(page.locator(":target")).to_contain_text("sete dias")


async def test_a_reply_streams_as_inert_text_survives_a_reload_and_can_be_edited(
    api, browser, model_server
):
    hostile = "![x](http://outro.test/a.png) <img src=http://outro.test/b.png onerror=alert(1)>"
    slow = Reply(["**Olá** ", hostile, " fim"], pause_after=2)
    model_server.script(slow, Reply(status=400), "Segunda resposta")
    page = await browser.sign_in(api)
    async with page.expect_file_chooser() as choosing:
        await button(page, "Anexar arquivo").click()
    await (await choosing.value).set_files(
        {"name": "nota.txt", "mimeType": "text/plain", "buffer": b"Pedido 4417"}
    )
    await say(page, "<b>Leia</b> isto")

    await expect(page.locator(".reply strong")).to_have_text("Olá")
    await expect(page.locator(".reply")).to_contain_text("<img src=")
    await page.reload()
    await expect(button(page, "Parar")).to_be_visible()
    slow.release()
    await expect(page.locator(".reply")).to_contain_text("fim")
    await expect(page.locator(".about summary")).to_have_text("110 tokens")
    await expect(page.locator(".mine")).to_contain_text("<b>Leia</b> isto")

    await button(page, "Editar e reenviar").click()
    await page.get_by_role("textbox", name="Editar e reenviar").fill("Resuma a nota")
    await button(page, "Reenviar").click()
    await expect(page.locator("#problem")).to_contain_text("provedor")
    await button(page, "Tentar de novo").click()
    await expect(page.locator(".reply .prose")).to_have_text(["Segunda resposta"])
    await expect(page.locator("[data-text]")).to_have_text(["Resuma a nota"])
    assert "Pedido 4417" in model_server.requests[-1].text
    assert "Leia" not in model_server.requests[-1].text


async def test_the_card_gives_the_file_that_takes_a_change_to_the_shop(
    api, browser, load, model_server
):
    await load(NUVEMSHOP)
    rise = {"select": {"all": True}, "percent": 10}
    model_server.script(Reply(calls=[("propose_prices", rise)]), "Confira.")
    page = await browser.sign_in(api, viewport=PHONE)
    await say(page, "Suba tudo 10%")
    card = page.locator("[data-card]")

    await button(card, "Confirmar").click()
    await expect(card.locator(".badge")).to_have_text("Ainda não está na loja")
    await assert_accessible(page)
    export = {"name": "a.csv", "mimeType": "text/csv", "buffer": NUVEMSHOP}
    await card.locator("[type=file]").set_input_files(export)
    async with page.expect_download() as downloading:
        await button(card, "Baixar").click()
    assert b'"1429.89";"1099.89"' in (await (await downloading.value).path()).read_bytes()
    await button(card, "Já está na loja").click()
    await expect(card.locator(".badge")).to_have_text("Alteração aplicada")


async def test_a_change_is_previewed_confirmed_continued_and_undone(
    api, browser, shop, model_server
):
    await shop.put("products", product("n", brand="Nike"), *(product(f"p{n}") for n in range(600)))
    await remember(api, structured=cap(15, brand="Nike"))
    change = {"select": {"all": True}, "percent": -20, "follow_up": "Diga quantos mudaram"}
    rule = {"content": "Até 25%", "kind": "rule", "structured": cap(25), "asked": True}
    model_server.script(
        Reply(calls=[("propose_prices", change)]),
        "Confira.",
        "Mudaram 600.",
        Reply(calls=[("propose_memory", rule)]),
        "Posso guardar?",
    )
    page = await browser.sign_in(api)
    await say(page, "Baixe tudo 20% e depois diga quantos mudaram")

    card = page.locator("[data-card]").first
    await expect(card).to_contain_text("600 itens serão alterados · 1 bloqueado")
    await expect(card.locator(".banner")).to_contain_text("15% de desconto nos produtos Nike")
    await expect(card.get_by_role("row").nth(-2)).to_contain_text("SKU-n Bloqueado")
    await expect(card.get_by_role("row").last).to_contain_text("desconto total de 20%")
    await assert_accessible(page)
    await button(card, "Confirmar").press("Enter")
    await expect(page.locator(".reply").last).to_contain_text("Mudaram 600.")
    assert sorted(set((await shop.prices()).values())) == [8000, 10000]

    await button(card, "Desfazer").click()
    await button(card, "Confirmar").click()
    await expect(card.locator(".badge")).to_have_text(["Desfeita", "Alteração aplicada"])
    assert set((await shop.prices()).values()) == {10000}

    await say(page, "anota aí: nunca mais de 25%")
    await expect(page.get_by_text("Nenhum produto descumpre")).to_be_visible()
    await button(page, "Confirmar").click()
    await expect(page.get_by_text("Feito", exact=True)).to_be_visible()
    assert (await api.call("GET", MEMORIES))["total"] == 2

    await page.goto("/memory/rules/new")
    await page.get_by_label("Porcentagem").fill("10")
    await expect(page.locator("#preview")).to_contain_text("Ao salvar, esta anterior é arquivada")
    await assert_accessible(page)
    await button(page, "Salvar regra").click()
    await expect(page.get_by_role("status")).to_contain_text("foi arquivada")
    await expect(page.locator("#preview")).to_contain_text("No máximo 10%")
    await button(page, "Excluir de vez").click()
    await button(page.get_by_role("dialog"), "Excluir de vez").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("Comprovante de exclusão")
