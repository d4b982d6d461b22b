import asyncio
import uuid

from balcao.memory.audience import memories_for
from balcao.memory.business import binding_rules, create_memory
from balcao.memory.business_schemas import Draft
from tests.support.memories import MEMORIES, cap, remember


async def listed(api, path="", **filters):
    found = await api.call("GET", MEMORIES + path, params=filters)
    assert found["total"] == len(found["memories"])
    return [memory["content"] for memory in found["memories"]]


async def patch(api, memory, *, expect=200, **changes):
    return await api.call("PATCH", f"{MEMORIES}/{memory['id']}", json=changes, expect=expect)


async def delete(api, memory, *, expect=200, **params):
    return await api.call("DELETE", f"{MEMORIES}/{memory['id']}", params=params, expect=expect)


async def test_listing_orders_filters_and_keeps_personal_memories_private(api, member):
    await remember(api, "regra", kind="rule")
    fact = await remember(
        api, " fato ", surfaces=["site", "tv", "admin"], structured=cap(5), kind="fact"
    )
    own = await remember(api, "minha", scope="user", kind="preference", surfaces=["tv"])
    await remember(member, "dela", scope="user")
    await patch(api, await remember(member, "antiga", source="vi_suggested"), status="archived")

    assert fact == {
        "id": fact["id"],
        "scope": "tenant",
        "kind": "fact",
        "content": "fato",
        "source": "user_explicit",
        "status": "active",
        "surfaces": ["admin", "site"],
        "created_at": fact["created_at"],
    }
    assert (own["user_id"], own["surfaces"]) == (
        str(api.actor.user.id),
        ["admin", "seller", "site"],
    )
    assert await listed(api) == ["minha", "regra", "antiga", "fato"]
    assert await listed(member, status="") == ["regra", "antiga", "dela", "fato"]
    assert await listed(api, scope="user") == ["minha"]
    assert await listed(api, kind="fact", status="active") == ["fato"]
    assert await listed(api, "/export") == ["regra", "antiga", "fato"]
    export = await api.get(f"{MEMORIES}/export")
    assert export.headers["content-disposition"] == 'attachment; filename="vi-memorias.json"'
    await patch(member, own, content="x", expect=404)
    assert await delete(member, own, hard=True) == {"ok": True, "hard": True, "deleted": False}


async def test_bad_input_gets_the_vendors_words_and_writes_nothing(api):
    for fields, error in [
        ({"scope": "x"}, 'intelligence: invalid scope "x"'),
        ({"scope": None}, 'intelligence: invalid scope ""'),
        ({"kind": "x"}, 'intelligence: invalid kind "x"'),
        ({"source": "x"}, 'intelligence: invalid source "x"'),
        ({"content": " \n"}, "intelligence: content required"),
        ({"content": 7}, "invalid request body"),
        ({"content": "x" * 5001}, "invalid request body"),
        ({"structured": cap(101)}, "invalid request body"),
        ({"structured": cap(10, marca="Nike")}, "invalid request body"),
    ]:
        assert (await remember(api, **fields, expect=400))["error"] == error
    await patch(api, {"id": "x"}, expect=400)
    await patch(api, {"id": uuid.uuid4()}, expect=404)
    await delete(api, {"id": "x"}, expect=400)
    assert await listed(api) == []


async def test_a_patch_changes_what_it_names_and_ignores_unknown_values(api):
    memory = await remember(api, "Até 10%", structured=cap(10), surfaces=["admin"])

    assert await patch(api, memory, content="", kind="x", status="x", scope="user") == memory

    edited = await patch(api, memory, content="Até 12,5%", structured=cap(12.5), surfaces=[])
    assert (edited["structured"], len(edited["surfaces"])) == (cap(12.5), 3)
    assert "structured" not in await patch(api, memory, kind="fact")


async def test_a_rule_supersedes_only_its_own_kind_target_and_owner(api, member):
    old = await remember(api, "old", structured=cap(20, brand="Açaí"))
    other = await remember(api, "other brand", structured=cap(20, brand="Nike"))
    await remember(api, "whole store", structured=cap(30))
    await remember(api, "coupons", structured=cap(20, "coupon", brand="Açaí"))
    await remember(api, "category", structured=cap(20, brand="Açaí", category_id="1"))
    await remember(api, "mine", structured=cap(5, brand="Açaí"), scope="user")
    await remember(member, "hers", structured=cap(5, brand="Açaí"), scope="user")

    new = await remember(api, "new", structured=cap(15, brand=" ACAI"))

    assert new["superseded"] == [old["id"]]
    (archived,) = (await api.call("GET", MEMORIES, params={"status": "archived"}))["memories"]
    assert (archived["id"], archived["superseded_by"]) == (old["id"], new["id"])
    back = await patch(api, old, status="active")
    assert back["superseded"] == [new["id"]] and "superseded_by" not in back
    moved = await patch(api, other, structured=cap(20, brand="açai"))
    assert moved["superseded"] == [old["id"]]

    await asyncio.gather(*(remember(api, "race", structured=cap(n)) for n in range(6)))
    assert (await listed(api, status="active")).count("race") == 1


async def test_the_cap_holds_under_concurrent_creation_but_not_for_reactivation(api, stranger):
    archived = await patch(api, await remember(api), status="archived")
    async with api.actor.write() as db:
        for number in range(197):
            await create_memory(db, api.actor, Draft(kind="fact", content=str(number)))
    body = {"scope": "user", "kind": "fact", "content": "x"}

    replies = await asyncio.gather(*(api.post(MEMORIES, json=body) for _ in range(10)))

    refused = [reply.json()["error"] for reply in replies if reply.status_code == 409]
    assert len(refused) == 7
    assert refused[0].startswith("intelligence: active memory limit reached (200)")
    await patch(api, archived, status="active")
    assert len(await listed(api, status="active")) == 201
    await remember(stranger)


async def test_only_a_manager_writes_a_rule_for_the_whole_store(api, member):
    rule, fact = await remember(api, structured=cap(15)), await remember(member, "fato")

    refused = await remember(member, kind="rule", expect=403)
    await patch(member, fact, kind="rule", structured=cap(90), expect=403)
    for change in ({"kind": "fact"}, {"status": "archived"}, {"surfaces": ["site"]}):
        await patch(member, rule, **change, expect=403)
    await delete(member, rule, expect=403)
    await delete(member, rule, hard=True, expect=403)

    assert refused["privilege_required_any"] == ["manage_settings"]
    assert await listed(api, kind="rule", status="active") == ["Regra"]


async def test_a_soft_delete_hides_and_a_hard_one_erases(api, leftovers):
    memory = await remember(api, "O fornecedor é zqxmarker7.")

    assert await delete(api, memory) == {"ok": True, "hard": False, "deleted": True}

    assert await listed(api) == await listed(api, status="archived") == []
    assert await listed(api, deleted=True) == await listed(api, "/export") == [memory["content"]]
    await patch(api, memory, status="active", content="O novo fornecedor é zqxmarker7.")
    assert len(await listed(api)) == 1 and await leftovers("zqxmarker7")

    assert (await delete(api, memory, hard=True))["receipt_id"]

    assert await leftovers("zqxmarker7") == set()
    assert (await delete(api, memory, hard=True))["deleted"] is False


async def test_a_shopper_never_gets_a_personal_memory_or_a_margin(api, member):
    margin = {"entity": "product", "field": "margin_pct", "operator": "min", "value": 25}
    floor = await remember(api, "piso", structured=margin)
    await remember(api, "Nossa MARGEM é de 40%")
    await remember(api, "Nunca vender abaixo do custo", kind="rule")
    await remember(api, "As medidas têm margem de erro de 1 cm", surfaces=["site"])
    await remember(api, "vitrine", structured=cap(1, "coupon"), surfaces=["seller"])
    mine = await remember(api, "minha", structured=cap(5), scope="user")
    await patch(api, await remember(api, structured=cap(50)), status="archived")
    user, colleague = api.actor.user.id, member.actor.user.id

    async with api.actor.read() as db:
        site, seller = await memories_for(db, user, "site"), await memories_for(db, user, "seller")
        assert [each.content[:10] for each in site + seller] == ["As medidas", "vitrine"]
        assert set(map(str, await binding_rules(db, user))) == {floor["id"], mine["id"]}
        assert set(map(str, await binding_rules(db, colleague))) == {floor["id"]}


async def test_a_new_rule_is_read_back_with_what_already_breaks_it(api):
    shoe = {"id": "1", "sku": "T1", "name": "Tênis", "brand": "Nike", "price_cents": 10000}
    await api.call("PUT", "/admin/store/products", json={"items": [shoe | {"cost_cents": 9000}]})
    margin = {"entity": "product", "field": "margin_pct", "operator": "min", "value": 25}

    rule = await remember(api, structured=margin | {"target": {"brand": "nike"}})
    misspelt = await remember(api, structured=cap(15, brand="Nikke"))

    assert "25%" in rule["read_back"] and "warning" not in rule
    assert [each["sku"] for each in rule["breaches"]["sample"]] == ["T1"]
    assert "Nike" in misspelt["warning"] and misspelt["breaches"]["total"] == 0
