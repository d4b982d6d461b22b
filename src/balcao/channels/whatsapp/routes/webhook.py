"""What Meta calls. These routes take a signature or a verify token, and no API token."""

from typing import Annotated
from uuid import UUID

from fastapi import Header, Query, Request, Response
from fastapi.responses import PlainTextResponse

from balcao.channels.whatsapp import webhook
from balcao.channels.whatsapp.connection import WEBHOOK_PATH
from balcao.core.routing import CurrentRuntime, checked_router

router = checked_router(include_in_schema=False)


@router.get(WEBHOOK_PATH)
async def confirm_address(
    runtime: CurrentRuntime,
    id: UUID,
    token: Annotated[str, Query(alias="hub.verify_token")] = "",
    challenge: Annotated[str, Query(alias="hub.challenge")] = "",
) -> Response:
    await webhook.confirm_address(runtime, id, token)
    return PlainTextResponse(challenge)


@router.post(WEBHOOK_PATH)
async def take_events(
    request: Request,
    runtime: CurrentRuntime,
    id: UUID,
    signature: Annotated[str, Header(alias="x-hub-signature-256")] = "",
) -> Response:
    await webhook.take_webhook(runtime, id, await request.body(), signature)
    return Response()
