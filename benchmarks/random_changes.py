"""Confirm random proposals against random rules, and count the new breaches by brute force.

python -m benchmarks.random_changes [--proposals 10000] [--seed 0]
"""

import argparse
import asyncio
import sys
import tempfile
from collections import Counter
from pathlib import Path

from balcao.core.runtime import open_runtime
from balcao.core.settings import Settings
from balcao.identity.stores import create_store
from tests.changes.random_proposals import Trial

PER_STORE = 50


async def main(proposals: int, seed: int) -> int:
    tally, faults = Counter(), []
    with tempfile.TemporaryDirectory() as folder:
        async with open_runtime(Settings(data_dir=Path(folder))) as runtime:
            for number in range(seed, seed + proposals // PER_STORE):
                trial = await Trial(await create_store(runtime, "Loja"), number).run(PER_STORE)
                tally.update(trial.tally)
                faults += [(number, *fault) for fault in trial.faults]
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
