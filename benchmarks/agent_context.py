"""How the cost of building an agent's context grows with its memory and its conversation.

python -m benchmarks.agent_context [--entries 10000] [--messages 5000]
"""

import argparse
import asyncio
import uuid
from datetime import timedelta
from itertools import cycle

from balcao.accounts.stores import create_store
from balcao.assistant.engine.history import prompt_history
from balcao.assistant.shopper.editing.schemas import AgentDraft
from balcao.assistant.shopper.editing.versions import create_agent
from balcao.assistant.shopper.models import Execution
from balcao.assistant.shopper.turns.answer import set_up_live
from balcao.core.models import now
from balcao.inbox.models import Contact, Conversation, Message
from balcao.memory.lookup import postings
from balcao.memory.models import Entry, EntryTerm
from benchmarks.harness import scratch_store, side_by_side
from benchmarks.memory import sentence

QUESTIONS = 10


async def add_entries(db, count, contact_id):
    """One in ten is about the contact."""
    fixed = {"title": "Nota", "source": "manual", "provenance": {}, "status": "active"}
    rows = [
        {"id": uuid.uuid4(), "created_at": now(), "body": sentence(15), **fixed}
        | {"contact_id": None if number % 10 else contact_id}
        for number in range(count)
    ]
    await db.insert_many(Entry, rows)
    await db.insert_many(EntryTerm, [each for row in rows for each in postings(Entry(**row))])


async def add_messages(db, count, conversation_id, questions):
    """With no checkpoint, which is the most that a prompt can hold. Gives the last questions."""
    rows = [
        {
            "id": uuid.uuid4(),
            "created_at": now() + timedelta(microseconds=position),
            "conversation_id": conversation_id,
            "position": position,
            "author": "contact" if position % 2 else "agent",
            "body": sentence(20),
        }
        for position in range(1, count + 1)
    ]
    asked = [row for row in rows if row["author"] == "contact"][-len(questions) :]
    for row, question in zip(asked, questions, strict=True):
        row["body"] = question
    await db.insert_many(Message, rows)
    return [row["id"] for row in asked]


async def context_builder(actor, entries, messages, questions):
    async with actor.write() as db:
        draft = AgentDraft(customer_id=actor.store_id, name="Agente")
        version = await create_agent(db, draft, user_id=actor.user.id)
        contact = await db.create(Contact())
        conversation = await db.create(Conversation(contact=contact, agent_id=version.agent_id))
        await add_entries(db, entries, contact.id)
        asked = cycle(await add_messages(db, messages, conversation.id, questions))
    turn = {"agent_id": version.agent_id, "version_id": version.id}

    async def build():
        execution = Execution(**turn, conversation_id=conversation.id, message_id=next(asked))
        async with actor.read() as db:
            setup = await set_up_live(actor, db, execution, contact)
        return len(setup.instructions) + sum(
            len(m.text) for m in prompt_history(setup.context.history)
        )

    return build


async def main(entries, messages, runs):
    questions = [sentence(10) for _ in range(QUESTIONS)]
    async with scratch_store() as actor:
        small = await context_builder(actor, 100, 50, questions)
        other = await create_store(actor.runtime, "Large")
        large = await context_builder(other, entries, messages, questions)
        small_ms, large_ms = await side_by_side(small, large, runs=runs)
        print(f"100 entries, 50 messages: {small_ms:.1f} ms, {await small()} characters")
        print(
            f"{entries} entries, {messages} messages: {large_ms:.1f} ms, {await large()} characters"
        )
        print(f"ratio: {large_ms / small_ms:.2f} (target: at most 2)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=10_000)
    parser.add_argument("--messages", type=int, default=5000)
    parser.add_argument("--runs", type=int, default=100)
    asyncio.run(main(**vars(parser.parse_args())))
