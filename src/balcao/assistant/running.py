"""A turn runs in a task of its own, so that it outlives its client, and one at a time a thread."""

import asyncio
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Generic, TypeVar
from uuid import UUID

from pydantic import BaseModel
from pydantic_core import to_json
from sqlalchemy import delete, select, update
from sqlalchemy.exc import SQLAlchemyError
from sse_starlette import EventSourceResponse, ServerSentEvent

from balcao.assistant.models import ThreadClaim
from balcao.assistant.reply import Emit
from balcao.core import metrics
from balcao.core.db import TenantDb
from balcao.core.errors import AppError, Conflict
from balcao.core.failures import report
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.core.runtime import Runtime, Tenant

T = TypeVar("T", bound=BaseModel)

LEASE = timedelta(seconds=15)
KEEPALIVE_SECONDS = 15
#: How long running turns, and their streams, get to finish when the server stops.
DRAIN_SECONDS = 25
LAST_EVENTS = ("done", "error", "need_page")


class TurnStopped(Conflict):
    code = "turn_stopped"

    def __init__(self) -> None:
        super().__init__(_("This reply was stopped before it was finished."))


@dataclass(frozen=True)
class Claim:
    thread_id: UUID
    token: UUID

    async def release(self, db: TenantDb) -> None:
        """Free the thread, in the transaction that saves the turn. Fails if the claim was lost."""
        if not await self.drop(db):
            raise TurnStopped

    async def drop(self, db: TenantDb) -> bool:
        ours = delete(ThreadClaim).filter_by(thread_id=self.thread_id, token=self.token)
        return await db.scalar(ours.returning(ThreadClaim.token)) is not None

    async def renew(self, db: TenantDb) -> bool:
        ours = update(ThreadClaim).filter_by(thread_id=self.thread_id, token=self.token)
        renewed = ours.values(held_until=_lease_end()).returning(ThreadClaim.token)
        return await db.scalar(renewed) is not None


def _lease_end() -> datetime:
    return now() + LEASE


async def claim_thread(db: TenantDb, thread_id: UUID) -> Claim:
    """Take the thread for one turn. The claim lapses if this process dies."""
    await db.lock(f"thread:{thread_id}")
    if await is_busy(db, thread_id):
        raise Conflict(
            _("A reply is still being written in this conversation. Wait for it to finish."),
            code="turn_in_progress",
        )
    claim = Claim(thread_id, uuid.uuid4())
    row = {"thread_id": thread_id, "token": claim.token, "held_until": _lease_end()}
    await db.upsert_many(ThreadClaim, [row], update=("token", "held_until"))
    return claim


async def is_busy(db: TenantDb, thread_id: UUID) -> bool:
    until = await db.scalar(select(ThreadClaim.held_until).filter_by(thread_id=thread_id))
    return until is not None and until > now()


async def stop_thread(db: TenantDb, thread_id: UUID) -> None:
    """Take the claim from the thread's turn, in whichever process: it stops and saves nothing."""
    await db.execute(delete(ThreadClaim).filter_by(thread_id=thread_id))


class Running(Generic[T]):
    """A turn under way. Read either its `events` or its `result`, or walk away."""

    def __init__(self, tenant: Tenant, claim: Claim, work: Callable[[Emit], Awaitable[T]]) -> None:
        self._tenant, self._claim = tenant, claim
        self._events: asyncio.Queue[tuple[str, dict[str, Any]]] = asyncio.Queue()
        self._work = asyncio.ensure_future(work(self._emit))
        self.task = asyncio.create_task(self._supervise())

    def _emit(self, name: str, data: dict[str, Any]) -> None:
        self._events.put_nowait((name, data))

    async def events(self) -> AsyncIterator[tuple[str, dict[str, Any]]]:
        """Every event, up to the one that ends the stream."""
        while True:
            name, data = await self._events.get()
            yield name, data
            if name in LAST_EVENTS:
                return

    async def result(self) -> T:
        ended = await asyncio.shield(self.task)
        if isinstance(ended, AppError):
            raise ended
        return ended

    async def finish_within(self, seconds: float) -> None:
        await asyncio.wait([self._work], timeout=seconds)
        self._work.cancel()
        await self.task

    async def _supervise(self) -> T | AppError:
        while not (await asyncio.wait([self._work], timeout=LEASE.total_seconds() / 5))[0]:
            # A turn that has just released its claim is given the time to end by itself.
            if await self._on_claim(self._claim.renew) is False:
                await asyncio.wait([self._work], timeout=1)
                self._work.cancel()
        ended = self._ending()
        metrics.TURNS.labels(ended.code if isinstance(ended, AppError) else "done").inc()
        if isinstance(ended, AppError):
            await self._on_claim(self._claim.drop)
            failure = {"error": ended.message, "message": ended.message, "code": ended.code}
            self._emit("error", {**ended.details, **failure})
        else:
            self._emit("done", {"reply": ended.model_dump(mode="json")})
        return ended

    def _ending(self) -> T | AppError:
        if self._work.cancelled():
            return TurnStopped()
        error = self._work.exception()
        if error is None:
            return self._work.result()
        if isinstance(error, AppError):
            return error
        return report(error, "turn failed", thread_id=self._claim.thread_id)

    async def _on_claim(self, act: Callable[[TenantDb], Awaitable[bool]]) -> bool | None:
        try:
            async with self._tenant.write() as db:
                return await act(db)
        except SQLAlchemyError as error:
            report(error, "a turn's claim may lapse", thread_id=self._claim.thread_id)
            return None


def _running_turns(runtime: Runtime) -> set[Running[Any]]:
    """This process's turns, which get time to finish before the database closes."""
    turns: set[Running[Any]] = set()

    async def drain() -> None:
        await asyncio.gather(*(running.finish_within(DRAIN_SECONDS) for running in turns))

    runtime.closing.push_async_callback(drain)
    metrics.TURNS_RUNNING.set_function(lambda: len(turns))
    return turns


def start_turn(tenant: Tenant, claim: Claim, work: Callable[[Emit], Awaitable[T]]) -> Running[T]:
    """Run `work(emit)` once the claim is committed. What it returns is the `done` event's reply."""
    running = Running(tenant, claim, work)
    turns = tenant.runtime.shared(_running_turns)
    turns.add(running)
    running.task.add_done_callback(lambda task: turns.remove(running))
    return running


def event_response(running: Running[Any]) -> EventSourceResponse:
    async def events() -> AsyncIterator[ServerSentEvent]:
        async for name, data in running.events():
            yield ServerSentEvent(to_json(data).decode(), event=name, sep="\n")

    return EventSourceResponse(
        events(),
        sep="\n",
        ping=KEEPALIVE_SECONDS,
        ping_message_factory=lambda: ServerSentEvent(comment="keepalive", sep="\n"),
        shutdown_grace_period=DRAIN_SECONDS,
    )
