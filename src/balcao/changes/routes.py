from typing import Annotated
from uuid import UUID

from fastapi import Query

from balcao.accounts.access import Actor
from balcao.accounts.auth import ChatUser, Manager
from balcao.accounts.stores import get_store
from balcao.changes import decisions, preview, results, shop, views
from balcao.changes.history import get_change
from balcao.changes.params import Proposal
from balcao.changes.schemas import (
    ChangeOut,
    ChangeResults,
    ChangeSettings,
    HistoryQuery,
    ItemOut,
    ItemQuery,
    UndoRequest,
)
from balcao.commerce.schemas import Listing
from balcao.core.routing import venddor_router

router = venddor_router("/intelligence/changes", tag="Changes")


async def _show(actor: Actor, id: UUID) -> ChangeOut:
    async with actor.read() as db:
        return await views.show_change(db, await get_change(db, id))


@router.post("", status_code=201)
async def propose_change(actor: ChatUser, body: Proposal) -> ChangeOut:
    """Preview a change and check it against the rules. Nothing changes until it is confirmed."""
    return await _show(actor, (await preview.propose(actor, body)).id)


@router.get("")
async def list_changes(
    actor: ChatUser, query: Annotated[HistoryQuery, Query()]
) -> Listing[ChangeOut]:
    """The store's history of changes, newest first."""
    async with actor.read() as db:
        return await views.list_changes(db, query)


@router.get("/settings")
async def read_change_settings(actor: ChatUser) -> ChangeSettings:
    async with actor.read() as db:
        return ChangeSettings.model_validate(await get_store(db))


@router.put("/settings")
async def set_change_settings(actor: Manager, body: ChangeSettings) -> ChangeSettings:
    await preview.save_settings(actor, body)
    return body


@router.get("/{id}")
async def read_change(actor: ChatUser, id: UUID) -> ChangeOut:
    return await _show(actor, id)


@router.get("/{id}/items")
async def list_change_items(
    actor: ChatUser, id: UUID, query: Annotated[ItemQuery, Query()]
) -> Listing[ItemOut]:
    async with actor.read() as db:
        return await views.list_items(db, await get_change(db, id), query)


@router.get("/{id}/results")
async def read_change_results(actor: ChatUser, id: UUID) -> ChangeResults:
    """How its products sold since it reached the shop, beside a like period before it."""
    async with actor.read() as db:
        return await results.results_of(db, await get_change(db, id))


@router.post("/{id}/confirm")
async def confirm_change(actor: Manager, id: UUID) -> ChangeOut:
    """Apply the previewed items, once. A large change goes on in the background."""
    await decisions.confirm(actor, id)
    return await _show(actor, id)


@router.post("/{id}/cancel")
async def cancel_change(actor: ChatUser, id: UUID) -> ChangeOut:
    """Drop a change, or stop a running one. What was applied stays, and can be undone."""
    await decisions.cancel(actor, id)
    return await _show(actor, id)


@router.post("/{id}/uploaded")
async def mark_change_uploaded(actor: Manager, id: UUID) -> ChangeOut:
    """Say that an applied change is now in the shop, in a store that is fed by files."""
    await shop.mark_uploaded(actor, id)
    return await _show(actor, id)


@router.post("/{id}/undo", status_code=201)
async def undo_change(actor: ChatUser, id: UUID, body: UndoRequest | None = None) -> ChangeOut:
    """Preview the change that takes this one back. It is confirmed like any other."""
    undo = await preview.propose_undo(actor, id, **(body.model_dump() if body else {}))
    return await _show(actor, undo.id)
