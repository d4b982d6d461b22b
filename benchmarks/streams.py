"""python -m benchmarks.streams [--database sqlite|postgresql] [--streams N] [--seconds N]

Keeps chat streams open, each starting its next turn when the last one ends. The scripted model
sends a word a second. Exits with 1 on a failed turn, an error in a log, or memory that grows.
"""

import argparse
import asyncio
import statistics
import sys

import psutil

from tests.support.cluster.installation import scratch_cluster
from tests.support.cluster.streams import logged_errors, measure

#: Between the second fifth of the run and the last.
ALLOWED_GROWTH = 0.05


async def main(database, **size):
    async with scratch_cluster(database, workers=0) as cluster:
        load, samples = await measure(cluster, **size)
        errors = logged_errors(cluster)
        cpu = sum(sum(psutil.Process(each.pid).cpu_times()[:2]) for each in cluster.replicas)
    counts, memory = zip(*samples, strict=True)
    fifths = [
        statistics.median(memory[len(memory) * part // 5 : len(memory) * (part + 1) // 5])
        for part in range(5)
    ]
    growth = fifths[-1] / fifths[1] - 1
    delays = statistics.quantiles(load.delays, n=20)
    print(f"open streams: median {statistics.median(counts):.0f}, least {min(counts)}")
    print(f"turns: {dict(load.outcomes)}")
    print(f"errors and 5xx in the logs: {len(errors)}", *errors[:5], sep="\n")
    print(f"resident MiB, by fifth: {[round(each) for each in fifths]}, growth {growth:+.1%}")
    print(f"delay of the first word: p50 {delays[9]:.2f} s, p95 {delays[18]:.2f} s")
    print(f"servers' processor time: {cpu:.0f} s")
    return bool(errors) or set(load.outcomes) != {"done"} or growth > ALLOWED_GROWTH


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    parser.add_argument("--streams", type=int, default=300)
    parser.add_argument("--seconds", type=int, default=300)
    parser.add_argument("--words", type=int, default=120, help="in the longest reply")
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))
