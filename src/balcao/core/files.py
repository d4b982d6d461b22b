"""Stored files, in a folder or an S3 bucket. Each store has its own prefix."""

from contextlib import suppress
from uuid import UUID

import obstore
from obstore.store import LocalStore, ObjectStore, from_url

from balcao.core.errors import StartupError
from balcao.core.settings import Settings


def open_storage(settings: Settings) -> ObjectStore:
    """S3 takes its endpoint and keys from the usual `AWS_*` variables."""
    if settings.storage_url is None:
        return LocalStore(settings.data_dir / "files", automatic_cleanup=True, mkdir=True)
    if not settings.storage_url.startswith(("s3://", "file://")):
        raise StartupError("BALCAO_STORAGE_URL must start with s3:// or file://")
    return from_url(settings.storage_url)


class Files:
    """One store's files. Keys are made of ids, never of users' text."""

    def __init__(self, storage: ObjectStore, store_id: UUID) -> None:
        self.storage = storage
        self._root = f"{store_id}/"

    def path(self, key: str) -> str:
        return self._root + key

    async def put(self, key: str, content: bytes) -> None:
        await obstore.put_async(self.storage, self.path(key), content)

    async def get(self, key: str) -> bytes:
        """Raises `FileNotFoundError`."""
        found = await obstore.get_async(self.storage, self.path(key))
        return bytes(await found.bytes_async())

    async def keys(self, folder: str = "") -> list[str]:
        listed = await obstore.list(self.storage, self.path(folder)).collect_async()
        return [entry["path"].removeprefix(self._root) for entry in listed]

    async def delete(self, key: str) -> None:
        with suppress(FileNotFoundError):
            await obstore.delete_async(self.storage, self.path(key))

    async def delete_folder(self, folder: str) -> None:
        for key in await self.keys(folder):
            await self.delete(key)
