"""What the benchmarks share. Run each as `python -m benchmarks.NAME`.

They use SQLite in a temporary folder, or the empty database that BALCAO_DATABASE_URL names.
"""

import gc
import statistics
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

from balcao.accounts.stores import create_store
from balcao.core.settings import Settings
from balcao.startup import open_runtime


@asynccontextmanager
async def scratch_store(**settings):
    """The administrator of a store in an installation that is removed afterwards."""
    with tempfile.TemporaryDirectory() as folder:
        async with open_runtime(Settings(data_dir=Path(folder), **settings)) as runtime:
            gc.freeze()  # As the server does once it has started.
            yield await create_store(runtime, "Benchmark")


async def side_by_side(*calls, runs, clock=time.perf_counter):
    """The median milliseconds of each async call. They take turns, after one warm-up each."""
    times = [[] for _ in calls]
    for _ in range(runs + 1):
        for call, taken in zip(calls, times, strict=True):
            started = clock()
            await call()
            taken.append((clock() - started) * 1000)
    return [statistics.median(taken[1:]) for taken in times]
