"""A file that waits between its preview and its import.

It may name buyers, so it is encrypted with a key that only the preview's page holds.
"""

import asyncio
import secrets
from datetime import timedelta
from uuid import UUID, uuid4

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.core.jobs import job
from balcao.core.runtime import Tenant

HELD_FOR = timedelta(hours=1)


async def hold(tenant: Tenant, data: bytes) -> str:
    """The ticket that gives the file back."""
    id, key = uuid4(), secrets.token_bytes(32)
    async with tenant.write() as db:
        await discard_file.enqueue(db, id, delay=HELD_FOR)
    await tenant.files.put(
        _path(id), await asyncio.to_thread(AESGCM(key).encrypt, id.bytes, data, None)
    )
    return f"{id}.{key.hex()}"


async def held(tenant: Tenant, ticket: str) -> bytes:
    try:
        id, key = _parts(ticket)
        sealed = await tenant.files.get(_path(id))
        return await asyncio.to_thread(AESGCM(key).decrypt, id.bytes, sealed, None)
    except (ValueError, FileNotFoundError, InvalidTag):
        message = _("This preview has expired or was already imported. Send the file again.")
        raise Invalid(message, code="preview_expired") from None


async def release(tenant: Tenant, ticket: str) -> None:
    await tenant.files.delete(_path(_parts(ticket)[0]))


@job("imports.discard")
async def discard_file(tenant: Tenant, id: UUID) -> None:
    await tenant.files.delete(_path(id))


def _parts(ticket: str) -> tuple[UUID, bytes]:
    id, _dot, key = ticket.partition(".")
    return UUID(id), bytes.fromhex(key)


def _path(id: UUID) -> str:
    return f"imports/{id}"
