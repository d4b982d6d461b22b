import asyncio
import random
from datetime import timedelta

import pytest

from balcao.core.models import now
from balcao.knowledge.cache import SearchCache
from balcao.knowledge.catalog import items
from balcao.knowledge.models import Chunk
from tests.support.model_server import Reply
from tests.support.programs import eventually

CHAIR = {"id": "c", "name": {"pt": "Cadeira ergonômica"}, "price": "1899,9", "sku": "CAD-ERG-01"}
STYLED = "<style>p{color:red}</style><p>Tampo de <b>a</b>&ccedil;o</p>"
DESK = {"id": "m", "name": "Mesa", "price": "500", "description": STYLED}
EARLY, LATE = "2026-09-25T10:00:00-03:00", "2026-09-25T14:00:00Z"


@pytest.fixture(autouse=True)
async def remote(provider_server, api):
    await provider_server.bind(api, "embedding")
    return provider_server


def counters(result):
    names = "changed removed unchanged stale missing items reindex_queued emptied reactivated"
    return {name: result[name] for name in [*names.split(), "replayed"] if result[name]}


async def test_events_count_what_they_do_and_embed_only_what_changed(api, knowledge, remote):
    source = await knowledge.catalog([CHAIR, DESK, {"id": "x", "name": "Sofá"}])
    assert (source["kind"], source["import_kind"]) == ("catalog", "products")
    assert await knowledge.best("mesa") == "Mesa\nPreço: R$ 500,00\nTampo de aço"
    assert "R$ 1.899,90" in await knowledge.best("cadeira") and await knowledge.best("sofá")
    desk = (await knowledge.chunks(source))[1]
    remote.embedded.clear()
    event = {
        "event_key": "k1",
        "upserts": [
            CHAIR | {"price": "899.90", "updated_at": LATE},
            DESK,
            {"id": "n", "name": "Pufe"},
        ],
        "removals": [{"id": "x"}, {"id": "ghost", "updated_at": LATE}],
    }

    results = await asyncio.gather(*(knowledge.event(source, **event) for _ in range(3)))

    done = {"changed": 2, "removed": 1, "unchanged": 1, "missing": 1, "items": 3}
    assert sorted(result["replayed"] for result in results) == [False, True, True]
    assert all(done.items() <= counters(result).items() for result in results)
    await knowledge.settled(source)
    assert remote.embedded == ["Pufe"]
    assert "R$ 899,90" in await knowledge.best("cadeira") and await knowledge.best("pufe")
    assert "Sofá" not in str(await knowledge.search("sofá", threshold=0))
    assert (await knowledge.chunks(source))[1]["id"] == desk["id"]
    assert await knowledge.count(Chunk) == 3

    old = [CHAIR | {"updated_at": EARLY}, {"id": "ghost", "name": "Fantasma", "updated_at": EARLY}]
    assert counters(await knowledge.event(source, upserts=old)) == {"stale": 2, "items": 3}
    clash = await knowledge.event(source, event_key="k1", upserts=[DESK], expect=409)
    assert clash["code"] == "idempotency_conflict"
    catalog = await api.ai("GET", f"/knowledge/{source['id']}/catalog")
    assert [item["id"] for item in catalog["items"]] == ["c", "m", "n"]
    assert [event["result"]["stale"] for event in catalog["last_events"]] == [2, 0]


async def test_an_emptied_catalogue_comes_back_unless_a_person_switched_it_off(knowledge):
    source = await knowledge.catalog([CHAIR])
    emptied = await knowledge.event(source, removals=[{"id": "c"}])
    assert (emptied["emptied"], emptied["active"], emptied["items"]) == (True, False, 0)
    assert await knowledge.search("cadeira") == []

    refilled = await knowledge.event(source, upserts=[DESK])
    assert (refilled["reactivated"], refilled["active"]) == (True, True)
    await knowledge.settled(source)
    assert [hit["ordinal"] for hit in await knowledge.search("mesa cadeira", threshold=0)] == [1]

    await knowledge.patch(source, active=False)
    await knowledge.event(source, removals=[{"id": "m"}])
    assert (await knowledge.event(source, upserts=[DESK]))["active"] is False


async def test_events_that_race_with_indexing_end_in_the_right_state(runtime, knowledge, remote):
    rng, truth = random.Random(1), {"keep": "Fixo"}
    source = await knowledge.catalog([{"id": "keep", "name": "Fixo"}])
    for step in range(24):
        if step % 6 == 0:
            remote.embedding_reply = held = Reply(pause_after=0)
        *changed, gone = rng.sample("abcdef", 3)
        truth |= {id: f"Produto {id}{step}" for id in changed}
        truth.pop(gone, None)
        upserts = [{"id": id, "name": truth[id]} for id in changed]
        await knowledge.event(source, upserts=upserts, removals=[{"id": gone}])
        if step % 6 == 0:
            await eventually(held.paused.is_set)
        elif step % 6 == 2:
            held.release()
        elif step % 6 == 5:
            await knowledge.settled(source)
            hits = await knowledge.search("produto", threshold=0, top_k=50)
            assert sorted(hit["content"] for hit in hits) == sorted(truth.values())
            assert await knowledge.count(Chunk) == len(truth)


async def test_a_code_ranks_first_among_a_thousand_siblings(runtime, knowledge):
    codes = [
        f"{a}-{b}-{n:02}{size}"
        for a, b in (("CAD", "ERG"), ("ERG", "CAD"), ("CAD", "EXE"), ("MES", "ERG"))
        for n in range(125)
        for size in ("", "-P")
    ]
    products = [
        {"id": code, "name": f"Cadeira erg {n % 9:02}", "sku": code, "barcode": f"789100{n:07}"}
        | {"description": f"Combina com a CAD ERG linha 01, modelo {n}. " * 9}
        for n, code in enumerate(codes)
    ]
    await knowledge.catalog(products)
    queries = ("CAD-ERG-01", "cad erg 01", "caderg01", "7891000000002", "tem a CAD-ERG-01?")

    hits = [await knowledge.search(query) for query in queries]

    assert all("SKU: CAD-ERG-01\n" in found[0]["content"] for found in hits), hits
    cache = runtime.shared(SearchCache)
    cache.budget = cache.nbytes // 2
    await knowledge.patch({"id": hits[0][0]["source_id"]}, name="Grande demais")
    for query, cached in zip(queries, hits, strict=True):
        streamed = await knowledge.search(query)
        assert [(h["id"], h["score"]) for h in streamed] == [(h["id"], h["score"]) for h in cached]
    assert cache.nbytes <= cache.budget


@pytest.mark.only("sqlite")
async def test_bad_events_are_refused_and_change_nothing(api, knowledge, monkeypatch):
    source = await knowledge.catalog([CHAIR, DESK])
    many = [{"id": str(n), "name": "x"} for n in range(1001)]
    for fields, cause in (
        ({"upserts": [DESK], "removals": [{"id": "m"}]}, "'m' appears 2 times"),
        ({"upserts": many}, "1000"),
        ({"upserts": many[:1000], "removals": [{"id": "c"}]}, "1000"),
        ({}, "1 to 1000"),
        ({"upserts": [DESK | {"price": "1.299,90"}]}, "price"),
        ({"upserts": [DESK | {"permalink": "javascript:alert(1)"}]}, "permalink"),
    ):
        assert cause in (await knowledge.event(source, expect=422, **fields))["message"]
    monkeypatch.setattr(items, "MAX_ITEMS", 3)
    full = await knowledge.event(source, upserts=many[:2], expect=422)
    assert full["code"] == "catalog_too_large"
    assert (await knowledge.change("PATCH", source, text="x", expect=422))[
        "code"
    ] == "import_required"
    unsupported = await knowledge.event(await knowledge.add(), upserts=[DESK], expect=422)
    assert unsupported["code"] == "catalog_sync_unsupported"
    assert await knowledge.get(source) == source

    target = {"source_id": source["id"], "expected_revision": "1"}
    await knowledge.catalog([DESK], "Só mesas", expect=200, **target)
    assert [chunk["content"][:4] for chunk in await knowledge.chunks(source)] == ["Mesa"]


async def test_services_are_imported_and_read_again_on_reindex(api, knowledge):
    request = {"kind": "services", "name": "Serviços"}
    empty = await api.ai("POST", "/knowledge/import", expect=422, **request)
    assert empty["code"] == "catalog_empty" and await api.ai("GET", "/knowledge") == []
    store = {"customer_id": api.store_id}
    for name, active in (("Montagem de móveis", True), ("Pintura", False)):
        body = store | {"name": name, "duration_minutes": 90, "active": active}
        await api.call("POST", "/appointments/services", json=body, expect=201)

    source = await knowledge.settled(await api.ai("POST", "/knowledge/import", **request))

    assert await knowledge.best("montagem") == "Montagem de móveis\nDuração: 90 minutos"
    listed = await api.call("GET", "/appointments/services", params=store)
    assert listed["meta"]["total_count"] == 2
    for service in listed["data"]:
        change = store | {"active": not service["active"], "expected_revision": service["revision"]}
        await api.call("PATCH", f"/appointments/services/{service['id']}", json=change)
        await api.call("PATCH", f"/appointments/services/{service['id']}", json=change, expect=409)
    await knowledge.reindex(source)
    assert [chunk["content"][:7] for chunk in await knowledge.chunks(source)] == ["Pintura"]


async def test_the_stores_own_products_reach_search_at_the_paid_price(
    balcao, api, knowledge, remote, travel
):
    async def put(kind, *rows):
        await api.call("PUT", f"/admin/store/{kind}", json={"items": rows})
        await balcao.settle()

    request = {"kind": "store", "name": "Produtos"}
    source = await knowledge.settled(await api.ai("POST", "/knowledge/import", **request))
    assert (source["status"], source["follows_store"]) == ("ready", True)
    await api.ai("POST", "/knowledge/import", expect=409, **request)
    shoe = {"id": "1", "sku": "T-1", "name": "Tênis", "price_cents": 20000, "cost_cents": 7777}
    hat = {"id": "2", "sku": "B-1", "name": "Boné", "price_cents": 5000, "stock": 0}
    await put("products", shoe, hat)
    assert await knowledge.best("tênis") == "Tênis\nPreço: R$ 200,00\nSKU: T-1"
    assert "Esgotado" in await knowledge.best("boné")

    remote.embedded.clear()
    before = await knowledge.get(source)
    reprice = {"action": "product.reprice", "select": {"ids": ["1"]}, "params": {"percent": 10}}
    change = await api.call("POST", "/admin/intelligence/changes", json=reprice)
    await api.call("POST", f"/admin/intelligence/changes/{change['id']}/confirm")
    await balcao.settle()
    end = now() + timedelta(days=1)
    sale = {"id": "p", "name": "Queima", "discount_pct": 50, "ends_at": end.isoformat()}
    await put("promotions", sale)
    assert remote.embedded == [] and await knowledge.get(source) == before
    assert "Preço: R$ 110,00\nEm promoção; antes custava R$ 220,00" in await knowledge.best("tênis")

    travel((end + timedelta(minutes=1)).isoformat())
    await balcao.settle()
    assert "Preço: R$ 220,00\nSKU" in await knowledge.best("tênis")
    await put("products", hat | {"active": False})
    assert len(await knowledge.chunks(source)) == 1
    await knowledge.event(source, upserts=[DESK], expect=422)
