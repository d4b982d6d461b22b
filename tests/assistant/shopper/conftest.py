import json

import pytest

from tests.support.agents import publish_agent
from tests.support.model_server import Reply


@pytest.fixture
async def use(api, model_server):
    """Has a new agent's model call one tool, and gives what the tool told it."""
    clerk = await publish_agent(api)

    async def use(tool, *, said="Oi, uma dúvida", contact_id=clerk.contact_id, **arguments):
        model_server.script(Reply(calls=[(tool, arguments)]), "Veja.")
        use.execution = await clerk.say(said, contact_id=contact_id)
        return json.loads(model_server.requests[-1].tool_results[-1])

    use.clerk = clerk
    return use
