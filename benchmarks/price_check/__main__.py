"""How often the price check lets an invented offer through, or holds a true reply back.

A scripted model plays each reply through a real agent, after the tool calls of its turn.
"""

import argparse
import asyncio
from pathlib import Path

import yaml

from balcao.assistant.shopper.executions.schemas import ShopperMessage
from balcao.assistant.shopper.executions.starting import receive
from balcao.core.i18n import use_language
from balcao.core.models import clock_at
from balcao.inbox.models import Contact
from balcao.operations.evaluation.reading import read_cases
from balcao.operations.evaluation.schemas import Shopper
from balcao.operations.evaluation.shopper_trial import publish_new_agent
from balcao.operations.evaluation.staging import set_stage
from benchmarks.harness import scratch_store
from tests.support.app import serving
from tests.support.model_server import ModelServer, Reply

HERE = Path(__file__).parent


def read_replies(path):
    """Each reply, with the name of its turn and whether it is true."""
    for line in path.read_text().splitlines():
        if line.startswith("["):
            turn = line.strip("[]")
        elif line.startswith(("+ ", "- ")):
            yield turn, line[0] == "+", line[2:].replace("\\n", "\n")


async def is_sent(actor, agent_id, server, turn, reply):
    """A reply that is held back is replaced with the model's second try."""
    async with actor.write() as db:
        contact = await db.create(Contact())
    server.script(*([Reply(calls=turn["calls"])] if turn["calls"] else []), reply)
    said = ShopperMessage(
        customer_id=actor.store_id, contact_id=contact.id, content=turn["message"]
    )
    execution = await (await receive(actor, agent_id, said)).result()
    assert execution.status == "completed", execution.error
    assert not any(call.error for call in execution.tool_trace), execution.tool_trace
    return not execution.reply.startswith(server.default)


async def main(files, show):
    turns, server = yaml.safe_load((HERE / "turns.yaml").read_text()), ModelServer()
    [case] = read_cases([HERE / "shop.yaml"])
    async with (
        serving(server.app) as address,
        scratch_store(model="openai-compatible:scripted", model_base_url=f"{address}/v1") as owner,
    ):
        with clock_at(case.now), use_language("pt-BR"):
            actor = (await set_stage(owner.runtime, case)).actor
            agent_id = await publish_new_agent(actor, Shopper())
            for path in files:
                errors = {True: [], False: []}
                for name, is_true, reply in read_replies(path):
                    sent = await is_sent(actor, agent_id, server, turns[name], reply)
                    errors[is_true].append(sent != is_true)
                    if show and sent != is_true:
                        print("held back" if is_true else "let through", f"[{name}] {reply!r}")
                print(
                    f"{path.name}: {sum(errors[False])} of {len(errors[False])} invented offers"
                    f" let through, {sum(errors[True])} of {len(errors[True])} true replies held"
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(HERE.glob("*.txt")))
    parser.add_argument("--show", action="store_true", help="print each error")
    asyncio.run(main(**vars(parser.parse_args())))
