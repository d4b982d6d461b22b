"""What the console's pages cost in a large store, beside the same pages in the demo store.

The large store starts as a demo and gains the products and entries. Each store is in an
installation of its own, unless BALCAO_DATABASE_URL names one database for both.
"""

import argparse
import asyncio
import random
import uuid
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import partial

import httpx2
from sqlalchemy import select, text

from balcao.accounts.stores import create_store
from balcao.accounts.users import sign_in_link
from balcao.app import create_app
from balcao.changes.params import Proposal
from balcao.changes.preview import propose
from balcao.commerce.catalog.batches import in_batches
from balcao.commerce.catalog.words import search_text
from balcao.commerce.models import Product, ProductCategory
from balcao.core.models import now
from balcao.memory.models import Entry
from balcao.text.folding import fold
from benchmarks.harness import scratch_store, side_by_side

TARGET = 2
#: The demo has no entries, so it is given two pages of them.
DEMO_ENTRIES = 50
#: What a large store's "Against the rules" asks for once it has opened.
CHECK = "Its check of every product"


async def add_products(actor, count):
    """Copies of the demo's own, under other ids."""
    async with actor.read() as db:
        columns = [getattr(Product, column.name) for column in Product.__table__.columns]
        models = [row._asdict() for row in await db.execute(select(*columns))]
    for numbers in in_batches(range(count - len(models))):
        rows = []
        for n in numbers:
            model = models[n % len(models)]
            id = f"{n // len(models):04}-{model['id']}"
            words = search_text(model["name"], id, model["brand"])
            rows.append(model | {"id": id, "sku": id, "sku_key": fold(id), "search_text": words})
        links = [{"product_id": r["id"], "category_id": r["category_ids"][0]} for r in rows]
        async with actor.write() as db:
            await db.insert_many(Product, rows)
            await db.insert_many(ProductCategory, links)


async def add_entries(actor, count):
    chance, topics = random.Random(1), ["entrega", "troca", "tamanho", "pagamento", "garantia"]
    rows = [
        {
            "id": uuid.uuid4(),
            "created_at": now() - timedelta(minutes=n),
            "title": f"Anotação {n}",
            "body": f"Perguntou sobre {chance.choice(topics)} e prefere ser avisado pela manhã.",
            "source": "manual",
            "provenance": {},
            "status": "pending" if n % 5 == 0 else "active",
        }
        for n in range(count)
    ]
    async with actor.write() as db:
        await db.insert_many(Entry, rows)


async def pages_of(actor):
    """Each page's address in this store."""
    change = await propose(
        actor, Proposal(action="product.reprice", select={"all": True}, params={"percent": 5})
    )
    async with actor.read() as db:
        late = await db.scalar(select(Product.id).order_by(Product.id.desc()).offset(25).limit(1))
        entries = (await db.scalars(select(Entry.id).filter_by(status="active"))).all()
    return {
        "Products, first page": "/store",
        "Products, last page": f"/store?after={late}",
        "Products, a common word": "/store?q=tenis",
        "Products, a word that none has": "/store?q=xyzzy",
        "One product": f"/store/product?id={late}",
        "Promotions": "/store/offers",
        "The form for a change": "/store/changes/new",
        "The history of changes": "/store/changes",
        "A change to every product": f"/store/changes/{change.id}",
        "The same, last page": f"/store/changes/{change.id}?after={late}",
        "Against the rules": "/store/breaches",
        CHECK: "/store/breaches?check=true",
        "Connecting a platform": "/store/connection",
        "The rule builder": "/memory/rules/new",
        "Entries, first page": "/memory/entries",
        "Entries, last full page": f"/memory/entries?page={len(entries) // 25}",
        "Entries, a common word": "/memory/entries?q=entrega",
        "Entries, a word that none has": "/memory/entries?q=xyzzy",
        "One entry": f"/memory/entries/{entries[0]}",
        "To approve": "/memory/inbox",
        "Chat": "/chat",
    }


@asynccontextmanager
async def signed_in(actor):
    """A call that opens a page of the store's console."""
    async with actor.write() as db:
        link = await sign_in_link(db, actor)
        if not db.is_sqlite:
            await db.execute(text("ANALYZE"))
    transport = httpx2.ASGITransport(create_app(actor.runtime))
    address = actor.runtime.settings.public_url
    async with httpx2.AsyncClient(transport=transport, base_url=address) as client:
        await client.post("/sign-in/link", data={"token": link.partition("token=")[2]})

        async def get(path):
            (await client.get(path)).raise_for_status()

        yield get


@asynccontextmanager
async def console(products, entries):
    """A call for each page of a signed-in store."""
    async with scratch_store() as first:
        actor = await create_store(first.runtime, "Loja Demo", demo=True)
        await add_products(actor, products)
        await add_entries(actor, entries)
        pages = await pages_of(actor)
        async with signed_in(actor) as get:
            yield {name: partial(get, path) for name, path in pages.items()}


async def main(options):
    async with (
        console(0, DEMO_ENTRIES) as demo,
        console(options.products, options.entries) as large,
    ):
        print(f"{'':34}{'demo ms':>9}{'large ms':>10}{'ratio':>8}")
        for name in demo:
            runs = 3 if name == CHECK else options.runs
            small, big = await side_by_side(demo[name], large[name], runs=runs)
            note = "  over the target" if big > TARGET * small else ""
            print(f"{name:34}{small:9.1f}{big:10.1f}{big / small:8.1f}{note}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, default=100_000)
    parser.add_argument("--entries", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=15)
    asyncio.run(main(parser.parse_args()))
