"""A shopper's wait while other stores import, index, back up, erase or are deleted.

The agent has no language model, so that no wait for one hides the delay. Each kind of work is
repeated until enough messages have been timed beside it, and only while it runs.
"""

import asyncio
import random
import statistics
import time
import uuid

from balcao.inbox.erasing import delete_contact
from balcao.privacy.stores import delete_store
from benchmarks.erasure import add_orders, add_products, new_contact
from benchmarks.indexing import paragraph
from benchmarks.installation import (
    PRODUCTS,
    catalogue,
    command,
    environment_of,
    import_file,
    orders,
    p95,
    parser_for,
    scratch_installation,
)
from benchmarks.knowledge_base import indexed
from tests.support.agents import new_contact as new_shopper
from tests.support.agents import publish_agent

KINDS = ("importing", "indexing", "backing_up", "erasing", "deleting")
LONGEST_GAP_SECONDS = 0.4


class Work:
    """Each method prepares one round, and gives the call that is to be timed against."""

    def __init__(self, balcao, size):
        self._balcao, self._runtime, self._size = balcao, balcao.runtime, size

    async def idle(self):
        return asyncio.sleep(3)

    async def importing(self):
        api, files = await self._balcao.new_store(), (catalogue(PRODUCTS), orders(self._size))

        async def load():
            for file in files:
                await import_file(api, file)

        return load()

    async def indexing(self):
        """Four stores at once."""
        stores = [await self._balcao.new_store() for _ in range(4)]

        async def index():
            for api in stores:
                text = "\n\n".join(paragraph() for _ in range(self._size // 300))
                await api.ai("POST", "/knowledge", name="Manual", kind="text", text=text)
            await indexed(self._runtime, pause=1)

        return index()

    async def backing_up(self):
        file = self._runtime.settings.data_dir / f"{uuid.uuid4()}.zip"
        return command(environment_of(self._runtime), "backup", file)

    async def erasing(self):
        """Contacts, ten at once, in a store with a catalogue."""
        actor = (await self._balcao.new_store()).actor
        await add_products(actor, range(PRODUCTS))
        batches = [[await new_contact(actor) for _ in range(10)] for _ in range(3)]

        async def erase():
            for contacts in batches:
                await asyncio.gather(*(delete_contact(actor, id) for id in contacts))

        return erase()

    async def deleting(self):
        actor = (await self._balcao.new_store()).actor
        await add_orders(actor, self._size)
        return delete_store(actor)


async def waits(clerk, prepare, messages):
    """In milliseconds."""
    taken, chance = [], random.Random(0)
    while len(taken) < messages:
        clerk.contact_id = await new_shopper(clerk.api)
        work = asyncio.ensure_future(await prepare())
        while not (await asyncio.wait([work], timeout=chance.uniform(0, LONGEST_GAP_SECONDS)))[0]:
            started = time.perf_counter()
            await clerk.say("oi")
            taken.append((time.perf_counter() - started) * 1000)
        await work
    return taken


async def main(database, size, messages, only):
    async with scratch_installation(database) as balcao:
        clerk, work = await publish_agent(await balcao.new_store()), Work(balcao, size)
        await waits(clerk, work.idle, 1)
        print(f"{'':12}{'messages':>9}{'median':>8}{'p95':>8}{'slowest':>9}{'times idle':>12}")
        idle = None
        for kind in ("idle", *only):
            taken = await waits(clerk, getattr(work, kind), messages)
            idle = idle or p95(taken)
            print(
                f"{kind:12}{len(taken):9}{statistics.median(taken):8.0f}{p95(taken):8.0f}"
                f"{max(taken):9.0f}{p95(taken) / idle:12.1f}",
                flush=True,
            )


if __name__ == "__main__":
    parser = parser_for(__doc__)
    parser.add_argument("--size", type=int, default=50_000, help="the orders of each other store")
    parser.add_argument("--messages", type=int, default=60, help="at least, beside each kind")
    parser.add_argument("--only", nargs="+", choices=KINDS, default=KINDS)
    asyncio.run(main(**vars(parser.parse_args())))
