"""The one HTTP client for addresses that a store supplies.

It keeps a store from reaching the operator's own network: it connects only to an address that it
has checked, follows no redirect, uses no proxy and bounds what it reads.
"""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Annotated, Any

import httpcore2
import httpx2
from pydantic import AfterValidator, StringConstraints

from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.runtime import Runtime
from balcao.core.settings import Settings

MAX_REPLY_BYTES = 64 * 1024 * 1024
LOOKUP_SECONDS = 10

_GLOBAL_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
# Outside the private ranges, but Azure's host agent, and IETF protocol assignments.
_INTERNAL = (ip_network("168.63.129.16/32"), ip_network("192.0.0.0/24"))


class PrivateAddress(httpx2.TransportError):
    """The host is, or resolves to, an address that is not on the public internet."""


def is_public(address: str) -> bool:
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        carried = IPv4Address(int(ip) & 0xFFFFFFFF) if ip in _NAT64 else None
        if carried := carried or ip.ipv4_mapped or ip.sixtofour:
            return is_public(str(carried))
        return ip in _GLOBAL_UNICAST and ip.is_global
    return ip.is_global and not ip.is_multicast and not any(ip in net for net in _INTERNAL)


def _web_url(text: str) -> str:
    try:
        url = httpx2.URL(text)
        url.raw_host.decode().encode("idna")
        usable = url.scheme in ("http", "https") and url.host and 0 < (url.port or 1) < 65536
    except (httpx2.InvalidURL, UnicodeError):
        usable = False
    if not usable or url.userinfo or url.fragment or b"%" in url.raw_host:
        raise ValueError(_("Give an http:// or https:// address with no user name or password."))
    return text


WebUrl = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=2000), AfterValidator(_web_url)
]


def private_address_refused() -> str:
    return _(
        "This address is on a private network. Use a public one, or ask the operator to set "
        "BALCAO_ALLOW_PRIVATE_URLS."
    )


async def _permitted_addresses(settings: Settings, host: str) -> list[str]:
    async with asyncio.timeout(LOOKUP_SECONDS):
        found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    addresses = list(dict.fromkeys(str(info[4][0]) for info in found))
    if not settings.allow_private_urls and not all(map(is_public, addresses)):
        raise PrivateAddress(private_address_refused())
    return addresses


async def check_url(settings: Settings, url: str) -> None:
    """Refuse a `WebUrl` that could not be called, as it is saved. Each call checks it again."""
    try:
        await _permitted_addresses(settings, httpx2.URL(url).raw_host.decode())
    except PrivateAddress as error:
        raise Invalid(private_address_refused(), code="private_address") from error
    except OSError as error:
        raise Invalid(_("No server has this name. Check the address.")) from error


class _CheckedConnections(httpcore2.AsyncNetworkBackend):
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._network: httpcore2.AsyncNetworkBackend = httpcore2.AnyIOBackend()

    async def connect_tcp(
        self,
        host: str,
        port: int,
        timeout: float | None = None,  # noqa: ASYNC109
        local_address: str | None = None,
        socket_options: Iterable[httpcore2.SOCKET_OPTION] | None = None,
    ) -> httpcore2.AsyncNetworkStream:
        try:
            *others, last = await _permitted_addresses(self._settings, host)
        except OSError as error:
            raise httpcore2.ConnectError("the host name does not resolve") from error
        for address in others:
            try:
                return await self._network.connect_tcp(address, port, min(timeout or 3, 3))
            except (httpcore2.ConnectError, httpcore2.ConnectTimeout):
                continue  # The last address's failure is the one reported.
        return await self._network.connect_tcp(last, port, timeout)


class _Bounded(httpx2.AsyncByteStream):
    def __init__(self, stream: httpx2.AsyncByteStream, encoding: str) -> None:
        self._stream, self._encoding = stream, encoding

    async def __aiter__(self) -> AsyncIterator[bytes]:
        if self._encoding.lower() != "identity":  # It could grow past the bound once counted.
            raise httpx2.ReadError("the reply is compressed, which was not asked for")
        size = 0
        async for chunk in self._stream:
            if (size := size + len(chunk)) > MAX_REPLY_BYTES:
                raise httpx2.ReadError("the reply is too large")
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


class _Guard(httpx2.AsyncHTTPTransport):
    """One pool of connections, which outlives the clients that use it."""

    def __init__(self, runtime: Runtime) -> None:
        self._pool = httpcore2.AsyncConnectionPool(
            ssl_context=httpx2.create_ssl_context(),
            max_connections=None,
            max_keepalive_connections=50,
            keepalive_expiry=4,
            network_backend=_CheckedConnections(runtime.settings),
        )
        runtime.closing.push_async_callback(self._pool.aclose)

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        request.headers["Accept-Encoding"] = "identity"
        reply = await super().handle_async_request(request)
        assert isinstance(reply.stream, httpx2.AsyncByteStream)
        reply.stream = _Bounded(reply.stream, reply.headers.get("Content-Encoding", "identity"))
        return reply

    async def aclose(self) -> None:
        pass

    async def __aexit__(self, *exception: Any) -> None:
        pass


def guarded_client(runtime: Runtime, **options: Any) -> httpx2.AsyncClient:
    """A cheap client for one piece of work; it needs no closing. Failures are `httpx2` errors."""
    return httpx2.AsyncClient(transport=runtime.shared(_Guard), follow_redirects=False, **options)


def trusted_client(runtime: Runtime, **options: Any) -> httpx2.AsyncClient:
    """For an address that the operator set, through any proxy. Keep it with `runtime.shared`."""
    limits = httpx2.Limits(max_connections=None, max_keepalive_connections=50)
    client = httpx2.AsyncClient(limits=limits, **options)
    runtime.closing.push_async_callback(client.aclose)
    return client
