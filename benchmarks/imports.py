"""Importing orders with `balcao import`, and then the same file again.

An import of ten orders is taken off each figure, to leave out the start of the command. On
PostgreSQL, the database's own processor time is not counted, so read the seconds too.
"""

import asyncio
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path

from benchmarks.installation import PRODUCTS, catalogue, command, orders, parser_for
from tests.support.postgres import running_postgres


async def measure(label, database, count, env):
    server = running_postgres() if database == "postgresql" else nullcontext()
    with tempfile.TemporaryDirectory() as folder, server as postgres:
        env = env | {"BALCAO_DATA_DIR": folder, "BALCAO_EMBEDDING": "byok"}
        env |= {"BALCAO_DATABASE_URL": f"{postgres.url}/postgres"} if postgres else {}

        async def load(data):
            (file := Path(folder, "a.csv")).write_bytes(data)
            started = time.perf_counter()
            cpu, memory = await command(env, "import", file)
            return time.perf_counter() - started, cpu, memory

        await command(env, "store", "create", "Loja")
        await load(catalogue(PRODUCTS))
        start, data = await load(orders(10)), orders(count)
        for step in (f"{count} orders", "the same file again"):
            seconds, cpu, memory = (a - b for a, b in zip(await load(data), start, strict=True))
            print(f"{label}, {step}: {seconds:.1f} s, {cpu:.1f} CPU s, {memory:.0f} MB more")


async def main(database, orders, beside):
    await measure("This version", database, orders, {})
    if beside:
        await measure(beside, database, orders, {"PYTHONPATH": str(beside / "src")})


if __name__ == "__main__":
    parser = parser_for(__doc__)
    parser.add_argument("--orders", type=int, default=200_000)
    parser.add_argument("--beside", type=Path, help="a checkout of another version")
    asyncio.run(main(**vars(parser.parse_args())))
