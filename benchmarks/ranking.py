"""Hybrid ranking speed beside a bare SIMD scan of the same int8 vectors.

Chunks have 100 made-up words with Zipf frequencies, and a perturbed real vector. Queries have
six such words, and their embedding is left out of every figure.
"""

import argparse
import asyncio
import time
import uuid
from dataclasses import replace
from itertools import product

import numkong
import numpy as np

from balcao.knowledge.cache import SearchCache
from balcao.knowledge.chunks import LOCAL_SCALE
from balcao.knowledge.models import KEYS, Chunk, Source, Space
from balcao.knowledge.search import Search
from balcao.knowledge.versions import new_edition
from balcao.providers.local import DIMENSION, LOCAL_MODEL_ID, load_local_embedder
from balcao.search.block import MAX_ROWS, Passage, build_block
from balcao.search.calibration import PROBES
from balcao.search.encoding import TOKEN, encode_text, quantize
from balcao.search.query import parse_query
from balcao.search.ranking import Ranking
from balcao.search.scanning import scan
from balcao.search.shelf import Shelf
from benchmarks.harness import scratch_store

SOURCES, WORDS, STOPWORD_SHARE = 1000, 100, 0.4
MODEL = LOCAL_MODEL_ID


class Corpus:
    def __init__(self, real_vectors):
        self._rng, self._real = np.random.default_rng(0), real_vectors
        syllables = [a + b for a in "bcdfglmnprtv" for b in "aeiou"]
        self._words = ["de", *("".join(p) + "x" for p in product(syllables, repeat=3))][:50_000]
        self._tokens = np.frombuffer(encode_text(" ".join(self._words)), TOKEN)
        shares = 1 / (np.arange(1, len(self._words)) + 10)
        shares = np.append(STOPWORD_SHARE, shares / shares.sum() * (1 - STOPWORD_SHARE))
        self._pool = self._rng.choice(len(self._words), 2**22, p=shares)

    def vectors(self, count):
        noise = self._rng.standard_normal((count, DIMENSION), np.float32) * 0.07
        vectors = self._real[self._rng.integers(len(self._real), size=count)] + noise
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    def texts(self, count):
        words = self._pool[self._rng.integers(len(self._pool), size=(count, WORDS))]
        return [row.tobytes() for row in self._tokens[words]]

    def query(self):
        words = self._rng.choice(self._pool[:100_000][self._pool[:100_000] > 0], 6)
        return " ".join(self._words[word] for word in words), self.vectors(1)[0]


class Library:
    """Chunks in 1,000 sources, on a shelf."""

    def __init__(self, corpus, size, *, keep_floats=False):
        self.size, self.tokens, self.floats, blocks = size, [], {}, []
        for start in range(0, size, MAX_ROWS):
            keys = range(start, min(start + MAX_ROWS, size))
            texts, vectors = corpus.texts(len(keys)), corpus.vectors(len(keys))
            rows = zip(keys, texts, quantize(vectors), strict=True)
            passages = [Passage(self.owner(key), key, text, v.tobytes()) for key, text, v in rows]
            blocks.append(build_block(MODEL, DIMENSION, passages))
            self.tokens += texts
            self.floats[start] = vectors if keep_floats else None
        self.shelf = Shelf().plus(blocks)

    def owner(self, key):
        return key * SOURCES // self.size

    def rank(self, text, vector, owners=None, *, in_floats=False):
        query = parse_query(text)
        scans = scan(self.shelf.views(owners), query, {MODEL: quantize(vector)})
        if in_floats:
            cosines = np.concatenate([block @ vector for block in self.floats.values()])
            scans = [replace(part, cosines=cosines[part.keys]) for part in scans]
        ranking = Ranking(query, scans, {MODEL: LOCAL_SCALE})
        shortlist = ranking.shortlist(10, 0.3)
        best = ranking.rerank(shortlist, [self.tokens[each.key] for each in shortlist])[:10]
        return {each.key: ranking.places(each) for each in best}


async def store(actor, library, vectors):
    """Write the library's rows as indexing would have, and give the sources' ids."""
    ids, count = [uuid.uuid4() for _ in range(SOURCES)], library.size // SOURCES
    source = {"name": "Fonte", "kind": "text", "status": "ready", "model": MODEL}
    source |= {"base_number": 1, "active_number": 1, "active_version_id": uuid.uuid4()}
    source |= {"chunk_count": count, "search_bytes": library.shelf.nbytes // SOURCES}
    space = {"model": MODEL, "dimension": DIMENSION, **LOCAL_SCALE._asdict()}
    async with actor.write() as db:
        await db.insert_many(Source, [source | {"id": id} for id in ids])
        await db.insert_many(Space, [space])
        chunks = (
            {"source_id": ids[library.owner(n)], "key": KEYS + n, "ordinal": n}
            | {"vector_hash": n, "vectors": vector.tobytes(), "tokens": tokens}
            | {"content": "palavra " * WORDS}
            for n, (vector, tokens) in enumerate(zip(vectors, library.tokens, strict=True))
        )
        await db.insert_many(Chunk, chunks)
        await new_edition(db)
    return ids


async def main(size, large, runs):
    async with scratch_store() as actor:
        embedder = await load_local_embedder(actor.runtime.settings)
        corpus = Corpus(await embedder.embed_passages([text for pair in PROBES for text in pair]))
        library = Library(corpus, size, keep_floats=True)
        matrix = quantize(np.concatenate(list(library.floats.values())))
        ids, tenth = await store(actor, library, matrix), set(range(0, SOURCES, 10))
        queries = [corpus.query() for _ in range(runs + 1)]

        def bare(text, vector):
            return np.argpartition(np.asarray(numkong.dot(matrix, quantize(vector))), -10)[-10:]

        def whole(text, vector, sources=None):
            return Search(text, sources, top_k=10, vectors={MODEL: quantize(vector)}).run(actor)

        calls = {
            "bare SIMD scan": bare,
            "ranking": library.rank,
            "ranking, 10% filter": lambda *query: library.rank(*query, tenth),
            "search with its SQL": whole,
            "search with its SQL, 10% filter": lambda *query: whole(*query, ids[::10]),
        }
        if large:
            larger = Library(corpus, large)
            calls[f"ranking, {large:,} chunks"] = larger.rank
            print(f"{large:,} chunks take {larger.shelf.nbytes / 1e6:.0f} MB")
        times = {name: [] for name in calls}
        for query, (name, call) in product(queries, calls.items()):
            started = time.perf_counter()
            if asyncio.iscoroutine(result := call(*query)):
                await result
            times[name].append((time.perf_counter() - started) * 1000)
        cached = actor.runtime.shared(SearchCache).nbytes / 1e6
    loading = times["search with its SQL"][0] / 1000
    print(f"{size:,} chunks take {cached:.0f} MB, and {loading:.1f} s to load")
    for name, taken in times.items():
        p50, p95 = np.percentile(taken[1:], [50, 95])
        print(f"{name:<32} p50 {p50:6.2f} ms   p95 {p95:6.2f} ms")
    pairs = [(library.rank(*q), library.rank(*q, in_floats=True)) for q in queries]
    recall = np.mean([len(ours.keys() & exact) / len(exact) for ours, exact in pairs])
    print(f"recall@10 against float32 vectors: {recall:.3f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--chunks", type=int, default=100_000)
    parser.add_argument("--large", type=int, default=1_000_000, help="0 leaves it out")
    parser.add_argument("--runs", type=int, default=100)
    options = parser.parse_args()
    asyncio.run(main(options.chunks, options.large, options.runs))
