import html
import re

from balcao.memory import proposing, suggestions
from balcao.memory.business_schemas import Draft
from balcao.memory.schemas import EntryText
from tests.support.agents import publish_agent
from tests.support.catalogue import product
from tests.support.console import words
from tests.support.memories import MEMORIES, cap, remember

RULE = {"limit": "discount_pct:max", "entity": "product", "scope": "tenant", "brand": "Nike"}


async def test_the_builder_reads_a_rule_back_and_saves_one_that_blocks(api, console, shop):
    await shop.put("products", product("a", brand="Nike"), product("b", brand="Fila"))
    await shop.apply("promotion.create", name="Liquida", discount_pct=30)

    preview = words(await console.submit("/memory/rules/preview", percent="12,5%", **RULE))
    assert "12,5%" in preview and "1 produto já descumpre" in preview and "R$ 70,00" in preview
    assert (await api.call("GET", MEMORIES))["total"] == 0

    refused = await console.submit("/memory/rules/new", expect=422, percent="150", **RULE)
    assert "Porcentagem (%) :" in words(refused) and 'value="150"' in refused.text
    floor = RULE | {"limit": "price_cents:min", "price": "1,299"}
    assert "Valor (R$) : Dá para ler isto de duas formas" in words(
        await console.submit("/memory/rules/new", expect=422, **floor)
    )

    await console.submit("/memory/rules/new", percent="12,5", **RULE)
    [saved] = (await console.open("/memory/export")).json()["memories"]
    assert (saved["structured"], saved["surfaces"]) == (cap(12.5, brand="Nike"), ["admin"])
    assert (await shop.propose("product.reprice", percent=-20))["blocked"] == 1


async def test_a_member_keeps_their_text_but_cannot_write_the_stores_rules(
    api, member, open_console
):
    console, rule = await open_console(member), await remember(api, structured=cap(15))
    fields = {"kind": "rule", "surfaces": "admin", "content": "Nunca prometer <b>brinde</b>"}
    refused = await console.submit("/memory", expect=403, scope="tenant", **fields)
    assert html.escape(fields["content"]) in refused.text and "Só um administrador" in words(
        refused
    )
    for action in ("archived", "erase"):
        await console.submit(f"/memory/items/{rule['id']}/{action}", expect=403)

    await console.submit("/memory", scope="user", **fields)
    assert "brinde" not in (await (await open_console(api)).open("/memory")).text


async def test_a_conflict_shows_both_texts_and_saving_again_keeps_both_versions(
    api, console, open_console
):
    await publish_agent(api, memory_enabled=True)
    colleague = await open_console(api)
    for each in (console, colleague):
        assert "Bia" in words(await each.open("/memory/document"))
    saved = await colleague.submit("/memory/document", content="Abrimos às 9h.\r\nSem frete.")
    assert "próximas respostas de: Bia" in words(saved)

    mine = "Abrimos às 10h.\nSem frete."
    conflict = await console.submit("/memory/document", expect=409, content=mine)
    assert f"\n{mine}</textarea>" in conflict.text and "Abrimos às 9h." in words(conflict)
    page = await console.submit("/memory/document", content=mine)

    newest, older = re.findall(r'href="(/memory/document/versions/.*?)"', page.text)
    assert "Abrimos às <del>9h</del><ins>10h</ins>." in (await console.open(newest)).text
    await console.open(older)
    await console.submit(f"{older}/restore")
    assert (await api.ai("GET", "/memory"))["content"] == "Abrimos às 9h.\nSem frete."


async def test_an_edit_survives_a_change_or_an_erasure_made_meanwhile(api, console):
    fact = await remember(api, "Expedimos às 15h")
    path, edit = f"/memory/items/{fact['id']}", {"kind": "fact", "surfaces": "admin"}
    await console.open(path)
    await api.call("PATCH", f"{MEMORIES}/{fact['id']}", json={"content": "Expedimos às 16h"})
    conflict = words(await console.submit(path, expect=409, content="Expedimos às 17h", **edit))
    assert "às 16h" in conflict and "às 17h" in conflict

    await api.call("DELETE", f"{MEMORIES}/{fact['id']}", params={"hard": True})
    assert "às 17h" in words(
        await console.submit(path, expect=404, content="Expedimos às 17h", **edit)
    )


async def test_the_inbox_gathers_what_waits_and_a_purge_gives_its_receipt(
    api, console, shop, stranger, open_console
):
    await shop.put("products", product("a"))
    await shop.propose("product.reprice", percent=5)
    async with api.actor.write() as db:
        suggested = await suggestions.suggest(db, Draft(kind="fact", content="Fechamos no Natal"))
        note = EntryText(title="Retirada", body="O balcão zqxmarker fica nos fundos")
        entry = await proposing.propose_entry(
            db, note, contact_id=None, origin="agent", operation_key="k", provenance={}
        )
    inbox, path = words(await console.open("/memory/inbox")), f"/memory/entries/{entry.id}"
    assert "Para aprovar 3" in inbox and "Fechamos no Natal" in inbox and "zqxmarker" in inbox
    other = await open_console(stranger)
    assert [(await each.open("/memory/waiting")).json() for each in (console, other)] == ["3", ""]
    assert "Tudo em dia" in words(await other.open("/memory/inbox"))
    await other.open(path, expect=404)

    await console.submit(f"/memory/inbox/suggestions/{suggested.id}/accept")
    assert "Para aprovar 1" in words(await console.submit(f"{path}/approve"))
    assert "Fechamos no Natal" in words(await console.open("/memory"))
    assert "Retirada" in words(await console.open("/memory/entries", q="BALCAO"))
    assert "Aprovada por Admin" in words(await console.open(path))

    receipt = await console.submit(f"{path}/purge")
    assert "não encontrou nenhuma cópia" in words(receipt) and "zqxmarker" not in receipt.text
    await other.open(receipt.url.path, expect=404)
    assert "Anotação dos agentes" in words(await console.open("/memory/receipts"))
    assert await api.ai("GET", "/memory/entries") == []
