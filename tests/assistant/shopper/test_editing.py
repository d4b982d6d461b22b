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
