"""What one process shares between its requests and jobs."""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast
from uuid import UUID

from obstore.store import ObjectStore

from balcao.core.db import Database, TenantDb
from balcao.core.files import Files
from balcao.core.heap import keep_trimming
from balcao.core.keys import Keys
from balcao.core.pacing import give_way
from balcao.core.settings import Settings
from balcao.core.signals import Signal

T = TypeVar("T")


@dataclass
class Runtime:
    settings: Settings
    database: Database
    storage: ObjectStore
    keys: Keys
    #: Runs its callbacks at shutdown, while the database is still open.
    closing: AsyncExitStack
    _shared: dict[Any, Any] = field(default_factory=dict)

    def shared(self, factory: Callable[["Runtime"], T]) -> T:
        """The one object that `factory` makes for this process, such as a cache or a client."""
        if factory not in self._shared:
            self._shared[factory] = factory(self)
        return cast(T, self._shared[factory])


@dataclass(frozen=True)
class Tenant:
    """One store's way to its data. Routes and jobs open the transactions; services take them."""

    runtime: Runtime
    store_id: UUID

    def read(self) -> AbstractAsyncContextManager[TenantDb]:
        return self.runtime.database.read(self.store_id)

    def write(self) -> AbstractAsyncContextManager[TenantDb]:
        return self.runtime.database.write(self.store_id)

    @asynccontextmanager
    async def write_in_bulk(self) -> AsyncIterator[TenantDb]:
        """Like `write`, for one of many batches."""
        await give_way()
        async with self.write() as db:
            yield db

    @property
    def files(self) -> Files:
        return Files(self.runtime.storage, self.store_id)


#: A server or worker is about to take work: the time to download models.
warming_up: Signal[[Runtime]] = Signal()


async def warm_up(runtime: Runtime) -> None:
    await warming_up.send(runtime)
    # Otherwise each full collection walks every loaded module, and pauses the event loop for it.
    gc.freeze()
    # Beside a thread that computes, each of a turn's many queries would wait 5 ms to be resumed.
    sys.setswitchinterval(0.0005)
    runtime.closing.callback(asyncio.create_task(keep_trimming()).cancel)
