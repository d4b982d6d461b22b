"""Leases: how a process holds a job or a conversation, and loses it when it dies.

A lease is a token and an end time in a row. Its holder pushes the end forward while it works.
Another process may take the row once the end has passed, or delete it to stop the work.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Hashable
from contextlib import suppress
from contextvars import Context
from datetime import datetime, timedelta
from typing import Any, Generic, TypeVar
from uuid import UUID

from sqlalchemy import select, update
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm import InstrumentedAttribute

from balcao.core.db import Database
from balcao.core.failures import report
from balcao.core.models import now

Token = TypeVar("Token", bound=Hashable)
#: Extends these leases, and gives those that were still held.
Renew = Callable[[Collection[Token]], Awaitable[Collection[Token]]]


class LeaseKeeper(Generic[Token]):
    """Renews this process's leases in the background, and tells the holder of one that is lost."""

    def __init__(self, duration: timedelta, renew: Renew[Token]) -> None:
        #: What to call when each lease is lost. Holders add and remove their own.
        self.held: dict[Token, Callable[[], object]] = {}
        self._duration, self._renew = duration, renew
        self._closing = asyncio.Event()
        self._task = asyncio.create_task(self._keep(), context=Context())

    async def _keep(self) -> None:
        while not await is_set_within(self._closing, self._duration.total_seconds() / 4):
            if tokens := set(self.held):
                try:
                    lost = tokens.difference(await self._renew(tokens))
                except SQLAlchemyError as error:
                    report(error, "cannot renew leases")
                else:
                    for token in lost & self.held.keys():
                        self.held[token]()

    async def close(self) -> None:
        self._closing.set()
        await self._task


def keep_row_leases(
    database: Database,
    duration: timedelta,
    token: InstrumentedAttribute[Any],
    end: InstrumentedAttribute[datetime] | InstrumentedAttribute[datetime | None],
) -> LeaseKeeper[UUID]:
    """A keeper of the leases that one of our tables holds in these two columns."""

    async def renew(tokens: Collection[UUID]) -> Collection[UUID]:
        # In one transaction, since one for each would fill the queue for SQLite's only writer.
        ours = select(token).where(token.in_(tokens))
        unlocked = token.in_(ours.with_for_update(skip_locked=True))
        async with database.write_all() as db:
            await db.execute(update(token.class_).where(unlocked).values({end: now() + duration}))
            return set(await db.scalars(ours))

    return LeaseKeeper(duration, renew)


async def is_set_within(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()
