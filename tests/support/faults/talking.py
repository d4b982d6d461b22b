"""Merchants and shoppers in conversation, and the model that answers them."""

import asyncio
import re
import uuid
from collections import Counter

import httpx2
from sqlalchemy import select

from balcao.assistant.merchant.models import ChatMessage
from balcao.inbox.models import Message
from tests.support.agents import publish_agent
from tests.support.chat import Chat, events_of
from tests.support.faults.client import ANSWER, LOST, STUCK, TWICE, Broken
from tests.support.model_server import Dripping, Reply


class Provider:
    """Searches when told to, and otherwise names the message that it answers."""

    def __init__(self, server, rng):
        self._server, self._rng = server, rng
        self.failures = 0
        #: The secrets that turns have been shown, and so have copied into their traces.
        self.shown = set()
        self.fail(False)
        server.default = self._reply

    def fail(self, failing):
        self._failing = failing
        status = self._rng.choice([429, 500, 503]) if failing else 200
        self._server.embedding_reply = Dripping(status=status, gap=0.3)

    def _reply(self, request):
        self.shown.update(re.findall(r"zqs\d+x7", request.text))
        if self._failing:
            self.failures += 1
            cut = Reply("Recebi pela metade", break_after=1)
            return self._rng.choice([cut, Reply(status=429), Reply(status=500)])
        if not request.get("stream"):
            return "Um resumo da conversa."
        asked = request.said_by("user")[-1]
        topics = re.findall(r"busque (\w+)", asked)
        if topics and request["messages"][-1]["role"] == "user":
            return Reply(calls=[("knowledge_search", {"query": topics[-1]})])
        word = " ".join(re.findall(r"zqw\d+x7", asked) or re.findall(r"zqm\d+x7", asked)[-1:])
        return Dripping(f"Recebi a mensagem {word}", gap=self._rng.uniform(0, 0.3))


def _compare(acknowledged, saved, what):
    counts = Counter(word for text in saved for word in re.findall(r"zqm\d+x7", text))
    yield from ((LOST, f"{what} {word}") for word in acknowledged if not counts[word])
    yield from ((TWICE, f"{what} {word}") for word, count in counts.items() if count > 1)


class Chats:
    """Sends each message once, since a merchant's message has no key that makes a repeat safe."""

    def __init__(self, client, rng):
        self._client, self._rng = client, rng
        self._asked, self._answered = set(), set()
        #: The ids of replies written with no model, which do not name their message, by its word.
        self._stood_in = {}

    async def prepare(self):
        self._sessions = [await Chat.open(self._client.api) for _ in range(6)]

    async def step(self):
        await self.say(self._rng.choice(["oi", "busque entrega"]))

    async def say(self, text, session=None):
        """Whether a whole reply came."""
        word, session = self._client.word("m"), session or self._rng.choice(self._sessions)
        body = {"content": f"{word} {text}", "stream": self._rng.random() < 0.7}
        try:
            async with self._client.api.stream(
                "POST", f"{session.path}/messages", json=body
            ) as reply:
                await self._read(reply, word, streamed=body["stream"])
        except httpx2.TransportError as error:
            self._client.cut_off(error)
        self._client.acknowledged["chat turns"] += word in self._answered
        return word in self._answered

    async def _read(self, reply, word, *, streamed):
        if streamed and reply.is_success:
            self._asked.add(word)
            async for name, data in events_of(reply):
                if name == "done":
                    self._note_reply(word, data["reply"])
            return
        await reply.aread()
        # A session is busy until the claim of its dead turn lapses. A provider's failure is a 500.
        if not self._client.judge(reply, also=(409, 500)) or reply.status_code == 409:
            return
        self._asked.add(word)
        if reply.is_success:
            self._note_reply(word, reply.json())
        elif not reply.json().get("code", "").startswith("provider_"):
            raise Broken(ANSWER, reply.text)

    def _note_reply(self, word, reply):
        self._answered.add(word)
        if reply["mode"] == "builtin":
            self._stood_in[word] = uuid.UUID(reply["message_id"])

    async def audit(self, cluster):
        replied = await asyncio.gather(*(self.say("tchau", each) for each in self._sessions))
        for session, free in zip(self._sessions, replied, strict=True):
            if not free:
                yield STUCK, f"session {session.id} takes no message"
        ours = ChatMessage.session_id.in_([uuid.UUID(each.id) for each in self._sessions])
        saved = {id for (id,) in cluster.execute(select(ChatMessage.id).where(ours))}
        for word, id in self._stood_in.items():
            if id not in saved:
                yield LOST, f"the stand-in's reply to {word}"
        named = self._answered - self._stood_in.keys()
        for role, words in (("user", self._asked), ("assistant", named)):
            rows = cluster.execute(select(ChatMessage.content).filter_by(role=role).where(ours))
            for finding in _compare(words, (text for (text,) in rows), f"{role} message"):
                yield finding


class Shopper:
    """Repeats each message, with its key, until the agent's execution has ended."""

    def __init__(self, client, rng):
        self._client = client
        self._asked, self._answered, self._conversations = set(), set(), set()

    async def prepare(self):
        self._clerk = await publish_agent(self._client.api)

    async def step(self):
        word = self._client.word("m")
        body = {
            "customer_id": self._client.api.store_id,
            "contact_id": self._clerk.contact_id,
            "content": word,
            "operation_key": str(uuid.uuid4()),
        }
        path = f"/ai/agents/{self._clerk.id}/messages"
        reply = await self._client.insist("POST", path, json=body, also=(409,))
        while reply.status_code == 409:  # Its process stalled, and another has taken the turn up.
            if reply.json()["error"]["code"] != "turn_stopped":
                raise Broken(ANSWER, reply.text)
            reply = await self._client.insist("POST", path, json=body, also=(409,))
        execution = reply.json()["data"]
        self._conversations.add(uuid.UUID(execution["conversation_id"]))
        self._asked.add(word)
        self._client.acknowledged["shoppers' messages"] += 1
        if execution["status"] != "failed":
            self._answered.add(word)

    async def audit(self, cluster):
        ours = Message.conversation_id.in_(self._conversations)
        rows = cluster.execute(select(Message.author, Message.body).where(ours))
        for inbound, words in ((True, self._asked), (False, self._answered)):
            saved = [body for author, body in rows if (author == "contact") == inbound]
            for finding in _compare(words, saved, "message" if inbound else "reply"):
                yield finding
