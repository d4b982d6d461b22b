"""Connections and transactions, alike on SQLite and PostgreSQL, and the one store filter."""

import asyncio
import hashlib
import json
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import cache, lru_cache
from typing import Any, TypeVar, cast
from uuid import UUID

from sqlalchemy import (
    URL,
    AdaptedConnection,
    BigInteger,
    Connection,
    Executable,
    Insert,
    Select,
    bindparam,
    event,
    func,
    inspect,
    make_url,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, AsyncSession, create_async_engine
from sqlalchemy.orm import ORMExecuteState, Session, with_loader_criteria

from balcao.core.errors import NotFound, StartupError
from balcao.core.i18n import _
from balcao.core.models import Base, StoreOwned
from balcao.core.pacing import give_way, note_use
from balcao.core.settings import Settings

M = TypeVar("M", bound=Base)
D = TypeVar("D", bound="Db")
S = TypeVar("S", bound=Executable)
#: Signs a message for a purpose.
Signer = Callable[[str, str], str]

BUSY_SECONDS = 60
_SLOW_WRITE_SECONDS = 0.05
#: libpq's own defaults wait minutes for a new connection, and hours on one whose server vanished.
_POSTGRES_DEFAULTS = {
    "connect_timeout": "10",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "tcp_user_timeout": "30000",
}
_LOCK = select(func.pg_advisory_xact_lock(bindparam("key", type_=BigInteger)))


def prepared(statement: S) -> S:
    """Mark a SELECT or DELETE that is built once, with a `bindparam` for each value that varies.

    It is for what every request or turn runs: building a query costs more than running it.
    Objects that a DELETE removes stay in the session.
    """
    return statement.execution_options(prepared=True, synchronize_session=False)


def locking(query: Select[M]) -> Select[M]:
    """Reads its rows afresh, and lets nobody else change them until the commit."""
    return query.with_for_update(key_share=True).execution_options(populate_existing=True)


@cache
def _by_id(model: type[M], lock: bool) -> Select[M]:
    query = select(model).filter_by(id=bindparam("id"))
    return prepared(locking(query) if lock else query)


class Db(AsyncSession):
    """One transaction over the whole installation. Features use `TenantDb` instead."""

    @property
    def is_sqlite(self) -> bool:
        return self.get_bind().dialect.name == "sqlite"

    def insert(self, model: type[Base]) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that has `on_conflict_do_update` and `on_conflict_do_nothing`."""
        return sqlite.insert(model) if self.is_sqlite else postgresql.insert(model)

    async def lock(self, name: str) -> None:
        """Wait until no other transaction holds `name`, and hold it until this one ends."""
        if not self.is_sqlite:  # A SQLite writer already excludes all others.
            key = int.from_bytes(hashlib.sha256(name.encode()).digest()[:8], signed=True)
            await self.flush()
            await (await self.connection()).execute(_LOCK, {"key": key})

    async def require(
        self, model: type[M], id: object, *, lock: bool = False, missing: str | None = None
    ) -> M:
        """The row whose `id` column matches, or `NotFound(missing)`.

        With `lock`, the row is read afresh and nobody else changes it until the commit.
        """
        row: M | None = await self.scalar(_by_id(model, lock), {"id": id})
        if row is None:
            raise NotFound(missing or _("Not found."))
        return row

    async def create(self, row: M) -> M:
        """Insert `row` now, so that its id and defaults can be read."""
        self.add(row)
        await self.flush()
        return row


class TenantDb(Db):
    """One transaction that sees and changes one store's rows.

    Every ORM SELECT, UPDATE and DELETE gets the store filter, in joins and subqueries too,
    and new rows get the store's id.
    """

    def __init__(self, bind: AsyncEngine | AsyncConnection, store_id: UUID, **options: Any) -> None:
        super().__init__(bind, sync_session_class=_TenantSession, **options)
        self.store_id = self.info["store_id"] = store_id

    def keyed_hash(self, purpose: str, value: str) -> str:
        """A hash that depends on the store and on the installation's secret key."""
        sign: Signer = self.info["sign"]
        return sign(purpose, f"{self.store_id}:{value}")

    async def lock(self, name: str) -> None:
        await super().lock(f"{self.store_id}:{name}")

    async def insert_many(self, model: type[Base], rows: Iterable[Mapping[str, Any]]) -> None:
        """Bulk insert. Every row has the same keys."""
        await self._execute_many(self.insert(model), rows)

    async def upsert_many(
        self,
        model: type[Base],
        rows: Sequence[Mapping[str, Any]],
        *,
        update: Iterable[str] = (),
        add: Iterable[str] = (),
    ) -> None:
        """Bulk insert into a table whose primary key holds `store_id`.

        A row that exists has only its `update` columns replaced, and its `add` columns increased.
        """
        await self._execute_many(_upsert(self.is_sqlite, model, tuple(update), tuple(add)), rows)

    async def _execute_many(self, insert: Insert, rows: Iterable[Mapping[str, Any]]) -> None:
        if values := [{**row, "store_id": self.store_id} for row in rows]:
            await self.flush()
            await (await self.connection()).execute(insert, values)


@lru_cache(maxsize=256)
def _upsert(
    on_sqlite: bool, model: type[Base], update: tuple[str, ...], add: tuple[str, ...]
) -> Insert:
    key = [column.name for column in inspect(model).primary_key]
    if "store_id" not in key:
        raise TypeError(f"an upsert on {model.__name__} could reach another store's row")
    insert = sqlite.insert(model) if on_sqlite else postgresql.insert(model)
    replaced = {name: insert.excluded[name] for name in update}
    increased = {name: insert.table.c[name] + insert.excluded[name] for name in add}
    if changes := replaced | increased:
        return insert.on_conflict_do_update(index_elements=key, set_=changes)
    return insert.on_conflict_do_nothing(index_elements=key)


class _TenantSession(Session):
    pass


@event.listens_for(_TenantSession, "do_orm_execute")
def _filter_by_store(state: ORMExecuteState) -> None:
    note_use()
    store_id = state.session.info["store_id"]
    if is_prepared := state.statement.get_execution_options().get("prepared"):
        state.statement = _for_any_store(state.statement)
    else:
        state.statement = _filtered(state.statement, lambda row: row.store_id == store_id)
    # A related row is loaded under the filter of the query that found its parent.
    if is_prepared or state.is_relationship_load:
        assert not isinstance(state.parameters, Sequence)  # Neither is run for many rows.
        state.parameters = dict(state.parameters or (), filtered_store=store_id)
    state.update_execution_options(store_filtered=not state.is_column_load)


def _filtered(statement: Executable, condition: Callable[[Any], Any]) -> Executable:
    return statement.options(with_loader_criteria(StoreOwned, condition, include_aliases=True))


@lru_cache(maxsize=256)
def _for_any_store(statement: Executable) -> Executable:
    """Filtered once for all stores. It cannot run without being told which."""
    return _filtered(statement, lambda row: row.store_id == bindparam("filtered_store"))


@event.listens_for(_TenantSession, "transient_to_pending")
def _stamp_store(session: Session, row: object) -> None:
    if isinstance(row, StoreOwned):
        row.store_id = session.info["store_id"]


class Database:
    """Opens transactions. A reader sees one snapshot; a writer commits when its block ends."""

    def __init__(self, settings: Settings) -> None:
        self.url = _database_url(settings)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        if self.is_sqlite:
            # One writing connection, so that this process's writers queue in order.
            self.writer = _sqlite_engine(self.url, read_only=False, pool_size=1)
            self.reader = _sqlite_engine(self.url, read_only=True, pool_size=8)
        else:
            self.writer = _engine(self.url, pool_size=10, max_overflow=10, pool_pre_ping=True)
            self.reader = self.writer.execution_options(
                isolation_level="REPEATABLE READ", postgresql_readonly=True
            )
        #: Wakes SQLite's worker when this process queues a job.
        self.jobs_queued = asyncio.Event()
        self._slow_writer = asyncio.Lock()
        #: What every store's transaction starts with in its `info`.
        self._info: dict[str, Signer] = {}
        self._writing: set[asyncio.Task[Any] | None] = set()

    def sign_with(self, sign: Signer) -> None:
        """The secret key is checked against the database, so it arrives after the connection."""
        self._info["sign"] = sign

    def read(self, store_id: UUID) -> AbstractAsyncContextManager[TenantDb]:
        return TenantDb(self.reader, store_id, info=self._info)

    def write(self, store_id: UUID) -> AbstractAsyncContextManager[TenantDb]:
        return self._commit(
            TenantDb(self.writer, store_id, info=self._info, expire_on_commit=False)
        )

    def read_all(self) -> AbstractAsyncContextManager[Db]:
        """A reader with no store filter, for sign-in, jobs and the operator's commands."""
        return Db(self.reader)

    def write_all(self) -> AbstractAsyncContextManager[Db]:
        return self._commit(Db(self.writer, expire_on_commit=False))

    @asynccontextmanager
    async def slow_write(self) -> AsyncIterator[None]:
        """Enter it first. On SQLite, others go ahead of it, and never queue behind several."""
        if self.is_sqlite:
            async with self._slow_writer:
                await give_way(step_seconds=_SLOW_WRITE_SECONDS)
                yield
        else:
            yield

    @asynccontextmanager
    async def _commit(self, db: D) -> AsyncIterator[D]:
        task = asyncio.current_task()
        if task in self._writing:
            raise RuntimeError("a write transaction inside another would wait for itself")
        self._writing.add(task)
        note_use()
        try:
            async with db, db.begin():
                yield db
        finally:
            self._writing.discard(task)
            note_use()
        if db.info.get("jobs_queued"):
            self.jobs_queued.set()

    async def close(self) -> None:
        await self.writer.dispose()
        await self.reader.dispose()


def _database_url(settings: Settings) -> URL:
    if settings.database_url is None:
        return URL.create("sqlite+aiosqlite", database=str(settings.data_dir / "balcao.db"))
    address = settings.database_url.get_secret_value()
    drivers = {
        "sqlite": "sqlite+aiosqlite",
        "postgres": "postgresql+psycopg",
        "postgresql": "postgresql+psycopg",
    }
    scheme, separator, _rest = address.partition("://")
    if not separator or scheme not in drivers:
        raise StartupError("BALCAO_DATABASE_URL must start with postgresql:// or sqlite:///")
    try:
        url = make_url(address).set(drivername=drivers[scheme])
    except ValueError:  # Its message could quote the password.
        raise StartupError(
            "BALCAO_DATABASE_URL must be postgresql://user:password@host:port/database, "
            "with an @ in the password written as %40."
        ) from None
    return url if scheme == "sqlite" else url.set(query={**_POSTGRES_DEFAULTS, **url.query})


def _engine(url: URL, **options: Any) -> AsyncEngine:
    return create_async_engine(
        url,
        pool_timeout=BUSY_SECONDS,
        hide_parameters=True,  # Errors reach the log, and parameters hold users' text.
        json_serializer=json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode,
        **options,
    )


def _sqlite_engine(url: URL, *, read_only: bool, pool_size: int) -> AsyncEngine:
    # No isolation level, since the driver's own BEGIN comes too late to lock.
    driver = {"timeout": BUSY_SECONDS, "isolation_level": None}
    engine = _engine(url, pool_size=pool_size, max_overflow=0, connect_args=driver)

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: DBAPIConnection, _record: object) -> None:
        mode = "query_only=ON" if read_only else "journal_mode=WAL"
        for pragma in ("foreign_keys=ON", "secure_delete=ON", mode):
            connection.cursor().execute(f"PRAGMA {pragma}")

    @event.listens_for(engine.sync_engine, "begin")
    def begin(connection: Connection) -> None:
        if read_only:  # This cannot fail, and so takes one trip to the driver's thread, not three.
            adapted = cast(AdaptedConnection, connection.connection.dbapi_connection)
            adapted.run_async(lambda driver: driver.execute_fetchall("BEGIN"))
        else:
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
