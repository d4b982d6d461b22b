"""Hybrid ranking speed beside a bare SIMD scan and, with --peers, pgvector, Chroma and LanceDB.

Chunks have 100 made-up words and a perturbed real vector. Queries have six such words, and their
embedding is left out of every figure. The sides take turns, ten queries at a time.
"""

import argparse
import asyncio
import os
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numkong
import numpy as np

from balcao.knowledge.cache import SearchCache
from balcao.llm.embedder import quantize
from benchmarks.harness import scratch_store
from benchmarks.ranking.corpus import SOURCES, Corpus, Library, search_stored

TURN = 10
TENTH = frozenset(range(0, SOURCES, 10))


class Side(NamedTuple):
    #: Each takes a query's text and vector, and gives keys.
    search: Callable
    exact: Callable | None = None


async def our_sides(tenant, library):
    matrix, ids = quantize(library.floats), await library.store(tenant)

    def bare(text, vector):
        return np.argpartition(np.asarray(numkong.dot(matrix, quantize(vector))), -10)[-10:]

    whole = partial(search_stored, tenant)
    started = time.perf_counter()
    await whole("de", library.floats[0])
    loading, cached = time.perf_counter() - started, tenant.runtime.shared(SearchCache).nbytes
    print(f"{len(matrix):,} chunks take {cached / 1e6:.0f} MB, and {loading:.1f} s to load")
    exact = partial(library.rank, in_floats=True)
    tenths = cycle([frozenset(range(first, SOURCES, 10)) for first in range(1, 10)])
    return {
        "bare SIMD scan": Side(bare),
        "ranking": Side(library.rank, exact),
        "ranking, 10%": Side(partial(library.rank, sources=TENTH), partial(exact, sources=TENTH)),
        "ranking, another 10% each time": Side(lambda *query: library.rank(*query, next(tenths))),
        "search with its SQL": Side(whole),
        "search with its SQL, 10%": Side(partial(whole, source_ids=[ids[n] for n in TENTH])),
    }


def peer_sides(stack, programs, data, corpus, library):
    from benchmarks.ranking.peers import Chroma, Lance, Pgvector

    size = len(library.owners)
    folder = data.resolve() / str(size)
    postgres = Pgvector(stack, programs.resolve(), folder / "pgvector", corpus, size)
    filtered = {"Chroma, 10%": Chroma(folder / "chroma", corpus, size).nearest}
    for name, index in Lance.INDEXES:
        lance = Lance(folder / name, corpus, size, index)
        filtered[f"LanceDB {name}, 10%"] = lance.nearest
        filtered[f"LanceDB {name} refined, 10%"] = partial(lance.nearest, refine=2)
    return {
        "pgvector + any word": Side(partial(postgres.hybrid, joined_by=" | ")),
        "pgvector + every word": Side(partial(postgres.hybrid, joined_by=" & ")),
        "pgvector alone": Side(postgres.nearest, lambda text, vector: library.nearest(vector)),
    } | {
        name: Side(partial(find, sources=TENTH), lambda _, vector: library.nearest(vector, TENTH))
        for name, find in filtered.items()
    }


async def compare(sides, queries):
    """Print each side's times and recall. The first turn only warms it up."""
    times, found = {name: [] for name in sides}, {name: [] for name in sides}
    for start in range(0, len(queries), TURN):
        for name, side in sides.items():
            for query in queries[start : start + TURN]:
                started = time.perf_counter()
                if asyncio.iscoroutine(keys := side.search(*query)):
                    keys = await keys
                times[name].append((time.perf_counter() - started) * 1000)
                found[name].append(keys)
    print(f"{'':<36}  p50 ms   p95 ms  recall@10   (load average {os.getloadavg()[0]:.1f})")
    for name, side in sides.items():
        p50, p95 = np.percentile(times[name][TURN:], [50, 95])
        print(f"{name:<36}{p50:8.2f} {p95:8.2f}", end="")
        if side.exact:
            pairs = zip(found[name], (set(side.exact(*query)) for query in queries), strict=True)
            shares = [len(best.intersection(keys)) / len(best) for keys, best in pairs]
            print(f"{np.mean(shares):11.3f}", end="")
        print()


async def main(options, stack):
    async with scratch_store() as tenant:
        corpus = await Corpus.make(tenant.runtime.settings)
        library = Library(corpus, options.chunks)
        sides = await our_sides(tenant, library)
        if options.large:
            larger = Library(corpus, options.large, keep_floats=False)
            sides[f"ranking, {options.large:,} chunks"] = Side(larger.rank)
            print(f"{options.large:,} chunks take {larger.passage_set.nbytes / 1e6:.0f} MB")
        if options.peers:
            data = options.data or Path(stack.enter_context(tempfile.TemporaryDirectory()))
            data.mkdir(parents=True, exist_ok=True)
            data.chmod(0o755)  # Under root, PostgreSQL runs as another user.
            sides |= peer_sides(stack, options.peers, data, corpus, library)
        await compare(sides, corpus.queries(options.runs + TURN))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--chunks", type=int, default=100_000)
    parser.add_argument("--large", type=int, default=1_000_000, help="0 leaves it out")
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument(
        "--peers", type=Path, metavar="BIN", help="the programs of a PostgreSQL that has pgvector"
    )
    parser.add_argument("--data", type=Path, help="keep the peers' indexes here, for another run")
    with ExitStack() as closing:
        asyncio.run(main(parser.parse_args(), closing))
