"""Checkpoints, and what erasure does to them and to traces."""

import asyncio
import json

import pytest
from sqlalchemy import select

from balcao.assistant.engine import compaction
from balcao.assistant.engine.history import HISTORY_CHARS
from balcao.assistant.engine.models import Checkpoint
from tests.support.memories import MEMORIES, remember
from tests.support.model_server import Reply

MARKER = "zqxmarcador7"


@pytest.fixture(autouse=True)
def short_threads(monkeypatch):
    monkeypatch.setattr(compaction, "LONG_MESSAGES", 6)
    monkeypatch.setattr(compaction, "KEPT_MESSAGES", 2)


def notes(summary, **fields):
    return f"```json\n{json.dumps({'rolling_summary': summary, **fields})}\n```"


async def checkpoints(api):
    async with api.actor.read() as db:
        return list(await db.scalars(select(Checkpoint).order_by(Checkpoint.through_position)))


async def talk(balcao, chat, *texts):
    replies = []
    for text in texts:
        replies.append(await chat.say(text))
        await balcao.settle()
    return replies


async def test_summaries_stand_for_old_messages_until_those_are_truncated(
    balcao, api, chat, model_server
):
    model_server.script(
        "a", "b", "c", notes("Resumo um", evidence=[3, 99]), "d", "e", "Resumo dois"
    )
    replies = await talk(balcao, chat, *(f"pergunta {n}" for n in range(1, 7)))

    first, second = await checkpoints(api)
    assert (first.message_count, second.message_count) == (4, 8)
    assert first.summary["evidence"] == [replies[1]["user_message_id"]]
    assert "Resumo um" in model_server.requests[-2].text
    asked = model_server.requests[-1]
    assert "Resumo dois" in asked.system and "Resumo um" not in asked.text
    assert asked.said_by("user") == ["pergunta 5", "pergunta 6"]
    assert len(await chat.messages()) == 12

    await chat.truncate(replies[3]["message_id"])
    await chat.say("outra")
    asked = next(r for r in model_server.requests if r.said_by("user")[-1] == "outra")
    assert "Resumo um" in asked.system and "Resumo dois" not in asked.text
    assert asked.said_by("user") == ["pergunta 3", "pergunta 4", "outra"]


async def test_a_summary_written_during_a_truncation_is_dropped(balcao, api, chat, model_server):
    model_server.script("a", "b", "c", slow := Reply(notes("Resumo"), pause_after=0))
    replies = [await chat.say(text) for text in "123"]
    await slow.paused.wait()

    await chat.truncate(replies[1]["user_message_id"])
    slow.release()
    await balcao.settle()

    assert await checkpoints(api) == []


async def test_the_prompt_is_bounded_even_when_no_summary_can_be_had(balcao, chat, model_server):
    model_server.default = lambda asked: "Certo." if asked.tools else Reply(status=400)

    await talk(balcao, chat, *(f"{n} " + "x" * 25_000 for n in range(5)))

    asked = [request for request in model_server.requests if request.tools][-1]
    assert [text[0] for text in asked.said_by("user")] == ["2", "3", "4"]
    assert all(len(request.text) < 2 * HISTORY_CHARS for request in model_server.requests)


async def test_an_erased_memory_leaves_traces_and_summaries(
    balcao, api, chat, model_server, leftovers
):
    memory = await remember(api, f"O fornecedor é {MARKER}")
    search = Reply(
        calls=[
            ("find_offers", {"kind": "coupon", "text": MARKER}),
            ("find_products", {"text": MARKER}),
        ]
    )
    model_server.script(search, "a", "b", "c", notes(f"Falou-se de {MARKER}"))
    await talk(balcao, chat, "1", "2", "3")
    assert MARKER in json.dumps(await chat.messages()) and await leftovers(MARKER)
    model_server.script(search, slow := Reply("d", pause_after=0))
    in_flight = asyncio.create_task(chat.say("4"))
    await slow.paused.wait()

    await api.call("DELETE", f"{MEMORIES}/{memory['id']}", params={"hard": True})
    slow.release()

    assert MARKER not in json.dumps(await in_flight)
    call, refused = (await chat.messages())[1]["metadata"]["tool_calls"]
    assert (call["name"], call["args"], call["result"]) == ("find_offers", {}, "Memória excluída")
    assert (refused["args"], refused["error"]) == ({}, "Memória excluída")
    await talk(balcao, chat, "5")
    assert MARKER not in model_server.requests[-1].text
    assert await leftovers(MARKER) == set()
