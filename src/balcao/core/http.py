"""What happens around every request: its id, its language, its log line and its errors."""

import logging
import re
import time
import uuid
from http import HTTPMethod

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import MAX_BODY_SIZE_SCOPE_KEY
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from structlog.contextvars import bound_contextvars

from balcao.core import metrics
from balcao.core.api_errors import in_api_words
from balcao.core.errors import AppError, Invalid, NotFound, TooLarge
from balcao.core.failures import as_outage, report
from balcao.core.i18n import _, parse_language, use_language
from balcao.core.routing import BOTOZAP_PREFIX, MIB, VENDDOR_PREFIX

log = logging.getLogger(__name__)

#: A proxy's id for the request is kept only in a form that cannot carry text.
_REQUEST_ID = re.compile(r"[0-9a-fA-F-]{32,36}")
_PROBES = ("/healthz", "/readyz")


def error_response(path: str, error: AppError) -> JSONResponse:
    """`error` in the shape of the API that serves `path`."""
    error = in_api_words(error)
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
    if problems[0]["type"] == "uuid_parsing" and problems[0]["loc"][0] == "path":
        return _malformed_id(str(problems[0]["input"])[:100])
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


def _malformed_id(value: str) -> Invalid:
    return Invalid(
        _(
            'the value "{value}" is not a valid uuid. Send the whole id, with its 36 characters'
            " and its hyphens. Correct the field and send it again.",
            value=value,
        )
    )


def _too_large(scope: Scope) -> TooLarge:
    size = f"{scope[MAX_BODY_SIZE_SCOPE_KEY] / MIB:.3g}"
    return TooLarge(_("The request is larger than the limit of {size} MiB.", size=size))


def _from_http(scope: Scope, failure: HTTPException) -> AppError:
    kinds: dict[int, type[AppError]] = {400: Invalid, 404: NotFound}
    if failure.status_code == TooLarge.status and MAX_BODY_SIZE_SCOPE_KEY in scope:
        return _too_large(scope)
    if as_outage(failure):  # FastAPI blames the client for a form that it could not spool to disk.
        return report(failure, "request failed")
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
        with use_language(parse_language(asked)), bound_contextvars(request_id=exchange.id):
            try:
                await self.app(scope, receive, exchange.send)
            except Exception as error:
                told = report(error, "request failed")
                if exchange.status is None:
                    await exchange.refuse(told)
            exchange.record()


class _Exchange:
    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._scope, self._receive, self._send = scope, receive, send
        self._replaced = False
        self._started = self._answered = time.perf_counter()
        given = Headers(scope=scope).get("x-request-id", "")
        self.id = given if _REQUEST_ID.fullmatch(given) else uuid.uuid4().hex
        self.status: int | None = None

    def record(self) -> None:
        # The route's pattern, since a path or query can hold a secret or a user's text.
        route = getattr(self._scope.get("route"), "path", "-")
        method = self._scope["method"] if self._scope["method"] in HTTPMethod.__members__ else "-"
        metrics.REQUESTS.labels(method, route, self.status).inc()
        metrics.REQUEST_SECONDS.labels(method, route).observe(self._answered - self._started)
        if not (route in _PROBES and self.status == 200):
            ms = round((time.perf_counter() - self._started) * 1000)
            fields = {"method": method, "route": route, "status": self.status, "ms": ms}
            log.info("request", extra=fields)

    async def send(self, message: Message) -> None:
        if self._replaced:
            return
        if message["type"] == "http.response.start":
            kind = Headers(raw=message["headers"]).get("content-type", "")
            if message["status"] == TooLarge.status and kind.startswith("text/plain"):
                await self.refuse(_too_large(self._scope))  # Starlette's own has no error shape.
                return
            self.status, self._answered = message["status"], time.perf_counter()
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
