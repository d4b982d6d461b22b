"""A store whose WhatsApp number is connected to the stand-in, and the files that shoppers send."""

import io
import subprocess

import av
import pytest
from PIL import Image

from tests.support import graph as meta
from tests.support.agents import publish_agent
from tests.support.programs import eventually, find_program

PATH = "/channels/whatsapp"
KEYS = {
    "phone_number_id": meta.PHONE_ID,
    "business_account_id": meta.ACCOUNT_ID,
    "access_token": meta.TOKEN,
    "app_secret": meta.APP_SECRET,
}


class WhatsApp:
    def __init__(self, api, graph, clerk, number):
        self.api, self.graph, self.clerk, self.number = api, graph, clerk, number

    @classmethod
    async def connect(cls, api, graph, **config):
        clerk = await publish_agent(api, **config)
        return cls(api, graph, clerk, await api.ai("PUT", PATH, agent_id=clerk.id, **KEYS))

    async def post(self, *changes, expect=200, **options):
        request = meta.signed(*changes, **options)
        await self.api.call("POST", self.number["webhook_url"], expect=expect, **request)

    async def ask(self, *changes):
        """Deliver the changes, and give the next message that Meta is sent."""
        count = len(self.graph.sent)
        await self.post(*changes)
        return (await self.sent(count + 1))[count]

    async def sent(self, count):
        await eventually(
            lambda: len(self.graph.sent) >= count or self.graph.malformed, patience=240
        )
        assert self.graph.malformed == []
        return self.graph.sent

    async def messages(self, **where):
        """Oldest first."""
        page = await self.api.call("GET", "/messages", params={"limit": 100, **where})
        return page["data"][::-1]

    async def last_reply(self, **fields):
        """The latest outgoing message, once it has these values."""

        async def found():
            latest = (await self.messages(direction="outbound"))[-1:]
            return latest and fields.items() <= latest[0].items() and latest[0]

        return await eventually(found, patience=60)

    async def read(self):
        return await self.api.ai("GET", PATH)


@pytest.fixture
async def graph(settings):
    async with meta.running_graph() as server:
        settings.whatsapp_api_url, settings.burst_seconds = server.url, 0
        yield server
    assert server.malformed == []


@pytest.fixture
async def whatsapp(api, graph):
    return await WhatsApp.connect(api, graph)


def photo():
    Image.new("RGB", (64, 48), "navy").save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def voice_note(text):
    """`text` spoken in Portuguese, as the Opus in Ogg that WhatsApp records."""
    command = [find_program("espeak-ng"), "-v", "pt-br", "-s", "130", "--stdout", text]
    spoken = subprocess.run(command, capture_output=True, check=True).stdout
    with av.open(io.BytesIO(spoken)) as source, av.open(note := io.BytesIO(), "w", "ogg") as target:
        stream = target.add_stream("libopus", rate=48_000, layout="mono")
        for frame in (*source.decode(audio=0), None):
            target.mux(stream.encode(frame))
    return note.getvalue()
