import asyncio
import uuid

from balcao.memory import suggestions
from balcao.memory.business_schemas import Draft
from balcao.memory.suggestions import ChatOrigin
from tests.support.memories import MEMORIES, cap, remember

SUGGESTIONS = "/admin/intelligence/memory-suggestions"
SESSION = uuid.uuid4()


async def suggest(api, content="Regra", *, message_id=None, replaces_id=None, **fields):
    draft = Draft(kind="rule" if "structured" in fields else "fact", content=content, **fields)
    origin = ChatOrigin(api.actor.user.id, SESSION, message_id)
    async with api.actor.write() as db:
        return await suggestions.suggest(
            db, draft, None if draft.source == "ledger_derived" else origin, replaces_id=replaces_id
        )


async def decide(api, suggested, decision, expect=200):
    return await api.call("POST", f"{SUGGESTIONS}/{suggested.id}/{decision}", expect=expect)


async def waiting(api):
    return (await api.call("GET", SUGGESTIONS))["suggestions"]


async def active(api):
    return (await api.call("GET", MEMORIES, params={"status": "active"}))["memories"]


async def test_a_suggested_rule_is_saved_once_and_only_by_a_manager(api, member):
    old = await remember(api, structured=cap(20, brand="Nike"))
    asked = await suggest(member, "nunca mais de 15% na nike", structured=cap(15, brand="Nike"))
    private = await suggest(member, "Respostas curtas", scope="user")

    (shown,) = await waiting(api)
    assert "15%" in shown["read_back"] and shown["can_accept"]
    assert [each["id"] for each in shown["replaces"]] == [old["id"]]
    assert [each["can_accept"] for each in await waiting(member)] == [True, False]
    assert (await api.call("GET", MEMORIES))["total"] == 1
    await decide(member, asked, "accept", 403)
    await decide(api, private, "accept", 404)

    await asyncio.gather(*(decide(api, asked, "accept") for _ in range(5)))

    (memory,) = await active(api)
    assert (memory["id"], memory["surfaces"]) == (str(asked.id), ["admin"])
    assert memory["structured"] == cap(15, brand="Nike")
    await decide(api, asked, "reject", 409)


async def test_nothing_known_or_turned_down_is_suggested_unasked(api):
    fact = await remember(api, "Expedimos até as 15h.")
    assert await suggest(api, "a loja expedimos até 15h") == ("known", uuid.UUID(fact["id"]))
    assert (await suggest(api, "Expedimos até as 16h.")).outcome == "new"

    idea = await suggest(api, "Os preços terminam em 90.", source="vi_suggested")
    assert await suggest(api, "Preços terminam em 90") == ("waiting", idea.id)
    await decide(api, idea, "reject")
    await decide(api, idea, "accept", 409)
    assert (await suggest(api, "preço termina em 90", source="vi_suggested")).outcome == "declined"
    assert (await suggest(api, "Os preços terminam em 90.")).outcome == "new"

    derived = await suggest(api, structured=cap(10), source="ledger_derived")
    assert await suggest(api, structured=cap(12), source="ledger_derived") == (
        "waiting",
        derived.id,
    )
    await decide(api, derived, "accept")
    await api.call("DELETE", f"{MEMORIES}/{derived.id}?hard=true")
    assert (await suggest(api, structured=cap(12), source="ledger_derived")).outcome == "declined"


async def test_truncating_its_message_withdraws_a_suggestion(api):
    first, second = uuid.uuid4(), uuid.uuid4()
    kept = await suggest(api, "Abrimos aos sábados.", message_id=first)
    gone = await suggest(api, "Fechamos no Natal.", message_id=second)

    async with api.actor.write() as db:
        await suggestions.withdraw(db, SESSION, [second])

    await decide(api, gone, "accept", 409)
    shown = await api.call("GET", f"{SUGGESTIONS}/{gone.id}")
    assert (shown["status"], shown["content"]) == ("withdrawn", "")
    assert [each["id"] for each in await waiting(api)] == [str(kept.id)]


async def test_changing_or_forgetting_a_memory_waits_for_a_person_too(api):
    old = uuid.UUID((await remember(api, "Expedimos até as 15h."))["id"])
    edit = await suggest(api, "Expedimos até as 16h.", replaces_id=old)
    await decide(api, edit, "accept")
    async with api.actor.write() as db:
        forget = await suggestions.suggest_forgetting(db, edit.id, ChatOrigin(api.actor.user.id))

    assert [each["content"] for each in await active(api)] == ["Expedimos até as 16h."]
    assert (await waiting(api))[0]["read_back"] == "Arquivar esta memória: Expedimos até as 16h."

    await decide(api, forget, "accept")
    assert await active(api) == []


async def test_erasure_reaches_suggestions_and_old_versions(api, member, leftovers):
    accepted = await suggest(api, "O fornecedor é zqxmarker7.")
    await decide(api, accepted, "accept")
    await suggest(api, "O fornecedor não é zqxmarker7.", replaces_id=accepted.id)
    rejected = await suggest(api, "A senha do cofre é zqxmarker7.")
    await decide(api, rejected, "reject")
    first = await api.ai("PUT", "/memory", expected_revision="0", content="zqxmarker7")
    version = f"/memory/versions/{first['version_id']}"
    await api.ai("DELETE", version, expect=409)
    await api.ai("PUT", "/memory", expected_revision="1", content="Outro")
    await member.ai("DELETE", version, expect=403)
    await api.call("DELETE", f"{SUGGESTIONS}/{accepted.id}", expect=409)
    assert await leftovers("zqxmarker7")

    await api.call("DELETE", f"{MEMORIES}/{accepted.id}?hard=true")
    await api.call("DELETE", f"{SUGGESTIONS}/{rejected.id}")
    await api.ai("DELETE", version)

    assert await leftovers("zqxmarker7") == set()
    assert await waiting(api) == []
