"""The console over plain HTTP, for forms and permissions."""

import html
import re
from functools import partial

import httpx2
import pytest

from balcao.accounts.users import sign_in_link


class Console(httpx2.AsyncClient):
    """Keeps cookies and follows redirects, as a browser does."""

    hidden = None
    page = ""

    async def use_link(self, link):
        reply = await self.post("/sign-in/link", data={"token": link.partition("token=")[2]})
        return self._checked(reply, 200)

    async def open(self, path, *, expect=200, **params):
        return self._checked(await self.get(path, params=params or None), expect)

    async def submit(self, path, *, expect=200, files=None, **fields):
        """Send a form, with the hidden fields that it has on the last page, and give the next."""
        form = re.search(rf'(?s)action="{re.escape(path)}".*?</form>', self.page)
        hidden = re.findall(r'type="hidden" name="(.*?)" value="(.*?)"', form[0]) if form else ()
        data = (self.hidden or {}) | {name: html.unescape(value) for name, value in hidden} | fields
        reply = await self.post(path, data=data, files=files)
        return self._checked(reply, expect)

    def _checked(self, reply, status):
        assert reply.status_code == status, f"{reply.url}: {reply.status_code} {words(reply)}"
        if found := re.findall(r'data-(csrf|store)="([^"]+)"', reply.text):
            self.hidden = {f"_{name}": value for name, value in found}
            self.page = reply.text
        return reply


def words(reply):
    """What a person reads on the page."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", reply.text)).split())


async def console_of(balcao, api=None):
    """A console client: signed in as an API client's user, or signed out."""
    client = Console(
        base_url=balcao.runtime.settings.public_url,
        transport=balcao._transport,
        follow_redirects=True,
        timeout=120,
    )
    balcao.runtime.closing.push_async_callback(client.aclose)
    if api:
        async with api.actor.write() as db:
            link = await sign_in_link(db, api.actor)
        await client.use_link(link)
    return client


@pytest.fixture
def open_console(balcao):
    return partial(console_of, balcao)


@pytest.fixture
async def console(open_console, api):
    """The owner of `api`'s store, signed in. The store speaks Portuguese."""
    return await open_console(api)
