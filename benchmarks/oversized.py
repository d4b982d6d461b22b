"""Refusing input that is past a limit, and how long very large input stalls the event loop."""

import asyncio
import os
import time
from contextlib import asynccontextmanager, suppress

import psutil

from balcao.assistant.merchant import sessions
from balcao.assistant.merchant.models import ChatMessage
from balcao.changes.decisions import confirm
from balcao.changes.params import Proposal
from balcao.changes.preview import propose
from benchmarks.installation import catalogue, import_file, parser_for, scratch_installation
from tests.support.console import console_of

MIB = 2**20
WATCH_SECONDS = 0.02


@asynccontextmanager
async def measured(label):
    """CPU time and memory include the parser's process."""
    process, stalls, peaks = psutil.Process(), [(0.0, 0.0)], [0]

    async def watch_loop():
        while True:
            slept, used = time.perf_counter(), time.thread_time()
            await asyncio.sleep(WATCH_SECONDS)
            stalls.append((time.perf_counter() - slept - WATCH_SECONDS, time.thread_time() - used))

    async def watch_memory():
        while True:
            peaks.append(await asyncio.to_thread(memory))
            await asyncio.sleep(WATCH_SECONDS)

    def memory():
        total = process.memory_info().rss
        for child in process.children():
            with suppress(psutil.NoSuchProcess):
                # Until it starts its own program, a child shows its parent's memory.
                total += child.memory_info().rss if child.cmdline() != process.cmdline() else 0
        return total

    before, cpu, started = memory(), sum(os.times()[:4]), time.perf_counter()
    watchers = [asyncio.create_task(watch()) for watch in (watch_loop, watch_memory)]
    yield
    await asyncio.sleep(2 * WATCH_SECONDS)
    for watcher in watchers:
        watcher.cancel()
    stall, busy = (max(column) * 1000 for column in zip(*stalls, strict=True))
    print(
        f"{label}: {time.perf_counter() - started:.1f} s, {sum(os.times()[:4]) - cpu:.1f} CPU s, "
        f"{max(max(peaks) - before, 0) / MIB:.0f} MB more, "
        f"stalled {stall:.0f} ms ({busy:.0f} of the loop's own CPU)"
    )


async def refusals(api):
    for encoding in ("utf-8", "cp1252"):
        rows = "SKU;Preço\n".encode(encoding) + b"a;1,0\n" * 3_300_000
        async with measured(f"A CSV of 3.3 million rows, in {encoding}"):
            await import_file(api, rows, expect=400)
    items, json = b'{"items":[' + b"{}," * 11_000_000, {"Content-Type": "application/json"}
    async with measured("A PUT of 11 million items"):
        await api.call("PUT", "/admin/store/products", content=items, headers=json, expect=400)


async def wide_table(balcao, api):
    table = "\n".join("|" + f"{cell}|" * 2_500 for cell in "a-1234567")
    async with api.actor.write() as db:
        session = await sessions.create_session(db, api.actor)
        await sessions.append(db, session, ChatMessage(role="assistant", content=table, details={}))
    console = await console_of(balcao, api)
    await console.open("/chat")
    async with measured("A reply with a table of 2,500 columns"):
        page = await console.get(f"/chat/{session.id}")
    assert page.text.count("<th>") >= 2_500


async def change_file(balcao, api, products):
    await import_file(api, catalogue(products))
    proposal = Proposal(action="product.reprice", select={"all": True}, params={"percent": -1})
    change = await propose(api.actor, proposal)
    await confirm(api.actor, change.id)
    await balcao.settle()
    async with measured(f"A change file of {products} rows"):
        file = await api.get(f"/admin/store/change-files/{change.id}?platform=sheet")
    file.raise_for_status()


async def main(database, products):
    async with scratch_installation(database, embedding="byok") as balcao:
        api = await balcao.new_store()
        await import_file(api, catalogue(10))
        await refusals(api)
        await wide_table(balcao, api)
        await change_file(balcao, api, products)


if __name__ == "__main__":
    parser = parser_for(__doc__)
    parser.add_argument("--products", type=int, default=50_000, help="in the change file")
    asyncio.run(main(**vars(parser.parse_args())))
