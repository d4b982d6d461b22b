"""The main features through MCP, the widget and the command, in a store and one ten times its size.

The usual store has 2,000 products, 5,000 orders in the last year and 200 widget visitors. MCP and
the widget are timed by this process's CPU on SQLite, and by the clock on PostgreSQL.
"""

import asyncio
import secrets
import time
from datetime import timedelta
from functools import partial
from uuid import UUID, uuid4

from balcao.core.models import now
from balcao.inbox.models import Contact, Conversation, Message
from benchmarks.harness import side_by_side
from benchmarks.installation import (
    PRODUCTS,
    catalogue,
    command,
    environment_of,
    import_file,
    orders,
    parser_for,
    scratch_installation,
)
from tests.support.agents import publish_agent

SHOP = "https://loja.example"
ORDERS, VISITORS, YEAR = 5_000, 200, timedelta(days=365)
TOOLS = {
    "store_overview": {},
    "briefing": {},
    "sales_report": {"period": "last_month", "group_by": "product"},
    "find_products": {"text": "produto 12"},
    "find_orders": {"number": "1500"},
    "shopper_report": {"period": "this_month"},
    "propose_prices": {"select": {"skus": ["S12"]}, "percent": -5},
    "list_memories": {},
}
QUESTIONS = ("oi", "quanto custa o produto 12?", "cadê meu pedido 1500?")


async def add_visitors(actor, agent_id, count):
    ids = [uuid4() for _ in range(count)]
    talk = {"agent_id": agent_id, "message_count": 1, "last_message_at": now()}
    said = {"position": 1, "channel": "widget", "author": "contact", "status": "received"}
    async with actor.write() as db:
        await db.insert_many(Contact, ({"id": id} for id in ids))
        await db.insert_many(Conversation, (talk | {"id": id, "contact_id": id} for id in ids))
        await db.insert_many(Message, (said | {"conversation_id": id, "body": "oi"} for id in ids))


class Shop:
    @classmethod
    async def open(cls, balcao, scale):
        shop = cls()
        shop.api = api = await balcao.new_store()
        shop.runtime, count = balcao.runtime, ORDERS * scale
        await import_file(api, catalogue(PRODUCTS * scale))
        await import_file(api, orders(count, now() - YEAR, YEAR / count))
        clerk = await publish_agent(api, tool_ids=["catalog.products.search", "orders.status"])
        key = await api.ai("POST", "/widget-keys", agent_id=clerk.id, origins=[SHOP])
        shop.key, shop.secret = key["key"], None
        await add_visitors(api.actor, UUID(clerk.id), VISITORS * scale)
        return shop

    async def mcp(self, method, **params):
        reply = await self.api.post(
            self.runtime.settings.url_for("/mcp"),
            json={"jsonrpc": "2.0", "id": 1, "method": method, "params": params},
            headers={"Accept": "application/json, text/event-stream"},
        )
        assert not reply.json()["result"].get("isError"), reply.text

    async def widget(self, path, question=None):
        """Each question comes from a new visitor, who stays within the widget's limits."""
        self.secret = secrets.token_hex(32) if question else self.secret
        reply = await self.api.request(
            "POST" if question else "GET",
            self.runtime.settings.url_for(path.format(key=self.key)),
            json=question and {"content": question},
            headers={"Origin": SHOP, "Authorization": f"Bearer {self.secret}"},
        )
        assert reply.is_success and (not question or "event: done" in reply.text), reply.text

    async def command(self, *arguments):
        env = environment_of(self.runtime)
        return (await command(env, *arguments, "--store", self.api.store_id))[0] * 1000


def calls():
    yield "MCP tools/list", partial(Shop.mcp, method="tools/list")
    for name, arguments in TOOLS.items():
        yield f"MCP {name}", partial(Shop.mcp, method="tools/call", name=name, arguments=arguments)
    for text in QUESTIONS:
        yield f"Widget: {text}", partial(Shop.widget, path="/widget/{key}/messages", question=text)
    for path in ("/widget/{key}", "/widget/{key}/messages"):
        yield f"GET {path}", partial(Shop.widget, path=path)


def show(label, usual, large):
    print(f"{label:44}{usual:9.0f}{large:9.0f}{large / usual:7.1f}", flush=True)


async def main(database, runs):
    clock = time.process_time if database == "sqlite" else time.perf_counter
    async with scratch_installation(database, embedding="byok") as balcao:
        shops = [await Shop.open(balcao, scale) for scale in (1, 10)]
        await balcao.settle()
        print(f"{'Milliseconds':44}{'usual':>9}{'large':>9}{'ratio':>7}")
        for label, call in calls():
            sides = (partial(call, shop) for shop in shops)
            show(label, *await side_by_side(*sides, runs=runs, clock=clock))
        (file := balcao.runtime.settings.data_dir / "a.csv").write_bytes(catalogue(10))
        for name, argument in (("ask", "quanto vendi no mês passado?"), ("import", file)):
            show(f"balcao {name}, CPU", *[await shop.command(name, argument) for shop in shops])


if __name__ == "__main__":
    parser = parser_for(__doc__)
    parser.add_argument("--runs", type=int, default=5, choices=range(1, 10))
    asyncio.run(main(**vars(parser.parse_args())))
