"""Business memories that the chat or the history of changes puts forward for a person to accept."""

from collections.abc import Collection
from typing import Literal, NamedTuple
from uuid import UUID

from sqlalchemy import ColumnElement, Select, Update, case, select, update

from balcao.accounts.access import Actor
from balcao.accounts.permissions import Permission
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict, NotFound
from balcao.core.i18n import _
from balcao.erasure.service import erase, erased_among, erasure_transaction
from balcao.memory import business
from balcao.memory.audience import awaits_permission, visible_to
from balcao.memory.business import rule_of
from balcao.memory.business_schemas import Draft, MemoryChanges
from balcao.memory.entries import digest
from balcao.memory.models import BusinessMemory, Suggestion, SuggestionStatus
from balcao.memory.sameness import is_repeat
from balcao.text.analysis import terms

#: How many of the latest suggestions are listed, and compared word by word with a new one.
RECENT = 100


class Suggested(NamedTuple):
    #: `known`: a memory says it. `waiting`: a pending suggestion does. `declined`: a person
    #: turned it down or erased it before.
    outcome: Literal["new", "known", "waiting", "declined"]
    #: The suggestion, or for `known` the memory.
    id: UUID | None = None


class ChatOrigin(NamedTuple):
    user_id: UUID
    session_id: UUID | None = None
    #: The message whose truncation withdraws the suggestion.
    message_id: UUID | None = None
    #: Whether the user's token was issued by someone else.
    delegated: bool = False


async def suggest(
    db: TenantDb,
    draft: Draft,
    origin: ChatOrigin | None = None,
    *,
    replaces_id: UUID | None = None,
    reason: str | None = None,
    read_ids: Collection[UUID] = (),
) -> Suggested:
    """Put a memory forward. Only what a person asks for (`user_explicit`) may come back after
    being turned down, and nothing comes from a turn that read something since erased."""
    if await erased_among(db, read_ids):
        return Suggested("declined")
    await business.lock_memories(db)
    user_id = origin.user_id if origin else None
    assert user_id or draft.scope == "tenant", "a personal memory needs its owner"
    if replaces_id:
        await _active_memory(db, origin, replaces_id)
    fingerprint = _fingerprint(draft, user_id)
    if repeat := await _repeat(db, draft, origin, replaces_id, fingerprint):
        return repeat
    suggestion = Suggestion(
        action="remember",
        replaces_id=replaces_id,
        reason=reason,
        status="pending",
        fingerprint=fingerprint,
        **draft.columns(),
        **(origin._asdict() if origin else {}),
    )
    return Suggested("new", (await db.create(suggestion)).id)


async def suggest_forgetting(db: TenantDb, memory_id: UUID, origin: ChatOrigin) -> Suggested:
    """Put forward that a memory be archived. The suggestion keeps no copy of its text."""
    await business.lock_memories(db)
    memory = await _active_memory(db, origin, memory_id)
    same = {"action": "forget", "replaces_id": memory_id, "status": "pending"}
    if waiting := await db.scalar(select(Suggestion.id).where(_own(origin)).filter_by(**same)):
        return Suggested("waiting", waiting)
    suggestion = Suggestion(
        scope=memory.scope,
        kind=memory.kind,
        content="",
        source="user_explicit",
        surfaces=memory.surfaces,
        **same,
        **origin._asdict(),
    )
    return Suggested("new", (await db.create(suggestion)).id)


def _memories_at(origin: ChatOrigin | None) -> Select[BusinessMemory]:
    return visible_to(origin.user_id, delegated=origin.delegated) if origin else visible_to(None)


def _own(origin: ChatOrigin | None) -> ColumnElement[bool]:
    own = Suggestion.user_id == (origin.user_id if origin else None)
    return own & Suggestion.delegated if origin and origin.delegated else own


async def _active_memory(db: TenantDb, origin: ChatOrigin | None, id: UUID) -> BusinessMemory:
    memory = await db.scalar(_memories_at(origin).filter_by(id=id, status="active"))
    if memory is None:
        raise NotFound(_("Memory not found."))
    return memory


def _fingerprint(draft: Draft, user_id: UUID | None) -> str:
    owner = user_id if draft.scope == "user" else None
    if rule := draft.rule:
        # The history yields a new figure with each change, but it is the same idea.
        limit = (
            None if draft.source == "ledger_derived" else (rule.operator, float(rule.value or 0))
        )
        return digest(owner, rule.key, limit)
    return digest(owner, terms(draft.content))


def _says(held: BusinessMemory | Suggestion, draft: Draft) -> bool:
    withheld = isinstance(held, BusinessMemory) and awaits_permission(held)
    reached = {"admin"} if withheld else set(held.surfaces)
    if (held.scope, draft.scope) == ("user", "tenant") or set(draft.surfaces) - reached:
        return False
    new, old = draft.rule, rule_of(held)
    if new is None:
        return is_repeat("", draft.content, [("", held.content)])
    if old is None or old.key != new.key:
        return False
    return draft.source == "ledger_derived" or (old.operator, old.value) == (
        new.operator,
        new.value,
    )


async def _repeat(
    db: TenantDb,
    draft: Draft,
    origin: ChatOrigin | None,
    replaces_id: UUID | None,
    fingerprint: str,
) -> Suggested | None:
    asked = draft.source == "user_explicit"
    for memory in await db.scalars(_memories_at(origin).filter_by(status="active")):
        if memory.id != replaces_id and _says(memory, draft):
            return Suggested("known", memory.id)
    own = _newest(_own(origin)).filter_by(action="remember")
    for other in await db.scalars(own.filter_by(status="pending", replaces_id=replaces_id)):
        if _says(other, draft):
            return Suggested("waiting", other.id)
    if asked:
        return None
    decided = Suggestion.status.in_(["accepted", "rejected"])
    archived = _memories_at(origin).filter_by(status="archived").limit(RECENT)
    earlier: list[BusinessMemory | Suggestion] = [*await db.scalars(own.where(decided))]
    earlier += await db.scalars(archived)
    exact = select(Suggestion.id).filter_by(fingerprint=fingerprint).where(decided).limit(1)
    if await db.scalar(exact) or any(_says(other, draft) for other in earlier):
        return Suggested("declined")
    return None


def _newest(*conditions: ColumnElement[bool]) -> Select[Suggestion]:
    ordered = select(Suggestion).order_by(Suggestion.created_at.desc(), Suggestion.id)
    return ordered.where(*conditions).limit(RECENT)


def _seen_by(actor: Actor) -> Select[Suggestion]:
    """The actor's own and, for a manager, those for the whole store that need one."""
    visible = _own(ChatOrigin(actor.user.id, delegated=actor.delegated))
    if actor.can(Permission.MANAGE_SETTINGS):
        store_rule = (Suggestion.scope == "tenant") & (Suggestion.kind == "rule")
        visible |= store_rule | Suggestion.user_id.is_(None)
    return _newest(visible)


async def list_suggestions(
    db: TenantDb, actor: Actor, status: SuggestionStatus = "pending"
) -> list[Suggestion]:
    return list(await db.scalars(_seen_by(actor).filter_by(status=status)))


async def get_suggestion(db: TenantDb, actor: Actor, id: UUID) -> Suggestion:
    suggestion = await db.scalar(_seen_by(actor).filter_by(id=id))
    if suggestion is None:
        raise NotFound(_("Suggestion not found."))
    return suggestion


async def accept(db: TenantDb, actor: Actor, id: UUID) -> Suggestion:
    """Save the memory, once: a repeat changes nothing."""
    suggestion, decided_now = await _decide(db, actor, id, "accepted")
    if not decided_now:
        return suggestion
    if suggestion.replaces_id:
        archive = MemoryChanges(status="archived")
        replaced, _none = await business.update_memory(db, actor, suggestion.replaces_id, archive)
        replaced.superseded_by = id if suggestion.action == "remember" else replaced.superseded_by
    if suggestion.action == "remember":
        draft = Draft.model_validate(suggestion, from_attributes=True)
        await business.create_memory(db, actor, draft, id=id)
        twins = update(Suggestion).filter_by(fingerprint=suggestion.fingerprint, status="pending")
        await db.execute(without_text(twins))
    return suggestion


async def reject(db: TenantDb, actor: Actor, id: UUID) -> Suggestion:
    return (await _decide(db, actor, id, "rejected"))[0]


async def _decide(
    db: TenantDb, actor: Actor, id: UUID, decision: SuggestionStatus
) -> tuple[Suggestion, bool]:
    await business.lock_memories(db)
    suggestion = await get_suggestion(db, actor, id)
    if suggestion.status == decision:
        return suggestion, False
    if suggestion.status != "pending":
        raise Conflict(_("This suggestion was already decided or withdrawn."))
    suggestion.status, suggestion.decided_by = decision, actor.user.id
    return suggestion, True


def without_text(statement: Update) -> Update:
    """Blank these suggestions, and withdraw those that are pending."""
    return statement.values(
        content="",
        structured=None,
        reason=None,
        status=case((Suggestion.status == "pending", "withdrawn"), else_=Suggestion.status),
    ).execution_options(synchronize_session=False)


async def withdraw(db: TenantDb, session_id: UUID, message_ids: Collection[UUID] | None) -> None:
    """For messages that were truncated or, with None, a whole session that was deleted."""
    await business.lock_memories(db)
    made = select(Suggestion.id, Suggestion.message_id).filter_by(session_id=session_id)
    gone = [
        id
        for id, message_id in await db.execute(made)
        if message_ids is None or message_id in message_ids
    ]
    await db.execute(without_text(update(Suggestion).where(Suggestion.id.in_(gone))))


async def erase_suggestion(actor: Actor, id: UUID) -> None:
    """Erase the text of one that never became a memory."""
    async with erasure_transaction(actor) as db:
        if (await get_suggestion(db, actor, id)).status == "accepted":
            raise Conflict(_("This suggestion was accepted. Delete its memory instead."))
        await erase(db, "business_memory", id)
