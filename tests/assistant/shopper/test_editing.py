import re

from tests.support.agents import new_contact, publish_agent


async def test_a_published_version_stays_as_it_is_while_the_next_is_drafted(api):
    config = {"system_prompt": "Um", "debounce_ms": 300}
    first = await api.ai("POST", "/agents", name="Bia", config=config, expect=201)
    path = f"/agents/{first['agent_id']}"
    publication = {"version_id": first["version_id"], "expected_revision": "1"}
    assert (await api.ai("POST", f"{path}/publish", **publication))["number"] == 1

    await api.ai("PUT", path, name="Bia", config={"system_prompt": "Dois"}, expected_revision="1")
    second = await api.ai("PUT", path, name="Bia 2")
    stale = await api.ai("PUT", path, name="Outra", expected_revision="1", expect=409)
    assert stale["code"] == "revision_conflict"
    unseen = {"version_id": second["version_id"], "expected_revision": "2"}
    await api.ai("POST", f"{path}/publish", **unseen, expect=409)

    found = await api.ai("GET", path)
    assert found["agent"]["published_version_id"] == first["version_id"]
    assert [
        (v["number"], v["status"], v["config"]["system_prompt"]) for v in found["versions"]
    ] == [
        (2, "draft", "Dois"),
        (1, "published", "Um"),
    ]
    assert found["versions"][1]["config"]["debounce_ms"] == 300

    operation = await api.ai("POST", f"{path}/operation", paused=True, expected_revision="1")
    assert operation == {"revision": "2", "paused": True, "mode": "automatic"}
    await api.ai("POST", f"{path}/operation", paused=False, expected_revision="1", expect=409)

    listed = await api.call("GET", "/ai/agents", params={"customer_id": api.store_id})
    assert (listed["data"][0]["name"], listed["meta"]["total_count"]) == ("Bia 2", 1)
    await api.ai("DELETE", path, expect=204)
    assert await api.ai("GET", "/agents") == []


async def test_settings_past_their_limits_are_refused(api):
    deep = []
    for _ in range(100):
        deep = [deep]
    for config in ({"max_steps": 26}, {"surface": "admin"}, {"x": "a" * 60_000}, {"x": deep}):
        await api.ai("POST", "/agents", name="Bia", config=config, expect=422)
    assert await api.ai("GET", "/agents") == []


async def test_a_drafts_name_waits_for_publishing(api, model_server):
    clerk = await publish_agent(api)
    first = clerk.saved
    clerk.saved = await api.ai("PUT", f"/agents/{clerk.id}", name="Carla")

    async def name_used(ask):
        await ask("Quem é você?")
        return re.match(r"You are (\w+)", model_server.requests[-1].system)[1]

    assert (await name_used(clerk.say), await name_used(clerk.preview)) == ("Bia", "Carla")
    await clerk.publish()
    assert await name_used(clerk.say) == "Carla"
    clerk.saved = await api.ai("POST", f"/agents/{clerk.id}/restore", **first)
    assert (await name_used(clerk.say), await name_used(clerk.preview)) == ("Carla", "Bia")


async def test_botozaps_client_decides_duplicates_and_archives(api):
    skill = await api.ai("POST", "/skills", name="Trocas", body="Peça o pedido")
    clerk = await publish_agent(api, system_prompt="Um", skill_ids=[skill["id"]])
    path = f"/agents/{clerk.id}"
    await clerk.operate(mode="assisted")
    for decision, status in (("approve", "completed"), ("reject", "rejected")):
        deciding = f"/executions/{(await clerk.say('Oi'))['id']}/decision"
        await api.ai("POST", deciding, decision=decision, agent_id=skill["id"], expect=404)
        decided = await api.ai("POST", deciding, decision=decision, agent_id=clerk.id)
        assert decided["status"] == status

    read = await api.ai("GET", f"/skills/{skill['id']}")
    assert (read["skill"], read["versions"][0]["body"]) == (skill, read["body"])
    assert [usage["agent_id"] for usage in read["usages"]] == [clerk.id]
    assert {"id": "openai"} in (await api.ai("GET", "/providers"))["providers"]
    await api.ai("POST", "/knowledge", name="Guia", kind="document", text="Um texto", expect=201)

    copy = await api.ai("POST", f"{path}/duplicate", name="Cópia", expect=201)
    copied = await api.ai("GET", f"/agents/{copy['agent_id']}")
    config = copied["versions"][0]["config"]
    assert (config["system_prompt"], copied["agent"]["published_version_id"]) == ("Um", None)
    assert "provider" not in config and "model" not in config

    await api.ai("POST", f"{path}/archive", archived=True, expected_revision="1", expect=409)
    archived = await api.ai("POST", f"{path}/archive", archived=True, expected_revision="2")
    assert archived == {"id": clerk.id, "revision": "3", "archived": True}
    await clerk.say("Oi", contact_id=await new_contact(api), expect=409)
    await api.ai("POST", f"{path}/archive", archived=False, expected_revision="3")
    assert len(await api.ai("GET", "/agents")) == 2
