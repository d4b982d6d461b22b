"""A turn runs in a task of its own, so that it outlives its client, and one at a time a thread."""

import asyncio
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Generic, TypeVar
from uuid import UUID

from pydantic import BaseModel
from pydantic_core import to_json
from sqlalchemy import bindparam, delete, select
from sqlalchemy.exc import SQLAlchemyError
from sse_starlette import EventSourceResponse, ServerSentEvent

from balcao.assistant.engine.models import ThreadClaim
from balcao.assistant.engine.reply import Emit
from balcao.core import metrics
from balcao.core.api_errors import in_api_words
from balcao.core.db import TenantDb, prepared
from balcao.core.errors import AppError, Conflict
from balcao.core.failures import report
from balcao.core.i18n import _
from balcao.core.leases import keep_row_leases
from balcao.core.models import now
from balcao.core.runtime import Runtime, Tenant

T = TypeVar("T", bound=BaseModel)

LEASE = timedelta(seconds=15)
KEEPALIVE_SECONDS = 15
#: How long running turns, and their streams, get to finish when the server stops.
DRAIN_SECONDS = 25
LAST_EVENTS = ("done", "error", "need_page")
#: The least time between two writes to a stream, unless it ends: about one frame of a screen.
WRITE_SECONDS = 0.02

_HELD_UNTIL = prepared(select(ThreadClaim.held_until).filter_by(thread_id=bindparam("thread")))
_DROP_CLAIM = prepared(
    delete(ThreadClaim)
    .filter_by(thread_id=bindparam("thread"), token=bindparam("claim"))
    .returning(ThreadClaim.token)
)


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
        ours = {"thread": self.thread_id, "claim": self.token}
        return await db.scalar(_DROP_CLAIM, ours) is not None


async def claim_thread(db: TenantDb, thread_id: UUID) -> Claim:
    """Take the thread for one turn. The claim lapses if this process dies."""
    await db.lock(f"thread:{thread_id}")
    if await is_busy(db, thread_id):
        raise Conflict(
            _("A reply is still being written in this conversation. Wait for it to finish."),
            code="turn_in_progress",
        )
    return await claim_new_thread(db, thread_id)


async def claim_new_thread(db: TenantDb, thread_id: UUID) -> Claim:
    """Take a thread that no other turn can hold, such as one that this transaction made."""
    claim = Claim(thread_id, uuid.uuid4())
    row = {"thread_id": thread_id, "token": claim.token, "held_until": now() + LEASE}
    await db.upsert_many(ThreadClaim, [row], update=("token", "held_until"))
    return claim


async def is_busy(db: TenantDb, thread_id: UUID) -> bool:
    until = await db.scalar(_HELD_UNTIL, {"thread": thread_id})
    return until is not None and until > now()


async def stop_thread(db: TenantDb, thread_id: UUID) -> UUID | None:
    """Take the claim from the thread's turn, in whichever process, and give the claim's token."""
    claim = delete(ThreadClaim).filter_by(thread_id=thread_id)
    return await db.scalar(claim.returning(ThreadClaim.token))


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

    @property
    def has_events_waiting(self) -> bool:
        return not self._events.empty()

    async def result(self) -> T:
        ended = await asyncio.shield(self.task)
        if isinstance(ended, AppError):
            raise ended
        return ended

    async def finish_within(self, seconds: float) -> None:
        await asyncio.wait([self._work], timeout=seconds)
        self._work.cancel()
        await self.task

    def cancel(self) -> None:
        self._work.cancel()

    def lose_claim(self) -> None:
        # A turn that has just released its claim is given the time to end by itself.
        asyncio.get_running_loop().call_later(1, self._work.cancel)

    async def _supervise(self) -> T | AppError:
        await asyncio.wait([self._work])
        ended = self._ending()
        metrics.TURNS.labels(ended.code if isinstance(ended, AppError) else "done").inc()
        if isinstance(ended, AppError):
            await self._drop_claim()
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
            return in_api_words(error)
        return report(error, "turn failed", thread_id=self._claim.thread_id)

    async def _drop_claim(self) -> None:
        try:
            async with self._tenant.write() as db:
                await self._claim.drop(db)
        except SQLAlchemyError as error:
            report(error, "a turn's claim is left to lapse", thread_id=self._claim.thread_id)


class _Turns:
    """This process's turns and their claims. They may finish before the database closes."""

    def __init__(self, runtime: Runtime) -> None:
        self.running: dict[UUID, Running[Any]] = {}
        self._claims = keep_row_leases(
            runtime.database, LEASE, ThreadClaim.token, ThreadClaim.held_until
        )
        runtime.closing.push_async_callback(self._drain)
        metrics.TURNS_RUNNING.set_function(lambda: len(self.running))

    def add(self, claim: Claim, running: Running[Any]) -> None:
        def forget(_task: object) -> None:
            del self.running[claim.token]
            del self._claims.held[claim.token]

        self.running[claim.token] = running
        self._claims.held[claim.token] = running.lose_claim
        running.task.add_done_callback(forget)

    async def _drain(self) -> None:
        await asyncio.gather(*(each.finish_within(DRAIN_SECONDS) for each in self.running.values()))
        await self._claims.close()


def start_turn(tenant: Tenant, claim: Claim, work: Callable[[Emit], Awaitable[T]]) -> Running[T]:
    """Run `work(emit)` once the claim is committed. What it returns is the `done` event's reply."""
    running = Running(tenant, claim, work)
    tenant.runtime.shared(_Turns).add(claim, running)
    return running


def interrupt(runtime: Runtime, token: UUID) -> None:
    """End at once a turn whose claim was taken. In another process, it soon ends by itself."""
    if running := runtime.shared(_Turns).running.get(token):
        running.cancel()


def event_response(running: Running[Any]) -> EventSourceResponse:
    async def events() -> AsyncIterator[bytes]:
        """Events that come close together go in one write, which costs more than they do."""
        ready: list[bytes] = []
        async for name, data in running.events():
            ready.append(ServerSentEvent(to_json(data).decode(), event=name, sep="\n").encode())
            if name in LAST_EVENTS or not running.has_events_waiting:
                yield b"".join(ready)
                ready.clear()
                await asyncio.wait([running.task], timeout=WRITE_SECONDS)

    return EventSourceResponse(
        events(),
        sep="\n",
        ping=KEEPALIVE_SECONDS,
        ping_message_factory=lambda: ServerSentEvent(comment="keepalive", sep="\n"),
        shutdown_grace_period=DRAIN_SECONDS,
    )
