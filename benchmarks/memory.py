"""How recall and purge scale with the number of memory entries.

    python -m benchmarks.memory [--entries 10000] [--beir FOLDER]

With a BEIR folder, its passages become entries and its queries measure what recall finds.
"""

import argparse
import asyncio
import csv
import json
import random
import uuid
from collections import defaultdict
from itertools import accumulate
from pathlib import Path

from balcao.accounts.stores import create_store
from balcao.core.models import now
from balcao.memory.entries import purge_entry
from balcao.memory.lookup import postings
from balcao.memory.meaning import embed_entries
from balcao.memory.models import Entry, EntryTerm
from balcao.memory.recall import recall
from benchmarks.harness import scratch_store, side_by_side

PURGES = 9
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
        return (await recall(db, actor.runtime.settings, query, None)).ids


def purging(actor, rows):
    return lambda: purge_entry(actor, rows.pop()["id"], expected_revision=1)


def asking(actor, rows, outcomes):
    """Each question has four words of one entry, and four others."""

    async def ask():
        wanted = chance.choice(rows)
        query = f"{sentence(4)} {' '.join(wanted['body'].split()[5:9])}"
        outcomes.append(wanted["id"] in await recalled(actor, query))

    return ask


async def measure_scale(runtime, size):
    small = await store_with(runtime, [sentence(15) for _ in range(100 + 2 * (PURGES + 1))])
    (alone,) = await side_by_side(purging(*small), runs=PURGES)
    large = await store_with(runtime, [sentence(15) for _ in range(size + PURGES + 1)])
    beside, inside = await side_by_side(purging(*small), purging(*large), runs=PURGES)
    print(f"purge in a store of 100: {alone:.0f} ms alone, {beside:.0f} ms beside one of {size}")
    print(f"purge in the store of {size}: {inside:.0f} ms")

    for actor, _rows in (small, large):
        await embed_entries.run(actor, actor.store_id)
    few, many = [], []
    times = await side_by_side(asking(*small, few), asking(*large, many), runs=200)
    for count, spent, found in zip((100, size), times, (few, many), strict=True):
        print(f"recall among {count}: {spent:.1f} ms, {sum(found) / len(found):.0%} found")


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

    async def share_recalled():
        hits = 0
        for query, right in questions.items():
            hits += not right.isdisjoint(names[id] for id in await recalled(actor, query))
        return f"{hits / len(questions):.1%}"

    by_words = await share_recalled()
    await embed_entries.run(actor, actor.store_id)
    both = await share_recalled()
    print(
        f"{name}: a right entry of {len(rows)} is recalled for {both} ({by_words} by words alone)"
    )


async def main(options):
    async with scratch_store() as actor:
        if options.entries:
            await measure_scale(actor.runtime, options.entries)
        for each in options.beir:
            await measure_quality(actor.runtime, each.name, *read_beir(each))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=10_000, help="0 skips the timings")
    parser.add_argument("--beir", type=Path, nargs="*", default=[])
    asyncio.run(main(parser.parse_args()))
