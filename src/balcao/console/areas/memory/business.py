"""The store's rules, preferences and facts."""

import zlib
from uuid import UUID

from fastapi import Response
from fastapi.responses import HTMLResponse

from balcao.assistant.shopper.editing.usages import readers_by_surface
from balcao.commerce.breaches import guards_any_product
from balcao.commerce.catalog.categories import category_tree
from balcao.console.affected_agents import saved_message
from balcao.console.areas.memory.approvals import memory_page
from balcao.console.areas.memory.rule_builder import builder_options, fields_of, read_rule
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn, Visit
from balcao.core.errors import check_revision
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.knowledge.disagreements import Disagreement, find_disagreements
from balcao.memory import business
from balcao.memory.audience import awaits_permission, shopper_surfaces
from balcao.memory.business import Saved, rule_of
from balcao.memory.business_schemas import Draft, MemoryChanges, MemoryList, MemoryOut
from balcao.memory.models import BusinessMemory, Status
from balcao.memory.read_back import show_saved, why_withheld

router = console_router("/memory")


def _revision(memory: BusinessMemory) -> int:
    """These memories count no revisions, so their content stands for one."""
    return zlib.crc32(
        repr((memory.kind, memory.content, memory.structured, memory.surfaces)).encode()
    )


async def _draft(visit: Visit) -> Draft:
    form = visit.form
    if not form.text("limit"):
        return form.parse(Draft, source="user_explicit", structured=None)
    rule = read_rule(form)
    async with visit.actor.read() as db:
        content = (await category_tree(db)).describe(rule)
    # Only a rule that lists `admin` blocks changes.
    surfaces = sorted({"admin", *form.texts("surfaces")})
    return form.parse(
        Draft,
        kind="rule",
        content=content,
        structured=rule,
        surfaces=surfaces,
        source="user_explicit",
    )


async def _disagreements(visit: Visit, memory: BusinessMemory) -> list[Disagreement]:
    if memory.structured or memory.status != "active":
        return []
    return await find_disagreements(visit.actor, memory.content)


async def _after_saving(visit: Visit, saved: Saved) -> Response:
    async with visit.actor.read() as db:
        message = await saved_message(db, saved.memory)
    if saved.superseded:
        message += " " + _("The earlier rule for the same products is now archived.")
    checked = saved.memory.structured and saved.memory.status == "active"
    has_more = checked or await _disagreements(visit, saved.memory)
    return visit.redirect(f"/memory/items/{saved.memory.id}" if has_more else "/memory", message)


@router.get("")
async def list_memories(visit: SignedIn, status: Status = "active") -> Response:
    async with visit.actor.read() as db:
        memories = await business.list_memories(db, visit.actor, status=status)
        if status == "archived":
            memories += await business.list_memories(db, visit.actor, deleted=True)
        tree, readers = await category_tree(db), await readers_by_surface(db)
        rules = {memory.id: rule for memory in memories if (rule := rule_of(memory))}
        idle = {id for id, rule in rules.items() if not await guards_any_product(db, rule)}
    rows = [
        (memory, tree.describe(rule) if (rule := rule_of(memory)) else memory.content)
        for memory in memories
    ]
    return await memory_page(
        visit,
        "memory/list.html",
        shopper_surfaces=shopper_surfaces,
        rows=rows,
        idle=idle,
        status=status,
        readers=readers,
    )


@router.get("/export")
async def export_memories(visit: SignedIn) -> Response:
    async with visit.actor.read() as db:
        found = await business.export_memories(db, visit.actor.user.id)
    memories = list(map(MemoryOut.model_validate, found))
    return Response(
        MemoryList(memories=memories, total=len(memories)).model_dump_json(indent=2),
        media_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="vi-memorias.json"'},
    )


@router.post("")
async def add_memory(visit: SignedIn) -> Response:
    with visit.form:
        return await _create(visit)
    return await list_memories(visit)


@router.get("/rules/new")
async def new_rule(visit: SignedIn) -> Response:
    async with visit.actor.read() as db:
        options, readers = await builder_options(db, None), await readers_by_surface(db)
    scope = "tenant" if business.may_write(visit.actor, "tenant", "rule") else "user"
    saved = fields_of(None) | {"scope": scope}
    return visit.render("memory/rule.html", memory=None, saved=saved, readers=readers, **options)


@router.post("/rules/new")
async def add_rule(visit: SignedIn) -> Response:
    with visit.form:
        return await _create(visit)
    return await new_rule(visit)


async def _create(visit: Visit) -> Response:
    draft = await _draft(visit)
    async with visit.actor.write() as db:
        saved = await business.create_memory(db, visit.actor, draft)
    return await _after_saving(visit, saved)


@router.post("/rules/preview")
async def preview_rule(visit: SignedIn, editing: UUID | None = None) -> Response:
    """What the builder's fields would mean. Nothing is saved."""
    shown, replaces = None, []
    with visit.form:
        draft = await _draft(visit)
        unsaved = BusinessMemory(
            id=UUID(int=0),
            created_at=now(),
            status="active",
            surfaces_chosen=True,
            **draft.columns(),
        )
        shown = await show_saved(visit.actor, Saved(unsaved, []))
        async with visit.actor.read() as db:
            owner = visit.actor.user.id if draft.scope == "user" else None
            rivals = await business.superseded_by(db, draft.rule, owner)
        replaces = [rival for rival in rivals if rival.id != editing]
    return HTMLResponse(visit.html("memory/preview.html", shown=shown, replaces=replaces))


@router.get("/items/{id}")
async def show_memory(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.read() as db:
        memory = await business.get_memory(db, visit.actor, id)
        rule = rule_of(memory)
        options = await builder_options(db, rule) if rule else {}
        readers = await readers_by_surface(db)
    saved = MemoryOut.model_validate(memory).model_dump() | fields_of(rule)
    if awaits_permission(memory):  # Correcting a word must not give it to shoppers.
        saved["surfaces"] = ["admin"]
    return visit.render(
        "memory/rule.html" if rule else "memory/item.html",
        memory=memory,
        saved=saved,
        revision=_revision(memory),
        disagreements=await _disagreements(visit, memory),
        may_write=business.may_write(visit.actor, memory.scope, memory.kind),
        why_withheld=why_withheld(memory),
        readers=readers,
        **options,
    )


@router.post("/items/{id}")
async def save_memory(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        draft = await _draft(visit)
        changes = MemoryChanges.model_validate(draft, from_attributes=True)
        async with visit.actor.write() as db:
            await business.lock_memories(db)
            memory = await business.get_memory(db, visit.actor, id)
            check_revision(_revision(memory), form.revision)
            if draft.rule and draft.rule == rule_of(memory):
                changes.content = None  # It may be in the merchant's own words.
            saved = await business.update_memory(db, visit.actor, id, changes)
        return await _after_saving(visit, saved)
    return await show_memory(visit, id)


@router.post("/items/{id}/erase")
async def erase_memory(visit: SignedIn, id: UUID) -> Response:
    receipt_id = (await business.delete_memory(visit.actor, id, hard=True)).receipt_id
    return visit.redirect(f"/memory/receipts/{receipt_id}" if receipt_id else "/memory")


@router.post("/items/{id}/{status}")
async def set_status(visit: SignedIn, id: UUID, status: Status) -> Response:
    async with visit.actor.write() as db:
        saved = await business.update_memory(db, visit.actor, id, MemoryChanges(status=status))
    if status == "archived":
        return visit.redirect("/memory", _("Archived. The assistant no longer uses it."))
    return await _after_saving(visit, saved)
