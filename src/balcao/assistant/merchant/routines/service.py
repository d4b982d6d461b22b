"""A person's routines. Only they see, confirm and change them."""

from collections.abc import Collection
from uuid import UUID

from sqlalchemy import Select, delete, select

from balcao.accounts.access import Actor
from balcao.assistant.merchant.routines.models import Routine, RoutineRun
from balcao.assistant.merchant.routines.schemas import (
    RoutineChanges,
    RoutineCreate,
    RoutineOut,
    RunOut,
)
from balcao.assistant.merchant.routines.timing import checked_schedule, describe_schedule
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict, NotFound
from balcao.core.i18n import _
from balcao.core.jobs.schedules import Schedule
from balcao.core.models import now
from balcao.core.signals import Signal

MAX_ROUTINES = 20
KEPT_RUNS = 30

#: A routine became active, or has a new schedule.
routine_scheduled: Signal[[TenantDb, Routine]] = Signal()


def _own(actor: Actor) -> Select[Routine]:
    own = select(Routine).filter_by(user_id=actor.user.id)
    return own.where(Routine.delegated_by.is_not(None)) if actor.delegated else own


async def list_routines(db: TenantDb, actor: Actor) -> list[RoutineOut]:
    routines = await db.scalars(_own(actor).order_by(Routine.created_at, Routine.id))
    return [await show_routine(db, actor, routine) for routine in routines.all()]


async def get_routine(db: TenantDb, actor: Actor, id: UUID, *, lock: bool = False) -> Routine:
    missing = _("Routine not found.")
    if await db.scalar(_own(actor).filter_by(id=id)) is None:
        raise NotFound(missing)
    return await db.require(Routine, id, lock=lock, missing=missing)


def runs_of(routine_id: UUID) -> Select[RoutineRun]:
    """Newest first."""
    runs = select(RoutineRun).filter_by(routine_id=routine_id)
    return runs.order_by(RoutineRun.created_at.desc(), RoutineRun.id)


async def latest_runs(db: TenantDb, routine: Routine, limit: int = KEPT_RUNS) -> list[RunOut]:
    return list(map(RunOut.model_validate, await db.scalars(runs_of(routine.id).limit(limit))))


async def latest_answers(db: TenantDb, actor: Actor, limit: int) -> list[tuple[str, RunOut]]:
    """The newest runs that had something to tell, each with its routine's request."""
    told = RoutineRun.session_id.is_not(None) & (RoutineRun.status == "delivered")
    runs = _own(actor).join(RoutineRun).with_only_columns(Routine.request, RoutineRun)
    runs = runs.where(told | (RoutineRun.status == "failed"))
    found = await db.execute(runs.order_by(RoutineRun.created_at.desc()).limit(limit))
    return [(request, RunOut.model_validate(run)) for request, run in found]


async def show_routine(db: TenantDb, actor: Actor, routine: Routine) -> RoutineOut:
    due_at = Schedule(routine.schedule, actor.store.zone).next_after(routine.due_after)
    stored = RoutineOut.model_fields.keys() - {"schedule_text", "next_run_at", "last_run"}
    return RoutineOut(
        **{name: getattr(routine, name) for name in stored},
        schedule_text=describe_schedule(routine.schedule),
        next_run_at=due_at if routine.status == "active" else None,
        last_run=next(iter(await latest_runs(db, routine, 1)), None),
    )


async def draft_routine(
    db: TenantDb,
    actor: Actor,
    new: RoutineCreate,
    session_id: UUID | None = None,
    message_id: UUID | None = None,
) -> Routine:
    """A routine that waits to be confirmed. It takes the place of any draft that says the same."""
    schedule = checked_schedule(new.schedule, actor.store.zone)
    await db.lock("routines")
    drafts = _own(actor).filter_by(status="pending").order_by(Routine.created_at.desc())
    for position, old in enumerate((await db.scalars(drafts)).all(), 1):
        if position >= MAX_ROUTINES or (old.request, old.schedule) == (new.request, schedule):
            await db.delete(old)
    routine = Routine(
        **(new.model_dump() | {"schedule": schedule}),
        user_id=actor.user.id,
        delegated_by=actor.delegated_by,
        status="pending",
        due_after=now(),
        session_id=session_id,
        message_id=message_id,
    )
    return await db.create(routine)


async def same_routine(db: TenantDb, actor: Actor, new: RoutineCreate) -> Routine | None:
    schedule = checked_schedule(new.schedule, actor.store.zone)
    same = _own(actor).filter_by(request=new.request, schedule=schedule, status="active")
    return await db.scalar(same.filter_by(only_if_found=new.only_if_found).limit(1))


async def create_routine(db: TenantDb, actor: Actor, new: RoutineCreate) -> Routine:
    routine = await draft_routine(db, actor, new)
    return await update_routine(db, actor, routine.id, RoutineChanges(status="active"))


async def update_routine(db: TenantDb, actor: Actor, id: UUID, changes: RoutineChanges) -> Routine:
    await db.lock("routines")
    routine = await get_routine(db, actor, id, lock=True)
    values, before = changes.model_dump(exclude_none=True), (routine.schedule, routine.status)
    if changes.schedule:
        values["schedule"] = checked_schedule(changes.schedule, actor.store.zone)
    if changes.status and routine.status == "pending":
        await _check_room(db, actor)
    for name, value in values.items():
        setattr(routine, name, value)
    routine.delegated_by = actor.delegated_by
    if routine.status == "active" and (routine.schedule, routine.status) != before:
        routine.due_after = now()
        await routine_scheduled.send(db, routine)
    return routine


async def _check_room(db: TenantDb, actor: Actor) -> None:
    kept = select(Routine.id).filter_by(user_id=actor.user.id).where(Routine.status != "pending")
    if await db.scalar(kept.offset(MAX_ROUTINES - 1).limit(1)):
        raise Conflict(
            _("You can have {limit} routines. Delete one first.", limit=MAX_ROUTINES),
            code="limit_reached",
        )


async def delete_routine(db: TenantDb, actor: Actor, id: UUID) -> None:
    """The chats of its runs stay. Its jobs end when they find it gone."""
    await db.delete(await get_routine(db, actor, id, lock=True))


async def withdraw_routines(
    db: TenantDb, session_id: UUID, reply_ids: Collection[UUID] | None
) -> None:
    """Drop the unconfirmed routines that these replies proposed, or with None the session."""
    drafts = await db.scalars(select(Routine).filter_by(session_id=session_id, status="pending"))
    if ids := [it.id for it in drafts if reply_ids is None or it.message_id in reply_ids]:
        await db.execute(delete(Routine).where(Routine.id.in_(ids), Routine.status == "pending"))
