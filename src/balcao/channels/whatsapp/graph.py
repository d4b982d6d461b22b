"""Calls to Meta's Graph API. Meta's own words may quote a token or a number, and stay out."""

import asyncio
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

import httpx2
from pydantic import BaseModel, Field, ValidationError

from balcao.channels.whatsapp import simulator
from balcao.channels.whatsapp.faults import fault_of
from balcao.channels.whatsapp.models import Number
from balcao.core.runtime import Runtime, Tenant

R = TypeVar("R", bound=BaseModel)

GRAPH_URL = "https://graph.facebook.com"
VERSION = "v26.0"
TIMEOUT_SECONDS = 15
DOWNLOAD_SECONDS = 60
_MEDIA_HOSTS = (".fbsbx.com", ".facebook.com", ".fbcdn.net", ".whatsapp.net")


class GraphError(Exception):
    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


class _Error(BaseModel):
    code: int


class _Refusal(BaseModel):
    error: _Error


class Anything(BaseModel):
    """A reply of which only its success matters."""


class _Accepted(BaseModel):
    id: str


class _Sent(BaseModel):
    messages: list[_Accepted] = Field(min_length=1)


class _Media(BaseModel):
    url: str
    file_size: int = 0


def _client(runtime: Runtime) -> httpx2.AsyncClient:
    """It goes through any proxy that is set, and follows no redirect."""
    client = httpx2.AsyncClient(limits=httpx2.Limits(max_connections=None))
    runtime.closing.push_async_callback(client.aclose)
    return client


@dataclass(frozen=True)
class Graph:
    client: httpx2.AsyncClient
    url: str
    phone_number_id: str
    token: str = field(repr=False)

    @classmethod
    def of(cls, tenant: Tenant, number: Number) -> Self:
        runtime = tenant.runtime
        token = runtime.keys.decrypt(number.encrypted_token)
        if number.simulated:
            return cls(simulator.client(tenant), simulator.URL, number.phone_number_id, token)
        url = (runtime.settings.whatsapp_api_url or GRAPH_URL).rstrip("/")
        return cls(runtime.shared(_client), url, number.phone_number_id, token)

    @property
    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"}

    async def call(self, method: str, path: str, shape: type[R], **options: Any) -> R:
        """Raises `unreachable` when nothing was sent, and `no_answer` when it may have been."""
        url = f"{self.url}/{VERSION}/{path}"
        try:
            reply = await self.client.request(
                method, url, headers=self._headers, timeout=TIMEOUT_SECONDS, **options
            )
        except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError) as error:
            raise GraphError("unreachable") from error
        except httpx2.HTTPError as error:
            raise GraphError("no_answer") from error
        try:
            if reply.is_success:
                return shape.model_validate_json(reply.content)
            raise GraphError(fault_of(_Refusal.model_validate_json(reply.content).error.code))
        except ValidationError as error:
            code = "too_fast" if reply.status_code == 429 else "no_answer"
            raise GraphError(code) from error

    async def send(self, address: str, content: dict[str, Any], tracker: str) -> str:
        """Give the message's id. `tracker` comes back in each of its statuses."""
        body = {
            "messaging_product": "whatsapp",
            "recipient_type": "individual",
            "to" if address.isdigit() else "recipient": address,
            "biz_opaque_callback_data": tracker,
            **content,
        }
        sent = await self.call("POST", f"{self.phone_number_id}/messages", _Sent, json=body)
        return sent.messages[0].id

    async def show_typing(self, wamid: str) -> None:
        body = {
            "messaging_product": "whatsapp",
            "status": "read",
            "message_id": wamid,
            "typing_indicator": {"type": "text"},
        }
        await self.call("POST", f"{self.phone_number_id}/messages", Anything, json=body)

    async def download(self, media_id: str, *, limit: int) -> bytes:
        """Also raises `too_large`, `foreign_host` and `media_gone`."""
        media = await self.call("GET", media_id, _Media)
        if media.file_size > limit:
            raise GraphError("too_large")
        if not self._may_fetch(media.url):
            raise GraphError("foreign_host")
        try:
            async with asyncio.timeout(DOWNLOAD_SECONDS):
                return await self._read(media.url, limit)
        except (httpx2.HTTPError, TimeoutError) as error:
            raise GraphError("unreachable") from error

    def _may_fetch(self, address: str) -> bool:
        """The token goes with the request, so only to Meta or to the operator's replacement."""
        try:
            url, own = httpx2.URL(address), httpx2.URL(self.url)
        except httpx2.InvalidURL:
            return False
        at_meta = url.scheme == "https" and url.port is None and url.host.endswith(_MEDIA_HOSTS)
        return at_meta or (url.scheme, url.netloc) == (own.scheme, own.netloc)

    async def _read(self, url: str, limit: int) -> bytes:
        content = bytearray()
        request = self.client.stream("GET", url, headers=self._headers, timeout=TIMEOUT_SECONDS)
        async with request as reply:
            if not reply.is_success:
                raise GraphError("meta_unavailable" if reply.is_server_error else "media_gone")
            async for chunk in reply.aiter_bytes():
                content += chunk
                if len(content) > limit:
                    raise GraphError("too_large")
        return bytes(content)
