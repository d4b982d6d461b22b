"""Starts a run of each routine once for each time that it is due."""

from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import select

from balcao.accounts.access import Actor
from balcao.accounts.stores import get_store
from balcao.assistant.merchant.routine_runs.running import run_routine
from balcao.assistant.merchant.routines.models import Routine, RoutineRun
from balcao.assistant.merchant.routines.service import get_routine, runs_of
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict
from balcao.core.i18n import _
from balcao.core.jobs import Lane, RunAgain, job
from balcao.core.jobs.schedules import Schedule
from balcao.core.models import now
from balcao.core.runtime import Tenant

#: The store's time zone may change while a routine waits.
LONGEST_WAIT = timedelta(hours=1)


@job("routines.keep_time", lane=Lane.QUICK, attempts=100)
async def keep_time(tenant: Tenant, id: UUID) -> None:
    """One transaction uses up the due time and queues the run, so no replica can repeat it.

    Times that passed while the server was down give one run between them.
    """
    async with tenant.write() as db:
        active = select(Routine).filter_by(id=id, status="active")
        if (routine := await db.scalar(active.with_for_update(key_share=True))) is None:
            return
        schedule, moment = Schedule(routine.schedule, (await get_store(db)).zone), now()
        if (due_at := schedule.next_after(routine.due_after)) <= moment:
            routine.due_after = moment
            await _start(db, routine, due_at)
    raise RunAgain(min(schedule.next_after(routine.due_after) - now(), LONGEST_WAIT))


async def _start(db: TenantDb, routine: Routine, due_at: datetime) -> RoutineRun:
    run = await db.create(RoutineRun(routine_id=routine.id, due_at=due_at))
    await run_routine.enqueue(db, run.id)
    return run


async def run_now(db: TenantDb, actor: Actor, id: UUID) -> RoutineRun:
    """An extra run, which leaves the schedule as it is."""
    routine = await get_routine(db, actor, id, lock=True)
    if routine.status == "pending":
        raise Conflict(_("Confirm this routine first."))
    running = await db.scalar(runs_of(id).filter_by(status="running").limit(1))
    return running or await _start(db, routine, now())
