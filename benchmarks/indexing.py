"""How soon a change can be searched, with the local model.

The catalogues' items share 100 names, so that filling them embeds only 100 texts.
"""

import argparse
import asyncio
import random
import time
import uuid
from itertools import count

from sqlalchemy import select

from balcao.accounts.stores import create_store
from balcao.core.jobs.worker import working
from balcao.knowledge.catalog.events import apply_event
from balcao.knowledge.catalog.schemas import Event, ProductsImport
from balcao.knowledge.importing import import_source
from balcao.knowledge.models import Chunk, Source
from balcao.knowledge.search import search
from balcao.knowledge.sources import create_source, get_source, update_source
from benchmarks.harness import scratch_store, side_by_side
from benchmarks.knowledge_base import indexed

WORDS = "loja troca prazo frete pedido cliente produto nota garantia envio cartão valor".split()  # noqa: SIM905
rng, serial = random.Random(0), count()


def item(n, **changes):
    return {"id": str(n), "name": f"Cadeira {n % 100}", "sku": f"CAD-{n}", "price": "9"} | changes


def paragraph():
    return " ".join(rng.choices(WORDS, k=90)).capitalize() + "."


async def send(actor, source_id, upserts):
    event = Event(customer_id=actor.store_id, event_key=uuid.uuid4().hex, upserts=upserts)
    async with actor.write() as db:
        await apply_event(db, source_id, event)


async def ready(actor, source_id):
    await indexed(actor.runtime, Source.id == source_id, pause=0.005)


async def catalog(runtime, size):
    """A store with a catalogue grown by events, and a call that makes ten changes searchable."""
    actor = await create_store(runtime, "Catalogue")
    first = ProductsImport(
        customer_id=actor.store_id, kind="products", name="C", products=[item(0)]
    )
    async with actor.write() as db:
        source = await import_source(db, first)
    for start in range(0, size, 1000):
        await send(actor, source.id, [item(n) for n in range(start, min(start + 1000, size))])
    await indexed(runtime)

    async def change(field):
        values = {n: str(1000 + next(serial)) for n in rng.sample(range(size), 10)}
        await send(actor, source.id, [item(n, **{field: value}) for n, value in values.items()])
        await ready(actor, source.id)
        n, value = values.popitem()
        [hit] = await search(actor, f"CAD-{n}", top_k=1)
        assert value in hit.content.replace(".", "")

    return change


async def events(runtime, size):
    small = await catalog(runtime, 1000)
    started = time.perf_counter()
    large = await catalog(runtime, size)
    print(f"Growing a catalogue to {size:,} items: {time.perf_counter() - started:.0f} s")
    for field in ("price", "description"):
        calls = (lambda change=change, field=field: change(field) for change in (small, large))
        few, many = await side_by_side(*calls, runs=20)
        print(
            f"10 new {field}s searchable: {few:.0f} ms among 1,000 items,"
            f" {many:.0f} ms among {size:,} ({many / few:.2f} times)"
        )


async def add(actor, text):
    started = time.perf_counter()
    async with actor.write() as db:
        source = await create_source(db, "Texto", kind="text", text=text)
    await ready(actor, source.id)
    return source.id, time.perf_counter() - started


async def long_text(actor):
    paragraphs = [paragraph() for _ in range(900)]
    text = "\n\n".join(paragraphs)[:500_000]
    neighbour = await create_store(actor.runtime, "Neighbour")
    _id, alone = await add(neighbour, paragraph())
    [searching] = await side_by_side(lambda: search(neighbour, "prazo de troca"), runs=10)
    large = asyncio.create_task(add(actor, text))
    await asyncio.sleep(1)
    _id, beside = await add(neighbour, paragraph())
    [slowed] = await side_by_side(lambda: search(neighbour, "prazo de troca"), runs=10)
    assert not large.done()
    source_id, whole = await large
    print(
        f"One paragraph is ready in {alone:.2f} s alone, and {beside:.2f} s while"
        f" another store indexes {len(text):,} characters in {whole:.0f} s."
        f" A search takes {searching:.0f} ms alone, and {slowed:.0f} ms meanwhile."
    )
    async with actor.write() as db:
        before = set(await db.scalars(select(Chunk.vector_hash)))
        await update_source(db, source_id, None, text=text.replace(paragraphs[400], paragraph()))
    started = time.perf_counter()
    await ready(actor, source_id)
    taken = time.perf_counter() - started
    async with actor.read() as db:
        new = set(await db.scalars(select(Chunk.vector_hash))) - before
        total = (await get_source(db, source_id)).chunk_count
    print(f"Editing one paragraph embeds {len(new)} of {total} chunks, in {taken:.1f} s")


async def main(items):
    async with scratch_store() as actor, working(actor.runtime):
        await events(actor.runtime, items)
        await long_text(actor)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--items", type=int, default=50_000)
    asyncio.run(main(parser.parse_args().items))
