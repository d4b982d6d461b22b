"""One run of a routine: its request is sent to a new chat, and the answer is delivered."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from sqlalchemy import delete, select

from balcao.accounts.access import Actor, permissions_in
from balcao.accounts.models import User
from balcao.accounts.permissions import Permission
from balcao.accounts.stores import get_store
from balcao.assistant.engine.prompts import shorten
from balcao.assistant.engine.reply import Call
from balcao.assistant.engine.running import is_busy
from balcao.assistant.merchant import sessions, turns
from balcao.assistant.merchant.briefing.evidence import Evidence, stale_data
from balcao.assistant.merchant.models import ChatSession
from balcao.assistant.merchant.routine_runs.delivery import announce
from balcao.assistant.merchant.routines.models import Routine, RoutineRun
from balcao.assistant.merchant.routines.service import KEPT_RUNS, runs_of
from balcao.assistant.merchant.schemas import MessageOut, MessageSend
from balcao.commerce.reports.coverage import order_coverage
from balcao.core.db import TenantDb
from balcao.core.errors import AppError, NotFound
from balcao.core.i18n import _, use_language
from balcao.core.jobs import RunAgain, job
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.erasure.service import hold_off_erasures

_TITLE_CHARS = 80
#: The fields in which the tools say how many things they found.
_COUNTS = ("count", "total", "selected", "orders")


@job("routines.run", attempts=4, backoff=timedelta(seconds=30))
async def run_routine(tenant: Tenant, id: UUID) -> None:
    """A repeat of the job finds the answer in the run's chat, and does not ask again."""
    async with tenant.write() as db:
        if (found := await _unfinished(db, id)) is None:
            return
        run, routine = found
        actor = await _owner(tenant, db, routine)
        if not actor.can(Permission.USE_CHAT):  # The person has left the store.
            routine.status = "paused"
            await db.delete(run)
            return
        if run.session_id is None:
            title = shorten(" ".join(routine.request.split()), _TITLE_CHARS)
            run.session_id = (await sessions.create_session(db, actor, title)).id
    with use_language(actor.store.language):
        try:
            reply = await _answer(actor, run.session_id, routine.request)
        except AppError as refusal:
            if refusal.status >= 500:  # The model may answer the next attempt.
                raise
            await _fail(tenant, id, refusal.message)
        else:
            await _finish(actor, id, reply)
    await _drop_old_runs(actor, routine.id)


@run_routine.on_give_up
async def give_up(tenant: Tenant, id: UUID) -> None:
    async with tenant.read() as db:
        store = await get_store(db)
    with use_language(store.language):
        await _fail(tenant, id, _("The assistant could not answer, after several attempts."))


async def _unfinished(db: TenantDb, id: UUID) -> tuple[RoutineRun, Routine] | None:
    await hold_off_erasures(db)
    with suppress(NotFound):  # The routine was deleted.
        routine_id = await db.scalar(select(RoutineRun.routine_id).filter_by(id=id))
        routine = await db.require(Routine, routine_id, lock=True)
        run = await db.require(RoutineRun, id, lock=True)
        return (run, routine) if run.status == "running" else None
    return None


async def _owner(tenant: Tenant, db: TenantDb, routine: Routine) -> Actor:
    """The routine's user, with the rights that they have now. No tool confirms anything."""
    store, user = await get_store(db), await db.require(User, routine.user_id)
    rights = await permissions_in(db, store.id, user)
    return Actor(tenant.runtime, store.id, store, user, rights, delegated_by=routine.delegated_by)


async def _answer(actor: Actor, session_id: UUID, request: str) -> MessageOut:
    async def saved() -> list[MessageOut]:
        async with actor.read() as db:
            if await is_busy(db, session_id):
                raise RunAgain(timedelta(seconds=5))
            return (await sessions.list_messages(db, actor, session_id)).messages

    if len(messages := await saved()) == 1:  # An earlier attempt got no reply.
        async with actor.write() as db:
            await sessions.truncate(db, actor, session_id, messages[0].id)
    if len(messages) <= 1:
        message = MessageSend(content=request)
        await (await turns.send_message(actor, session_id, message, may_ask=False)).result()
        messages = await saved()
    return messages[1]


def found_nothing(calls: Sequence[Call]) -> bool:
    """Only when the tools counted nothing. An error, or no count at all, is worth telling."""
    if any(call.error for call in calls):
        return False
    counts = [
        next(call.result[name] for name in _COUNTS if name in call.result)
        for call in calls
        if isinstance(call.result, dict) and call.result.keys() & _COUNTS
    ]
    return bool(counts) and not any(counts)


async def _finish(actor: Actor, id: UUID, reply: MessageOut) -> None:
    calls = [Call(**call) for call in reply.metadata.get("tool_calls", [])]
    async with actor.write() as db:
        if (found := await _unfinished(db, id)) is None:
            return
        run, routine = found
        evidence = await Evidence.of(db, await order_coverage(db, actor.store.zone, now()))
        stale = stale_data(evidence)
        # Silence would pass for good news, so the first run on old data is delivered.
        has_gone_stale, routine.saw_stale_data = stale and not routine.saw_stale_data, bool(stale)
        if routine.only_if_found and found_nothing(calls) and not has_gone_stale:
            run.status, run.session_id = "nothing_found", None
            await sessions.delete_session(db, actor, reply.session_id)
        else:
            run.status = "delivered"
            await announce(actor, db, routine, run, reply.content)


async def _fail(tenant: Tenant, id: UUID, reason: str) -> None:
    async with tenant.write() as db:
        if found := await _unfinished(db, id):
            run, routine = found
            run.status, run.error = "failed", reason
            await announce(tenant, db, routine, run, None)


async def _drop_old_runs(actor: Actor, routine_id: UUID) -> None:
    """An old run's chat goes with it, unless its person has written there."""
    async with actor.write() as db:
        await hold_off_erasures(db)
        old = (await db.scalars(runs_of(routine_id).offset(KEPT_RUNS))).all()
        await db.execute(delete(RoutineRun).where(RoutineRun.id.in_([run.id for run in old])))
        chats = select(ChatSession.id).where(ChatSession.id.in_([run.session_id for run in old]))
        for id in (await db.scalars(chats.where(ChatSession.last_position <= 2))).all():
            with suppress(NotFound):
                await sessions.delete_session(db, actor, id)
