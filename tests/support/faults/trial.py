"""One run: the clients work while the faults strike, then all is left to settle and is audited."""

import asyncio
import random
import re
from collections import Counter
from contextlib import suppress
from functools import partial

from sqlalchemy import select

from balcao.assistant.engine.models import ThreadClaim
from balcao.assistant.shopper.models import UNFINISHED, Execution
from balcao.changes.models import Change
from balcao.channels.whatsapp.models import WaitingEvent
from balcao.core.models import now
from balcao.inbox.models import Conversation, Message
from balcao.knowledge.models import Source
from tests.support.faults.client import LOGGED, PATIENCE_SECONDS, STUCK, Broken, Client, Finding
from tests.support.faults.talking import Chats, Provider, Shopper
from tests.support.faults.whatsapp import WhatsAppShoppers
from tests.support.faults.writing import BulkChanges, CatalogueEvents, Purges, Uploads
from tests.support.jobs import bringing_forward, owed_jobs

WORKLOADS = (Chats, Chats, Shopper, Shopper, Uploads, CatalogueEvents, BulkChanges, Purges)
#: Writes that must be acknowledged between two faults, however slow the machine is.
WRITES_BETWEEN = 8
#: Clean-ups that would wait from seconds to an hour, and are brought forward at the end.
_CLEAN_UPS = ("erasure.finish", "erasure.rewrite", "knowledge.drop_file", "whatsapp.settle_doubt")


class Trial:
    def __init__(self, cluster, seed):
        self.cluster, self._seed = cluster, seed
        self._rng = random.Random(seed)
        self.provider = Provider(cluster.model, random.Random(f"{seed} provider"))
        self.faults = Counter()
        self._findings = []
        self._striking = True

    async def run(self, *, kills, cut_replies, restarts, provider_failures, tell=lambda text: None):
        self.client = Client(await self.cluster.new_store())
        self.workloads = [
            kind(self.client, random.Random(f"{self._seed} {number}"))
            for number, kind in enumerate(WORKLOADS)
        ]
        self.purges = self.workloads[WORKLOADS.index(Purges)]
        rng = random.Random(f"{self._seed} whatsapp")
        self.whatsapp = WhatsAppShoppers(self.client, rng, self.cluster.graph)
        self.workloads.insert(0, self.whatsapp)
        for workload in self.workloads:
            await workload.prepare()
        plan = [self._kill] * kills + [self._restart] * restarts
        plan += [self._fail_provider] * provider_failures
        plan += [partial(self._cut_reply, taken=bool(number % 2)) for number in range(cut_replies)]
        self._rng.shuffle(plan)
        async with asyncio.TaskGroup() as clients:
            for workload in self.workloads:
                clients.create_task(self._work(workload))
            for number, fault in enumerate(plan, 1):
                if not await self._progress():
                    break
                self.faults[await fault()] += 1
                tell(f"{number}/{len(plan)} faults, {self.client.acknowledged.total()} writes")
            self._striking = False
        await self._settle()
        await self.purges.erase_quotations(self.cluster)
        await self._settle()

    async def _work(self, workload):
        try:
            while self._striking:
                await workload.step()
                await asyncio.sleep(0.5)
        except Broken as error:
            self._findings.append(Finding(error.args[0], type(workload).__name__, error.args[1]))

    async def _progress(self):
        goal = self.client.acknowledged.total() + WRITES_BETWEEN

        async def reached():
            return self.client.acknowledged.total() >= goal

        try:
            await self.client.until(reached, "no writes are acknowledged")
        except Broken as error:
            self._findings.append(Finding(STUCK, "Trial", error.args[1]))
            return False
        await asyncio.sleep(self._rng.uniform(0, 1))
        return True

    async def _kill(self):
        node = self._rng.choice([*self.cluster.replicas, *self.cluster.nodes])
        await node.kill()
        await node.start()
        return "kills of a server" if node in self.cluster.replicas else "kills of a worker"

    async def _cut_reply(self, *, taken):
        """Kill the very process that is sending a WhatsApp reply, which Meta has `taken` or not."""
        graph = self.cluster.graph
        graph.outcomes.append("hang" if taken else "lose")
        port = await asyncio.wait_for(graph.unanswered.get(), PATIENCE_SECONDS)
        [node] = [each for each in self.cluster.nodes if each.calls_from(port)]
        await node.kill()
        await node.start()
        return f"kills {'after' if taken else 'before'} Meta took a reply"

    async def _restart(self):
        if postgres := self.cluster.postgres:
            mode = self._rng.choice(["immediate", "immediate", "fast"])
            await asyncio.to_thread(postgres.stop, mode)
            await asyncio.sleep(self._rng.uniform(0, 6))  # At times, for longer than a job's lease.
            await asyncio.to_thread(postgres.start)
        else:  # With every process dead, SQLite has to recover from its log.
            await asyncio.gather(*(node.kill() for node in self.cluster.nodes))
            await self.cluster.start()
        return "database restarts"

    async def _fail_provider(self):
        self.provider.fail(True)
        await asyncio.sleep(self._rng.uniform(2, 5))
        self.provider.fail(False)
        return "provider outages"

    async def _settle(self):
        async def settled():
            await self.whatsapp.catch_up()
            self.cluster.execute(bringing_forward(not self.cluster.postgres, *_CLEAN_UPS))
            return not self._unfinished()

        with suppress(Broken):  # The audit names what is left.
            await self.client.until(settled, "")

    def _unfinished(self):
        queries = {
            "source": select(Source.id, Source.status).where(Source.status != "ready"),
            "change": select(Change.id, Change.status).where(
                Change.status.in_(["running", "failed"])
            ),
            "execution": select(Execution.id).where(Execution.status.in_(UNFINISHED)),
            "event": select(WaitingEvent.id),
            "file": select(Message.id).filter_by(media_state="pending"),
            "burst": select(Conversation.id).where(Conversation.burst_from.is_not(None)),
            "reply": select(Message.id).where(Message.status.in_(["queued", "sending"])),
            "claim": select(ThreadClaim.thread_id).where(ThreadClaim.held_until > now()),
            "job": owed_jobs(not self.cluster.postgres, _CLEAN_UPS),
        }
        return [
            (kind, row) for kind, query in queries.items() for row in self.cluster.execute(query)
        ]

    async def audit(self):
        """Every promise that was broken."""
        found = [*self._findings]
        found += [Finding(STUCK, kind, str(row)) for kind, row in self._unfinished()]
        for workload in self.workloads:
            async for broken, detail in workload.audit(self.cluster):
                found.append(Finding(broken, type(workload).__name__, detail))
        for node in self.cluster.nodes:
            if not node.alive:
                found.append(Finding(STUCK, "process", f"{node.log.name} ended by itself"))
            if quoted := re.search(r"zq\w\d+x7|Traceback", node.log.read_text()):
                found.append(Finding(LOGGED, "text", f"{quoted[0]} in {node.log.name}"))
            for event in node.events():
                if event["level"] == "error" and not _expected(event):
                    found.append(Finding(LOGGED, "error", str(event)))
        return found


def _expected(event):
    return event.get("code", "").startswith(("provider_", "database_unavailable"))
