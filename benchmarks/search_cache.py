"""The search cache's memory across many stores, and a search that is too large for it."""

import argparse
import asyncio
import time
from statistics import median

import psutil

from balcao.accounts.stores import create_store
from balcao.knowledge.cache import SearchCache
from benchmarks.harness import scratch_store
from benchmarks.ranking.corpus import Corpus, Library, search_stored

MIB = 2**20


async def timed(tenant, query):
    started = time.perf_counter()
    hits = await search_stored(tenant, *query)
    return hits, (time.perf_counter() - started) * 1000


async def many_stores(runtime, corpus, count, size):
    cache, library, tenants = runtime.shared(SearchCache), Library(corpus, size, 3), []
    for _ in range(count):
        tenants.append(await create_store(runtime, "Loja"))
        await library.store(tenants[-1])
    process, queries = psutil.Process(), corpus.queries(count)
    await search_stored(tenants[-1], *queries[0])
    before, counted, resident, times = process.memory_info().rss, [], [], []
    for tenant, query in zip(tenants, queries, strict=True):
        hits, taken = await timed(tenant, query)
        assert list(hits) == list(library.rank(*query))
        times.append(taken)
        counted.append(cache.nbytes)
        resident.append(process.memory_info().rss - before)
    print(
        f"{count:,} stores of {size:,} chunks would take"
        f" {count * library.passage_set.nbytes / MIB:.0f}"
        f" MiB. The cache peaked at {max(counted) / MIB:.1f} of its {cache.budget / MIB:.0f},"
        f" and the process grew by {max(resident) / MIB:.0f}."
        f" A store's first search took {median(times):.0f} ms."
    )


async def too_large(tenant, corpus, size):
    cache, library, times = tenant.runtime.shared(SearchCache), Library(corpus, size), []
    await library.store(tenant)
    for query in corpus.queries(6):
        hits, taken = await timed(tenant, query)
        assert hits == library.rank(*query) and cache.nbytes <= cache.budget
        times.append(taken)
    print(
        f"{size:,} chunks would take {library.passage_set.nbytes / MIB:.0f} MiB."
        f" A search of them all gave the same hits and ranks, in {median(times[1:]):.0f} ms."
    )


async def main(options):
    async with scratch_store(search_cache_mb=options.budget) as actor:
        corpus = await Corpus.make(actor.runtime.settings)
        await many_stores(actor.runtime, corpus, options.stores, options.chunks)
        await too_large(actor, corpus, options.large)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--budget", type=int, default=32, help="in MiB")
    parser.add_argument("--stores", type=int, default=1000)
    parser.add_argument("--chunks", type=int, default=200, help="in each store")
    parser.add_argument("--large", type=int, default=100_000, help="chunks in the large store")
    asyncio.run(main(parser.parse_args()))
