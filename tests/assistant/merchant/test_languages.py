"""The language of what Balcão itself writes in Venddor's API."""

import pytest

from tests.support.catalogue import product
from tests.support.chat import SESSIONS, blocks_of
from tests.support.model_server import Reply

pytestmark = pytest.mark.only("sqlite")


async def test_lang_sets_the_fixed_texts_of_listed_messages(api, chat, shop, model_server):
    await shop.put("products", product("a"))
    call = ("propose_prices", {"select": {"all": True}, "percent": -10})
    model_server.script(Reply(calls=[call]), "Salvo.")
    reply = await chat.say("Baixa 10%")
    [card] = blocks_of(reply, "confirm")
    change = await api.call("GET", f"/admin/intelligence/changes/{card['change_id']}?lang=en")

    english = (await chat.messages(lang="en"))[-1]

    assert blocks_of(english, "confirm") == [card | {"summary": change["summary"]}] != [card]
    assert english["content"].startswith("Salvo.")
    assert (await chat.messages(lang="pt-BR"))[-1]["content"] == reply["content"]


async def test_the_header_sets_them_too_and_an_error_is_in_the_stores_language(api, chat):
    await chat.say("Oi")

    listed = await api.call("GET", f"{chat.path}/messages", headers={"X-Venddor-Lang": "en"})
    refused = await api.call("GET", f"{SESSIONS}/abc/messages", expect=400)

    assert "_Answered in basic mode, with no AI model._" in listed["messages"][-1]["content"]
    assert refused["error"].startswith('o valor "abc" não é um uuid válido. Envie o identificador')
