"""One request for a console page: who asks, what they sent, and how to answer."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated, Any
from urllib.parse import quote, unquote, urlencode
from uuid import UUID

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.datastructures import FormData

from balcao.accounts.access import Actor, Caller
from balcao.accounts.auth import CSRF_HEADER, is_https, session_of
from balcao.accounts.models import Store
from balcao.accounts.passwords import has_password
from balcao.accounts.sessions import check_csrf, csrf_token
from balcao.accounts.stores import stores_within_reach
from balcao.console.forms import Form, Submission
from balcao.console.templating import render_template
from balcao.core.errors import Forbidden, Invalid
from balcao.core.i18n import Language, _, default_language, parse_language, use_language
from balcao.core.routing import MAX_BODY_BYTES, CurrentRuntime, nul_refused
from balcao.core.runtime import Runtime

STORE_COOKIE = "balcao_store"
LANGUAGE_COOKIE = "balcao_language"
THEME_COOKIE = "balcao_theme"
FLASH_COOKIE = "balcao_flash"
YEAR = timedelta(days=365)
LOCAL_ADDRESS = re.compile(r"/(?!/)[\w/?&=%.+-]*", re.ASCII)


@dataclass
class GuestVisit:
    request: Request
    runtime: Runtime
    form: Submission

    @property
    def path(self) -> str:
        return self.request.url.path

    @property
    def address(self) -> str:
        """Where this page can be opened again. The answer to a form has its form's address."""
        if self.request.method != "POST":
            return self.url_with()
        sent_from = re.sub(r"^https?://[^/]*", "", self.request.headers.get("referer", ""))
        return sent_from if LOCAL_ADDRESS.fullmatch(sent_from) else "/"

    @property
    def sign_in_address(self) -> str:
        """The sign-in page, which then leads back here."""
        return "/sign-in" + ("" if self.address == "/" else f"?{urlencode({'next': self.address})}")

    @property
    def theme(self) -> str:
        chosen = self.request.cookies.get(THEME_COOKIE)
        return chosen if chosen in ("light", "dark") else "auto"

    @property
    def flash(self) -> str | None:
        signature, _dot, text = self.request.cookies.get(FLASH_COOKIE, "").partition(".")
        return unquote(text) if self.runtime.keys.verify("flash", text, signature) else None

    @property
    def hidden_fields(self) -> dict[str, str]:
        return {}

    def url_with(self, path: str | None = None, /, **changes: object) -> str:
        """This page's address with other query parameters. None removes one.

        `path` is for a page that may be the answer to a POST to another address.
        """
        merged = {**self.request.query_params, **changes}
        query = urlencode({name: value for name, value in merged.items() if value is not None})
        return f"{path or self.path}?{query}".removesuffix("?")

    def form_for(self, action: str, saved: Mapping[str, Any] | None = None) -> Form:
        failed = self.form if self.form.errors and action == self.path else None
        self.form.shown |= failed is not None
        return Form("form" + action.replace("/", "-"), saved or {}, failed)

    def html(self, template: str, /, **context: Any) -> str:
        return render_template(self, template, **context)

    def render(self, template: str, /, **context: Any) -> Response:
        """A page. After a failed form, it has that failure's status."""
        response = HTMLResponse(self.html(template, **context), self.form.status)
        if FLASH_COOKIE in self.request.cookies and CSRF_HEADER not in self.request.headers:
            response.delete_cookie(FLASH_COOKIE)
        return response

    def redirect(self, path: str, message: str | None = None) -> Response:
        """Go to `path`, and show `message` there once."""
        response = RedirectResponse(path, 303)
        if message:
            text = quote(message[:400], safe="")
            signed = f"{self.runtime.keys.sign('flash', text)}.{text}"
            self.set_cookie(response, FLASH_COOKIE, signed, timedelta(minutes=1))
        return response

    def set_cookie(self, response: Response, name: str, value: str, life: timedelta = YEAR) -> None:
        seconds, secure = int(life.total_seconds()), is_https(self.runtime)
        response.set_cookie(name, value, seconds, secure=secure, httponly=True, samesite="lax")


@dataclass
class Visit(GuestVisit):
    caller: Caller
    actor: Actor
    #: The stores that this session can switch to.
    stores: Sequence[Store]
    has_password: bool

    @property
    def hidden_fields(self) -> dict[str, str]:
        """A form names its store, since another tab may have switched to a different one."""
        return {"_csrf": csrf_token(self.caller), "_store": str(self.actor.store_id)}

    def redirect(
        self, path: str, message: str | None = None, *, store: UUID | None = None
    ) -> Response:
        response = super().redirect(path, message)
        self.set_cookie(response, STORE_COOKIE, str(store or self.actor.store_id))
        return response


def _browser_language(request: Request) -> Language:
    headers = request.headers
    chosen = headers.get("x-venddor-lang") or request.cookies.get(LANGUAGE_COOKIE)
    return parse_language(chosen or headers.get("accept-language")) or "pt-BR"


def speak_browser_language(request: Request) -> None:
    """For pages outside any store."""
    default_language(_browser_language(request))


def _refuse_other_sites(request: Request) -> None:
    """Browsers say where a request comes from. This also covers the forms that have no session."""
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    if site:
        allowed = site in ("same-origin", "none")
    else:
        allowed = origin is None or origin.partition("://")[2] == request.headers.get("host")
    if not allowed:
        raise Forbidden(_("This form was sent from another site."), code="csrf_failed")


async def _guest_visit(request: Request, runtime: CurrentRuntime) -> GuestVisit:
    if "\0" in request.scope["path"] or b"%00" in request.scope["query_string"]:
        raise Invalid(nul_refused())
    data = FormData()
    if request.method == "POST":
        _refuse_other_sites(request)
        data = await request.form(max_files=1, max_fields=5000, max_part_size=MAX_BODY_BYTES)
    return GuestVisit(request, runtime, Submission(data))


async def _visit(request: Request, runtime: CurrentRuntime) -> Visit:
    if request.headers.get("content-type", "").startswith("multipart/"):
        await session_of(request, runtime)  # No file is read from a stranger.
    with use_language(_browser_language(request)):  # The store's own is not known yet.
        # For the error page, which gives back what was typed even when the session has ended.
        request.state.visit = guest = await _guest_visit(request, runtime)
        caller, form = await session_of(request, runtime), guest.form
        if request.method == "POST":
            check_csrf(caller, request.headers.get(CSRF_HEADER) or form.text("_csrf"))
    async with runtime.database.read_all() as db:
        stores = await stores_within_reach(db, caller)
        password = await has_password(db, caller.user.id)
    if not stores:
        speak_browser_language(request)
        raise Forbidden(_("You no longer have access to any store."), code="no_store")
    named = request.headers.get("x-balcao-store") or form.text("_store")
    named = named or request.query_params.get("_store", "")
    remembered = request.cookies.get(STORE_COOKIE)
    store_id = next((store.id for store in stores if str(store.id) == remembered), stores[0].id)
    if named:
        with suppress(ValueError):
            store_id = UUID(named)
    visit = Visit(request, runtime, form, caller, await caller.at(store_id), stores, password)
    request.state.visit = visit
    return visit


Guest = Annotated[GuestVisit, Depends(_guest_visit)]
SignedIn = Annotated[Visit, Depends(_visit)]
