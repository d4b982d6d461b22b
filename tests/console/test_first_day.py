"""A merchant's first day, on a new installation, with nothing but the browser."""

import re

import pytest
from playwright.async_api import expect
from starlette.responses import HTMLResponse

from tests.support.app import serving
from tests.support.browser import PHONE, assert_accessible, button
from tests.support.documents import pdf_file
from tests.support.model_server import Reply
from tests.support.programs import eventually

pytestmark = pytest.mark.only("sqlite")

CATALOGUE = """\
SKU;Nome;Marca;Preço;Custo;Estoque
TEN-1;Tênis Veloz;Nike;499,90;250,00;12
TEN-2;Tênis Trilha;Nike;1.299,90;700,00;3
MEI-1;Meia Leve;Lupo;20,00;8,00;80
""".encode()


async def follow(page, *names):
    for name in names:
        async with page.expect_navigation():
            await page.get_by_role("link", name=re.compile(rf"^{name}( \d+)?$")).first.click()
    await assert_accessible(page)


async def press(page, name):
    async with page.expect_navigation():
        await button(page, name).last.press("Enter")
    await assert_accessible(page)


async def sees(page, text):
    await expect(page.get_by_role("main")).to_contain_text(text)


async def prices(page):
    await follow(page, "Loja")
    return await page.locator("tbody td:last-child").all_inner_texts()


async def import_catalogue(page):
    await follow(page, "Loja", "Importar arquivo")
    async with page.expect_navigation():
        await page.get_by_label("Solte sua exportação").set_input_files(
            {"name": "produtos.csv", "mimeType": "text/csv", "buffer": CATALOGUE}
        )
    await page.get_by_role("button", name="Importar", exact=True).click()
    await sees(page, "O arquivo foi importado.")
    await assert_accessible(page)
    assert await prices(page) == ["R$ 20,00", "R$ 1.299,90", "R$ 499,90"]


async def make_rule(page):
    await follow(page, "Memória", "Nova regra de preço")
    await page.get_by_label("Porcentagem").fill("15")
    await page.get_by_label("Marca").fill("Nike")
    await expect(page.locator("#preview")).to_contain_text("nos produtos Nike")
    await press(page, "Salvar regra")


async def have_a_change_blocked(page):
    await follow(page, "Loja", "Nova alteração")
    await page.get_by_label("Marca").fill("Nike")
    await page.get_by_label("De quanto").fill("20")
    await press(page, "Ver a prévia")
    await sees(page, "Alteração bloqueada")
    await sees(page, "15% de desconto nos produtos Nike")
    await expect(page.get_by_role("row", name="Tênis Veloz")).to_contain_text("Bloqueado")
    await expect(button(page, "Confirmar")).to_have_count(0)


async def confirm_and_undo(page, model):
    cut = {"select": {"all": True}, "percent": -10}
    model.script(Reply(calls=[("propose_prices", cut)]), "Confira a prévia.")
    await follow(page, "Assistente")
    await page.get_by_role("textbox", name="Mensagem", exact=True).fill("Baixe tudo 10%")
    await page.keyboard.press("Enter")
    await sees(page, "3 itens serão alterados")
    await button(page, "Confirmar").click()
    await sees(page, "Ainda não está na loja")
    assert await prices(page) == ["R$ 18,00", "R$ 1.169,91", "R$ 449,91"]

    await follow(page, "Alterações", "Baixar em 10% o preço de 3 produtos")
    async with page.expect_download() as downloading:
        await page.get_by_label("Plataforma").select_option("sheet")
        await button(page, "Baixar").click()
    assert (await downloading.value).suggested_filename.endswith(".xlsx")
    await press(page, "Desfazer")
    await press(page, "Confirmar")
    assert await prices(page) == ["R$ 20,00", "R$ 1.299,90", "R$ 499,90"]


async def review_scan(page, model):
    model.script("A garantia dos tênis é de 9O dias.")
    scan = pdf_file("A garantia dos tênis é de 90 dias.", scanned=[1])
    await follow(page, "Conhecimento")
    await page.get_by_label("Solte arquivos").set_input_files(
        {"name": "garantia.pdf", "mimeType": "application/pdf", "buffer": scan}
    )
    await expect(page.get_by_role("link", name="Revisar")).to_be_visible()
    await follow(page, "Revisar")
    await page.get_by_alt_text("página 1").evaluate("image => image.decode()")
    text = page.get_by_role("textbox", name="Texto da página 1")
    await text.fill((await text.input_value()).replace("9O", "90"))
    await press(page, "Aprovar o texto")
    await sees(page, "Pronta para uso")


async def publish_agent(page, site):
    """Gives the line to paste in the site."""
    await follow(page, "Agentes")
    await button(page, "Novo agente").click()
    await page.get_by_role("textbox", name="Nome").fill("Bia")
    await press(page, "Criar agente")
    await page.get_by_label("garantia.pdf").check()
    await press(page, "Salvar e publicar")
    await sees(page, "Atendendo")
    await sees(page, "Seus produtos não têm links para enviar.")

    await follow(page, "Chat no site")
    await button(page, "Adicionar site").click()
    await page.get_by_label("Endereços do seu site").fill(site)
    await press(page, "Gerar a linha")
    return await page.get_by_role("code").inner_text()


async def chat_as_shopper(shopper, model):
    note = {"title": "Numeração", "body": "Calça 41 e prefere cadarço turquesa."}
    model.script(
        Reply(calls=[("knowledge_search", {"query": "garantia tênis"}), ("memory_propose", note)]),
        lambda asked: re.search(r"A garantia dos tênis é de \w+ dias", asked.text)[0] + " [1].",
    )
    await button(shopper, "Abrir o chat").click()
    await shopper.get_by_role("textbox").fill("Calço 41. Qual é a garantia?")
    await shopper.keyboard.press("Enter")
    await expect(shopper.get_by_role("log")).to_contain_text("é de 90 dias.")
    await assert_accessible(shopper)


async def step_into_the_conversation(page, shopper):
    await follow(page, "Agentes", "Conversas", "Visitante do site #.*")
    await button(page, "1 trecho consultado").click()
    await expect(page.get_by_role("dialog")).to_contain_text("garantia.pdf")
    await assert_accessible(page)
    await page.keyboard.press("Escape")
    await page.get_by_label("Sua resposta").fill("Aqui é a Ana. Posso ajudar?")
    await press(page, "Enviar")

    await shopper.get_by_role("textbox").fill("Pode sim, Ana")
    await shopper.keyboard.press("Enter")
    await expect(shopper.get_by_role("log")).to_contain_text("Aqui é a Ana.")
    await sees(page, "Pode sim, Ana")


async def approve_and_purge_memory(page):
    await expect(page.get_by_role("link", name="Memória 1")).to_be_visible()
    await follow(page, "Memória", "Para aprovar")
    await sees(page, "cadarço turquesa")
    await press(page, "Aprovar")
    await follow(page, "Anotações dos agentes", "Numeração")
    await sees(page, "Aprovada por")
    await button(page, "Excluir de vez").click()
    await press(page, "Excluir de vez")
    await sees(page, "Onde ainda aparece")  # The message that the note was drawn from.
    await button(page, "Excluir esta").click()
    await page.get_by_role("dialog").get_by_role("button", name="Excluir esta").click()
    await sees(page, "não encontrou nenhuma cópia")
    await follow(page, "Memória", "Anotações dos agentes")
    await sees(page, "Nenhuma anotação aqui")


async def test_from_the_first_link_to_a_purged_memory(cli, browser, model_server):
    async def shop(scope, receive, send):
        html = f"""<!doctype html><html lang="pt-BR"><title>Loja</title>
            <link rel="icon" href="data:,"><main><h1>Loja</h1></main>{snippet}"""
        await HTMLResponse(html)(scope, receive, send)

    async with cli.start("serve", "--port", 0, **model_server.env) as server, serving(shop) as site:
        link = await eventually(lambda: re.search(r"\S+token=\S+", server.log.read_text()))
        page = await browser.new_page()
        await page.goto(link[0])
        await press(page, "Entrar")

        await import_catalogue(page)
        await make_rule(page)
        await have_a_change_blocked(page)
        await confirm_and_undo(page, model_server)
        await review_scan(page, model_server)
        snippet = await publish_agent(page, site)

        shopper = await browser.new_page(viewport=PHONE)
        await shopper.goto(site)
        await chat_as_shopper(shopper, model_server)
        await step_into_the_conversation(page, shopper)
        await shopper.close()
        await approve_and_purge_memory(page)
        await page.close()
        assert "Traceback" not in server.log.read_text()
