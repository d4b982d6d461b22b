"""How long understanding a message takes on a large store, and the memory that it holds."""

import argparse
import asyncio
import time
import tracemalloc
from datetime import date
from itertools import product
from statistics import median, quantiles

from balcao.assistant.understanding.known_wordings import known_wordings
from balcao.assistant.understanding.merchant import reading as merchant
from balcao.assistant.understanding.names import NameCache, store_names
from balcao.assistant.understanding.shopper import reading as shopper
from balcao.commerce.schemas import ProductIn
from benchmarks.harness import scratch_store
from benchmarks.products import COLOURS, KINDS, SIZES, STYLES, put

TODAY = date(2026, 3, 11)
SYLLABLES = "ba ce di fo gu la me ni po ru sa te vi xo zu ra".split()  # noqa: SIM905
#: Made-up names, so that the store has as many different words as a real one.
NAMES = ["".join(parts) for parts in product(SYLLABLES, repeat=4)]
MERCHANT = [
    "qto vendi ontem?",
    "e só no pix?",
    "quantas saias pretas tenho em estoque?",
    "top 10 de dezembro comparado com novembro",
    "aumenta 8% na Marca7 e termina em ,90",
    "10% off nas jaquetas de couro até domingo, menos Marca3",
    f"qual o preço do vestdo {NAMES[20_000]}?",
    f"estoque da calça {NAMES[40]}",
    "quanto vendi de bicicleta semana passada?",
    "nunca dar mais de 15% de desconto na Marca9",
    "tem pedido pago sem enviar há mais de 3 dias úteis?",
    "como anda a vida?",
]
SHOPPER = [
    "tem vestido de linho até 150 no G?",
    "e em azul?",
    "qto custa a sandlia preta no pix",
    "cadê meu pedido 10650",
    "quanto fica o frete pra Recife?",
    "vocês patrocinam eventos?",
]


def catalogue(size):
    return [
        ProductIn(
            id=str(n),
            sku=f"P-{n}",
            name=f"{KINDS[n // 4 % 10]} {NAMES[n // 4]} de {STYLES[n // 40 % 10]}",
            brand=f"Marca{n // 4 % 200}",
            group_id=str(n // 4),
            options={"Cor": COLOURS[n // 4 % 5], "Tamanho": SIZES[n % 4]},
            price_cents=10_000,
        )
        for n in range(size)
    ]


async def report(name, messages, understand):
    """In CPU time, which a busy machine does not stretch. The first round warms up."""
    times = []
    for _round in range(6):
        for at, text in enumerate(messages):
            started = time.process_time()
            await understand(text, messages[:at])
            times.append((time.process_time() - started) * 1000)
    times = times[len(messages) :]
    print(f"{name}: p50 {median(times):.1f}, p95 {quantiles(times, n=20)[-1]:.1f} CPU ms")


async def main(size):
    async with scratch_store() as actor:
        await put(actor, catalogue(size))
        started = time.process_time()
        await store_names(actor)
        print(f"{size:,} products. Reading the names: {time.process_time() - started:.1f} CPU s")
        await report(
            "Merchant",
            MERCHANT,
            lambda text, said: merchant.understand(actor, text, TODAY, merchant.Conversation(said)),
        )
        await report(
            "Shopper", SHOPPER, lambda text, said: shopper.understand(actor, text, TODAY, said)
        )
        tracemalloc.start()
        names = await NameCache(actor.runtime).current(actor)
        held = tracemalloc.get_traced_memory()[0]
        print(f"{len(names.words):,} words hold {held / 2**20:.0f} MB")
        known_wordings.cache_clear()
        for audience in ("merchant", "shopper"):
            known_wordings(audience)
        held = tracemalloc.get_traced_memory()[0] - held
        print(f"The known wordings hold {held / 2**20:.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, default=100_000)
    asyncio.run(main(parser.parse_args().products))
