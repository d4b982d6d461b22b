import uuid

from tests.support.chat import SESSIONS, Chat


async def test_a_session_is_named_listed_renamed_and_deleted(api):
    named = await api.call("POST", SESSIONS, json={"title": "Black Friday"}, expect=201)
    chat = await Chat.open(api)
    await chat.say("  Qual o prazo\nde troca?")

    listed = await api.call("GET", SESSIONS)
    assert [s["title"] for s in listed["sessions"]] == ["Qual o prazo de troca?", "Black Friday"]
    page = await api.call("GET", SESSIONS, params={"limit": 1, "offset": 1})
    assert (page["sessions"], page["total"]) == ([named], 2)

    await api.call("PATCH", chat.path, json={"title": "Trocas"})
    await api.call("PATCH", chat.path, json={"title": " "}, expect=400)
    found = await api.call("GET", chat.path)
    assert (found["title"], found["busy"]) == ("Trocas", False)

    assert await api.call("DELETE", chat.path) == {"ok": True}
    assert await api.call("GET", chat.path, expect=404) == {"error": "session not found"}


async def test_a_session_is_private_to_its_user(chat, member, stranger):
    reply = await chat.say("oi")
    body = {"title": "x", "content": "x", "from_message_id": reply["user_message_id"]}
    routes = [("GET", ""), ("PATCH", ""), ("DELETE", ""), ("GET", "/messages")]
    routes += [("POST", "/messages"), ("POST", "/truncate"), ("POST", "/bulk-continuation")]

    for other in (member, stranger):
        assert (await other.call("GET", SESSIONS))["sessions"] == []
        for method, tail in routes:
            refused = await other.call(method, chat.path + tail, json=body, expect=404)
            assert refused == {"error": "session not found"}
    assert len(await chat.messages()) == 2


async def test_messages_page_back_and_are_truncated(api, chat):
    for word in ("um", "dois", "três"):
        await chat.say(word)
    everything = await chat.messages(limit=9999)
    assert [m["role"] for m in everything] == ["user", "assistant"] * 3
    assert not {"tokens_input", "tokens_output", "cost_centavos"} & everything[1].keys()

    latest = await api.call("GET", f"{chat.path}/messages", params={"limit": 2})
    assert latest == {"messages": everything[4:], "total": 2, "has_more": True}
    assert await chat.messages(limit=3, before=everything[4]["id"]) == everything[1:4]

    elsewhere = await (await Chat.open(api)).say("outra")
    for unknown in (str(uuid.uuid4()), elsewhere["user_message_id"]):
        assert await chat.truncate(unknown) == {"ok": True}
    assert await chat.messages() == everything
    await chat.truncate(everything[2]["id"])
    assert await chat.messages() == everything[:2]


async def test_refusals_name_their_cause_and_save_nothing(api, chat, settings):
    messages = f"{chat.path}/messages"
    for body in ({}, {"content": " \n"}, {"content": None}):
        assert await api.call("POST", messages, json=body, expect=400) == {
            "error": "content required"
        }
    for bad in ({"content": 5}, {"content": "a\0"}, {"content": "x" * 32_001}, []):
        refused = await api.call("POST", messages, json=bad, expect=400)
        assert refused["error"] == "invalid request body"
    for image in (
        "https://example.com/a.png",
        "data:image/png;base64,AAAA",
        "data:image/png;base64,é",
    ):
        await chat.say("veja", page_image=image, expect=400)
    for body in ({}, {"from_message_id": ""}):
        assert await api.call("POST", f"{chat.path}/truncate", json=body, expect=400) == {
            "error": "from_message_id required"
        }
    await api.call("GET", f"{SESSIONS}/abc/messages", expect=400)
    await api.call("GET", messages, params={"before": str(uuid.uuid4())}, expect=404)

    settings.model = "none"
    assert await chat.say("oi", stream=True, expect=503) == {"error": "no AI provider configured"}
    await api.call("PATCH", f"/customers/{api.store_id}", json={"chat_enabled": False})
    assert (await chat.say("oi", expect=403))["error"].startswith("chat widget disabled")
    assert await chat.messages() == []
