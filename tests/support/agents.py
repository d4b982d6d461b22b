"""Publishing an agent and talking to it through the API."""

import itertools
import uuid

_numbers = itertools.count(5511900000000)


async def new_contact(api, **fields):
    """The id of a new contact."""
    body = {"wa_id": str(next(_numbers)), **fields}
    return (await api.call("POST", "/contacts", json=body, expect=201))["data"]["id"]


async def messages_of(api, conversation_id):
    """Each message's author and text, oldest first."""
    params = {"conversation_id": conversation_id, "limit": 100}
    page = await api.call("GET", "/messages", params=params)
    return [(item["author"], item["content"]["text"]["body"]) for item in page["data"][::-1]]


async def waits_for_team(api, execution):
    found = await api.call("GET", f"/conversations/{execution['conversation_id']}")
    return found["data"]["owed_by"] == "team"


async def end_conversation(api, conversation_id):
    await api.call("PATCH", f"/conversations/{conversation_id}", json={"status": "ended"})


async def reviewed_import(api, conversation_id):
    """End, allow and preview a conversation. Gives the fields of the request that imports it."""
    await end_conversation(api, conversation_id)
    path = f"/knowledge/conversations/{conversation_id}"
    await api.ai("PATCH", f"{path}/permission", allowed=True, expected_revision="0")
    preview = await api.ai("GET", f"{path}/preview")
    seen = ("conversation_id", "permission_revision", "preview_hash")
    fields = {"kind": "conversation", "name": "Exemplo", "reviewed": True}
    return fields | {name: preview[name] for name in seen}


class Clerk:
    """An agent, with one contact who talks to it unless another is named."""

    def __init__(self, api, saved, contact_id):
        self.api, self.saved, self.contact_id = api, saved, contact_id
        self.id = saved["agent_id"]

    async def draft(self, **config):
        self.saved = await self.api.ai("PUT", f"/agents/{self.id}", name="Bia", config=config)

    async def publish(self, **options):
        at = {"version_id": self.saved["version_id"], "expected_revision": self.saved["revision"]}
        return await self.api.ai("POST", f"/agents/{self.id}/publish", **at, **options)

    async def read(self):
        return await self.api.ai("GET", f"/agents/{self.id}")

    async def operate(self, **change):
        change["expected_revision"] = (await self.read())["agent"]["operation_revision"]
        await self.api.ai("POST", f"/agents/{self.id}/operation", **change)

    async def say(self, content, **fields):
        """The execution that answers a shopper's message."""
        fields = {"contact_id": self.contact_id, "content": content, **fields}
        return await self.api.ai("POST", f"/agents/{self.id}/messages", **fields)

    async def preview(self, content, **fields):
        fields = {
            "version_id": self.saved["version_id"],
            "operation_key": str(uuid.uuid4()),
            "messages": [{"role": "user", "content": content}],
            **fields,
        }
        return await self.api.ai("POST", f"/agents/{self.id}/preview", **fields)

    async def execution(self, execution):
        return await self.api.ai("GET", f"/executions/{execution['id']}", agent_id=self.id)


async def publish_agent(api, **config):
    saved = await api.ai("POST", "/agents", name="Bia", config=config, expect=201)
    clerk = Clerk(api, saved, await new_contact(api, profile_name="Marina Prado"))
    await clerk.publish()
    return clerk
