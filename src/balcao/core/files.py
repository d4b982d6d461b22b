"""Stored files, in a folder or an S3 bucket. Each store has its own prefix."""

import asyncio
import os
from contextlib import suppress
from itertools import count
from pathlib import Path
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
    """One store's files. Keys are made of ids, never of users' text.

    In a folder, obstore writes `key#1` and renames it. A crash leaves that draft behind, where
    obstore neither lists nor deletes it, so here it counts as the file.
    """

    def __init__(self, storage: ObjectStore, store_id: UUID) -> None:
        self.storage = storage
        self._root = f"{store_id}/"
        self._folder = storage.prefix if isinstance(storage, LocalStore) else None

    def path(self, key: str) -> str:
        return self._root + key

    async def put(self, key: str, content: bytes) -> None:
        await obstore.put_async(self.storage, self.path(key), content)
        if self._folder:
            await asyncio.to_thread(_flush, self._folder / self.path(key))

    async def get(self, key: str) -> bytes:
        """Raises `FileNotFoundError`."""
        found = await obstore.get_async(self.storage, self.path(key))
        return bytes(await found.bytes_async())

    async def keys(self, folder: str = "") -> list[str]:
        if self._folder:
            return await asyncio.to_thread(_names_in, self._folder / self._root, folder)
        listed = await obstore.list(self.storage, self.path(folder)).collect_async()
        return [entry["path"].removeprefix(self._root) for entry in listed]

    async def delete(self, key: str) -> None:
        if self._folder:
            await asyncio.to_thread(_remove_drafts, self._folder / self.path(key))
        with suppress(FileNotFoundError):
            await obstore.delete_async(self.storage, self.path(key))


def _flush(path: Path) -> None:
    """A committed row outlives a power cut, and so must the file that it names."""
    with suppress(FileNotFoundError), path.open("rb+") as file:
        os.fsync(file.fileno())


def _names_in(root: Path, folder: str) -> list[str]:
    files = (Path(at, name) for at, _folders, names in os.walk(root / folder) for name in names)
    return sorted({file.relative_to(root).as_posix().partition("#")[0] for file in files})


def _remove_drafts(path: Path) -> None:
    with suppress(FileNotFoundError):
        for number in count(1):
            path.with_name(f"{path.name}#{number}").unlink()
