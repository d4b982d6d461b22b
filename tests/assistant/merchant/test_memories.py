from tests.support.catalogue import product
from tests.support.chat import Chat, blocks_of
from tests.support.memories import MEMORIES, cap, remember
from tests.support.model_server import Reply

SUGGESTIONS = "/admin/intelligence/memory-suggestions"
MARGIN = {"entity": "product", "field": "margin_pct", "operator": "min", "value": 25}


def suggested(reply):
    return [f"{SUGGESTIONS}/{block['suggestion_id']}" for block in blocks_of(reply, "memory")]


async def active(api):
    return (await api.call("GET", MEMORIES, params={"status": "active"}))["memories"]


async def test_two_rules_in_a_sentence_are_read_back_and_saved_on_confirmation(
    api, chat, shop, model_server
):
    await shop.put("products", product("a", brand="Nike", cost_cents=9_000))
    rules = {"Nunca mais de 15% na Nike": cap(15, brand="Nike"), "Margem mínima de 25%": MARGIN}
    calls = [
        ("propose_memory", {"content": content, "kind": "rule", "structured": rule, "asked": True})
        for content, rule in rules.items()
    ]
    model_server.script(Reply(calls=calls), "Confirme as duas.")

    reply = await chat.say("anota ai: nunca mais de 15% na nike e margem minima de 25%")

    first, second = model_server.requests[-1].tool_results
    assert "15%" in first and "Nike" in first and '"products_already_breaking_it":1' in second
    assert await active(api) == []
    for path in suggested(reply):
        await api.call("POST", f"{path}/accept")
    saved = await active(api)
    assert {memory["content"]: memory["structured"] for memory in saved} == rules
    assert all((m["source"], m["surfaces"]) == ("user_explicit", ["admin"]) for m in saved)
    await chat.say("ok")
    assert model_server.requests[-1].system.count('"status":"accepted"') == 2


async def test_the_model_suggests_and_archives_nothing_by_itself(api, chat, model_server):
    old = await remember(api, "Expedimos até as 15h")
    idea = {"content": "A loja fecha em janeiro", "kind": "fact", "asked": False}
    known = {"content": "Expedimos até as 15h", "kind": "fact", "asked": False}
    calls = [("propose_memory", idea), ("propose_memory", known)]
    model_server.script(Reply(calls=[*calls, ("propose_forgetting", {"id": old["id"][:8]})]))

    reply = await chat.say("como fechamos em janeiro, esquece o horário")

    assert f"id {old['id'][:8]}" in model_server.requests[0].system
    assert "already_remembered" in model_server.requests[-1].tool_results[1]
    assert [memory["id"] for memory in await active(api)] == [old["id"]]
    new, forgetting = suggested(reply)
    assert (await api.call("GET", new))["source"] == "vi_suggested"
    await api.call("POST", f"{forgetting}/accept")
    await chat.truncate(reply["user_message_id"])
    await api.call("POST", f"{new}/accept", expect=409)
    assert await active(api) == []


async def test_notes_are_read_with_no_model_unless_that_takes_a_guess(api, shop):
    await shop.put("categories", {"id": "3", "name": "Cama e Mesa"}, {"id": "4", "name": "Puma"})
    await shop.put("products", product("a", brand="Nike"), product("b", brand="Puma"))
    never = {"entity": "product", "field": "discount_pct", "operator": "never"}
    readings = {
        "anota ai: nunca mais de 15% na nike e margem minima de 25%": [
            cap(15, brand="Nike"),
            MARGIN,
        ],
        "Anote: desconto máximo de 12,5% em cama e mesa.": [cap(12.5, category_id="3")],
        "anota aí, não dar mais de 10% de desconto em cupons": [cap(10, "coupon")],
        "lembre-se que nunca damos desconto na marca Apple": [
            never | {"target": {"brand": "Apple"}}
        ],
        "anota aí: no Pix tem 5% de desconto": [None],
        "anota aí: nunca mais de 15% na Puma": [],
        "anota aí: nunca mais de 15% na Nike, exceto na Black Friday": [],
        "anota aí: nunca mais de 15% na Naique": [],
        "anota aí: preço mínimo de 1.299": [],
        "lembra que horas fechamos?": [],
    }
    for note, rules in readings.items():
        reply = await (await Chat.open(api)).say(note)
        found = [await api.call("GET", path) for path in suggested(reply)]
        assert [suggestion["structured"] for suggestion in found] == rules, note
        assert all(suggestion["read_back"] in reply["content"] for suggestion in found)
    assert await active(api) == []
