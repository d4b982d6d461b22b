"""Routers for the two APIs. Their routes refuse text that no database could store."""

import asyncio
import re
from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.routing import APIRoute
from pydantic_core import from_json
from starlette.datastructures import FormData

from balcao.core.api_shapes import BotoZapError, VenddorError
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.json_bodies import excess, list_limits
from balcao.core.runtime import Runtime

VENDDOR_PREFIX = "/api/v1/admin"
BOTOZAP_PREFIX = "/api/v1"
MIB = 1024 * 1024
#: The limit on a request's body, unless its route sets `max_body_size`.
MAX_BODY_BYTES = 4 * MIB

_ESCAPED_NUL = re.compile(rb"(?<!\\)(?:\\\\)*+\\u0000")


def nul_refused() -> str:
    return _("Text may not contain the NUL character.")


class _CheckedRequest(Request):
    list_limits: dict[str, int]

    async def json(self) -> Any:
        """The parsed body, or its bytes when it is unusable, with the cause in `body_fault`.

        Bytes fail validation, which follows authentication, so a caller with no token gets 401.
        """
        body = (await self.body()).removeprefix(b"\xef\xbb\xbf")
        if b"\\u0000" in body and _ESCAPED_NUL.search(body):
            self.state.body_fault = nul_refused()
            return body
        try:
            if len(body) > MIB and (
                fault := await asyncio.to_thread(excess, body, self.list_limits)
            ):
                self.state.body_fault = fault
                return body
            return from_json(body, allow_inf_nan=False)
        except ValueError as error:
            self.state.body_fault = _("The body is not valid JSON: {cause}", cause=error)
            return body


async def _refuse_nul(request: Request) -> None:
    texts = [request.scope["path"], *(value for _name, value in request.query_params.multi_items())]
    form: FormData | None = request._form  # Only the form that the route has already read.
    for _name, value in form.multi_items() if form else ():
        texts.append(value if isinstance(value, str) else value.filename or "")
    if any("\0" in text for text in texts):
        raise Invalid(nul_refused())


class _CheckedRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        limits = list_limits(self.body_field and self.body_field.field_info.annotation)

        async def checked(request: Request) -> Response:
            request = _CheckedRequest(request.scope, request.receive)
            request.list_limits = limits
            return await handle(request)

        return checked


def checked_router(**options: Any) -> APIRouter:
    return APIRouter(route_class=_CheckedRoute, dependencies=[Depends(_refuse_nul)], **options)


def venddor_router(prefix: str, *, tag: str) -> APIRouter:
    """Routes under `/api/v1/admin`: bare replies, and errors as `{"error": "text"}`."""
    errors = {"default": {"model": VenddorError, "description": "An error"}}
    return checked_router(prefix=VENDDOR_PREFIX + prefix, tags=[tag], responses=errors)


def botozap_router(prefix: str, *, tag: str) -> APIRouter:
    """Routes under `/api/v1`: replies in `data`, and errors with a code and a message."""
    errors = {"default": {"model": BotoZapError, "description": "An error"}}
    return checked_router(prefix=BOTOZAP_PREFIX + prefix, tags=[tag], responses=errors)


async def _runtime(request: Request) -> Runtime:
    runtime: Runtime = request.app.state.runtime
    return runtime


CurrentRuntime = Annotated[Runtime, Depends(_runtime)]
