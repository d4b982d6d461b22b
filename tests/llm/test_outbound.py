import asyncio
import gzip

import httpx2
import pytest
from pydantic import TypeAdapter, ValidationError
from starlette.applications import Starlette
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from balcao.core import outbound
from balcao.core.outbound import PrivateAddress, WebUrl, guarded_client, is_public
from balcao.llm.errors import ProviderError
from balcao.llm.language import chat_model
from tests.support.app import serving


def test_only_addresses_on_the_public_internet_are_public():
    private = """127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.0.1 169.254.1.1 100.64.0.1 224.0.0.1
        255.255.255.255 168.63.129.16 :: ::1 fe80::1%eth0 fd00::1 fec0::1 ff02::1 ::7f00:1
        ::ffff:10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 2002:a00:1::"""
    public = "8.8.8.8 200.160.2.3 2606:4700::1111 ::ffff:8.8.8.8 64:ff9b::808:808"

    assert [address for address in private.split() if is_public(address)] == []
    assert all(map(is_public, public.split()))


@pytest.mark.parametrize(
    "url",
    [
        "loja.example",
        "file:///tmp/x",
        "https://",
        "https://a:b@loja.example",
        "https://loja.example:99999",
        "https://loja .example",
        "https://loja..example",
        "https://loja.example/\nx",
    ],
)
def test_an_unusable_url_is_invalid(url):
    with pytest.raises(ValidationError):
        TypeAdapter(WebUrl).validate_python(url)


@pytest.fixture
async def site():
    """A loopback server's port, and the `Host` of each request that it got."""
    hosts = []
    replies = {
        "moved": RedirectResponse("/plain"),
        "plain": Response(b"x" * 2000),
        "packed": Response(gzip.compress(b"x"), headers={"Content-Encoding": "gzip"}),
    }

    async def answer(request):
        hosts.append(request.headers["host"])
        return replies[request.path_params["name"]]

    async with serving(Starlette(routes=[Route("/{name}", answer)])) as address:
        yield httpx2.URL(address).port, hosts


async def test_loopback_is_refused_under_each_of_its_names(runtime, site):
    port, hosts = site
    for host in ("127.0.0.1", "localhost", "2130706433", "[::ffff:127.0.0.1]"):
        with pytest.raises(PrivateAddress):
            await guarded_client(runtime).get(f"http://{host}:{port}/plain")
    assert hosts == []


@pytest.mark.settings(allow_private_urls=True)
async def test_it_connects_to_the_address_that_it_checked(runtime, site, monkeypatch):
    port, hosts = site
    loop, lookups = asyncio.get_running_loop(), []
    resolve = loop.getaddrinfo

    async def counted(host, *arguments, **options):
        lookups.append(host)
        return await resolve("127.0.0.1", *arguments, **options)

    monkeypatch.setattr(loop, "getaddrinfo", counted)
    await guarded_client(runtime).get(f"http://loja.test:{port}/plain")

    assert (lookups.count("loja.test"), hosts) == (1, [f"loja.test:{port}"])
    assert b"loja.test" not in lookups


@pytest.mark.settings(allow_private_urls=True)
async def test_it_follows_no_redirect_and_bounds_what_it_reads(runtime, site, monkeypatch):
    port, hosts = site
    monkeypatch.setattr(outbound, "MAX_REPLY_BYTES", 1000)

    async with guarded_client(runtime, base_url=f"http://127.0.0.1:{port}") as client:
        assert ((await client.get("/moved")).status_code, len(hosts)) == (307, 1)
        with pytest.raises(httpx2.ReadError, match="too large"):
            await client.get("/plain")
        with pytest.raises(httpx2.ReadError, match="compressed"):
            await client.get("/packed")


async def test_a_stores_model_is_behind_the_guard(api, provider_server, settings):
    await provider_server.bind(api, "default")
    api.actor.runtime._shared.pop(outbound._Guard)  # Its connection from the key's check is open.
    settings.allow_private_urls = False

    with pytest.raises(ProviderError) as failure:
        await (await chat_model(api.actor)).complete("Responda.", "Oi")

    assert (failure.value.code, provider_server.requests) == ("private_address", [])
