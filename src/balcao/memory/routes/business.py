from typing import Literal
from uuid import UUID

from fastapi import Response

from balcao.accounts.auth import ChatUser
from balcao.core.routing import venddor_router
from balcao.memory import business, suggestions
from balcao.memory.business_schemas import (
    MemoryChanges,
    MemoryCreate,
    MemoryDeleted,
    MemoryList,
    SavedMemory,
    SuggestionList,
    SuggestionOut,
    chosen_surfaces,
)
from balcao.memory.models import BusinessMemory, Kind, Scope, Status, SuggestionStatus
from balcao.memory.read_back import show_memory, show_saved, show_suggestion

router = venddor_router("/intelligence", tag="Business memories")


def _listing(memories: list[BusinessMemory]) -> MemoryList:
    return MemoryList(memories=list(map(show_memory, memories)), total=len(memories))


@router.get("/memories")
async def list_memories(
    actor: ChatUser,
    scope: Literal[Scope, ""] = "",
    kind: Literal[Kind, ""] = "",
    status: Literal[Status, ""] = "",
    deleted: bool = False,
) -> MemoryList:
    """The store's memories and the caller's own: rules and preferences first, then the newest."""
    async with actor.read() as db:
        return _listing(
            await business.list_memories(
                db,
                actor,
                scope=scope or None,
                kind=kind or None,
                status=status or None,
                deleted=deleted,
            )
        )


@router.post("/memories", status_code=201)
async def create_memory(actor: ChatUser, body: MemoryCreate) -> SavedMemory:
    """A rule for the whole store needs `manage_settings`."""
    draft, chosen = body.draft(), bool(chosen_surfaces(body.surfaces))
    async with actor.write() as db:
        saved = await business.create_memory(db, actor, draft, surfaces_chosen=chosen)
    return await show_saved(actor, saved)


@router.get("/memories/export")
async def export_memories(actor: ChatUser, response: Response) -> MemoryList:
    """The store's memories, active and archived, without anyone's personal ones."""
    response.headers["Content-Disposition"] = 'attachment; filename="vi-memorias.json"'
    async with actor.read() as db:
        return _listing(await business.export_memories(db))


@router.patch("/memories/{id}")
async def update_memory(actor: ChatUser, id: UUID, body: MemoryChanges) -> SavedMemory:
    """Edit, archive or reactivate."""
    async with actor.write() as db:
        saved = await business.update_memory(db, actor, id, body)
    return await show_saved(actor, saved)


@router.delete("/memories/{id}")
async def delete_memory(actor: ChatUser, id: UUID, hard: bool = False) -> MemoryDeleted:
    """Archive the memory and hide it or, with `hard`, erase it and every copy of its text."""
    return await business.delete_memory(actor, id, hard=hard)


@router.get("/memory-suggestions")
async def list_memory_suggestions(
    actor: ChatUser, status: SuggestionStatus = "pending"
) -> SuggestionList:
    """The latest 100, newest first."""
    async with actor.read() as db:
        found = await suggestions.list_suggestions(db, actor, status)
    shown = [await show_suggestion(actor, each, breaches=False) for each in found]
    return SuggestionList(suggestions=shown, total=len(shown))


@router.get("/memory-suggestions/{id}")
async def get_memory_suggestion(actor: ChatUser, id: UUID) -> SuggestionOut:
    async with actor.read() as db:
        suggestion = await suggestions.get_suggestion(db, actor, id)
    return await show_suggestion(actor, suggestion)


@router.post("/memory-suggestions/{id}/accept")
async def accept_memory_suggestion(actor: ChatUser, id: UUID) -> SuggestionOut:
    """Save the memory under the same id. A repeat changes nothing."""
    async with actor.write() as db:
        suggestion = await suggestions.accept(db, actor, id)
    return await show_suggestion(actor, suggestion)


@router.post("/memory-suggestions/{id}/reject")
async def reject_memory_suggestion(actor: ChatUser, id: UUID) -> SuggestionOut:
    """It is not suggested again, unless a person asks for it."""
    async with actor.write() as db:
        suggestion = await suggestions.reject(db, actor, id)
    return await show_suggestion(actor, suggestion, breaches=False)


@router.delete("/memory-suggestions/{id}", status_code=204)
async def erase_memory_suggestion(actor: ChatUser, id: UUID) -> None:
    """Erase the text of a suggestion that was not accepted."""
    await suggestions.erase_suggestion(actor, id)
