import uuid

from balcao.assistant.shopper.editing.usages import affected_by_memory, affected_by_source
from tests.support.agents import publish_agent


async def test_what_a_published_version_uses_cannot_be_deleted(api, knowledge):
    source = await knowledge.add()
    skill = await api.ai("POST", "/skills", name="Tom", body="Seja breve.")
    config = {"knowledge_source_ids": [source["id"]], "skill_ids": [skill["id"]]}
    config["tool_ids"] = ["knowledge.search"]
    clerk = await publish_agent(api, **config)
    first = clerk.saved
    await clerk.draft(**config)
    paused = await publish_agent(api, **config)
    await paused.operate(paused=True)

    usages = (await api.ai("GET", f"/knowledge/{source['id']}"))["usages"]
    assert [(use["agent_id"], use["number"], use["status"]) for use in usages] == [
        (clerk.id, 1, "published"),
        (clerk.id, 2, "draft"),
        (paused.id, 1, "published"),
    ]
    async with api.actor.read() as db:
        affected = await affected_by_source(db, uuid.UUID(source["id"]))
        assert [str(use.agent_id) for use in affected] == [clerk.id]
        assert await affected_by_memory(db) == affected

    remove_skill = {"method": "DELETE", "path": f"/skills/{skill['id']}", "expected_revision": "1"}
    assert (await knowledge.change("DELETE", source, expect=409))["code"] == "in_use"
    assert (await api.ai(**remove_skill, expect=409))["code"] == "in_use"

    await clerk.draft()
    await clerk.publish()
    await api.ai("DELETE", f"/agents/{paused.id}")
    await knowledge.change("DELETE", source, expect=204)
    await api.ai(**remove_skill, expect=204)
    clerk.saved = first
    refused = await clerk.publish(expect=422)
    assert set(refused["missing_ids"]) == {source["id"], skill["id"]}


async def test_coverage_names_what_is_not_ready(api, knowledge, settings):
    ready, inactive, stale = [await knowledge.add(name=name) for name in "ABC"]
    await knowledge.patch(inactive, active=False)
    settings.embedding = "byok"
    await knowledge.patch(stale, text="Outro texto")
    waiting = await knowledge.add(name="D")
    skill = await api.ai("POST", "/skills", name="Tom", body="Seja breve.")
    stage = (await api.call("POST", "/contact-stages", json={"label": "Novo"}))["data"]
    unknown = str(uuid.uuid4())

    found = await api.ai(
        "POST",
        "/knowledge/coverage",
        knowledge_source_ids=[*(s["id"] for s in (ready, inactive, stale, waiting)), unknown],
        skill_ids=[skill["id"], unknown],
        allowed_stage_ids=[stage["id"], unknown],
        tool_ids=["crm.stages.write", "agenda.book"],
    )
    assert found["embedding_ready"] is False
    assert [(source["ready"], source["issue"]) for source in found["sources"]] == [
        (True, None),
        (False, "inactive"),
        (True, "reindexing"),
        (False, "not_indexed"),
        (False, "missing"),
    ]
    assert [skill["issue"] for skill in found["skills"]] == [None, "missing"]
    assert found["funnel"] == {
        "stages": [{"id": stage["id"], "label": "Novo", "position": 0, "allowed": True}],
        "allowed_count": 1,
        "total_count": 1,
        "can_move": True,
        "mute": False,
        "unknown_allowed_ids": [unknown],
    }
    issues = "\n".join(found["issues"])
    assert "busca no conhecimento está desligada" in issues and "agenda.book" in issues
    empty = await api.ai("POST", "/knowledge/coverage")
    assert (empty["issues"], empty["funnel"]["mute"]) == ([], True)
    await api.ai("POST", "/knowledge/coverage", skill_ids=[unknown] * 101, expect=422)
