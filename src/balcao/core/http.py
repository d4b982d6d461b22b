"""What happens around every request: its id, its language, its log line and its errors."""

import logging
import time
import uuid

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import MAX_BODY_SIZE_SCOPE_KEY
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from balcao.core.errors import AppError, Invalid, NotFound, TooLarge
from balcao.core.i18n import _, parse_language, use_language
from balcao.core.logs import describe
from balcao.core.routing import BOTOZAP_PREFIX, MIB, VENDDOR_PREFIX

log = logging.getLogger(__name__)


def error_response(path: str, error: AppError) -> JSONResponse:
    """`error` in the shape of the face that serves `path`."""
    if path.startswith(VENDDOR_PREFIX):
        status = 400 if isinstance(error, Invalid) else error.status
        return JSONResponse({"error": error.message, **error.details}, status, error.headers)
    code = error.code
    if code == Invalid.code and not path.startswith(f"{BOTOZAP_PREFIX}/ai/"):
        code = "invalid_request"
    body = {"error": {"code": code, "message": error.message, **error.details}}
    return JSONResponse(body, error.status, error.headers)


def _from_validation(request: Request, failure: RequestValidationError) -> Invalid:
    problems = failure.errors()[:5]
    if isinstance(failure.body, bytes):
        not_json = _("Send the body as JSON, with Content-Type: application/json.")
        cause = getattr(request.state, "body_fault", not_json)
    else:
        cause = "; ".join(
            f"{'.'.join(map(str, problem['loc'][1:] or problem['loc']))}: "
            + problem["msg"].removeprefix("Value error, ")
            for problem in problems
        )
    if request.scope["path"].startswith(VENDDOR_PREFIX) and problems[0]["loc"][0] == "body":
        return Invalid("invalid request body", detail=cause)
    return Invalid(cause)


def _too_large(scope: Scope) -> TooLarge:
    size = f"{scope[MAX_BODY_SIZE_SCOPE_KEY] / MIB:.3g}"
    return TooLarge(_("The request is larger than the limit of {size} MiB.", size=size))


def _from_http(scope: Scope, failure: HTTPException) -> AppError:
    kinds: dict[int, type[AppError]] = {400: Invalid, 404: NotFound}
    if failure.status_code == TooLarge.status and MAX_BODY_SIZE_SCOPE_KEY in scope:
        return _too_large(scope)
    if failure.status_code in kinds:
        return kinds[failure.status_code](failure.detail)
    error = AppError(failure.detail, code=Invalid.code)
    error.status, error.headers = failure.status_code, dict(failure.headers or {})
    return error


async def _handle_error(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        error = _from_validation(request, error)
    elif isinstance(error, HTTPException):
        error = _from_http(request.scope, error)
    assert isinstance(error, AppError)
    return error_response(request.scope["path"], error)


class RequestContext:
    """Wraps the whole application, outside FastAPI's own limit on the body."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        request = Request(scope)
        asked = request.query_params.get("lang") or request.headers.get("x-venddor-lang")
        exchange = _Exchange(scope, receive, send)
        started = time.perf_counter()
        with use_language(parse_language(asked)):
            try:
                await self.app(scope, receive, exchange.send)
            except Exception as error:
                log.error("request %s failed\n%s", exchange.id, describe(error))
                if exchange.status is None:
                    await exchange.refuse(AppError(_("Something went wrong on our side.")))
        # The route's pattern, since a path or query can hold a secret or a user's text.
        route = getattr(scope.get("route"), "path", "-")
        elapsed = (time.perf_counter() - started) * 1000
        log.info(
            "%s %s %s %.0f ms %s", request.method, route, exchange.status, elapsed, exchange.id
        )


class _Exchange:
    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._scope, self._receive, self._send = scope, receive, send
        self._replaced = False
        self.id = uuid.uuid4().hex
        self.status: int | None = None

    async def send(self, message: Message) -> None:
        if self._replaced:
            return
        if message["type"] == "http.response.start":
            kind = Headers(raw=message["headers"]).get("content-type", "")
            if message["status"] == TooLarge.status and kind.startswith("text/plain"):
                await self.refuse(_too_large(self._scope))  # Starlette's own has no error shape.
                return
            self.status = message["status"]
            headers = MutableHeaders(scope=message)
            headers["x-request-id"] = self.id
            headers["x-content-type-options"] = "nosniff"
        await self._send(message)

    async def refuse(self, error: AppError) -> None:
        await error_response(self._scope["path"], error)(self._scope, self._receive, self.send)
        self._replaced = True


async def _reraise(request: Request, error: Exception) -> JSONResponse:
    raise error  # `RequestContext` logs it and answers.


def shape_errors(app: FastAPI) -> None:
    for kind in (AppError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _handle_error)
    app.add_exception_handler(Exception, _reraise)
