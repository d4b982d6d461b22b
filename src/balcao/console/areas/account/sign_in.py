from contextlib import suppress
from datetime import timedelta

from fastapi import Request, Response
from pydantic import BaseModel, Field

from balcao.accounts import passwords, sessions
from balcao.accounts.access import authenticate
from balcao.accounts.auth import session_cookie, session_of
from balcao.accounts.schemas import Email
from balcao.console.routing import guest_router
from balcao.console.visit import LOCAL_ADDRESS, Guest, GuestVisit
from balcao.core.errors import Unauthenticated
from balcao.core.throttle import throttle

LINKS_PER_MINUTE = 30
_BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "Chrome": "Chrome", "Safari": "Safari"}
_SYSTEMS = ("Android", "iPhone", "iPad", "Windows", "Mac", "Linux")

router = guest_router()


class Credentials(BaseModel):
    email: Email
    password: str = Field(max_length=200)


def _device(request: Request) -> str:
    agent = request.headers.get("user-agent", "")
    browser = next((name for mark, name in _BROWSERS.items() if mark in agent), None)
    system = next((name for name in _SYSTEMS if name in agent), None)
    return " · ".join(filter(None, (browser, system)))


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def _enter(visit: GuestVisit, secret: str, path: str) -> Response:
    response = visit.redirect(path if LOCAL_ADDRESS.fullmatch(path) else "/")
    visit.set_cookie(response, session_cookie(visit.runtime), secret, sessions.SESSION_LIFE)
    return response


def _spent_link(visit: GuestVisit) -> Response:
    response = visit.render("account/sign_in.html", next="/", spent_link=True)
    response.status_code = 410
    return response


@router.get("/sign-in")
async def sign_in_page(visit: Guest, token: str = "", next: str = "/") -> Response:
    """A link only shows a button, so that a messenger's preview does not use it up."""
    if not token:
        return visit.render("account/sign_in.html", next=next, spent_link=False)
    try:
        link = await authenticate(visit.runtime, token, "sign_in")
    except Unauthenticated:
        with suppress(Unauthenticated):  # Whoever used the link may well open it again.
            await session_of(visit.request, visit.runtime)
            return visit.redirect("/")
        return _spent_link(visit)
    return visit.render("account/link.html", token=token, user=link.user)


@router.post("/sign-in")
async def sign_in(visit: Guest) -> Response:
    with visit.form as form:
        typed = form.parse(Credentials)
        secret = await passwords.sign_in(
            visit.runtime,
            typed.email,
            typed.password,
            address=_address(visit.request),
            device=_device(visit.request),
        )
        return _enter(visit, secret, form.text("next"))
    return await sign_in_page(visit, next=form.text("next"))


@router.post("/sign-in/link")
async def use_link(visit: Guest) -> Response:
    await throttle(visit.runtime, f"link:{_address(visit.request)}", LINKS_PER_MINUTE)
    try:
        secret = await sessions.redeem_link(
            visit.runtime, visit.form.text("token"), _device(visit.request)
        )
    except Unauthenticated:
        return _spent_link(visit)
    return _enter(visit, secret, "/")


@router.post("/sign-out")
async def sign_out(visit: Guest) -> Response:
    """Open to someone who has lost every store, too."""
    caller = await session_of(visit.request, visit.runtime)
    async with visit.runtime.database.write_all() as db:
        await sessions.end_session(db, caller, caller.token.id)
    response = visit.redirect("/sign-in")
    visit.set_cookie(response, session_cookie(visit.runtime), "", timedelta())
    return response
