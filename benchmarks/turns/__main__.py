"""Streamed turns with 200 memories, beside a bare FastAPI and pydantic-ai relay."""

import argparse
import asyncio
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import httpx2
import psutil

from benchmarks.turns.peers import MEMORIES, REPLY_TOKENS
from tests.support.programs import eventually, free_port

QUESTION = {"content": "Quem entrega a marca 12?", "stream": True}
SESSION_TURNS = 5


@asynccontextmanager
async def server(port, *arguments, env):
    command = [sys.executable, "-m", *arguments, "--port", str(port)]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = await asyncio.create_subprocess_exec(*command, env=env, **quiet)
    try:
        async with httpx2.AsyncClient(base_url=f"http://127.0.0.1:{port}", timeout=120) as client:

            async def answers():
                with suppress(httpx2.ConnectError):
                    return await client.get("/healthz")

            await eventually(answers)
            yield Side(client, psutil.Process(process.pid))
    finally:
        process.terminate()
        await process.wait()


class Side:
    def __init__(self, client, process):
        self.client, self.process = client, process
        self.first_tokens, self.rates, self.cpu = [], [], []

    async def open_session(self):
        return "/messages"

    async def turn(self, path):
        """Milliseconds to the first token."""
        started, body, first = time.perf_counter(), b"", None
        async with self.client.stream("POST", path, json=QUESTION) as reply:
            async for piece in reply.aiter_raw():
                body += piece
                if first is None and b"event: token" in body:
                    first = (time.perf_counter() - started) * 1000
        assert body.count(b"event: token") == REPLY_TOKENS and b"event: done" in body, body
        return first

    async def talk(self, path):
        return [await self.turn(path) for _ in range(SESSION_TURNS)]

    async def measure(self, users):
        self.first_tokens += await self.talk(await self.open_session())
        paths = [await self.open_session() for _ in range(users)]
        started, used = time.perf_counter(), sum(self.process.cpu_times()[:2])
        await asyncio.gather(*map(self.talk, paths))
        turns = users * SESSION_TURNS
        self.rates.append(turns / (time.perf_counter() - started))
        self.cpu.append((sum(self.process.cpu_times()[:2]) - used) / turns * 1000)


async def sign_in(side, env):
    command = [sys.executable, "-m", "balcao", "store", "create", "Benchmark", "--json"]
    made = json.loads(await asyncio.to_thread(subprocess.check_output, command, env=env))
    side.client.headers["Authorization"] = f"Bearer {made['token']}"
    base = "/api/v1/admin/intelligence"
    for content in MEMORIES:
        memory = {"scope": "tenant", "kind": "fact", "content": content}
        (await side.client.post(f"{base}/memories", json=memory)).raise_for_status()

    async def open_session():
        session = (await side.client.post(f"{base}/sessions")).json()
        return f"{base}/sessions/{session['id']}/messages"

    side.open_session = open_session


async def main(users, rounds):
    port = free_port()
    uvicorn = ("uvicorn", "--lifespan", "off", "--no-access-log")
    async with AsyncExitStack() as stack:
        env = os.environ | {
            "BALCAO_DATA_DIR": stack.enter_context(tempfile.TemporaryDirectory()),
            "BALCAO_EMBEDDING": "byok",
            "BALCAO_MODEL": "openai-compatible:scripted",
            "BALCAO_MODEL_BASE_URL": f"http://127.0.0.1:{port}/v1",
        }
        _model, relay, balcao = [
            await stack.enter_async_context(server(*arguments, env=env))
            for arguments in (
                (port, *uvicorn, "benchmarks.turns.peers:model"),
                (free_port(), *uvicorn, "--factory", "benchmarks.turns.peers:relay"),
                (free_port(), "balcao", "serve"),
            )
        ]
        await sign_in(balcao, env)
        sides = {"relay": relay, "Balcão": balcao}
        for _ in range(rounds + 1):
            for side in sides.values():
                await side.measure(users)
    print(f"{'':8}{'turns/s':>9}{'first token, ms':>17}{'CPU a turn, ms':>16}")
    for name, side in sides.items():  # The first round warms up.
        kept = (side.rates[1:], side.first_tokens[SESSION_TURNS:], side.cpu[1:])
        print("{:8}{:9.1f}{:17.1f}{:16.1f}".format(name, *map(statistics.median, kept)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--users", type=int, default=16, help="sessions at once")
    parser.add_argument("--rounds", type=int, default=10)
    asyncio.run(main(**vars(parser.parse_args())))
