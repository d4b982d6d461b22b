import pytest

from tests.support.agents import publish_agent, reviewed_import
from tests.support.browser import PHONE, assert_accessible, button

pytestmark = [pytest.mark.live, pytest.mark.only("sqlite")]


async def test_selected_words_are_hidden_and_the_receipt_erases_their_message(api, browser):
    clerk = await publish_agent(api)
    id = (await clerk.say("Trabalho na Padaria Zuleica"))["conversation_id"]
    await api.ai("POST", "/knowledge/import", **await reviewed_import(api, id))
    page = await browser.sign_in(api, viewport=PHONE)

    await page.goto(f"/knowledge/conversations/{id}")
    await page.get_by_text("Padaria Zuleica").select_text()
    await assert_accessible(page)
    await button(page, "Ocultar").click()
    await page.get_by_role("link", name="Conversa com cliente").wait_for()
    await assert_accessible(page)
    await button(page, "Excluir esta").click()
    await page.get_by_role("dialog").get_by_role("button", name="Excluir esta").click()
    await page.get_by_text("não encontrou nenhuma cópia").wait_for()
