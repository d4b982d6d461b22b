"""Shoppers on WhatsApp, with Meta repeating each webhook until it is answered."""

import asyncio
import re
from collections import Counter

from pywa import errors
from sqlalchemy import select

from balcao.assistant.shopper.models import Execution
from balcao.inbox.models import Contact, Conversation, Message, media_key
from tests.support.faults.client import LOST, STUCK, TWICE
from tests.support.graph import User, change, signed, text_of
from tests.support.whatsapp import WhatsApp, photo

#: Longer than a job's lease, so that a status may come before or after a dead sender is noticed.
LATEST_STATUS_SECONDS = 8
_TEAM_WILL_ANSWER = "Não consegui responder agora"

_ASKED = select(Message.body).filter_by(channel="whatsapp", author="contact")
#: The provider stayed down, or two processes in a row died in the turn.
_LEFT_TO_TEAM = (
    _ASKED.add_columns(Contact.wa_id)
    .join(Message.conversation)
    .join(Conversation.contact)
    .join(Execution, Execution.conversation_id == Conversation.id)
    .where(
        Message.position.between(Execution.burst_from, Execution.position),
        Execution.error_code.startswith("provider_") | (Execution.error_code == "interrupted"),
        Conversation.waiting_since.is_not(None),
    )
)


def _count(texts):
    return Counter(word for text in texts for word in re.findall(r"zqw\d+x7", text))


class WhatsAppShoppers:
    def __init__(self, client, rng, graph):
        self._client, self._rng, self._graph = client, rng, graph
        self._users, self._asked, self._statuses = {}, set(), []
        self.left_to_team = set()

    async def prepare(self):
        self._url = (await WhatsApp.connect(self._client.api, self._graph)).number["webhook_url"]
        self._graph.on_sent = lambda sent: self._statuses.append(
            asyncio.create_task(self._report(sent))
        )

    async def _post(self, *changes):
        await self._client.insist("POST", self._url, **signed(*changes))

    async def _report(self, sent):
        await asyncio.sleep(self._rng.uniform(0, LATEST_STATUS_SECONDS))
        for status in self._rng.sample(["sent", "delivered"], 2):
            await self._post(self._users[sent["to"]].status(sent, status))

    async def step(self):
        user = User(str(5511970000000 + len(self._users)))
        self._users[user.number] = user
        if self._rng.random() < 0.1:
            self._graph.outcomes.append(errors.RateLimitHit)
        for _message in range(self._rng.randint(1, 3)):
            event = self._message(user, word := self._client.word("w"))
            await asyncio.gather(*(self._post(event) for _ in range(self._rng.randint(1, 2))))
            self._asked.add(word)
            self._client.acknowledged["WhatsApp messages"] += 1

    def _message(self, user, word):
        if self._rng.random() < 0.8:
            return user.text(word)
        picture = self._graph.add_media(photo(), "image/jpeg")
        return user.message("image", picture | {"caption": word})

    async def catch_up(self):
        """Deliver every status that is owed, as Meta does within the minutes that Balcão waits."""
        while self._statuses:
            await self._statuses.pop()
        await self._post(change("messages"))

    async def audit(self, cluster):
        """A message that the agent failed on must be with the team, and its shopper told so."""
        await self.catch_up()
        sent = self._graph.sent
        told = Counter(each["to"] for each in sent if _TEAM_WILL_ANSWER in text_of(each))
        failed = cluster.execute(_LEFT_TO_TEAM)
        self.left_to_team = set(_count(body for body, number in failed if told[number]))
        stored = _count(body for (body,) in cluster.execute(_ASKED))
        answered = _count(map(text_of, sent)) | Counter(self.left_to_team)
        for what, counts in (("message", stored), ("reply to", answered)):
            for word in self._asked:
                if counts[word] != 1:
                    yield TWICE if counts[word] else LOST, f"{what} {word}"
        for number in (number for number, count in told.items() if count > 1):
            yield TWICE, f"notice to {number}"
        ours = select(Message.conversation_id, Message.id).filter_by(channel="whatsapp")
        for row in cluster.execute(ours.where(Message.status.not_in(["received", "delivered"]))):
            yield STUCK, f"reply {row.id} was never delivered"
        photos = [place for place, content in cluster.stored_bytes().items() if content == photo()]
        for row in cluster.execute(ours.filter_by(type="image")):
            if not any(place.endswith(media_key(*row)) for place in photos):
                yield LOST, f"photo {row.id}"
