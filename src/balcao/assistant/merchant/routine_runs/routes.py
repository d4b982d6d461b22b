from uuid import UUID

from balcao.accounts.auth import ChatUser
from balcao.assistant.merchant.routine_runs.scheduling import run_now
from balcao.assistant.merchant.routines import service
from balcao.assistant.merchant.routines.schemas import (
    RunOut,
)
from balcao.commerce.schemas import Listing
from balcao.core.routing import venddor_router

router = venddor_router("/intelligence/routines", tag="Routines")


@router.get("/{id}/runs")
async def list_routine_runs(actor: ChatUser, id: UUID) -> Listing[RunOut]:
    """The last 30, newest first."""
    async with actor.read() as db:
        runs = await service.latest_runs(db, await service.get_routine(db, actor, id))
    return Listing(items=runs, total=len(runs), next=None)


@router.post("/{id}/runs", status_code=202)
async def run_routine_now(actor: ChatUser, id: UUID) -> RunOut:
    """Run it once now, besides its schedule."""
    async with actor.write() as db:
        return RunOut.model_validate(await run_now(db, actor, id))
