from balcao.accounts import users
from tests.support.agents import publish_agent


async def add_contact(api, number, **fields):
    body = {"wa_id": number, **fields}
    return (await api.call("POST", "/contacts", json=body, expect=201))["data"]


async def test_contacts_page_both_ways_by_cursor(api):
    made = [(await add_contact(api, f"551199999000{n}"))["id"] for n in range(5)]

    async def page(**cursor):
        found = await api.call("GET", "/contacts", params={"limit": 2, **cursor})
        return [made.index(contact["id"]) for contact in found["data"]], found["paging"]

    first, paging = await page()
    assert (first, paging["previous"]) == ([4, 3], None)
    second, paging = await page(after=paging["next"])
    last, paging = await page(after=paging["next"])
    assert (second, last, paging["next"]) == ([2, 1], [0], None)
    back, paging = await page(before=paging["previous"])
    start, paging = await page(before=paging["previous"])
    assert (back, start, paging["previous"]) == ([2, 1], [4, 3], None)

    refused = await api.call("GET", "/contacts", params={"after": "x"}, expect=422)
    assert refused["error"]["code"] == "invalid_request"


async def test_a_number_as_people_type_it_is_one_contact(api):
    contact = await add_contact(api, "+55 (11) 99999-0000", profile_name="Ana")
    assert (contact["wa_id"], contact["stage"]) == ("5511999990000", None)
    again = await api.call("POST", "/contacts", json={"wa_id": "5511999990000"}, expect=409)
    assert again["error"]["contact_id"] == contact["id"]
    for unusable in ("ana", "(11) 99999-0000", "(21)3333-0000"):
        refused = await api.call("POST", "/contacts", json={"wa_id": unusable}, expect=422)
        assert "country code" in refused["error"]["message"]
    assert (await add_contact(api, "(55) 21 99999-0000"))["wa_id"] == "5521999990000"


async def test_conversations_are_found_by_a_number_in_any_form(api):
    clerk, contact = await publish_agent(api), await add_contact(api, "5511999990000")
    await clerk.say("Oi")
    theirs = (await clerk.say("Oi", contact_id=contact["id"]))["conversation_id"]

    for named in (contact["id"], "5511999990000", "+55 (11) 99999-0000"):
        found = await api.call("GET", "/conversations", params={"contact": named})
        assert [conversation["id"] for conversation in found["data"]] == [theirs]


async def test_a_blank_name_is_no_name(api):
    contact = await add_contact(api, "5511999990000", profile_name="", phone=" ", display_name="A")
    assert (contact["profile_name"], contact["phone"]) == (None, None)
    changed = await api.call("PATCH", f"/contacts/{contact['id']}", json={"display_name": ""})
    assert changed["data"]["display_name"] is None


async def test_null_for_an_optional_field_is_like_leaving_it_out(api, knowledge):
    unset = dict.fromkeys(["system_prompt", "tool_ids", "memory_enabled", "max_steps", "other"])
    clerk = await publish_agent(api, **unset)
    config = (await clerk.read())["versions"][0]["config"]
    assert "orders.status" in config.pop("tool_ids")
    assert [config[name] for name in unset if name != "tool_ids"] == ["", True, 8, None]
    assert (await clerk.say("Oi", stream=None))["status"] == "completed"

    await knowledge.add()
    hits = await api.ai("POST", "/knowledge/search", query="prazo", top_k=None, threshold=None)
    assert hits and hits == await api.ai("POST", "/knowledge/search", query="prazo")
    stage = await api.call("POST", "/contact-stages", json={"label": "Novo", "color": None})
    assert stage["data"]["color"] == "zinc"
    await api.call("POST", "/contact-stages", json={"label": None}, expect=422)


async def test_the_store_is_found_from_the_id_within_the_callers_reach(balcao, api, stranger):
    contact = await add_contact(api, "5511999990000")
    async with api.actor.write() as db:
        _, token = await users.issue_token(db, api.actor.user, api.actor.permissions, store_id=None)
    owner = balcao.client(token)
    await owner.call("POST", "/customers", json={"name": "Filial"})

    assert (await owner.call("GET", f"/contacts/{contact['id']}"))["data"] == contact
    assert "customer_id" in (await owner.call("GET", "/contacts", expect=422))["error"]["message"]
    await stranger.call("GET", f"/contacts/{contact['id']}", expect=404)
    await stranger.call("GET", "/contacts", params={"customer_id": api.store_id}, expect=404)


async def test_stages_keep_their_order_and_release_their_contacts(api):
    new, won = [
        (await api.call("POST", "/contact-stages", json={"label": label}, expect=201))["data"]
        for label in ("Novo", "Comprou")
    ]
    await api.call("POST", "/contact-stages", json={"label": "NOVO"}, expect=409)
    await api.call("PATCH", f"/contact-stages/{won['id']}", json={"position": 0})
    listed = (await api.call("GET", "/contact-stages"))["data"]
    assert [(stage["label"], stage["position"]) for stage in listed] == [
        ("Comprou", 0),
        ("Novo", 1),
    ]

    path = f"/contacts/{(await add_contact(api, '5511999990000'))['id']}"
    moved = await api.call("PATCH", path, json={"stage_id": new["id"]})
    assert moved["data"]["stage"]["label"] == "Novo"
    await api.call("DELETE", f"/contact-stages/{new['id']}", expect=204)
    assert (await api.call("GET", path))["data"]["stage"] is None


async def test_every_filter_is_applied_or_refused_by_name(api):
    clerk = await publish_agent(api)
    joao = await add_contact(api, "5581998765432", profile_name="João Conceição")
    await clerk.say("Oi")
    theirs = (await clerk.say("Oi", contact_id=joao["id"]))["conversation_id"]

    async def listed(path, **params):
        return [each["id"] for each in (await api.call("GET", path, params=params))["data"]]

    for only_him in (
        {"wa_id_contains": "99876-54"},
        {"profile_name_contains": "conceicao"},
        {"created_after": joao["created_at"], "has_customer": True},
    ):
        assert await listed("/contacts", **only_him) == [joao["id"]]
    for nobody in (
        {"wa_id_contains": "%"},
        {"profile_name_contains": "%"},
        {"created_before": "2020-01-01"},
        {"has_customer": False},
    ):
        assert await listed("/contacts", **nobody) == []
    assert await listed("/conversations", contact="joao") == [theirs]
    assert await listed("/conversations", phone_number="(81) 99876-5432") == [theirs]
    assert await listed("/conversations", contact="558199876543") == []
    assert len(await listed("/messages", status="sent", message_type="text")) == 2
    assert await listed("/messages", has_media=True) == await listed("/messages", status="x") == []
    for path in ("/contacts", "/conversations", "/messages"):
        refused = await api.call("GET", path, params={"phone_number_id": "1"}, expect=422)
        assert "phone_number_id" in refused["error"]["message"]
