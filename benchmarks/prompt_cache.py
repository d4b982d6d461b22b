"""What the input of a merchant's ten-turn chat is billed, with and without the providers' caches.

    python -m benchmarks.prompt_cache [--src FOLDER]

The chat runs on the demo store, and each turn calls one tool. With --src, the server is the one in
that source folder, such as an earlier release's.
"""

import argparse
import asyncio
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx2

from balcao.llm.suggested import SUGGESTED
from tests.llm.smollm import count_tokens
from tests.support.app import serving
from tests.support.caching_server import Bill, CachingServer
from tests.support.programs import eventually, free_port, running

TURNS = [
    ("quanto vendi hoje?", "sales_report", {"period": "today"}),
    ("e ontem?", "sales_report", {"period": "yesterday"}),
    (
        "mais vendidos do mês passado",
        "sales_report",
        {"period": "last_month", "group_by": "product"},
    ),
    ("tem pedido parado?", "find_orders", {"unshipped_over_business_days": 2}),
    ("o que vai acabar essa semana?", "find_products", {"runs_out_within_days": 7}),
    ("vendo algo abaixo do custo?", "find_products", {"margin_below_pct": 0}),
    ("quais cupons existem?", "find_offers", {"kind": "coupon"}),
    ("qual é o prazo de troca?", "knowledge_search", {"query": "prazo de troca"}),
    ("e os últimos 7 dias?", "sales_report", {"period": "last_7_days"}),
    ("me dá um resumo da loja", "store_overview", {}),
]
ANSWER = (
    "Foram **R$ 4.312,50** em 23 pedidos no período, sem contar os cancelados. Três deles ainda "
    "aguardam pagamento, e o produto que mais saiu foi o tênis de corrida."
)


async def chat(server, env, log):
    command, port = [sys.executable, "-m", "balcao"], free_port()
    with running([*command, "serve", "--demo", "--port", str(port)], port=port, log=log, env=env):
        await eventually(lambda: "is ready" in log.read_text())
        create = [*command, "token", "create", "--user", "a@example.com", "--role", "admin"]
        made = await asyncio.to_thread(subprocess.check_output, [*create, "--json"], env=env)
        async with httpx2.AsyncClient(
            base_url=f"http://127.0.0.1:{port}/api/v1/admin/intelligence",
            headers={"Authorization": f"Bearer {json.loads(made)['token']}"},
            timeout=120,
        ) as api:
            path = f"/sessions/{(await api.post('/sessions')).json()['id']}/messages"
            for question, *call in TURNS:
                server.steps += [call, ANSWER]
                (await api.post(path, json={"content": question})).raise_for_status()


async def measure(provider, src):
    def a_minute_later(text):
        """As though each turn came a minute after the one before."""
        return re.sub(r"(date and time: .* \d\d):\d\d", rf"\1:{len(server.bills) // 2:02}", text)

    server = CachingServer(count_tokens, a_minute_later)
    with tempfile.TemporaryDirectory() as folder:
        async with serving(server.app) as address:
            env = os.environ | {
                "BALCAO_DATA_DIR": folder,
                "BALCAO_RERANKER": "none",
                "BALCAO_MODEL": f"{provider}:{SUGGESTED[provider]}",
                "BALCAO_MODEL_BASE_URL": address,
                "BALCAO_MODEL_API_KEY": "unused",
            }
            await chat(server, env | ({"PYTHONPATH": src} if src else {}), Path(folder, "log"))
    total = Bill(*map(sum, zip(*(vars(bill).values() for bill in server.bills), strict=True)))
    shares = (
        f"{total.billed(read):.0f} ({total.billed(read) / total.tokens:.1%})"
        for read in (0.1, 0.05)
    )
    print(
        f"{provider:10}{server.bills[0].tokens:>14}{total.tokens:>10}",
        *(f"{s:>18}" for s in shares),
    )


async def main(src):
    print(f"{'':10}{'first request':>14}{'uncached':>10}{'reads at 0.1':>19}{'reads at 0.05':>19}")
    for provider in ("anthropic", "openai"):
        await measure(provider, src)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--src")
    asyncio.run(main(parser.parse_args().src))
