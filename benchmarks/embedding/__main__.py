"""A file from upload to `ready`, beside sentence-transformers embedding the same windows.

Both use the same model and every core, and take turns. Balcão's time also covers storing the
file, parsing it in a child process, splitting and analysing it, and the database.
"""

import argparse
import asyncio
import json
import os
import time
from pathlib import Path
from subprocess import PIPE

import numpy as np

from balcao.accounts.stores import create_store
from balcao.core.jobs.worker import working
from balcao.knowledge.chunks import NewChunk
from balcao.knowledge.local_files import add_path
from balcao.knowledge.sources import get_source
from balcao.llm.local import HUB_NAME, load_local_embedder
from balcao.text import documents
from benchmarks.harness import scratch_store
from benchmarks.knowledge_base import indexed


async def windows_of(settings, path):
    reading = await documents.read_file(path.read_bytes(), path.name)
    gists = {NewChunk.of(0, passage).gist for passage in documents.split_passages(reading.text)}
    windows = await (await load_local_embedder(settings)).windows(sorted(gists))
    return [window for chunk in windows for window in chunk]


async def upload(runtime, path):
    """Wall and CPU seconds, in a new store, which has no vectors to reuse."""
    tenant = await create_store(runtime, "Upload")
    started, used = time.perf_counter(), sum(os.times()[:4])
    source_id, _queued = await add_path(tenant, path)
    await indexed(runtime, pause=0.05)
    taken = time.perf_counter() - started, sum(os.times()[:4]) - used
    async with tenant.read() as db:
        assert (await get_source(db, source_id)).status == "ready"
    return taken


async def embed(peer, texts):
    peer.stdin.write(json.dumps(texts).encode() + b"\n")
    return [float(seconds) for seconds in (await peer.stdout.readline()).split()]


async def main(options):
    peer = await asyncio.create_subprocess_exec(
        *(options.peer, Path(__file__).with_name("peer.py"), HUB_NAME, str(options.batch)),
        env=os.environ | {"HF_HUB_DISABLE_TELEMETRY": "1"},
        stdin=PIPE,
        stdout=PIPE,
    )
    async with scratch_store() as actor, working(runtime := actor.runtime):
        for path in options.files:
            windows = await windows_of(runtime.settings, path)
            await embed(peer, windows[:8])
            turns = [
                [await upload(runtime, path), await embed(peer, windows)]
                for _ in range(options.runs)
            ]
            ours, theirs = np.median(turns, axis=0)
            print(f"{path.name}: {len(windows)} windows, load average {os.getloadavg()[0]:.1f}")
            for clock, we, they in zip(("wall", "CPU"), ours, theirs, strict=True):
                print(f"  {clock}: {we:.1f} s beside {they:.1f} s, {they / we:.2f} times faster")
    peer.stdin.close()
    await peer.wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument(
        "--peer", required=True, metavar="PYTHON", help="one that has sentence-transformers"
    )
    parser.add_argument("--batch", type=int, default=32, help="the peer's batch size")
    parser.add_argument("--runs", type=int, default=3)
    asyncio.run(main(parser.parse_args()))
