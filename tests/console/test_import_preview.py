import pytest
from playwright.async_api import expect

from tests.support.browser import PHONE, assert_accessible

pytestmark = [pytest.mark.live, pytest.mark.only("sqlite")]

SALES = "Ref;Data;Cliente;Situação;Produto;Quantidade;Valor\n{};09/03/2026;Zqx;No tear;Rede;2;90,00"


async def test_a_merchant_maps_a_sheet_once_and_nothing_is_saved_before_the_import(
    api, shop, browser, leftovers
):
    page = await browser.sign_in(api, viewport=PHONE)
    confirm = page.get_by_role("button", name="Importar", exact=True)

    async def send(text):
        await page.goto("/store/import")
        file = {"name": "vendas.csv", "mimeType": "text/csv", "buffer": text.encode()}
        await page.get_by_label("Solte sua exportação").set_input_files(file)
        await page.get_by_role("heading", name="Confira antes de importar").wait_for()

    async def choose(label, option, then="Atualizar a prévia"):
        async with page.expect_navigation():
            await page.get_by_label(label, exact=True).select_option(label=option)
            if then:
                await page.get_by_role("button", name=then, exact=True).click()

    await send(SALES.format("A1"))
    await expect(page.get_by_text("pode ser uma lista de vendas")).to_be_visible()
    await expect(confirm).to_have_count(0)
    await choose("O que há nesta planilha?", "Pedidos", then=None)
    await choose("Ref", "Número do pedido")
    await choose("Situação: No tear", "entregue")
    await expect(page.get_by_role("row", name="A1")).to_contain_text("R$ 90,00")
    await assert_accessible(page)
    await choose("Situação: No tear", "pago", then="Importar")
    assert (await shop.get("orders"))["total"] == 0 and await leftovers("Zqx;No") == set()

    await confirm.click()
    await expect(page.get_by_text("O arquivo foi importado.")).to_be_visible()
    await send(SALES.format("A2"))
    await confirm.click()
    await expect(page.get_by_text("O arquivo foi importado.")).to_be_visible()

    orders = (await shop.get("orders"))["items"]
    assert [(each["payment_status"], each["fulfilment_status"]) for each in orders] == [
        ("paid", "unfulfilled")
    ] * 2
    assert await api.actor.files.keys() == []
