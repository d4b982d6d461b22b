"""The agents' product search: its quality on a BEIR folder, and its speed on a large store.

The large store's models share 100 texts, so that filling it needs little embedding.
"""

import argparse
import asyncio
import time
from pathlib import Path
from random import Random
from statistics import mean

from balcao.accounts.stores import create_store
from balcao.commerce.catalog.products import upsert_products
from balcao.commerce.schemas import MAX_BATCH, ProductIn
from balcao.core.jobs.worker import working
from balcao.knowledge.catalog.feed import follow_store
from balcao.knowledge.catalog.schemas import StoreImport
from balcao.knowledge.importing import import_source
from balcao.knowledge.products.choosing import ProductQuery
from balcao.knowledge.products.embedding import embed_products
from balcao.knowledge.products.index import ProductCache
from balcao.knowledge.products.search import search_products
from balcao.knowledge.search import search
from benchmarks.harness import scratch_store, side_by_side
from benchmarks.knowledge_base import indexed
from benchmarks.retrieval import ndcg, read_lines, read_queries

KINDS = "Vestido Blusa Saia Calça Tênis Sandália Bolsa Jaqueta Camisa Bermuda".split()  # noqa: SIM905
STYLES = "linho seda festa praia couro jeans renda tricô malha veludo".split()  # noqa: SIM905
COLOURS, SIZES = ["Preto", "Azul", "Vermelho", "Branco", "Verde"], ["P", "M", "G", "GG"]
QUERIES = {
    "words, price, size and stock": ProductQuery(
        query="vestido de linho", max_price_cents=15_000, options={"Tamanho": "G"}, in_stock=True
    ),
    "the cheapest, with a typo": ProductQuery(query="sandlia preta", sort="price_asc"),
    "filters alone": ProductQuery(min_price_cents=30_000, options={"Cor": "vermelha"}),
    "words alone": ProductQuery(query="jaqueta de couro"),
}


async def put(actor, products):
    for start in range(0, len(products), MAX_BATCH):
        async with actor.write() as db:
            await upsert_products(db, products[start : start + MAX_BATCH])


async def embedded(actor):
    async with working(actor.runtime):
        async with actor.write() as db:
            await embed_products.enqueue(db, db.store_id)
        while (await actor.runtime.shared(ProductCache).current(actor)).unembedded:  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        await indexed(actor.runtime)


async def quality(actor, folder):
    products = [
        ProductIn(id=each["_id"], name=each["title"], description=each["text"], price_cents=100)
        for each in read_lines(folder / "corpus.jsonl")
    ]
    await put(actor, products)

    async def score(text, grades):
        found = await search_products(actor, ProductQuery(query=text))
        return ndcg([model.variants[0].id for model in found], grades)

    async def every_score():
        return mean([await score(text, grades) for text, grades in read_queries(folder)])

    print(f"nDCG@10 by words alone, before embedding: {await every_score():.3f}", flush=True)
    await embedded(actor)
    print(f"nDCG@10: {await every_score():.3f}", flush=True)


def catalogue(size, variants, rise=0):
    chance = Random(0)
    return [
        ProductIn(
            id=str(n),
            sku=f"P-{n}",
            name=f"{KINDS[n // variants % 10]} de {STYLES[n // variants // 10 % 10]}",
            group_id=str(n // variants) if variants > 1 else None,
            options={"Cor": COLOURS[n // 4 % 5], "Tamanho": chance.choice(SIZES)},
            price_cents=chance.randrange(3000, 50_000) + rise,
            stock=chance.randrange(5),
        )
        for n in range(size)
    ]


async def cpu_seconds(work):
    started = time.process_time()
    await work
    return time.process_time() - started


async def speed(actor, size, variants):
    await put(actor, catalogue(size, variants))
    cold = await cpu_seconds(actor.runtime.shared(ProductCache).current(actor))
    print(f"{size:,} products, {variants} to a model. Building the index: {cold:.1f} CPU s")
    async with actor.write() as db:
        request = StoreImport(kind="store", name="Catalogue", customer_id=db.store_id)
        source = await import_source(db, request)
    await embedded(actor)
    for name, asked in QUERIES.items():
        text = asked.query or "vermelho"
        ours, theirs = await side_by_side(
            lambda asked=asked: search_products(actor, asked),
            lambda text=text: search(actor, text),
            runs=15,
            clock=time.process_time,
        )
        print(f"{name}: {ours:.0f} CPU ms, {ours / theirs:.2f} times the source's {theirs:.0f}")
    asked = next(iter(QUERIES.values()))
    for count in (10, size):
        await put(actor, catalogue(count, variants, rise=count))
        first = await cpu_seconds(search_products(actor, asked))
        feed = await cpu_seconds(follow_store.run(actor, source.id))
        print(
            f"After {count:,} new prices, the first search takes {first:.2f} CPU s,"
            f" and the catalogue source's job {feed:.2f}"
        )


async def main(options):
    # The product search has no second stage, so the search beside it goes without one too.
    async with scratch_store(reranker="none") as actor:
        if options.folder:
            await quality(actor, options.folder)
        if options.products:
            large = await create_store(actor.runtime, "Large")
            await speed(large, options.products, options.variants)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--products", type=int, default=100_000, help="0 measures no speed")
    parser.add_argument("--variants", type=int, default=1, help="to a model")
    asyncio.run(main(parser.parse_args()))
