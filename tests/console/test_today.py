"""The first page, and routines in the console."""

import pytest
from playwright.async_api import expect

from tests.support.browser import PHONE, assert_accessible, button
from tests.support.console import words


async def test_a_new_store_sees_the_steps_and_manages_its_routines(balcao, api, console):
    page = words(await console.open("/"))
    assert "Primeiros passos 0 de 5" in page and "R$" not in page

    path = "/today/routines"
    wrong = await console.submit(
        path, request="Oi", days="other", schedule="0 8 31 4 *", expect=422
    )
    assert "0 8 31 4 *" in words(wrong)
    made = await console.submit(path, request="<b>Cupons ativos</b>", days="FRI", at="17:30")
    assert "<b>Cupons ativos</b> Ativa Toda semana, sexta-feira, às 17:30" in words(made)
    [routine] = (await api.call("GET", "/admin/intelligence/routines"))["items"]
    path += f"/{routine['id']}"
    edited = await console.submit(path, request="Cupons ativos", days="weekdays", at="09:00")
    assert "De segunda a sexta, às 09:00" in words(edited)
    assert "Pausada" in words(await console.submit(f"{path}/pause"))
    await console.submit(f"{path}/run")
    await balcao.settle()
    assert "Das suas rotinas Cupons ativos" in words(await console.open("/today"))
    assert "Nenhuma rotina" in words(await console.submit(f"{path}/delete"))


@pytest.mark.live
@pytest.mark.only("sqlite")
async def test_the_demo_has_findings_that_one_button_deals_with(balcao, browser, travel):
    travel("2027-03-17T15:00-03:00")
    page = await browser.sign_in(await balcao.new_store(demo=True), None, viewport=PHONE)
    assert await page.locator(".finding").count() >= 5
    await page.get_by_text("Como foi calculado", exact=True).first.click()
    await assert_accessible(page)

    await button(page, "Revisar novos preços").click()
    await button(page, "Confirmar").click()
    await button(page, "Desfazer").wait_for()
    await page.get_by_role("link", name="Hoje").click()
    await expect(page.get_by_text("abaixo do custo")).to_have_count(0)

    await page.get_by_label("Mensagem").fill("toda segunda às 8h me manda o resumo")
    await button(page, "Enviar").click()
    await button(page, "Confirmar").click()
    await expect(page.locator("[data-card]")).to_contain_text("próxima em 22/03/2027 08:00")
    await page.get_by_role("link", name="Ver suas rotinas").click()
    await button(page, "Rodar agora").click()
    await assert_accessible(page)
    await page.get_by_role("link", name="Ler a resposta").click()
    await expect(page.locator(".message.reply")).to_contain_text("O que pede atenção")
