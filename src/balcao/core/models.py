"""The base of every table, and the tables that belong to no feature."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime, timedelta
from typing import Any, ClassVar
from uuid import UUID

from sqlalchemy import JSON, BigInteger, DateTime, Dialect, ForeignKey, MetaData, Text
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column
from sqlalchemy.types import TypeDecorator

_clock_shift = ContextVar("clock_shift", default=timedelta(0))


def now() -> datetime:
    return datetime.now(UTC) + _clock_shift.get()


@contextmanager
def clock_at(moment: datetime) -> Iterator[None]:
    """`now()` ticks on from `moment` in this block, and in the tasks that it starts."""
    token = _clock_shift.set(moment - datetime.now(UTC))
    try:
        yield
    finally:
        _clock_shift.reset(token)


class UtcDateTime(TypeDecorator[datetime]):
    """An instant. SQLite keeps no offset, so values are stored in UTC."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        if value is None:
            return None
        if value.tzinfo is None:
            raise ValueError("a stored time needs a time zone")
        return value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        if value is None:
            return None
        return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "ck": "ck_%(table_name)s_%(constraint_name)s",
        }
    )
    type_annotation_map: ClassVar = {
        str: Text,
        int: BigInteger,
        datetime: UtcDateTime,
        dict[str, Any]: JSON(none_as_null=True),
        list[str]: JSON(none_as_null=True),
        list[dict[str, Any]]: JSON(none_as_null=True),
    }


class Record:
    """A row with a random id and a creation time. Both are set when it is flushed."""

    id: Mapped[UUID] = mapped_column(primary_key=True, default=uuid.uuid4, sort_order=-2)
    created_at: Mapped[datetime] = mapped_column(default=now)


class StoreOwned:
    """A row that only its store's `TenantDb` can see, and that goes when the store goes.

    Give each such table a key or an index that starts with `store_id`.
    """

    store_id: Mapped[UUID] = mapped_column(
        ForeignKey("stores.id", ondelete="CASCADE"), sort_order=-1
    )


class Installation(Base):
    """Facts about this installation, by name."""

    __tablename__ = "installation"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]


class QueuedJob(Base):
    """A job that waits or runs on SQLite, or in a backup. A finished job leaves no row."""

    __tablename__ = "jobs"

    # No foreign key: the job that removes a deleted store's files outlives the store.
    store_id: Mapped[UUID] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    subject_id: Mapped[UUID] = mapped_column(primary_key=True)
    run_at: Mapped[datetime] = mapped_column(index=True)
    # Requests since the job was last started, so that one made while it runs is not lost.
    requests: Mapped[int] = mapped_column(default=1)
    attempts: Mapped[int] = mapped_column(default=0)
    lease: Mapped[UUID | None] = mapped_column(index=True)
    leased_until: Mapped[datetime | None]


class ThrottleCount(Base):
    """How much of a rate limit the replicas have taken in one window."""

    __tablename__ = "throttle_counts"

    ends_at: Mapped[datetime] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    taken: Mapped[int]
