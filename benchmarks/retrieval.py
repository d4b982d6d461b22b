"""Search quality on BEIR folders, through the product's own indexing and search.

Each document becomes a text source named by its title or, with --catalog, a product. Prints
nDCG@10 beside plain BM25 and, with two folders or more, how the threshold does on 50 chunks.
Set BALCAO_RERANKER=none to measure the first stage alone.
"""

import argparse
import asyncio
import csv
import hashlib
import json
import math
import random
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean

from sqlalchemy import select

from balcao.accounts.models import Store
from balcao.accounts.stores import create_store
from balcao.core.jobs.worker import working
from balcao.core.runtime import Tenant
from balcao.core.settings import Settings
from balcao.knowledge.catalog.events import apply_event
from balcao.knowledge.catalog.schemas import Event, ProductsImport
from balcao.knowledge.importing import import_source
from balcao.knowledge.models import Source
from balcao.knowledge.search import search
from balcao.knowledge.sources import create_source, list_sources
from balcao.llm.reranker import install_reranker, is_wanted
from balcao.startup import open_runtime
from balcao.text.analysis import terms
from benchmarks.knowledge_base import indexed

BASE_CHUNKS, QUERIES_A_BASE = 50, 10


def read_lines(path):
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines if line.strip()]


def read_queries(folder):
    path = next(p for p in (folder / "qrels.tsv", folder / "qrels/test.tsv") if p.exists())
    grades = defaultdict(dict)
    with path.open(encoding="utf-8") as lines:
        for row in csv.DictReader(lines, delimiter="\t"):
            if int(row["score"]) > 0:
                grades[row["query-id"]][row["corpus-id"]] = int(row["score"])
    queries = read_lines(folder / "queries.jsonl")
    return [(query["text"], grades[query["_id"]]) for query in queries if query["_id"] in grades]


class Collection:
    """A BEIR folder in a store of its own. What an earlier run indexed is not indexed again."""

    def __init__(self, folder):
        self.name = folder.resolve().name
        self.corpus = {
            document["_id"]: document for document in read_lines(folder / "corpus.jsonl")
        }
        #: Each query's text, and the grades of its relevant documents.
        self.queries = read_queries(folder)

    async def load(self, runtime):
        async with runtime.database.read_all() as db:
            store_id = await db.scalar(select(Store.id).filter_by(name=self.name))
        self.tenant = (
            Tenant(runtime, store_id) if store_id else await create_store(runtime, self.name)
        )
        await self.index()


class Texts(Collection):
    async def index(self):
        async with self.tenant.write() as db:
            for id, document in () if await list_sources(db) else self.corpus.items():
                title = document.get("title", "")
                text = document["text"] if len(title) <= 120 else f"{title}\n\n{document['text']}"
                source = await create_source(
                    db, title[:120] or "-", kind="text", text=text or title
                )
                source.origin = id
        await indexed(self.tenant.runtime)
        async with self.tenant.read() as db:
            self._sources = {source.origin: source for source in await list_sources(db)}

    def chunks_of(self, id):
        return self._sources[id].chunk_count

    async def searcher(self, ids):
        """A call that gives the documents found for a query, among these."""
        known = {self._sources[id].id: id for id in ids}

        async def find(text, top_k):
            hits = await search(self.tenant, text, source_ids=known, top_k=top_k)
            return list(dict.fromkeys(known[hit.source_id] for hit in hits))

        return find


class Products(Collection):
    async def index(self):
        await self.searcher(list(self.corpus))

    def chunks_of(self, id):
        return 1

    async def searcher(self, ids):
        name = hashlib.sha256(repr(ids).encode()).hexdigest()
        async with self.tenant.write() as db:
            source = await db.scalar(select(Source).filter_by(name=name))
            source = source or await self._import(db, name, ids)
        await indexed(self.tenant.runtime, pause=0.05)

        async def find(text, top_k):
            hits = await search(self.tenant, text, source_ids=[source.id], top_k=top_k)
            return [ids[hit.ordinal] for hit in hits]

        return find

    async def _import(self, db, name, ids):
        items = [
            {"id": id, "name": self.corpus[id]["title"], "description": self.corpus[id]["text"]}
            for id in ids
        ]
        store = {"customer_id": db.store_id}
        request = ProductsImport(kind="products", name=name, products=items[:1000], **store)
        source = await import_source(db, request)
        for start in range(1000, len(items), 1000):
            event = Event(event_key=str(start), upserts=items[start : start + 1000], **store)
            await apply_event(db, source.id, event)
        return source


def ndcg(ranked, grades):
    def gain(values):
        return sum(value / math.log2(place + 2) for place, value in enumerate(values[:10]))

    return gain([grades.get(id, 0) for id in ranked]) / gain(sorted(grades.values(), reverse=True))


async def our_ndcg(collection):
    find = await collection.searcher(list(collection.corpus))
    return mean([ndcg(await find(text, 12), grades) for text, grades in collection.queries])


def bm25_ndcg(collection, k1=1.2, b=0.75):
    postings, lengths = defaultdict(dict), {}
    for document in collection.corpus.values():
        counts = Counter(terms(f"{document.get('title', '')} {document['text']}"))
        lengths[document["_id"]] = counts.total()
        for term, count in counts.items():
            postings[term][document["_id"]] = count
    average, results = mean(lengths.values()), []
    for text, grades in collection.queries:
        scores = Counter()
        for found in (postings[term] for term in sorted(set(terms(text)))):
            idf = math.log1p((len(lengths) - len(found) + 0.5) / (len(found) + 0.5))
            for id, count in found.items():
                scores[id] += idf * count / (count + k1 * (1 - b + b * lengths[id] / average))
        results.append(ndcg([id for id, _score in scores.most_common(10)], grades))
    return mean(results)


async def threshold_rates(collection, others, trials):
    """Shares: answers over the threshold, answers in the top 5, unrelated queries with no hit."""
    rng, rates = random.Random(0), []
    asked = rng.sample(collection.queries, min(trials, len(collection.queries)))
    for start in range(0, len(asked), QUERIES_A_BASE):
        group = [(text, max(g, key=g.get)) for text, g in asked[start : start + QUERIES_A_BASE]]
        base = dict.fromkeys(answer for _text, answer in group)
        for id in rng.sample(list(collection.corpus), min(BASE_CHUNKS, len(collection.corpus))):
            if sum(map(collection.chunks_of, base)) < BASE_CHUNKS:
                base[id] = None
        find = await collection.searcher(list(base))
        for text, answer in group:
            found = await find(text, BASE_CHUNKS)
            unrelated, _grades = rng.choice(rng.choice(others).queries)
            rates.append((answer in found, answer in found[:5], not await find(unrelated, 1)))
    return [mean(column) for column in zip(*rates, strict=True)]


async def main(collections, data, trials):
    async with open_runtime(Settings(data_dir=data)) as runtime, working(runtime):
        if is_wanted(runtime.settings):
            await asyncio.to_thread(install_reranker, runtime.settings)
        print(f"{'':<16}   nDCG@10 BM25 alone      kept  in top 5  rejected")
        rows = []
        for collection in collections:
            await collection.load(runtime)
            row = [await our_ndcg(collection), bm25_ndcg(collection)]
            if others := [other for other in collections if other is not collection]:
                row += await threshold_rates(collection, others, trials)
            rows.append(row)
            print(f"{collection.name:<16}", *(f"{value:9.3f}" for value in row), flush=True)
        print(f"{'mean':<16}", *(f"{mean(column):9.3f}" for column in zip(*rows, strict=True)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--catalog", action="append", default=[], type=Path, metavar="FOLDER")
    parser.add_argument("--data", type=Path, help="keep the index here, to reuse or resume it")
    parser.add_argument(
        "--trials", type=int, default=400, help="queries on 50 chunks, for each set"
    )
    options = parser.parse_args()
    if not (sets := [*map(Texts, options.folders), *map(Products, options.catalog)]):
        parser.error("name at least one folder")
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(sets, options.data or Path(scratch), options.trials))
