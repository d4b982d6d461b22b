"""Search quality on BEIR folders, through the product's own indexing and search.

Each document becomes a text source named by its title. Prints nDCG@10 beside plain BM25, and
with two folders or more, how the default threshold does on bases of 50 chunks.
"""

import argparse
import asyncio
import csv
import json
import math
import random
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

from sqlalchemy import select

from balcao.core.runtime import Tenant, open_runtime
from balcao.core.settings import Settings
from balcao.core.worker import working
from balcao.identity.models import Store
from balcao.identity.stores import create_store
from balcao.knowledge.models import Source
from balcao.knowledge.search import search
from balcao.knowledge.sources import create_source, list_sources
from balcao.search.analysis import terms
from benchmarks.knowledge_base import indexed

BASE_CHUNKS = 50


@dataclass
class Collection:
    name: str
    tenant: Tenant
    corpus: list[dict]
    #: Each query's text, and the grades of its relevant documents.
    queries: list[tuple[str, dict[str, int]]]
    sources: dict[str, Source]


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


async def load(runtime, folder):
    """Index the folder into a store of its own, unless an earlier run did."""
    corpus, name = read_lines(folder / "corpus.jsonl"), folder.resolve().name
    async with runtime.database.read_all() as db:
        store_id = await db.scalar(select(Store.id).filter_by(name=name))
    tenant = Tenant(runtime, store_id) if store_id else await create_store(runtime, name)
    async with tenant.write() as db:
        for document in [] if await list_sources(db) else corpus:
            title = document.get("title", "")
            text = document["text"] if len(title) <= 120 else f"{title}\n\n{document['text']}"
            source = await create_source(db, title[:120] or "-", kind="text", text=text or title)
            source.origin = document["_id"]
    await indexed(runtime)
    async with tenant.read() as db:
        sources = {source.origin: source for source in await list_sources(db)}
    return Collection(name, tenant, corpus, read_queries(folder), sources)


def ndcg(ranked, grades):
    def gain(values):
        return sum(value / math.log2(place + 2) for place, value in enumerate(values[:10]))

    return gain([grades.get(id, 0) for id in ranked]) / gain(sorted(grades.values(), reverse=True))


async def our_ndcg(collection):
    ids = {source.id: id for id, source in collection.sources.items()}
    scores = []
    for text, grades in collection.queries:
        hits = await search(collection.tenant, text, top_k=12)
        scores.append(ndcg(list(dict.fromkeys(ids[hit.source_id] for hit in hits)), grades))
    return mean(scores)


def bm25_ndcg(collection, k1=1.2, b=0.75):
    postings, lengths = defaultdict(dict), {}
    for document in collection.corpus:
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
    unrelated = [[text for text, _grades in other.queries] for other in others]
    sources = [source for _id, source in sorted(collection.sources.items())]
    for text, grades in rng.sample(collection.queries, min(trials, len(collection.queries))):
        answer = collection.sources[max(grades, key=grades.get)]
        base = {answer.id: answer.chunk_count}
        for source in rng.sample(sources, min(BASE_CHUNKS, len(sources))):
            if sum(base.values()) < BASE_CHUNKS:
                base[source.id] = source.chunk_count
        hits = await search(collection.tenant, text, source_ids=base, top_k=BASE_CHUNKS)
        found = [hit.source_id for hit in hits]
        noise = await search(collection.tenant, rng.choice(rng.choice(unrelated)), source_ids=base)
        rates.append((answer.id in found, answer.id in found[:5], not noise))
    return [mean(column) for column in zip(*rates, strict=True)]


async def main(folders, data, trials):
    async with open_runtime(Settings(data_dir=data)) as runtime, working(runtime):
        collections = [await load(runtime, folder) for folder in folders]
        print(f"{'':<16}   nDCG@10 BM25 alone      kept  in top 5  rejected")
        rows = []
        for collection in collections:
            row = [await our_ndcg(collection), bm25_ndcg(collection)]
            if others := [other for other in collections if other is not collection]:
                row += await threshold_rates(collection, others, trials)
            rows.append(row)
            print(f"{collection.name:<16}", *(f"{value:9.3f}" for value in row), flush=True)
        print(f"{'mean':<16}", *(f"{mean(column):9.3f}" for column in zip(*rows, strict=True)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--data", type=Path, help="keep the index here, to reuse or resume it")
    parser.add_argument("--trials", type=int, default=400, help="bases of 50 chunks for each set")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(options.folders, options.data or Path(scratch), options.trials))
