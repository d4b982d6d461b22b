"""What shoppers' browsers call. These routes take a publishable key, and no token."""

import ipaddress
import re
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit
from uuid import UUID

from fastapi import Depends, Header, Request, Response
from fastapi.responses import FileResponse, HTMLResponse
from pydantic_core import to_json
from sse_starlette import EventSourceResponse, ServerSentEvent

from balcao.channels.widget import transcripts, visits
from balcao.channels.widget.schemas import Appearance, Transcript, VisitorMessage, origin_of
from balcao.channels.widget.storefront import picture, render_storefront
from balcao.core.errors import AppError, Forbidden, NotFound, Unauthenticated
from balcao.core.i18n import _
from balcao.core.routing import CurrentRuntime, checked_router
from balcao.core.throttle import throttle
from balcao.inbox.schemas import ReplyRating

ADDRESS_REQUESTS_A_MINUTE = 1200
#: Proxies commonly close a connection that has been silent for a minute.
KEEPALIVE_SECONDS = 50
#: The widget scales a photo down to a few hundred kilobytes.
MAX_BODY_BYTES = 2 * 1024 * 1024

_STATIC = Path(__file__).parents[1] / "static"
_SCRIPT_PARTS = ("visitor.js", "elements.js", "widget.js")
_CACHED = {"Cache-Control": "public, max-age=3600"}

router = checked_router(include_in_schema=False)


@dataclass(frozen=True)
class Visit:
    site: visits.Site
    address: str
    #: What lets the visitor's page read the reply.
    headers: dict[str, str]


def _address(request: Request) -> str:
    """One IPv6 subscriber has a whole /64."""
    host = request.client.host if request.client else ""
    try:
        ip = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))


def _allowed_origin(request: Request, site: visits.Site) -> str:
    """Browsers send no `Origin` when a page reads from its own host, so its `Referer` stands in."""
    try:
        origin = origin_of(request.headers.get("origin") or request.headers.get("referer", ""))
    except ValueError:
        origin = None
    if origin and (origin in site.key.origins or urlsplit(origin).netloc == request.url.netloc):
        return origin
    raise Forbidden(_("This site is not among the key's origins."), code="origin_not_allowed")


async def _visit(
    request: Request, response: Response, runtime: CurrentRuntime, key: str
) -> AsyncIterator[Visit]:
    try:
        site, address = await visits.find_site(runtime, key), _address(request)
        origin = _allowed_origin(request, site)
    except (NotFound, Forbidden) as refusal:
        # A page that could not read this would take a revoked key for a lost connection.
        if request.url.path.endswith(key):
            refusal.headers["Access-Control-Allow-Origin"] = "*"
        raise
    headers = {
        "Access-Control-Allow-Origin": origin,
        "Vary": "Origin",
        "Cache-Control": "no-store",
    }
    response.headers.update(headers)
    try:
        await throttle(runtime, f"widget {site.key.id} reads {address}", ADDRESS_REQUESTS_A_MINUTE)
        yield Visit(site, address, headers)
    except AppError as error:
        error.headers.update(headers)
        raise


CurrentVisit = Annotated[Visit, Depends(_visit)]


async def _secret(visit: CurrentVisit, authorization: Annotated[str, Header()] = "") -> str:
    found = re.fullmatch(r"Bearer ([0-9a-f]{64})", authorization)
    if found is None:
        raise Unauthenticated(_("Send the visitor's secret: 32 random bytes, in hexadecimal."))
    return found[1]


Secret = Annotated[str, Depends(_secret)]


@cache
def _script() -> str:
    """The widget's files in one function, so that none of their names reaches the shop's page."""
    parts = "\n".join((_STATIC / name).read_text("utf-8") for name in _SCRIPT_PARTS)
    return f'(() => {{\n"use strict";\n{parts}}})();\n'


@router.get("/widget.js")
async def widget_script() -> Response:
    return Response(_script(), media_type="text/javascript", headers=_CACHED)


@router.get("/widget/{key}")
async def widget_appearance(visit: CurrentVisit) -> Appearance:
    return await visits.appearance(visit.site)


@router.options("/widget/{key}/messages", status_code=204)
@router.options("/widget/{key}/changes", status_code=204)
@router.options("/widget/{key}/ratings", status_code=204)
@router.options("/widget/{key}/messages/{id}/photo", status_code=204)
async def allow_messages(visit: CurrentVisit, response: Response) -> None:
    response.headers["Access-Control-Allow-Headers"] = "authorization, content-type"
    response.headers["Access-Control-Max-Age"] = "7200"


@router.get("/widget/{key}/messages")
async def read_messages(
    visit: CurrentVisit, secret: Secret, after: UUID | None = None
) -> Transcript:
    return await transcripts.transcript(visit.site, secret, after=after)


@router.get("/widget/{key}/messages/{id}/photo")
async def read_photo(visit: CurrentVisit, secret: Secret, id: UUID) -> Response:
    response = await visits.photo(visit.site, secret, id)
    response.headers.update(visit.headers)
    return response


@router.post("/widget/{key}/messages", max_body_size=MAX_BODY_BYTES)
async def send_message(visit: CurrentVisit, secret: Secret, body: VisitorMessage) -> Response:
    turn = await visits.send(visit.site, secret, body, address=visit.address)

    async def words_only() -> AsyncIterator[ServerSentEvent]:
        async for name, data in turn.events():
            shown = data if name == "token" else {}
            yield ServerSentEvent(to_json(shown).decode(), event=name, sep="\n")

    return EventSourceResponse(words_only(), headers=visit.headers, sep="\n")


@router.get("/widget/{key}/changes")
async def follow_changes(visit: CurrentVisit, secret: Secret) -> Response:
    """An event says only that there is something to read, so a stream outlives no permission."""
    changes = await transcripts.changes(visit.site, secret)
    return EventSourceResponse(
        changes,
        headers=visit.headers,
        sep="\n",
        ping=KEEPALIVE_SECONDS,
        ping_message_factory=lambda: ServerSentEvent(comment="keepalive", sep="\n"),
    )


@router.post("/widget/{key}/ratings", status_code=204, max_body_size=1024)
async def rate_reply(visit: CurrentVisit, secret: Secret, body: ReplyRating) -> None:
    await transcripts.rate(visit.site, secret, body)


@router.get("/storefront.css")
async def storefront_style() -> Response:
    return FileResponse(_STATIC / "storefront.css", media_type="text/css", headers=_CACHED)


@router.get("/storefront/pictures/{name}.svg")
async def storefront_picture(name: str) -> Response:
    return Response(picture(name), media_type="image/svg+xml", headers=_CACHED)


@router.get("/storefront/{key}")
async def storefront(runtime: CurrentRuntime, key: str, product: str = "") -> Response:
    page = await render_storefront(await visits.find_site(runtime, key), product)
    pictures = runtime.settings.url_for("/storefront/pictures/")
    policy = f"default-src 'self'; img-src data: {pictures}; frame-ancestors 'none'"
    return HTMLResponse(page, headers={"Content-Security-Policy": policy})
