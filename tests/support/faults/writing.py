"""Clients that write documents, catalogues and prices, and one that purges."""

import asyncio
import hashlib
import uuid
from collections import Counter

import httpx2
from sqlalchemy import select

from balcao.assistant.merchant.models import ChatMessage
from balcao.changes.applying import FIRST_BATCH
from balcao.erasure.models import Receipt
from tests.support.catalogue import CHANGES, Shop, product
from tests.support.faults.client import BACK, LOST, TWICE, Broken
from tests.support.faults.talking import Chats
from tests.support.uploads import put_bytes


async def upload_directly(client, name, content):
    """The three steps of a direct upload, each repeated until it is answered."""
    ticket = await client.ai(
        "POST",
        "/uploads",
        kind="knowledge",
        file_name=name,
        mime_type="text/plain",
        byte_size=len(content),
        sha256=hashlib.sha256(content).hexdigest(),
    )

    async def put():
        try:
            reply = await put_bytes(client.api, ticket, content)
        except httpx2.TransportError as error:
            return client.cut_off(error)
        # That is the bucket's own failure, which S3 tells its clients to try again.
        return None if "<Code>InternalError</Code>" in reply.text else client.judge(reply, also=())

    await client.until(put, "an upload's PUT")
    return await client.ai("POST", f"/uploads/{ticket['upload_id']}/complete")


class Uploads:
    def __init__(self, client, rng):
        self._client, self._rng = client, rng
        self._sources = {}

    async def prepare(self):
        pass

    async def step(self):
        client, word = self._client, self._client.word("u")
        name, content = f"{word}.txt", f"A entrega do pedido {word} leva sete dias.".encode()
        if self._rng.random() < 0.5:
            source = await upload_directly(client, name, content)
        else:
            form = {
                "data": {"customer_id": client.api.store_id},
                "files": {"file": (name, content)},
            }
            if not (reply := await client.once("POST", "/ai/knowledge/upload", **form)):
                return
            source = reply.json()["data"]
        self._sources[source["id"]] = word
        client.acknowledged["uploads"] += 1
        await asyncio.sleep(2)  # Each file is read by a new process.

    async def audit(self, cluster):
        listed = {each["id"]: each["name"] for each in await self._client.ai("GET", "/knowledge")}
        names, files = Counter(listed.values()), cluster.stored_bytes()
        originals = b"".join(content for place, content in files.items() if "/sources/" in place)
        for id, word in self._sources.items():
            chunks = await self._client.ai("GET", f"/knowledge/{id}/chunks") if id in listed else []
            copies = sum(word in chunk["content"] for chunk in chunks)
            if not copies or word.encode() not in originals:
                yield LOST, f"document {word}"
            elif copies > 1 or names[listed[id]] > 1:
                yield TWICE, f"document {word}"


class CatalogueEvents:
    def __init__(self, client, rng):
        self._client, self._rng = client, rng
        self._names, self._events = {f"p{n}": f"Produto {n}" for n in range(40)}, 0

    async def prepare(self):
        products = [{"id": id, "name": name} for id, name in self._names.items()]
        self._source = await self._client.api.ai(
            "POST", "/knowledge/import", kind="products", name="Catálogo", products=products
        )

    async def step(self):
        gone = self._rng.choice(sorted(self._names))
        others = [f"p{n}" for n in range(60) if f"p{n}" != gone]
        named = {id: self._client.word("p") for id in self._rng.sample(others, 4)}
        event = {
            "event_key": uuid.uuid4().hex,
            "upserts": [{"id": id, "name": name} for id, name in named.items()],
            "removals": [{"id": gone}],
        }
        for _delivery in range(self._rng.choice([1, 1, 2])):
            done = await self._client.ai(
                "POST", f"/knowledge/{self._source['id']}/catalog", **event
            )
            # A second application would find the items as the first left them.
            if (done["changed"], done["removed"]) != (len(named), 1):
                raise Broken(TWICE, f"event {event['event_key']}: {done}")
        self._names |= named
        del self._names[gone]
        self._events += 1
        self._client.acknowledged["catalogue events"] += 1

    async def audit(self, cluster):
        path = f"/knowledge/{self._source['id']}"
        source = (await self._client.ai("GET", path))["source"]
        if extra := int(source["revision"]) - int(self._source["revision"]) - self._events:
            yield TWICE if extra > 0 else LOST, f"{extra:+} revisions"
        served = Counter(each["content"] for each in await self._client.ai("GET", f"{path}/chunks"))
        wanted = Counter(self._names.values())
        if served != wanted:
            yield LOST, f"missing {[*(wanted - served)]}, stale {[*(served - wanted)]}"


class BulkChanges:
    """Raises every price, in changes that a request begins and a job has to finish."""

    PRODUCTS = FIRST_BATCH + 100

    def __init__(self, client, rng):
        self._client, self._rng = client, rng
        self._price, self._changes = 10_000, 0

    async def prepare(self):
        self._shop = Shop(self._client.api)
        products = [product(f"{n:04}", self._price) for n in range(self.PRODUCTS)]
        await self._shop.put("products", *products)

    async def step(self):
        client, cents = self._client, self._rng.randint(1, 99)
        asked = {"select": {"all": True}, "params": {"amount_cents": cents}}
        proposed = await client.insist("POST", CHANGES, json={"action": "product.reprice", **asked})
        path = f"{CHANGES}/{proposed.json()['id']}"
        confirmations = range(self._rng.choice([1, 2]))
        await asyncio.gather(*(client.insist("POST", f"{path}/confirm") for _ in confirmations))
        self._price, self._changes = self._price + cents, self._changes + 1
        client.acknowledged["bulk changes"] += 1

        async def ended():
            return (await client.insist("GET", path)).json()["status"] != "running"

        await client.until(ended, path)
        await asyncio.sleep(1)

    async def audit(self, cluster):
        for price in set((await self._shop.prices()).values()) - {self._price}:
            yield TWICE if price > self._price else LOST, f"a price of {price}, not {self._price}"
        if items := self._changes * self.PRODUCTS:
            last = len((await self._shop.get("feed", after=items - 1))["items"])
            if last != 1:
                yield TWICE if last else LOST, f"the feed does not end at item {items}"


class Purges:
    """Writes a secret, lets turns read it, and erases it while one more is under way."""

    def __init__(self, client, rng):
        self._client, self._rng = client, rng
        self._chats = Chats(client, rng)
        self.secrets, self.quoted = [], set()

    async def prepare(self):
        await self._chats.prepare()

    async def step(self):
        client, topic, secret = self._client, self._client.word("t"), self._client.word("s")
        text = f"O código de {topic} é {secret}."
        if self._rng.random() < 0.5:
            key = str(uuid.uuid4())
            made = await client.ai(
                "POST", "/memory/entries", title=topic, body=text, operation_key=key
            )
            method, path = "POST", f"/ai/memory/entries/{made['id']}/purge"
        else:
            made = await upload_directly(client, f"{topic}.txt", text.encode())
            method, path = "DELETE", f"/ai/knowledge/{made['id']}"
            if self._rng.random() < 0.7:  # The others are erased while they are being indexed.
                await client.until(
                    lambda: client.ai("GET", f"/knowledge/{made['id']}/chunks"), path
                )
        await self._chats.say(f"busque {topic}")

        async def erase():
            await asyncio.sleep(delay)
            body = {"customer_id": client.api.store_id, "expected_revision": made["revision"]}
            await client.insist(method, path, json=body, also=(404,))

        delay = self._rng.uniform(0, 0.6)
        await asyncio.gather(erase(), self._chats.say(f"busque {topic}"))
        self.secrets.append(secret)
        client.acknowledged["purges"] += 1

    async def erase_quotations(self, cluster):
        """While the provider is down, replies quote the store's texts. Such a message stays until
        it is erased from a receipt, and that fails unless the receipt lists it."""
        is_stand_in = ChatMessage.details["mode"].as_string() == "builtin"
        replies = cluster.execute(select(ChatMessage.id, ChatMessage.content).where(is_stand_in))
        self.quoted = {each for each in self.secrets if any(each in text for _id, text in replies)}
        ids = [str(id) for id, _text in replies]
        for (receipt,) in cluster.execute(select(Receipt.id)) if ids else ():
            await self._client.ai("POST", f"/erasures/{receipt}/messages/erase", message_ids=ids)

    async def audit(self, cluster):
        async for finding in self._chats.audit(cluster):
            yield finding
        for place, content in cluster.stored_bytes().items():
            for secret in self.secrets:
                if secret.encode() in content or secret.encode().hex().encode() in content:
                    yield BACK, f"{secret} in {place}"
