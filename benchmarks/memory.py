"""How recall and purge scale with the number of memory entries.

    python benchmarks/memory.py [--entries 10000] [--beir FOLDER]

With a BEIR folder, its passages become entries and its queries measure what recall finds.
Set BALCAO_DATABASE_URL to an empty PostgreSQL database to measure that instead of SQLite.
"""

import argparse
import asyncio
import csv
import json
import random
import tempfile
import time
import uuid
from collections import defaultdict
from itertools import accumulate
from pathlib import Path
from statistics import median

from balcao.core.models import now
from balcao.core.runtime import open_runtime
from balcao.core.settings import Settings
from balcao.identity.stores import create_store
from balcao.memory.entries import purge_entry
from balcao.memory.lookup import postings
from balcao.memory.models import Entry, EntryTerm
from balcao.memory.recall import recall

chance = random.Random(1)
SYLLABLES = [consonant + vowel for consonant in "bcdfglmnprstv" for vowel in "aeiou"]
VOCABULARY = ["".join(chance.choices(SYLLABLES, k=3)) for _ in range(8000)]
ZIPF = list(accumulate(1 / rank for rank in range(1, len(VOCABULARY) + 1)))


def sentence(length):
    return " ".join(chance.choices(VOCABULARY, cum_weights=ZIPF, k=length))


async def store_with(runtime, bodies):
    actor = await create_store(runtime, "Loja")
    fixed = {"title": "", "source": "manual", "provenance": {}, "status": "active"}
    rows = [{"id": uuid.uuid4(), "created_at": now(), "body": body, **fixed} for body in bodies]
    async with actor.write() as db:
        await db.insert_many(Entry, rows)
        await db.insert_many(EntryTerm, [each for row in rows for each in postings(Entry(**row))])
    return actor, rows


async def recalled(actor, query):
    async with actor.read() as db:
        return (await recall(db, query, None)).ids


async def timed(work):
    started = time.perf_counter()
    result = await work
    return (time.perf_counter() - started) * 1000, result


async def purge_ms(actor, rows):
    return median(
        [(await timed(purge_entry(actor, row["id"], expected_revision=1)))[0] for row in rows]
    )


async def measure_scale(runtime, size):
    small = await store_with(runtime, [sentence(15) for _ in range(120)])
    alone = await purge_ms(small[0], small[1][100:110])
    large = await store_with(runtime, [sentence(15) for _ in range(size + 10)])
    beside = await purge_ms(small[0], small[1][110:])
    inside = await purge_ms(large[0], large[1][size:])
    print(f"purge in a store of 100: {alone:.0f} ms alone, {beside:.0f} ms beside one of {size}")
    print(f"purge in the store of {size}: {inside:.0f} ms")

    times, found = defaultdict(list), defaultdict(int)
    for _ in range(200):
        for count, (actor, rows) in ((100, small), (size, large)):
            wanted = chance.choice(rows[:count])
            query = f"{sentence(4)} {' '.join(wanted['body'].split()[5:9])}"
            elapsed, ids = await timed(recalled(actor, query))
            times[count].append(elapsed)
            found[count] += wanted["id"] in ids
    for count, spent in times.items():
        print(f"recall among {count}: {median(spent):.1f} ms, {found[count] / 2:.0f}% found")


def read_beir(folder):
    corpus, queries = (
        {row["_id"]: row["text"] for row in map(json.loads, (folder / name).open())}
        for name in ("corpus.jsonl", "queries.jsonl")
    )
    right = defaultdict(set)
    for query, passage, score in csv.reader((folder / "qrels.tsv").open(), delimiter="\t"):
        if query in queries and float(score) > 0:
            right[query].add(passage)
    return corpus, {queries[query]: passages for query, passages in list(right.items())[:400]}


async def measure_quality(runtime, name, corpus, questions):
    actor, rows = await store_with(runtime, corpus.values())
    names = {row["id"]: name for row, name in zip(rows, corpus, strict=True)}
    hits = 0
    for query, right in questions.items():
        hits += not right.isdisjoint(names[id] for id in await recalled(actor, query))
    print(f"{name}: a right entry of {len(rows)} is recalled for {hits / len(questions):.0%}")


async def main(options):
    with tempfile.TemporaryDirectory() as folder:
        async with open_runtime(Settings(data_dir=Path(folder))) as runtime:
            if options.entries:
                await measure_scale(runtime, options.entries)
            for each in options.beir:
                await measure_quality(runtime, each.name, *read_beir(each))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=10_000)
    parser.add_argument("--beir", type=Path, nargs="*", default=[])
    asyncio.run(main(parser.parse_args()))
