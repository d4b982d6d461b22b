"""A receipt lists every message that an erased subject reached, and can erase them."""

import asyncio
import random

from tests.support.agents import new_contact, publish_agent
from tests.support.chat import Chat
from tests.support.console import words
from tests.support.every_table import rows_of_store
from tests.support.memories import MEMORIES, remember
from tests.support.model_server import Reply

MARKER = "zqxmarker7"


async def receipt_of(api, subject_id):
    return (await api.ai("GET", "/erasures", subject_id=subject_id))[0]


async def listed(api, receipt):
    found = await api.ai("GET", f"/erasures/{receipt['id']}/messages", per_page=100)
    return {message["id"]: message["reason"] for message in found}


async def erase_listed(api, receipt, **choice):
    return await api.ai("POST", f"/erasures/{receipt['id']}/messages/erase", **choice)


async def test_a_quotation_of_an_earlier_wording_is_linked_and_erased_in_one_step(
    api, chat, console, knowledge, leftovers
):
    filler = "\n\n".join(f"O armário número {n} guarda caixas vazias." for n in range(200))
    source = await knowledge.add(f"{filler}\n\n# Desistência\n\nPara desistir, diga {MARKER}.")
    await chat.say("Oi")
    reply = await chat.say("Como faço para desistir?")
    assert MARKER in reply["content"]
    await knowledge.patch(source, text="Este manual foi reescrito do começo ao fim.")
    await knowledge.change("DELETE", source)

    receipt = await receipt_of(api, source["id"])
    assert await listed(api, receipt) == {reply["message_id"]: "repeats"}
    assert (receipt["remaining"], receipt["messages_remaining"]) == ({"chat_messages": 1}, 1)
    path = f"/memory/receipts/{receipt['id']}"
    link = f"{path}/messages/{reply['message_id']}"
    page = await console.open(path)
    assert link in page.text and "nenhuma cópia" not in words(page) and MARKER not in page.text
    assert MARKER in words(await console.open(link))

    assert "nenhuma cópia" in words(await console.submit(f"{path}/erase"))
    assert await leftovers(MARKER) == set()
    said = [message["content"] for message in await chat.messages()]
    assert said[2:] == ["Como faço para desistir?", "Mensagem excluída"]
    assert (await receipt_of(api, source["id"]))["cleaned"]["chat_messages"] == 1


async def test_a_contacts_retyped_identifiers_are_found_in_every_users_chat(
    api, member, chat, console, leftovers
):
    clerk = await publish_agent(api)
    await clerk.say(f"Meu CPF é 529.982.247-25 e meu e-mail é {MARKER}@exemplo.com")
    contact = f"/contacts/{clerk.contact_id}"
    await api.call("PATCH", contact, json={"profile_name": "M."})
    theirs = await Chat.open(member)
    own = [await chat.say(text) for text in ("quem é 52998224725?", "e a marina prado?", "Oi")]
    other = await theirs.say(f"pedidos de {MARKER.upper()}@exemplo.com")
    await api.call("DELETE", contact)

    receipt = await receipt_of(api, clerk.contact_id)
    typed = {each["user_message_id"] for each in (*own[:2], other)}
    assert (await listed(api, receipt)).keys() == typed
    page = await console.open(f"/memory/receipts/{receipt['id']}")
    assert "Conversa privada de" in words(page) and other["user_message_id"] in page.text

    await erase_listed(member, receipt)
    assert len(await listed(api, receipt)) == 2 and await leftovers(MARKER) == set()
    await erase_listed(api, receipt, message_ids=[own[1]["user_message_id"]])
    assert list(await listed(api, receipt)) == [own[0]["user_message_id"]]
    assert (await erase_listed(api, receipt))["remaining"] == {}
    assert await leftovers("52998224725") == set()


async def test_replies_in_other_words_are_listed_even_one_that_was_being_written(
    api, chat, model_server
):
    memory = await remember(api, "A chave reserva fica com a síndica.")
    held = Reply("Fale com ela.", pause_after=0)
    model_server.script("Peça a quem administra o prédio.", held)
    earlier = await chat.say("Fiquei trancado.")
    turn = asyncio.create_task(chat.say("E agora?"))
    await held.paused.wait()
    await api.call("DELETE", f"{MEMORIES}/{memory['id']}?hard=true")
    held.release()
    late = await turn

    receipt = await receipt_of(api, memory["id"])
    reasons = {earlier["message_id"]: "exposed", late["message_id"]: "read"}
    assert await listed(api, receipt) == reasons
    assert (receipt["messages_remaining"], receipt["messages_exposed"]) == (1, 1)
    assert (await erase_listed(api, receipt))["messages_exposed"] == 1
    assert (await erase_listed(api, receipt, exposed=True))["messages_exposed"] == 0


async def test_a_reply_that_is_stopped_after_the_erasure_is_listed(
    api, chat, console, model_server
):
    memory = await remember(api, "A chave reserva fica com a síndica.")
    held = Reply("Fale com a síndica do prédio.", pause_after=4)
    model_server.script(held)
    turn = asyncio.create_task(chat.say("Fiquei trancado.", expect=409))
    await held.paused.wait()
    await api.call("DELETE", f"{MEMORIES}/{memory['id']}?hard=true")
    await console.submit(f"/chat/{chat.id}/stop", expect=204)
    await turn

    _question, stopped = await chat.messages()
    assert await listed(api, await receipt_of(api, memory["id"])) == {stopped["id"]: "read"}


async def test_readers_are_listed_though_the_server_stopped_before_the_scan(
    balcao, api, chat, console, knowledge, leftovers, monkeypatch
):
    async def never_run(*_arguments):
        pass

    source = await knowledge.add(f"# Desistência\n\nPara desistir, diga {MARKER}.")
    reply = await chat.say("Como faço para desistir?")
    monkeypatch.setattr("balcao.erasure.service.search", never_run)
    await knowledge.change("DELETE", source)
    await balcao.run_delayed_jobs("erasure.finish")

    receipt = await receipt_of(api, source["id"])
    assert receipt["remaining"] is None
    assert await listed(api, receipt) == {reply["message_id"]: "read"}
    path = f"/memory/receipts/{receipt['id']}"
    assert "interrompida" in words(await console.open(path))
    await console.submit(f"{path}/erase")
    assert await leftovers(MARKER) == set()


class Walk:
    """Random edits, quotations and erasures. Each wording of a subject has a marker of its own."""

    def __init__(self, seed, api, knowledge, model, clerk):
        self.chance = random.Random(seed)
        self.api, self.knowledge, self.model, self.clerk = api, knowledge, model, clerk
        self.subjects, self.chat = [], None

    def reword(self, subject):
        """The marker is plain letters, so that nothing about its shape gives it away."""
        made_up = ["".join(self.chance.choices("bcdfgjkpqvxz", k=7)) for _ in range(5)]
        subject["markers"].append(made_up[0])
        subject["text"] = "O cofre {1} {2} abre com {0} {3} depois de {4}.".format(*made_up)
        return subject["text"]

    async def create(self, kind):
        subject = {"kind": kind, "markers": []}
        text = self.reword(subject)
        if kind == "source":
            made = await self.knowledge.add(text, name="Manual")
        elif kind == "entry":
            made = await self.api.ai("POST", "/memory/entries", title="Cofre", body=text)
        else:
            made = await remember(self.api, text)
        self.subjects.append(subject | {"id": made["id"]})

    async def edit(self, subject):
        text, id = self.reword(subject), subject["id"]
        if subject["kind"] == "source":
            await self.knowledge.patch(subject, text=text)
        elif subject["kind"] == "entry":
            at = {"expected_revision": str(len(subject["markers"]) - 1)}
            await self.api.ai("PATCH", f"/memory/entries/{id}", title="Cofre", body=text, **at)
        else:
            await self.api.call("PATCH", f"{MEMORIES}/{id}", json={"content": text})

    async def retype(self, subject):
        """A person pastes most of it, in a chat, a conversation or a note."""
        text = self.chance.choice([str.upper, str])(subject["text"].partition(" ")[2])
        place = self.chance.choice(["chat", "conversation", "note"])
        if place == "note":
            await remember(self.api, f"Lembrete: {text}", scope="user")
            return
        self.model.script("Certo.")
        await (await self.somewhere(place))(f"Veja isto: {text}")

    async def paraphrase(self, subject):
        """A model reads it and gives its marker in other words, and then again from its history."""
        marker = subject["markers"][-1]
        say = await self.somewhere("conversation" if subject["kind"] == "entry" else "chat")
        tool = {"source": "knowledge_search", "entry": "memory_read"}.get(subject["kind"])
        if tool:
            self.model.script(Reply(calls=[(tool, {"query": subject["text"]})]))
        self.model.script(f"Tente {marker}.", f"Eu disse {marker}.")
        await say("Como abro?")
        request = self.model.requests[-1]
        assert marker in (request.tool_results[-1] if tool else request.system)
        await say("Pode repetir?")

    async def somewhere(self, place):
        if self.chat is None or self.chance.random() < 0.5:
            self.chat, self.clerk.contact_id = (
                await Chat.open(self.api),
                await new_contact(self.api),
            )
        return self.chat.say if place == "chat" else self.clerk.say

    async def erase(self, subject):
        self.subjects.remove(subject)
        id = subject["id"]
        if subject["kind"] == "source":
            await self.knowledge.change("DELETE", subject)
        elif subject["kind"] == "entry":
            at = str(len(subject["markers"]))
            await self.api.ai("POST", f"/memory/entries/{id}/purge", expected_revision=at)
        else:
            await self.api.call("DELETE", f"{MEMORIES}/{id}?hard=true")
        receipt = await receipt_of(self.api, id)
        messages = await listed(self.api, receipt)
        for table, rows in (await self.holding(subject)).items():
            if table.endswith("messages"):
                assert {str(row["id"]) for row in rows} <= messages.keys()
            else:
                assert len(rows) <= receipt["remaining"].get(table, 0), table
        if self.chance.random() < 0.5:
            await erase_listed(self.api, receipt, exposed=True)
            assert (await self.holding(subject)).keys() <= {"business_memories"}

    async def holding(self, subject):
        tables = await rows_of_store(self.api.actor.runtime, self.api.actor.store_id)
        found = {
            table: [row for row in rows if any(m in str(row).lower() for m in subject["markers"])]
            for table, rows in tables.items()
        }
        return {table: rows for table, rows in found.items() if rows}


async def test_no_marker_is_ever_left_in_a_place_that_the_receipt_does_not_list(
    api, knowledge, model_server
):
    await model_server.bind(api, "embedding")
    clerk = await publish_agent(api, tool_ids=["memory.read"])
    walk = Walk(2, api, knowledge, model_server, clerk)
    for kind in ("source", "entry", "business_memory"):
        await walk.create(kind)
    steps = [walk.edit, walk.retype, walk.paraphrase] * 3 + [walk.erase]
    for _ in range(30):
        step, subject = walk.chance.choice(steps), walk.chance.choice(walk.subjects)
        await step(subject)
        if step == walk.erase:
            await walk.create(subject["kind"])
    for subject in list(walk.subjects):
        await walk.erase(subject)
