import asyncio
import uuid

from balcao.memory.proposing import propose_entry
from balcao.memory.recall import CHARS_PER_TOKEN, recall
from balcao.memory.schemas import EntryText

ENTRIES = "/memory/entries"


async def propose(api, body, key=None, **options):
    async with api.actor.write() as db:
        entry = await propose_entry(
            db,
            EntryText(title="Nota", body=body),
            contact_id=None,
            origin="agent",
            operation_key=key or uuid.uuid4().hex,
            provenance={"execution_id": uuid.uuid4()},
            **options,
        )
    return entry and str(entry.id)


async def recalled(api, query="", **options):
    async with api.actor.read() as db:
        return await recall(db, api.actor.runtime.settings, query, None, **options)


async def bodies(api, query=""):
    return [entry.body for entry in (await recalled(api, query)).entries]


async def test_the_document_keeps_its_versions_and_the_switch_stops_all_recall(api):
    empty = {"enabled": True, "revision": "0", "content": "", "version_id": None}
    assert await api.ai("GET", "/memory") == empty
    await api.ai("PUT", "/memory", expected_revision="0", content="Abrimos às 9h.")
    second = await api.ai("PUT", "/memory", expected_revision="1", content="Abrimos às 8h.")
    await api.ai("POST", ENTRIES, title="Pix", body="Damos 5% no Pix.")

    stale = await api.ai("PUT", "/memory", expected_revision="1", content="x", expect=409)
    await api.ai("PUT", "/memory", expected_revision="2", content="x" * 50_001, expect=422)

    assert stale["code"] == "revision_conflict"
    versions = await api.ai("GET", "/memory/versions")
    assert [each["content"] for each in versions] == ["Abrimos às 8h.", "Abrimos às 9h."]
    assert versions[0]["id"] == second["version_id"]
    assert await api.ai("GET", "/memory/versions", before=2) == versions[1:]
    assert (await recalled(api)).document == "Abrimos às 8h."

    off = await api.ai("PATCH", "/memory", expected_revision="2", enabled=False)

    assert off == second | {"enabled": False, "revision": "3"}
    assert (await recalled(api, "pix")).ids == []
    assert await propose(api, "Fechamos no Natal.") is None


async def test_one_of_several_first_publications_wins(api):
    body = {"customer_id": api.store_id, "expected_revision": "0", "content": "Oi"}
    replies = await asyncio.gather(*(api.put("/ai/memory", json=body) for _ in range(5)))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409, 409]


async def test_an_operation_key_makes_one_entry(api, stranger):
    text = {"title": "Troca", "body": "Em até 7 dias."}
    keyed = text | {"operation_key": str(uuid.uuid4())}
    request = keyed | {"customer_id": api.store_id}

    replies = await asyncio.gather(*(api.post(f"/ai{ENTRIES}", json=request) for _ in range(5)))

    assert sorted(reply.status_code for reply in replies) == [200, 200, 200, 200, 201]
    (entry,) = await api.ai("GET", ENTRIES)
    assert (entry["status"], entry["source"], entry["revision"]) == ("active", "manual", "1")
    other = await api.ai("POST", ENTRIES, **keyed | {"body": "Outro"}, expect=409)
    assert other["code"] == "idempotency_conflict"
    await api.ai("PATCH", f"{ENTRIES}/{entry['id']}", expected_revision="1", title="a", body="b")
    assert (await api.ai("POST", ENTRIES, **keyed, expect=200))["id"] == entry["id"]
    await stranger.ai("POST", ENTRIES, **keyed, expect=201)
    await api.ai("POST", ENTRIES, **text, expect=201)
    for bad in ({"title": " "}, {"title": "x" * 201}, {"body": "x" * 20_001}, {"operation_key": 1}):
        await api.ai("POST", ENTRIES, **text | bad, expect=422)
    assert len(await api.ai("GET", ENTRIES)) == 2


async def test_a_proposal_reaches_a_turn_only_while_an_administrator_has_it_active(api, member):
    path = f"{ENTRIES}/{await propose(api, 'Entregamos aos sábados.')}"
    (pending,) = await api.ai("GET", ENTRIES, status="pending")
    assert (pending["source"], pending["provenance"]["origin"]) == ("proposal", "agent")
    assert await bodies(api, "sábado") == []
    for action in ("approve", "reactivate", "purge"):
        refused = await member.ai("POST", f"{path}/{action}", expected_revision="1", expect=403)
        assert refused["code"] == "admin_required"
    await api.ai("POST", f"{path}/reactivate", expected_revision="1", expect=409)

    await api.ai("POST", f"{path}/approve", expected_revision="1")
    assert await bodies(api, "sábado") == ["Entregamos aos sábados."]

    await member.ai("DELETE", path, expected_revision="1", expect=409)
    assert (await member.ai("DELETE", path, expected_revision="2"))["status"] == "archived"
    assert await bodies(api, "sábado") == []
    await api.ai("POST", f"{path}/approve", expected_revision="3", expect=409)

    await api.ai("POST", f"{path}/reactivate", expected_revision="3")
    assert await bodies(api, "sábado") == ["Entregamos aos sábados."]
    events = await api.ai("GET", f"{path}/events")
    assert [
        (e["action"], e["from_status"], e["to_status"], e["entry_revision"]) for e in events
    ] == [
        ("reactivated", "archived", "active", "4"),
        ("archived", "active", "archived", "3"),
        ("approved", "pending", "active", "2"),
    ]
    assert events[1]["actor_api_key_id"] == str(member.actor.token_id)


async def test_no_automatic_origin_brings_back_a_purged_entry(api, stranger, leftovers):
    body, learned = "A senha do portão é zqxmarker7.", uuid.uuid4()
    entry_id = await propose(api, body, "call-1", proposal_id=learned)
    path = f"{ENTRIES}/{entry_id}"
    assert await propose(api, body, "call-1") == entry_id
    await api.ai("POST", f"{path}/approve", expected_revision="1")
    await api.ai("POST", f"{path}/purge", expected_revision="1", expect=409)
    assert await leftovers("zqxmarker7")

    audit = await api.ai("POST", f"{path}/purge", expected_revision="2")

    assert await leftovers("zqxmarker7") == set()
    assert (audit["entry_id"], audit["scope"], audit["replayed"]) == (entry_id, "customer", False)
    assert (audit["actor_user_id"], audit["actor_api_key_id"]) == (None, str(api.actor.token_id))
    assert await propose(api, body, "call-1") is None
    assert await propose(api, body, proposal_id=learned) is None
    assert await propose(api, body, read_ids=[uuid.UUID(entry_id)]) is None
    assert await api.ai("GET", ENTRIES) == await api.ai("GET", f"{path}/events") == []
    again = await api.ai("POST", f"{path}/purge", expected_revision="2")
    assert again == audit | {"replayed": True, "blocked_attempts": 3}
    await stranger.ai("POST", f"{path}/purge", expected_revision="2", expect=404)
    await stranger.ai("GET", f"{path}/events", expect=404)
    await api.ai("POST", ENTRIES, title="Nota", body=body, expect=201)


async def test_what_is_known_or_was_turned_down_is_not_proposed(api):
    await api.ai(
        "PUT", "/memory", expected_revision="0", content="Oi.\nAbrimos às 9h em dias úteis."
    )
    await api.ai("POST", ENTRIES, title="Frete", body="Frete grátis acima de R$ 199.")
    turned_down = await propose(api, "Damos brindes no Natal.")
    await api.ai("DELETE", f"{ENTRIES}/{turned_down}", expected_revision="1")

    for known in ("o frete é grátis acima de 199 reais", "Abrimos às 9h", "damos brinde no natal"):
        assert await propose(api, known) is None
    racing = await asyncio.gather(
        *(propose(api, "Frete grátis acima de R$ 249.") for _ in range(4))
    )

    assert len(list(filter(None, racing))) == 1


async def test_a_turn_gets_the_relevant_entries_within_its_budget(api):
    filler = "Cuide bem das peças de algodão e lave com água fria. " * 150
    manual = f"{filler}A garantia do zíper é de 2 anos. {filler}"
    await api.ai("POST", ENTRIES, title="Manual", body=manual)
    await api.ai("POST", ENTRIES, title="Sul", body="O frete expresso leva 2 dias.")
    for number in range(30):
        await api.ai("POST", ENTRIES, title="Frete", body=f"Frete do lote {number}, café expresso.")

    found = (await recalled(api, "quanto demora o FRETE EXPRESSO?", budget_tokens=100)).entries

    assert found[0].title == "Sul"
    assert 200 < sum(len(each.title + each.body) for each in found) <= 100 * CHARS_PER_TOKEN
    excerpt = (await bodies(api, "qual a garantia do ziper?"))[0]
    assert "A garantia do zíper é de 2 anos." in excerpt and len(excerpt) <= 3000


async def test_an_entry_is_recalled_by_its_meaning_as_it_now_reads(balcao, api):
    asked = "posso levar meu cachorro?"
    pets = await api.ai("POST", ENTRIES, title="Pets", body="Cães são bem-vindos na loja.")
    for number in range(8):
        await api.ai("POST", ENTRIES, title="Lote", body=f"O boleto {number} vence em três dias.")
    await balcao.settle()

    assert (await recalled(api, asked, budget_tokens=40)).entries[0].title == "Pets"

    edit = {"title": "Pets", "body": "A nota fiscal vai por e-mail.", "expected_revision": "1"}
    await api.ai("PATCH", f"{ENTRIES}/{pets['id']}", **edit)
    assert (await recalled(api, asked, budget_tokens=40)).entries[0].title == "Lote"
