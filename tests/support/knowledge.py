"""A store's knowledge base, through the API."""

import uuid

import pytest
from sqlalchemy import func, select

FAQ = (
    "## Pergunta: Qual o prazo de entrega?\n"
    "## Resposta: Entregamos em até 7 dias úteis nas capitais.\n"
    "## Pergunta: Vocês parcelam?\n"
    "## Resposta: Sim, em até 6 vezes sem juros no cartão."
)


class Knowledge:
    """Each change waits for its jobs and gives the source as it then is, unless `wait=False`."""

    def __init__(self, balcao, api):
        self.balcao, self.api = balcao, api

    async def get(self, source):
        return (await self.api.ai("GET", f"/knowledge/{source['id']}"))["source"]

    async def settled(self, source, wait=True):
        if not wait:
            return source
        await self.balcao.settle()
        return await self.get(source)

    async def add(self, text=FAQ, name="Perguntas frequentes", kind="text", *, wait=True):
        source = await self.api.ai("POST", "/knowledge", name=name, kind=kind, text=text)
        return await self.settled(source, wait)

    async def upload(self, file_name, content, *, expect=None, wait=True, **fields):
        reply = await self.api.call(
            "POST",
            "/ai/knowledge/upload",
            data={"customer_id": self.api.store_id, **fields},
            files={"file": (file_name, content)},
            expect=expect,
        )
        return reply.get("error") or await self.settled(reply["data"], wait)

    async def catalog(self, products, name="Catálogo", **fields):
        source = await self.api.ai(
            "POST", "/knowledge/import", kind="products", name=name, products=products, **fields
        )
        return await self.settled(source)

    async def event(self, source, **fields):
        fields = {"event_key": uuid.uuid4().hex, **fields}
        return await self.api.ai("POST", f"/knowledge/{source['id']}/catalog", **fields)

    async def change(self, method, source, path="", **fields):
        """Call a route of the source at its current revision."""
        revision = (await self.get(source))["revision"]
        path = f"/knowledge/{source['id']}{path}"
        return await self.api.ai(method, path, expected_revision=revision, **fields)

    async def patch(self, source, *, wait=True, **fields):
        return await self.settled(await self.change("PATCH", source, **fields), wait)

    async def reindex(self, source):
        return await self.settled(await self.change("POST", source, "/reindex"))

    async def chunks(self, source):
        return await self.api.ai("GET", f"/knowledge/{source['id']}/chunks")

    async def search(self, query, **fields):
        return await self.api.ai("POST", "/knowledge/search", query=query, **fields)

    async def best(self, query, **fields):
        """The first hit's text, or an empty one."""
        hits = await self.search(query, **fields)
        return hits[0]["content"] if hits else ""

    async def diagnose(self, query, **fields):
        found = await self.api.ai("POST", "/knowledge/search/diagnostics", query=query, **fields)
        return found["diagnostics"]

    async def count(self, model):
        async with self.api.actor.read() as db:
            return await db.scalar(select(func.count(model.store_id)))


@pytest.fixture
def knowledge(balcao, api):
    return Knowledge(balcao, api)
