from uuid import UUID

from fastapi import APIRouter, Request

from balcao.accounts.auth import ChatUser, Manager, StoreAdmin
from balcao.connectors.sync import notices, privacy, service
from balcao.connectors.sync.link import NOTICES_PATH
from balcao.connectors.sync.schemas import (
    ConnectionIn,
    ConnectionOut,
    PrivacyRequestOut,
    PrivacyRequests,
    SyncRequest,
)
from balcao.connectors.sync.views import show_connection
from balcao.core.routing import CurrentRuntime, botozap_router, venddor_router

_store = venddor_router("/store/connection", tag="Connection")
_notices = botozap_router(NOTICES_PATH, tag="Connection")


@_store.put("")
async def connect_store(actor: StoreAdmin, body: ConnectionIn) -> ConnectionOut:
    """Connect the store to its platform, or replace its keys. A full sync starts."""
    return show_connection(await service.connect(actor, body))


@_store.get("")
async def get_connection(actor: ChatUser) -> ConnectionOut:
    async with actor.read() as db:
        return show_connection(await service.require_connection(db))


@_store.post("/sync", status_code=202)
async def sync_store(actor: Manager, body: SyncRequest | None = None) -> ConnectionOut:
    async with actor.write() as db:
        return show_connection(await service.request_sync(db, full=bool(body and body.full)))


@_store.delete("", status_code=204)
async def disconnect_store(actor: StoreAdmin) -> None:
    """The data that was synced stays."""
    await service.disconnect(actor)


@_store.get("/privacy-requests")
async def list_privacy_requests(actor: StoreAdmin) -> PrivacyRequests:
    """The latest 100 requests about personal data that the platform passed on."""
    async with actor.read() as db:
        found = await privacy.list_requests(db)
    return PrivacyRequests(items=list(map(PrivacyRequestOut.model_validate, found)))


@_notices.post("/privacy/{platform}", include_in_schema=False)
async def take_app_notice(
    runtime: CurrentRuntime, platform: str, request: Request
) -> dict[str, bool]:
    await notices.take_app_notice(runtime, platform, request.headers, await request.body())
    return {"ok": True}


@_notices.post("/{id}", include_in_schema=False)
async def take_notice(runtime: CurrentRuntime, id: UUID, request: Request) -> dict[str, bool]:
    await notices.take_notice(runtime, id, request.headers, await request.body())
    return {"ok": True}


router = APIRouter()
router.include_router(_store)
router.include_router(_notices)
