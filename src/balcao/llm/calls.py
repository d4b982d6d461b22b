"""Plain calls to a provider: listing its models, embedding text and transcribing audio."""

import asyncio
import math
from typing import Any, TypeVar

import httpx2
from pydantic import BaseModel, ValidationError
from sqlalchemy import select

from balcao.core.db import TenantDb
from balcao.core.models import now
from balcao.core.outbound import PrivateAddress
from balcao.core.runtime import Runtime, Tenant
from balcao.llm.errors import ProviderError
from balcao.llm.models import Credential
from balcao.llm.signals import providers_changed
from balcao.llm.targets import Server

R = TypeVar("R", bound=BaseModel)


def failure_code(status: int, body: str) -> str:
    # Google answers a bad key with 400, and OpenAI an empty account with 429.
    if status == 401 or (status == 400 and "API_KEY_INVALID" in body):
        return "provider_key_rejected"
    if status == 402 or "insufficient_quota" in body:
        return "provider_quota_exceeded"
    if status == 403:
        return "provider_forbidden"
    codes = {404: "model_not_found", 408: "provider_timeout", 429: "provider_rate_limited"}
    return codes.get(
        status, "provider_unavailable" if status >= 500 else "provider_request_rejected"
    )


async def call(
    runtime: Runtime,
    server: Server,
    path: str,
    shape: type[R],
    body: Any = None,
    *,
    form: dict[str, Any] | None = None,
    seconds: float = math.inf,
) -> R:
    """POST `body` or a multipart `form`, or with neither GET, and read the reply as `shape`."""
    try:
        async with asyncio.timeout(min(seconds, runtime.settings.model_timeout_seconds)):
            reply = await server.client(runtime).request(
                "GET" if body is None and form is None else "POST",
                server.url + path,
                json=body,
                files=form,
                headers=server.headers,
            )
    except PrivateAddress as error:
        raise ProviderError("private_address") from error
    except (TimeoutError, httpx2.TimeoutException) as error:
        raise ProviderError("provider_timeout") from error
    except httpx2.HTTPError as error:
        raise ProviderError("provider_unreachable") from error
    if not reply.is_success:
        raise ProviderError(failure_code(reply.status_code, reply.text))
    try:
        return await asyncio.to_thread(shape.model_validate_json, reply.content)
    except ValidationError as error:
        raise ProviderError("provider_bad_reply") from error


async def note_rejected_key(tenant: Tenant, server: Server) -> None:
    """Show on the credential that its key failed in use."""
    if server.credential_id is None:
        return
    async with tenant.write() as db:
        if credential := await _credential_of(db, tenant, server):
            credential.validation_status = "invalid"
            credential.last_error = "provider_key_rejected"


async def note_accepted_key(tenant: Tenant, server: Server) -> None:
    """Show on a credential that was rejected, or never checked, that its key has just worked."""
    if not server.in_doubt:
        return
    async with tenant.write() as db:
        credential = await _credential_of(db, tenant, server)
        if credential and credential.validation_status != "valid":
            credential.validation_status, credential.last_error = "valid", None
            credential.validated_at = now()
            await providers_changed.send(db)


async def _credential_of(db: TenantDb, tenant: Tenant, server: Server) -> Credential | None:
    """Locked. None once it has been deleted, or its key replaced."""
    query = select(Credential).filter_by(id=server.credential_id).with_for_update()
    credential = await db.scalar(query)
    same = credential and Server.of(credential, tenant.runtime.keys) == server
    return credential if same else None
