"""Opening an installation, which every command and server does first."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from sqlalchemy.exc import OperationalError

from balcao.core.db import Database
from balcao.core.errors import StartupError
from balcao.core.failures import DiskFull, as_outage
from balcao.core.files import open_storage
from balcao.core.keys import load_keys
from balcao.core.migrating import migrate
from balcao.core.runtime import Runtime
from balcao.core.settings import Settings
from balcao.features import load_features
from balcao.operations.work_folders import remove_abandoned


@asynccontextmanager
async def open_runtime(settings: Settings) -> AsyncIterator[Runtime]:
    """Migrate the database, check the secret key and open the file storage."""
    load_features()
    async with AsyncExitStack() as closing:
        try:
            settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            remove_abandoned(settings.data_dir)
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
