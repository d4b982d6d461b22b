"""What an upload can become. A feature adds its kind to `KINDS` in its `hooks`."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar
from uuid import UUID

from pydantic import BaseModel

from balcao.core.db import TenantDb
from balcao.core.runtime import Tenant
from balcao.knowledge.uploads.models import Upload

T = TypeVar("T")


class Kind(ABC, Generic[T]):
    @abstractmethod
    async def check(self, db: TenantDb, upload: Upload) -> None:
        """Refuse, before any byte is sent, a name, type or size that will not do."""

    @abstractmethod
    async def prepare(self, tenant: Tenant, upload: Upload, content: bytes) -> T:
        """The slow work, outside any transaction. The size and hash are already checked."""

    @abstractmethod
    async def create(self, db: TenantDb, upload: Upload, prepared: T) -> UUID:
        """Runs once, in the transaction that completes the upload."""

    @abstractmethod
    async def show(self, db: TenantDb, id: UUID) -> BaseModel: ...

    async def discard(self, tenant: Tenant, prepared: T) -> None:
        """Undo `prepare`, when another call completed the upload first."""


KINDS: dict[str, Kind[Any]] = {}
