"""What the second stage adds to a search, on an idle machine and under load.

    python -m benchmarks.reranking FOLDER [--queries 200]

FOLDER is in the BEIR format. Each question is searched without and with reranking, in turns.
"""

import argparse
import asyncio
import random
import time
from pathlib import Path
from statistics import mean, quantiles

from balcao.core.jobs.worker import working
from balcao.knowledge.search import search
from balcao.llm.reranker import install_reranker
from benchmarks.harness import scratch_store
from benchmarks.retrieval import Texts

SHOPPERS = 16


async def timed(tenant, text, *, rerank):
    """Milliseconds by the clock and of CPU, and the hits' scores."""
    clock, cpu = time.perf_counter(), time.process_time()
    hits = await search(tenant, text, rerank=rerank)
    spent = (time.perf_counter() - clock) * 1000, (time.process_time() - cpu) * 1000
    return *spent, [hit.score for hit in hits]


async def rush(tenant, questions, *, rerank):
    results, waiting = {}, iter(questions)

    async def shopper():
        for text in waiting:
            results[text] = await timed(tenant, text, rerank=rerank)

    await asyncio.gather(*(shopper() for _ in range(SHOPPERS)))
    return [results[text] for text in questions]


def spread(milliseconds):
    cuts = quantiles(milliseconds, n=20, method="inclusive")
    return f"p50 {cuts[9]:.0f} ms, p95 {cuts[18]:.0f} ms"


def share_changed(plain, reranked):
    return mean(before[2] != after[2] for before, after in zip(plain, reranked, strict=True))


async def main(collection, count):
    async with scratch_store() as actor, working(actor.runtime):
        await asyncio.to_thread(install_reranker, actor.runtime.settings)
        await collection.load(actor.runtime)
        tenant, asked = collection.tenant, [text for text, _grades in collection.queries]
        questions = random.Random(0).sample(asked, min(count, len(asked)))
        await search(tenant, questions[0])  # Loads the models and the cache.

        plain, reranked = [], []
        for text in questions:
            plain.append(await timed(tenant, text, rerank=False))
            reranked.append(await timed(tenant, text, rerank=True))
        print(f"One at a time, {share_changed(plain, reranked):.0%} of searches get other scores.")
        for column, name in enumerate(("by the clock", "of CPU")):
            added = [b[column] - a[column] for a, b in zip(plain, reranked, strict=True)]
            print(f"  added {name}: {spread(added)}")

        plain = await rush(tenant, questions, rerank=False)
        reranked = await rush(tenant, questions, rerank=True)
        print(f"{SHOPPERS} at once, {share_changed(plain, reranked):.0%} get other scores.")
        for name, results in (("rerank off", plain), ("rerank on", reranked)):
            print(f"  {name}: {spread([result[0] for result in results])}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--queries", type=int, default=200)
    options = parser.parse_args()
    asyncio.run(main(Texts(options.folder), options.queries))
