"""A refused request answers its documented code, and leaves every row and file as it was."""

import json
import uuid

import pytest
from sqlalchemy import select

from balcao.erasure.scan import store_tables
from tests.support.agents import end_conversation, publish_agent, reviewed_import
from tests.support.skills import SKILL, import_skill, zipped


@pytest.fixture
def refused(balcao, api):
    async def held():
        await balcao.settle()
        async with api.actor.read() as db:
            rows = {
                table.name: sorted(
                    map(repr, await db.execute(select(table).filter_by(store_id=db.store_id)))
                )
                for table in store_tables()
                if table.name not in ("tokens", "jobs")
            }
        return rows, await api.actor.files.keys()

    async def check(code, request):
        before = await held()
        assert (await request)["code"] == code
        assert await held() == before

    return check


async def test_a_stale_revision_changes_nothing(api, knowledge, model_server, refused):
    source, catalog = await knowledge.add(), await knowledge.catalog([{"id": "1", "name": "Mesa"}])
    skill = await api.ai("POST", "/skills", name="Tom", body="Seja breve.")
    active, archived = [await api.ai("POST", "/memory/entries", title=t, body=t) for t in "AB"]
    await api.ai("DELETE", f"/memory/entries/{archived['id']}", expected_revision="1")
    clerk = await publish_agent(api)
    conversation = (await clerk.say("Oi"))["conversation_id"]
    await end_conversation(api, conversation)
    await clerk.draft()
    model_server.script(json.dumps({"lessons": [{"type": "memory_entry", "content": "Tem Pix"}]}))
    [proposal] = await api.ai("POST", "/proposals/analyze", agent_id=clerk.id)
    products = {"kind": "products", "products": [{"id": "2", "name": "Sofá"}]}

    for method, path, fields in [
        ("PATCH", f"/knowledge/{source['id']}", {"text": "Novo"}),
        ("DELETE", f"/knowledge/{source['id']}", {}),
        ("POST", f"/knowledge/{source['id']}/reindex", {}),
        ("POST", "/knowledge/import", {"source_id": catalog["id"], "name": "Novo", **products}),
        ("PATCH", f"/knowledge/conversations/{conversation}/permission", {"allowed": True}),
        ("PUT", "/memory", {"content": "Novo"}),
        ("PATCH", "/memory", {"enabled": False}),
        ("PATCH", f"/memory/entries/{active['id']}", {"title": "Novo", "body": "Novo"}),
        ("DELETE", f"/memory/entries/{active['id']}", {}),
        ("POST", f"/memory/entries/{active['id']}/purge", {}),
        ("POST", f"/memory/entries/{archived['id']}/reactivate", {}),
        ("POST", f"/memory/entries/{proposal['memory_entry_id']}/approve", {}),
        ("PATCH", f"/proposals/{proposal['id']}", {"decision": "apply"}),
        ("PUT", f"/agents/{clerk.id}", {"name": "Novo"}),
        ("POST", f"/agents/{clerk.id}/publish", {"version_id": clerk.saved["version_id"]}),
        ("POST", f"/agents/{clerk.id}/operation", {"paused": True}),
        ("PATCH", f"/skills/{skill['id']}", {"body": "Novo"}),
        ("DELETE", f"/skills/{skill['id']}", {}),
    ]:
        request = api.ai(method, path, expected_revision="9", expect=409, **fields)
        await refused("revision_conflict", request)
    target = {"skill_id": skill["id"], "expected_revision": "9"}
    package = zipped({"SKILL.md": SKILL})
    await refused("revision_conflict", import_skill(api, package, expect=409, **target))


async def test_a_key_reused_with_other_data_changes_nothing(api, knowledge, refused):
    clerk, key = await publish_agent(api), str(uuid.uuid4())
    catalog = await knowledge.catalog([{"id": "1", "name": "Mesa"}])
    uses = [
        lambda text, **more: api.ai(
            "POST", "/memory/entries", title="Nota", body=text, operation_key=key, **more
        ),
        lambda text, **more: clerk.say(text, operation_key=key, **more),
        lambda text, **more: clerk.preview(text, operation_key=str(uuid.UUID(int=1)), **more),
        lambda text, **more: knowledge.event(
            catalog, event_key=key, upserts=[{"id": "1", "name": text}], **more
        ),
    ]
    for use in uses:
        await use("Cadeira")
        await refused("idempotency_conflict", use("Sofá", expect=409))


async def test_a_conversation_that_changed_or_was_not_reviewed_is_not_imported(api, refused):
    id = (await (await publish_agent(api)).say("Oi"))["conversation_id"]
    review = await reviewed_import(api, id)
    unreviewed = review | {"reviewed": False}
    await refused("invalid", api.ai("POST", "/knowledge/import", **unreviewed, expect=422))

    await api.call("PATCH", f"/conversations/{id}", json={"status": "active"})
    await api.call("POST", f"/conversations/{id}/messages", json={"content": "Mais uma coisa."})
    await end_conversation(api, id)
    request = api.ai("POST", "/knowledge/import", **review, expect=409)
    await refused("conversation_review_required", request)


async def test_a_zip_that_escapes_or_has_no_bound_changes_nothing(api, refused):
    for package in (
        zipped({"SKILL.md": SKILL, "../fora.md": "x"}),
        zipped({"SKILL.md": SKILL, "a.bin": bytes(21 * 2**20)}),
        bytes(5 * 2**20 + 1),
    ):
        await refused("invalid", import_skill(api, package, expect=422))


@pytest.mark.only("sqlite")
async def test_input_past_a_limit_changes_nothing(api, knowledge, refused):
    source, item = await knowledge.add(), {"id": "1", "name": "Mesa"}
    catalog = await knowledge.catalog([item])
    for fields in ({"name": "a" * 121}, {"name": ""}, {"text": "a" * 500_001}, {"text": ""}):
        await refused("invalid", knowledge.change("PATCH", source, expect=422, **fields))
    for fields in (
        {"products": []},
        {"products": [item, item]},
        {"products": [item | {"id": str(n)} for n in range(1001)]},
        {"products": [item], "source_id": catalog["id"]},
        {"products": [item], "expected_revision": "1"},
    ):
        fields = {"kind": "products", "name": "Catálogo", **fields}
        await refused("invalid", api.ai("POST", "/knowledge/import", **fields, expect=422))

    clerk = await publish_agent(api)
    await clerk.operate(paused=True)
    for _ in range(25):
        id = (await clerk.say("a" * 20_000))["conversation_id"]
    review = await reviewed_import(api, id)
    await api.call("PATCH", f"/conversations/{id}", json={"status": "active"})
    await clerk.say("a")
    await end_conversation(api, id)
    await refused("invalid", api.ai("GET", f"/knowledge/conversations/{id}/preview", expect=422))
    await refused("invalid", api.ai("POST", "/knowledge/import", **review, expect=422))
