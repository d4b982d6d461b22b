"""Tells those who listen for a contact that one of the contact's conversations has changed.

Each process asks the database what has changed, a few times a second and only while someone
listens. So the cost does not grow with the listeners, and a change made by any replica is seen.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import Context
from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import CompoundSelect, bindparam, select, union_all
from sqlalchemy.exc import SQLAlchemyError

from balcao.core.failures import report
from balcao.core.leases import is_set_within
from balcao.core.models import now
from balcao.core.runtime import Runtime
from balcao.erasure.models import Receipt
from balcao.inbox.models import Conversation

LOOK_SECONDS = 0.25
OUTAGE_SECONDS = 5
#: Each look goes this far back, since a change is stamped before its commit, on another clock.
OVERLAP = timedelta(seconds=10)

_CHANGES: CompoundSelect[UUID, datetime | None] = union_all(
    select(Conversation.contact_id, Conversation.changed_at).where(
        Conversation.changed_at > bindparam("since")
    ),
    select(Receipt.subject_id, Receipt.created_at).where(Receipt.created_at > bindparam("since")),
)


class Watcher:
    """Get the process's own with `runtime.shared(Watcher)`."""

    def __init__(self, runtime: Runtime) -> None:
        self._database = runtime.database
        self._listeners: dict[UUID, set[asyncio.Event]] = {}
        self._task: asyncio.Task[None] | None = None
        self._closing = asyncio.Event()
        self.listening = 0
        runtime.closing.push_async_callback(self._close)

    def listening_for(self, contact_id: UUID) -> int:
        return len(self._listeners.get(contact_id, ()))

    @contextmanager
    def listen(self, contact_id: UUID) -> Iterator[asyncio.Event]:
        """An event that is set at each change, and when the contact is erased."""
        changed = asyncio.Event()
        self._listeners.setdefault(contact_id, set()).add(changed)
        self.listening += 1
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._watch(), context=Context())
        try:
            yield changed
        finally:
            self.listening -= 1
            self._listeners[contact_id].remove(changed)
            if not self._listeners[contact_id]:
                del self._listeners[contact_id]

    async def _watch(self) -> None:
        seen: set[tuple[UUID, datetime | None]] = set()
        looked_at, pause = now(), LOOK_SECONDS
        while not await is_set_within(self._closing, pause) and self._listeners:
            moment = now()
            try:
                async with self._database.read_all() as db:
                    rows = await db.execute(_CHANGES, {"since": looked_at - OVERLAP})
                    recent = {(contact_id, at) for contact_id, at in rows}
            except SQLAlchemyError as error:
                report(error, "cannot watch conversations")
                pause = OUTAGE_SECONDS
                continue
            for contact_id, _at in recent - seen:
                for changed in self._listeners.get(contact_id, ()):
                    changed.set()
            seen, looked_at, pause = recent, moment, LOOK_SECONDS

    async def _close(self) -> None:
        self._closing.set()
        if self._task:
            await self._task
