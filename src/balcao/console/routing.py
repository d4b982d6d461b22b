"""Routers for pages: their security headers, their language, and errors as pages."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, cast

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException

from balcao.accounts.auth import CSRF_HEADER
from balcao.accounts.permissions import Permission
from balcao.console.forms import Submission, explain_problem, for_people
from balcao.console.visit import (
    LANGUAGE_COOKIE,
    GuestVisit,
    SignedIn,
    Visit,
    speak_browser_language,
)
from balcao.core.errors import AppError, Invalid, NotFound, TooLarge, Unauthenticated
from balcao.core.failures import as_outage, report
from balcao.core.i18n import _, default_language, parse_language
from balcao.core.routing import BOTOZAP_PREFIX

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def _as_app_error(failure: Exception) -> AppError:
    match failure:
        case AppError():
            return failure
        case RequestValidationError() if failure.errors()[0]["loc"][0] == "path":
            return NotFound(_("Not found."))
        case RequestValidationError() if failure.errors()[0]["loc"][0] == "body":
            return Invalid(explain_problem(failure.errors()[0]))
        case HTTPException(status_code=TooLarge.status):
            return TooLarge(_("That is too large to send."))
        case RequestValidationError() | HTTPException() if not as_outage(failure):
            return Invalid(_("This address or form is not valid."))
    return report(failure, "page failed")


def error_page(request: Request, failure: Exception) -> Response:
    speak_browser_language(request)
    error = _as_app_error(failure)
    error.message = for_people(error)
    guest = GuestVisit(request, request.app.state.runtime, Submission(FormData()))
    visit = getattr(request.state, "visit", guest)
    if CSRF_HEADER in request.headers:
        response: Response = JSONResponse({"error": error.message}, error.status)
    elif isinstance(error, Unauthenticated) and not visit.form.long_texts():
        why = error.message if request.method == "POST" else None
        response = guest.redirect(guest.sign_in_address, why)
    else:
        response = visit.render("error.html", error=error, signed_in=isinstance(visit, Visit))
        response.status_code = error.status
    response.headers.update(SECURITY_HEADERS | error.headers)
    return response


class _PageRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def page(request: Request) -> Response:
            if chosen := parse_language(request.cookies.get(LANGUAGE_COOKIE)):
                default_language(chosen)
            try:
                response = await handle(request)
            except Exception as failure:
                return error_page(request, failure)
            finally:
                await request.close()
            response.headers.update(SECURITY_HEADERS)
            return response

        return page


def console_router(prefix: str, *needs: Permission) -> APIRouter:
    """Pages for signed-in people who have any of `needs`. Use only GET and POST."""

    async def check(visit: SignedIn) -> None:
        visit.actor.require(*(needs or Permission))

    return _page_router(prefix, check)


def guest_router() -> APIRouter:
    async def speak(request: Request) -> None:
        speak_browser_language(request)

    return _page_router("", speak)


def _page_router(prefix: str, first: Callable[..., Coroutine[Any, Any, None]]) -> APIRouter:
    return APIRouter(
        prefix=prefix,
        route_class=_PageRoute,
        dependencies=[Depends(first)],
        include_in_schema=False,
    )


def show_not_found_page(app: FastAPI) -> None:
    """Give a page to a browser that asks for an address which no route serves."""
    as_json = app.exception_handlers[HTTPException]

    async def lost(request: Request, failure: Exception) -> Response:
        wants_page = "text/html" in request.headers.get("accept", "")
        if wants_page and not request.url.path.startswith(BOTOZAP_PREFIX):
            return error_page(request, NotFound(_("Not found.")))
        return await cast(Awaitable[Response], as_json(request, failure))

    for status in (404, 405):
        app.add_exception_handler(status, lost)
