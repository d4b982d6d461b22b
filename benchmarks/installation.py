"""A whole installation in this process, and the files and commands that benchmarks give it."""

import argparse
import asyncio
import io
import os
import random
import statistics
import subprocess
import sys
import time
from contextlib import asynccontextmanager, nullcontext
from datetime import UTC, datetime, timedelta

import httpx2
import psutil

from balcao.app import create_app
from balcao.core.jobs.worker import working
from balcao.core.runtime import warm_up
from benchmarks.harness import scratch_store
from tests.support.app import Installation
from tests.support.postgres import running_postgres

PRODUCTS = 2_000


def parser_for(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    return parser


@asynccontextmanager
async def scratch_installation(database, **settings):
    """It runs jobs, and is warmed up as a server is."""
    with running_postgres() if database == "postgresql" else nullcontext() as postgres:
        url = postgres and f"{postgres.url}/postgres"
        async with scratch_store(database_url=url, **settings) as actor, working(actor.runtime):
            app = create_app(actor.runtime)
            await warm_up(actor.runtime)
            yield Installation(actor.runtime, httpx2.ASGITransport(app))


def environment_of(runtime):
    """What a command needs in order to work on this installation."""
    settings = runtime.settings
    env = {"BALCAO_DATA_DIR": str(settings.data_dir), "BALCAO_EMBEDDING": settings.embedding}
    if settings.database_url:
        env["BALCAO_DATABASE_URL"] = settings.database_url.get_secret_value()
    return env


async def command(env, *arguments):
    """Run `balcao`. Gives its CPU seconds, with its children's, and its own peak memory in MB."""

    def run():
        line = [sys.executable, "-m", "balcao", *map(str, arguments)]
        with subprocess.Popen(line, env=os.environ | env, stdout=subprocess.DEVNULL) as process:
            watched, peak = psutil.Process(process.pid), 0
            while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
                peak = max(peak, watched.memory_info().rss)
                time.sleep(0.05)
        _pid, status, used = ended
        assert status == 0, arguments
        return used.ru_utime + used.ru_stime, peak / 2**20

    return await asyncio.to_thread(run)


def import_file(api, data, *, expect=200):
    files = {"file": ("a.csv", io.BytesIO(data))}  # Sent in pieces, as over a socket.
    return api.call("POST", "/admin/store/imports", files=files, expect=expect)


def p95(values):
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def reais(cents):
    return f"{cents // 100},{cents % 100:02}"


def catalogue(size):
    rows = (f"S{n};Produto {n};{reais(1990 + n * 10)};5,00" for n in range(size))
    return "\n".join(["SKU;Nome;Preço;Custo", *rows]).encode()


def orders(count, start=datetime(2025, 1, 1, tzinfo=UTC), gap=timedelta(seconds=157)):
    """Two orders in five have two items."""
    chance, rows = random.Random(1), ["Pedido;Data;Situação;Pagamento;UF;SKU;Qtd;Preço;Frete;Total"]
    for n in range(count):
        placed = start + n * gap
        items = [(chance.randrange(PRODUCTS), chance.randint(1, 3)) for _ in range(1 + (n % 5 < 2))]
        shipping = chance.randrange(40) * 100
        total = sum((1990 + sku * 10) * units for sku, units in items) + shipping
        head = f"{1000 + n};{placed:%d/%m/%Y %H:%M};{chance.choice(['Pago', 'Entregue'])};Pix;SP"
        end = f"{reais(shipping)};{reais(total)}"
        rows += [f"{head};S{sku};{units};{reais(1990 + sku * 10)};{end}" for sku, units in items]
    return "\n".join(rows).encode()
