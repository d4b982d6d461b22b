import re

import pytest
from playwright.async_api import expect

from tests.support.agents import new_contact, publish_agent
from tests.support.browser import PHONE, assert_accessible, button
from tests.support.catalogue import in_days
from tests.support.model_server import Reply

pytestmark = [pytest.mark.live, pytest.mark.only("sqlite")]


async def test_the_team_sees_who_waits_and_why_without_reloading(api, browser, shop, model_server):
    item = {"name": "Vestido Helena", "price_cents": 28_990}
    bought = {"placed_at": in_days(-15), "buyer": {"email": "ana@example.com"}, "items": [item]}
    await shop.put("orders", {"id": "a", "number": "10650", **bought})
    clerk = await publish_agent(api, tool_ids=["handoff", "orders.status"])
    await clerk.say("qual o frete?", contact_id=await new_contact(api, profile_name="Rui"))
    page = await browser.sign_in(api, viewport=PHONE)
    main = page.get_by_role("main")
    await page.goto("/agents/conversations?show=waiting")
    await expect(main).to_contain_text("Tudo em dia")

    facts = {"reason": "Quer o tamanho <b>G</b>", "request": "exchange", "order_number": 10650}
    model_server.script(Reply(calls=[("handoff", facts)]), "Chamei a equipe. Qual o seu e-mail?")
    await clerk.say("ficou pequeno, como troco?")
    await expect(main).to_contain_text("Quer trocar ou devolver")
    await expect(page).to_have_title(re.compile(r"^\(1\) "))
    await assert_accessible(page)
    await page.get_by_role("link", name="Marina Prado").click()
    await expect(main).to_contain_text("Quer o tamanho <b>G</b>")
    await expect(main).to_contain_text("não provou que fez a compra")

    proof = {"number": "10650", "email": "ana@example.com"}
    model_server.script(Reply(calls=[("orders_status", proof)]), "Achei.")
    await clerk.say("ana@example.com")
    await expect(main).to_contain_text("Comprador confirmado")
    await expect(main).to_contain_text("1 × Vestido Helena")
    await assert_accessible(page)
    await page.get_by_label("Sua resposta").fill("Vamos trocar.")
    await button(page, "Enviar").click()
    await expect(page.locator("#state")).to_have_text("Com a equipe")
    await clerk.say("e quando chega?")
    await expect(page.locator("#state")).to_have_text("Aguarda resposta")

    await page.goto("/agents/outcomes")
    await assert_accessible(page)
    await page.get_by_role("link", name="Resolvidas sem a equipe").click()
    await expect(page.locator("#conversations .title")).to_have_text(["Rui"])
    await page.get_by_role("searchbox").fill("10650")
    await page.keyboard.press("Enter")
    await expect(page.locator("#conversations .title")).to_have_text(["Marina Prado"])

    await page.goto("/agents/hours")
    monday = page.get_by_role("group", name="Segunda-feira")
    await monday.get_by_label("Abre").fill("09:00")
    await page.get_by_label("Outros dias sem atendimento").fill("24/12/2099")
    await button(page, "Salvar").click()
    await expect(page.get_by_role("alert")).to_contain_text("Informe os dois horários")
    browser.expect_problem("422")
    await monday.get_by_label("Fecha").fill("18:00")
    await button(page, "Salvar").click()
    await expect(page.locator(".toast")).to_be_visible()
    await assert_accessible(page)
    hours = await api.ai("GET", "/hours")
    assert hours["days"] == {"mon": {"opens": "09:00", "closes": "18:00"}}
    assert hours["closed_days"] == ["2099-12-24"]
