"""Backups: one zip that holds the database, the stored files and the secret key.

The database inside is always SQLite, whatever the installation runs on. A restore migrates that
copy like any other, so a backup opens in every later version and on either database.
"""

import asyncio
import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import obstore
from sqlalchemy import delete, func, select

from balcao.accounts.models import Account, Store
from balcao.core.db import Database, Db
from balcao.core.errors import Conflict, Invalid, Unavailable
from balcao.core.jobs import queue
from balcao.core.keys import KEY_FILE, Keys, save_secret
from balcao.core.migrating import migrate
from balcao.core.models import Base, Installation
from balcao.core.runtime import Runtime
from balcao.core.settings import Settings
from balcao.operations.work_folders import work_folder

DATABASE = "balcao.db"
FILES = "files/"
BATCH_ROWS = 2000
TRIES = 5


@dataclass(frozen=True)
class Contents:
    stores: int
    files: int


async def back_up(runtime: Runtime, target: Path) -> Contents:
    """Write the installation as it was at one instant. It may keep serving meanwhile."""
    if await asyncio.to_thread(target.exists):
        raise Conflict(f"{target} exists already. Name a new file.")
    async with runtime.database.read_all() as db:
        # A scheduled job that lacks the server's settings would otherwise save nothing, for years.
        if not await _has_account(db):
            raise Conflict(
                f"The installation in {runtime.settings.data_dir} is empty. Give this command "
                "the server's BALCAO_DATA_DIR, and BALCAO_DATABASE_URL if you use it."
            )
    for _try in range(TRIES):
        with work_folder(runtime.settings.data_dir, inside=target.parent) as folder:
            draft = folder / "backup.zip"
            await asyncio.to_thread(draft.touch, mode=0o600)
            try:
                contents = await _write(runtime, draft)
            except _FileWentAway:
                continue
            await asyncio.to_thread(draft.rename, target)
            return contents
    raise Unavailable("Stored files kept being deleted during the backup. Try again.")


class _FileWentAway(Exception):
    """A file was deleted after the snapshot, whose rows may still point to it."""


async def _write(runtime: Runtime, draft: Path) -> Contents:
    with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        async with _sqlite_in(draft.parent) as copy, runtime.database.read_all() as source:
            paths = await _stored_files(runtime)
            stores = await _count_stores(source)  # The first query fixes the snapshot.
            paths |= await _stored_files(runtime)
            for path in sorted(paths):
                try:
                    content = await (await obstore.get_async(runtime.storage, path)).bytes_async()
                except FileNotFoundError as error:
                    raise _FileWentAway from error
                archive.writestr(FILES + path, bytes(content))
            async with copy.write_all() as destination:
                await _copy_tables(source, destination)
                await queue.copy_to_backup(source, destination)
        archive.write(draft.parent / DATABASE, DATABASE)
        archive.writestr(KEY_FILE, runtime.keys.secret)
    return Contents(stores, len(paths))


async def restore(runtime: Runtime, backup: Path) -> Contents:
    """Load a backup into an installation that has no account yet."""
    settings = runtime.settings
    try:
        with ZipFile(backup) as archive, work_folder(settings.data_dir) as folder:
            if not {DATABASE, KEY_FILE} <= set(archive.namelist()):
                raise Invalid(f"{backup} is not a Balcão backup.")
            archive.extract(DATABASE, folder)
            async with _sqlite_in(folder) as copy:
                return await _load(runtime, archive, copy)
    except (BadZipFile, zlib.error) as error:
        raise Invalid(f"{backup} is damaged, or is not a Balcão backup: {error}") from error


async def _load(runtime: Runtime, archive: ZipFile, copy: Database) -> Contents:
    keys = Keys(archive.read(KEY_FILE).decode())
    if runtime.settings.secret_key and keys.fingerprint != runtime.keys.fingerprint:
        raise Conflict(
            f"BALCAO_SECRET_KEY is not this backup's key. Set it to the {KEY_FILE} in the backup."
        )
    names = [name for name in archive.namelist() if name.startswith(FILES)]
    async with copy.read_all() as source, runtime.database.write_all() as destination:
        await destination.lock("first store")
        if await _has_account(destination):
            raise Conflict(
                "This installation has data, which a restore would lose. Point BALCAO_DATA_DIR, "
                "and BALCAO_DATABASE_URL if you use it, at an empty place."
            )
        for name in names:
            await obstore.put_async(runtime.storage, name.removeprefix(FILES), archive.read(name))
        await destination.execute(delete(Installation))
        await _copy_tables(source, destination)
        await queue.adopt_stored_jobs(destination)
        stores = await _count_stores(source)
    if not runtime.settings.secret_key:
        save_secret(runtime.settings.data_dir / KEY_FILE, keys.secret)
    return Contents(stores, len(names))


@asynccontextmanager
async def _sqlite_in(folder: Path) -> AsyncIterator[Database]:
    database = Database(Settings(data_dir=folder, database_url=None))
    try:
        await migrate(database)
        yield database
    finally:
        await database.close()


async def _stored_files(runtime: Runtime) -> set[str]:
    return {entry["path"] for entry in await obstore.list(runtime.storage).collect_async()}


async def _has_account(db: Db) -> bool:
    return await db.scalar(select(Account.id).limit(1)) is not None


async def _count_stores(db: Db) -> int:
    return await db.scalar(select(func.count(Store.id))) or 0


async def _copy_tables(source: Db, destination: Db) -> None:
    for table in Base.metadata.sorted_tables:
        rows = await source.stream(select(table).execution_options(yield_per=BATCH_ROWS))
        async for batch in rows.mappings().partitions():
            await destination.execute(table.insert(), [dict(row) for row in batch])
        serial = table.autoincrement_column
        if serial is not None and not destination.is_sqlite:
            sequence = func.pg_get_serial_sequence(table.name, serial.name)
            await destination.execute(select(func.setval(sequence, func.max(serial))))
