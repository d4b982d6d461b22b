"""Plain JSON calls to a provider: listing its models and embedding text."""

import asyncio
import math
from typing import Any, TypeVar

import httpx2
from pydantic import BaseModel, ValidationError
from sqlalchemy import select

from balcao.core.outbound import PrivateAddress
from balcao.core.runtime import Runtime, Tenant
from balcao.llm.errors import ProviderError
from balcao.llm.models import Credential
from balcao.llm.targets import Server

R = TypeVar("R", bound=BaseModel)


def failure_code(status: int, body: str) -> str:
    # Google answers a bad key with 400, and OpenAI an empty account with 429.
    if status == 401 or (status == 400 and "API_KEY_INVALID" in body):
        return "provider_key_rejected"
    if status == 402 or "insufficient_quota" in body:
        return "provider_quota_exceeded"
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
    seconds: float = math.inf,
) -> R:
    """POST `body`, or with none GET, and read the reply as `shape`."""
    try:
        async with asyncio.timeout(min(seconds, runtime.settings.model_timeout_seconds)):
            reply = await server.client(runtime).request(
                "GET" if body is None else "POST",
                server.url + path,
                json=body,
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
    """Show on the credential that its key failed in use, unless it has since been replaced."""
    if server.credential_id is None:
        return
    async with tenant.write() as db:
        query = select(Credential).filter_by(id=server.credential_id).with_for_update()
        credential = await db.scalar(query)
        if credential and Server.of(credential, tenant.runtime.keys) == server:
            credential.validation_status = "invalid"
            credential.last_error = "provider_key_rejected"
