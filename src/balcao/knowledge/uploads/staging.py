"""Where the bytes wait: S3 signs its own URLs, and a folder is reached through a route of ours."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from urllib.parse import urlencode
from uuid import UUID

import obstore
from obstore.store import S3Store

from balcao.core.errors import Conflict, Forbidden, Invalid
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.core.routing import BOTOZAP_PREFIX
from balcao.core.runtime import Runtime, Tenant
from balcao.knowledge.uploads.models import Upload, staging_key

_PURPOSE = "upload"


class Expired(Conflict):
    code = "upload_expired"

    def __init__(self) -> None:
        super().__init__(_("This upload has expired. Start a new one."))


async def signed_url(tenant: Tenant, upload: Upload) -> str:
    runtime, files = tenant.runtime, tenant.files
    if isinstance(runtime.storage, S3Store) and runtime.settings.presign_uploads:
        path = files.path(staging_key(upload.id))
        return await obstore.sign_async(runtime.storage, "PUT", path, upload.expires_at - now())
    signature = runtime.keys.sign(_PURPOSE, f"{tenant.store_id}/{upload.id}")
    query = urlencode({"store": tenant.store_id, "signature": signature})
    return runtime.settings.url_for(f"{BOTOZAP_PREFIX}/ai/uploads/{upload.id}/content?{query}")


async def receive(
    runtime: Runtime, store_id: UUID, id: UUID, signature: str, body: Callable[[], Awaitable[bytes]]
) -> None:
    """Stage what a signed PUT brings. The body is read only once the signature is accepted."""
    if not runtime.keys.verify(_PURPOSE, f"{store_id}/{id}", signature):
        raise Forbidden(_("The signature of this upload URL is not valid."), code="bad_signature")
    tenant = Tenant(runtime, store_id)
    upload = await _find(tenant, id)
    if upload is None or upload.expires_at <= now():
        raise Expired
    content = await body()
    if upload.result_id:
        return
    await tenant.files.put(staging_key(id), content)
    # Meanwhile it may have been completed or cleaned, or its store erased.
    upload = await _find(tenant, id)
    if upload is None or upload.result_id or upload.deadline <= now():
        await tenant.files.delete(staging_key(id))


async def _find(tenant: Tenant, id: UUID) -> Upload | None:
    async with tenant.read() as db:
        return await db.get(Upload, id)


async def staged_content(tenant: Tenant, upload: Upload) -> bytes:
    """The staged bytes, if they are the ones that were declared. Others are removed."""
    files, key = tenant.files, staging_key(upload.id)
    try:
        found = await obstore.get_async(files.storage, files.path(key))
    except FileNotFoundError:
        message = _("No file has arrived. Send it to upload_url first.")
        raise Conflict(message, code="upload_missing") from None
    # Before reading: S3 takes a PUT of any size.
    if (size := found.meta["size"]) != upload.byte_size:
        await files.delete(key)
        message = _(
            "The file has {size} bytes, not the {declared} that were declared.",
            size=size,
            declared=upload.byte_size,
        )
        raise Invalid(message, code="size_mismatch")
    content = bytes(await found.bytes_async())
    if (await asyncio.to_thread(hashlib.sha256, content)).hexdigest() != upload.sha256:
        await files.delete(key)
        message = _("The file's SHA-256 hash is not the one that was declared.")
        raise Invalid(message, code="hash_mismatch")
    return content
