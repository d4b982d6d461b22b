from uuid import UUID

from fastapi import Response

from balcao.accounts import users
from balcao.accounts.permissions import Permission
from balcao.accounts.schemas import RoleChange, UserCreate
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.core.i18n import _

router = console_router("/settings/users", Permission.ADMIN)


async def _page(visit: Visit, invited: UUID | None = None, link: str | None = None) -> Response:
    async with visit.actor.read() as db:
        people = await users.list_users(db, visit.actor)
    return visit.render("settings/users.html", people=people, invited=invited, link=link)


@router.get("")
async def list_people(visit: SignedIn) -> Response:
    return await _page(visit)


@router.post("")
async def invite(visit: SignedIn) -> Response:
    actor = visit.actor
    with visit.form as form:
        new = form.parse(UserCreate, customer_id=actor.store_id)
        async with actor.write() as db:
            user, _membership = await users.add_user(db, actor, new.email, new.role, name=new.name)
            link = await users.invitation_link(db, actor, user.id)
        return await _page(visit, user.id, link)
    return await _page(visit)


@router.post("/{id}/link")
async def make_link(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.write() as db:
        link = await users.invitation_link(db, visit.actor, id)
    return await _page(visit, id, link)


@router.post("/{id}/role")
async def set_role(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        role = form.parse(RoleChange, customer_id=visit.actor.store_id).role
        async with visit.actor.write() as db:
            await users.set_role(db, visit.actor, id, role)
        return visit.redirect("/settings/users", _("Saved."))
    return await _page(visit)


@router.post("/{id}/remove")
async def remove(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.write() as db:
        await users.remove_user(db, visit.actor, id)
    return visit.redirect("/settings/users", _("Their access has ended."))
