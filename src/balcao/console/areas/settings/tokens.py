from datetime import timedelta
from uuid import UUID

from fastapi import Response
from pydantic import BaseModel, Field

from balcao.accounts import users
from balcao.accounts.permissions import Permission
from balcao.accounts.schemas import TokenCreate
from balcao.console.paging import PageNumber, paged
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.core.i18n import _
from balcao.core.models import now

router = console_router("/settings/tokens", Permission.ADMIN)


class TokenLifetime(BaseModel):
    days: int | None = Field(default=None, ge=1, le=3650)


async def _page(visit: Visit, page: int = 1, secret: str | None = None) -> Response:
    async with visit.actor.read() as db:
        tokens = await paged(db, users.tokens_with_owners(visit.actor), page)
    return visit.render("settings/tokens.html", tokens=tokens, secret=secret, now=now())


@router.get("")
async def list_tokens(visit: SignedIn, page: PageNumber = 1) -> Response:
    return await _page(visit, page)


@router.post("")
async def create_token(visit: SignedIn) -> Response:
    with visit.form as form:
        days = form.parse(TokenLifetime).days
        wanted = form.parse(
            TokenCreate,
            customer_id=visit.actor.store_id,
            permissions=form.texts("permissions"),
            expires_at=days and now() + timedelta(days=days),
        )
        async with visit.actor.write() as db:
            made = await users.create_token(db, visit.actor, wanted)
        return await _page(visit, secret=made.token)
    return await _page(visit)


@router.post("/{id}/revoke")
async def revoke_token(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.write() as db:
        await users.revoke_token(db, visit.actor, id)
    return visit.redirect("/settings/tokens", _("Token revoked."))
