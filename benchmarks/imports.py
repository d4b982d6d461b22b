"""Importing orders beside another store's shopper, and refusing input that is past a limit."""

import argparse
import asyncio
import os
import random
import statistics
import time
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

import httpx2
import psutil

from balcao.app import create_app
from balcao.core.jobs.worker import working
from balcao.core.runtime import warm_up
from benchmarks.harness import scratch_store
from tests.support.agents import publish_agent
from tests.support.app import Installation

PRODUCTS = 2_000
MIB = 2**20


def reais(cents):
    return f"{cents // 100},{cents % 100:02}"


def catalogue(size):
    rows = (f"S{n};Produto {n};{reais(1990 + n * 10)};5,00" for n in range(size))
    return "\n".join(["SKU;Nome;Preço;Custo", *rows]).encode()


def orders(count):
    """Two orders in five have two items."""
    chance, rows = random.Random(1), ["Pedido;Data;Situação;Pagamento;UF;SKU;Qtd;Preço;Frete;Total"]
    for n in range(count):
        placed = datetime(2025, 1, 1, tzinfo=UTC) + timedelta(seconds=n * 157)
        items = [(chance.randrange(PRODUCTS), chance.randint(1, 3)) for _ in range(1 + (n % 5 < 2))]
        shipping = chance.randrange(40) * 100
        total = sum((1990 + sku * 10) * units for sku, units in items) + shipping
        start = f"{1000 + n};{placed:%d/%m/%Y %H:%M};{chance.choice(['Pago', 'Entregue'])};Pix;SP"
        end = f"{reais(shipping)};{reais(total)}"
        rows += [f"{start};S{sku};{units};{reais(1990 + sku * 10)};{end}" for sku, units in items]
    return "\n".join(rows).encode()


@asynccontextmanager
async def measured(label):
    """CPU time and memory include the parser's process."""
    process, stalls, peaks = psutil.Process(), [0.0], [0]

    async def watch():
        while True:
            slept = time.perf_counter()
            await asyncio.sleep(0.02)
            stalls.append(time.perf_counter() - slept - 0.02)
            peaks.append(await asyncio.to_thread(memory))

    def memory():
        children = (each.as_dict(["memory_info"])["memory_info"] for each in process.children())
        try:
            return process.memory_info().rss + sum(each.rss for each in children if each)
        except psutil.NoSuchProcess:
            return 0

    before, cpu, started = memory(), sum(os.times()[:4]), time.perf_counter()
    watcher = asyncio.create_task(watch())
    yield
    watcher.cancel()
    print(
        f"{label}: {time.perf_counter() - started:.1f} s, {sum(os.times()[:4]) - cpu:.1f} CPU s, "
        f"{max(max(peaks) - before, 0) / MIB:.0f} MB more, stalled {max(stalls) * 1000:.0f} ms"
    )


async def waits(clerk, goes_on):
    """The median and the 95th percentile of a shopper's wait, in milliseconds."""
    taken = []
    while goes_on(len(taken)):
        started = time.perf_counter()
        await clerk.say("oi")
        taken.append((time.perf_counter() - started) * 1000)
        await asyncio.sleep(0.4)
    p95 = statistics.quantiles(taken, n=20, method="inclusive")[-1]
    return f"median {statistics.median(taken):.0f} ms, p95 {p95:.0f} ms, {len(taken)} messages"


async def main(count):
    async with scratch_store() as actor, working(actor.runtime):
        await warm_up(actor.runtime)
        balcao = Installation(actor.runtime, httpx2.ASGITransport(create_app(actor.runtime)))
        importer, busy = await balcao.new_store(), await balcao.new_store()

        def load(api, data, expect=200):
            file = {"file": ("a.csv", data)}
            return api.call("POST", "/admin/store/imports", files=file, expect=expect)

        await load(importer, catalogue(PRODUCTS))
        rows, items = b"SKU;Custo\n" + b"a;1,0\n" * 3_300_000, b'{"items":[' + b"{}," * 11_000_000
        async with measured("A CSV of 3.3 million rows"):
            await load(importer, rows, 400)
        async with measured("A PUT of 11 million items"):
            json = {"Content-Type": "application/json"}
            await importer.call(
                "PUT", "/admin/store/products", content=items, headers=json, expect=400
            )

        data = orders(count)
        for label in (f"{count} orders", "The same file again"):
            async with measured(label):
                await load(importer, data)

        clerk = await publish_agent(await balcao.new_store())
        await clerk.say("oi")
        print("Shopper, idle:", await waits(clerk, lambda sent: sent < 20))
        for label, file in (("products", catalogue(count // 4)), ("orders", data)):
            task = asyncio.create_task(load(busy, file))
            print(
                f"Shopper, beside {label}:",
                await waits(clerk, lambda _, task=task: not task.done()),
            )
            await task


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--orders", type=int, default=200_000)
    asyncio.run(main(parser.parse_args().orders))
