"""Confirm random proposals against random rules, and count the new breaches by brute force.

python -m benchmarks.random_changes [--proposals 10000] [--seed 0] [--up-to]

With --up-to, it counts the products whose deepest discount is not the one that brute force finds.
"""

import argparse
import asyncio
import sys
from collections import Counter

from balcao.accounts.stores import create_store
from benchmarks.harness import scratch_store
from tests.changes.random_deepest import DeepestTrial
from tests.changes.random_proposals import Trial

PER_STORE = 50


async def main(proposals: int, seed: int, up_to: bool) -> int:
    tally, faults = Counter(), []
    kind, per_store = (DeepestTrial, 40) if up_to else (Trial, PER_STORE)
    fault = "disagreements" if up_to else "new breaches"
    async with scratch_store() as first:
        for number in range(seed, seed + proposals // per_store):
            trial = await kind(await create_store(first.runtime, "Loja"), number).run(per_store)
            tally.update(trial.tally)
            faults += [(number, *each) for each in trial.faults]
            print(f"Store {number}: {len(faults)} {fault}", end="\r", flush=True)
    print()
    for name, count in tally.items():
        print(f"{name.replace('_', ' '):24}{count:>8,}")
    print(f"{fault:24}{len(faults):>8,}", *faults[:3], sep="\n")
    return bool(faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--proposals", type=int, default=10_000)
    parser.add_argument(
        "--seed", type=int, default=0, help="Of the first store. Each takes the next."
    )
    parser.add_argument("--up-to", action="store_true")
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))
