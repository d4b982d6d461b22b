"""Shoppers on WhatsApp, with Meta repeating each webhook until it is answered."""

import asyncio
import re
from collections import Counter

from sqlalchemy import select

from balcao.assistant.shopper.models import Execution
from balcao.inbox.models import Conversation, Message
from tests.support.faults.client import LOST, STUCK, TWICE
from tests.support.graph import User, change, signed, text_of
from tests.support.whatsapp import WhatsApp


def _count(texts):
    return Counter(word for text in texts for word in re.findall(r"zqw\d+x7", text))


class WhatsAppShoppers:
    def __init__(self, client, rng, graph):
        self._client, self._rng, self._graph = client, rng, graph
        self._users, self._asked, self._statuses = {}, set(), []

    async def prepare(self):
        self._url = (await WhatsApp.connect(self._client.api, self._graph)).number["webhook_url"]
        self._graph.on_sent = self._report

    async def _post(self, *changes):
        await self._client.insist("POST", self._url, **signed(*changes))

    def _report(self, sent):
        status = self._users[sent["to"]].status(sent, "delivered")
        self._statuses.append(asyncio.create_task(self._post(status)))

    async def step(self):
        user = User(str(5511970000000 + len(self._users)))
        self._users[user.number] = user
        for _message in range(self._rng.randint(1, 3)):
            event = user.text(word := self._client.word("w"))
            for _delivery in range(self._rng.randint(1, 2)):
                await self._post(event)
            self._asked.add(word)
            self._client.acknowledged["WhatsApp messages"] += 1

    async def catch_up(self):
        """Deliver every status that is owed, as Meta does within the minutes that Balcão waits."""
        await asyncio.gather(*self._statuses)
        await self._post(change("messages"))

    async def audit(self, cluster):
        """Only a provider's failure excuses a reply, and then the team must have been called."""
        ours = select(Message.body).filter_by(channel="whatsapp", author="contact")
        excused = (
            ours.join(Conversation)
            .join(Execution, Execution.conversation_id == Conversation.id)
            .where(
                Message.position.between(Execution.burst_from, Execution.position),
                Execution.error_code.startswith("provider_"),
                Conversation.waiting_since.is_not(None),
            )
        )
        stored = _count(body for (body,) in cluster.execute(ours))
        answered = _count(map(text_of, self._graph.sent))
        answered += _count(body for (body,) in cluster.execute(excused))
        for what, counts in (("message", stored), ("reply to", answered)):
            for word in self._asked:
                if counts[word] != 1:
                    yield TWICE if counts[word] else LOST, f"{what} {word}"
        unsettled = Message.status.not_in(["received", "delivered"])
        for row in cluster.execute(
            select(Message.id).filter_by(channel="whatsapp").where(unsettled)
        ):
            yield STUCK, f"reply {row.id} was never delivered"
