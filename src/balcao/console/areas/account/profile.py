from typing import Literal
from uuid import UUID

from fastapi import Response
from pydantic import BaseModel

from balcao.accounts import passwords, sessions, users
from balcao.accounts.schemas import SignInDetails
from balcao.console.areas import navigation
from balcao.console.routing import console_router
from balcao.console.visit import LANGUAGE_COOKIE, THEME_COOKIE, SignedIn
from balcao.core.api_shapes import Name
from balcao.core.i18n import Language, _, use_language

router = console_router("")


class Preferences(BaseModel):
    name: Name
    language: Language
    theme: Literal["auto", "light", "dark"]


@router.get("/")
async def home(visit: SignedIn) -> Response:
    return visit.redirect(navigation()[0].path)


@router.post("/switch-store/{id}")
async def switch_store(visit: SignedIn, id: UUID) -> Response:
    actor = await visit.caller.at(id)
    return visit.redirect("/", store=actor.store_id)


@router.get("/account")
async def show_account(visit: SignedIn) -> Response:
    password = await passwords.password_of(visit.caller)
    async with visit.actor.read() as db:
        devices = await sessions.list_sessions(db, visit.caller)
    return visit.render(
        "account/account.html",
        devices=devices,
        has_password=password is not None,
        asks_password=password is not None and not passwords.is_fresh(visit.caller),
    )


@router.post("/account")
async def save_preferences(visit: SignedIn) -> Response:
    with visit.form as form:
        chosen = form.parse(Preferences)
        async with visit.actor.write() as db:
            await users.rename_user(db, visit.actor.user.id, chosen.name)
        with use_language(chosen.language):
            response = visit.redirect("/account", _("Saved."))
        visit.set_cookie(response, LANGUAGE_COOKIE, chosen.language)
        visit.set_cookie(response, THEME_COOKIE, chosen.theme)
        return response
    return await show_account(visit)


@router.post("/account/password")
async def save_password(visit: SignedIn) -> Response:
    with visit.form as form:
        await passwords.set_sign_in_details(visit.caller, form.parse(SignInDetails))
        return visit.redirect("/account", _("Password saved."))
    return await show_account(visit)


@router.post("/account/sessions/end-others")
async def end_other_sessions(visit: SignedIn) -> Response:
    async with visit.actor.write() as db:
        await sessions.end_other_sessions(db, visit.caller)
    return visit.redirect("/account", _("You are signed out everywhere else."))


@router.post("/account/sessions/{id}/end")
async def end_session(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.write() as db:
        await sessions.end_session(db, visit.caller, id)
    return visit.redirect("/account", _("That device is signed out."))
