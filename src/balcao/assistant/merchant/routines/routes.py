from uuid import UUID

from balcao.accounts.auth import ChatUser
from balcao.assistant.merchant.routines import service
from balcao.assistant.merchant.routines.schemas import (
    RoutineChanges,
    RoutineCreate,
    RoutineOut,
)
from balcao.commerce.schemas import Listing
from balcao.core.routing import venddor_router

router = venddor_router("/intelligence/routines", tag="Routines")


@router.get("")
async def list_routines(actor: ChatUser) -> Listing[RoutineOut]:
    """The caller's own, with those that the chat proposed and that wait to be confirmed."""
    async with actor.read() as db:
        routines = await service.list_routines(db, actor)
    return Listing(items=routines, total=len(routines), next=None)


@router.post("", status_code=201)
async def create_routine(actor: ChatUser, body: RoutineCreate) -> RoutineOut:
    """Have a request answered on a schedule. It may propose changes, and never confirms one."""
    async with actor.write() as db:
        return await service.show_routine(db, actor, await service.create_routine(db, actor, body))


@router.get("/{id}")
async def read_routine(actor: ChatUser, id: UUID) -> RoutineOut:
    async with actor.read() as db:
        return await service.show_routine(db, actor, await service.get_routine(db, actor, id))


@router.patch("/{id}")
async def update_routine(actor: ChatUser, id: UUID, body: RoutineChanges) -> RoutineOut:
    async with actor.write() as db:
        routine = await service.update_routine(db, actor, id, body)
        return await service.show_routine(db, actor, routine)


@router.delete("/{id}", status_code=204)
async def delete_routine(actor: ChatUser, id: UUID) -> None:
    async with actor.write() as db:
        await service.delete_routine(db, actor, id)
