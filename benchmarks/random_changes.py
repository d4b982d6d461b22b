"""Confirm random proposals against random rules, and count the new breaches by brute force.

python -m benchmarks.random_changes [--proposals 10000] [--seed 0]
"""

import argparse
import asyncio
import sys
from collections import Counter

from balcao.accounts.stores import create_store
from benchmarks.harness import scratch_store
from tests.changes.random_proposals import Trial

PER_STORE = 50


async def main(proposals: int, seed: int) -> int:
    tally, faults = Counter(), []
    async with scratch_store() as first:
        for number in range(seed, seed + proposals // PER_STORE):
            trial = await Trial(await create_store(first.runtime, "Loja"), number).run(PER_STORE)
            tally.update(trial.tally)
            faults += [(number, *fault) for fault in trial.faults]
            print(f"{tally['proposals']} proposals, {len(faults)} breaches", end="\r", flush=True)
    print()
    for name, count in tally.items():
        print(f"{name.replace('_', ' '):24}{count:>8,}")
    print(f"{'new breaches':24}{len(faults):>8,}", *faults[:3], sep="\n")
    return bool(faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--proposals", type=int, default=10_000)
    parser.add_argument(
        "--seed", type=int, default=0, help="Of the first store. Each takes the next."
    )
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))
