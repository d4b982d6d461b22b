"""What one process shares between its requests and jobs."""

import asyncio
import gc
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast
from uuid import UUID

from obstore.store import ObjectStore
from sqlalchemy.exc import OperationalError

from balcao.core.db import Database, TenantDb
from balcao.core.errors import StartupError
from balcao.core.failures import DiskFull, as_outage
from balcao.core.features import load_features
from balcao.core.files import Files, open_storage
from balcao.core.heap import keep_trimming
from balcao.core.keys import Keys, load_keys
from balcao.core.schema import migrate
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

    @property
    def files(self) -> Files:
        return Files(self.runtime.storage, self.store_id)


#: A server or worker is about to take work: the time to load models.
warming_up: Signal[[Runtime]] = Signal()


async def warm_up(runtime: Runtime) -> None:
    await warming_up.send(runtime)
    # Otherwise each full collection walks every loaded module, and pauses the event loop for it.
    gc.freeze()
    runtime.closing.callback(asyncio.create_task(keep_trimming()).cancel)


@asynccontextmanager
async def open_runtime(settings: Settings) -> AsyncIterator[Runtime]:
    """Migrate the database, check the secret key and open the file storage."""
    load_features()
    async with AsyncExitStack() as closing:
        try:
            settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            database = Database(settings)
            closing.push_async_callback(database.close)
            await migrate(database)
        except OSError as error:
            raise StartupError(f"Cannot use the data folder: {error}") from error
        except OperationalError as error:
            cause = outage if isinstance(outage := as_outage(error), DiskFull) else error.orig
            raise StartupError(f"Cannot open the database: {cause}") from error
        keys = await load_keys(settings, database)
        yield Runtime(settings, database, open_storage(settings), keys, closing)
