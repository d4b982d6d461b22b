"""The proof of each erasure."""

from collections import Counter
from uuid import UUID

from fastapi import Response
from sqlalchemy import Select, select

from balcao.accounts.access import Actor
from balcao.accounts.models import User
from balcao.accounts.permissions import Permission
from balcao.console.areas.memory.waiting import memory_page
from balcao.console.paging import PageNumber, paged
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.errors import NotFound
from balcao.core.i18n import _
from balcao.erasure.models import Receipt

router = console_router("/memory/receipts")


def _receipts(actor: Actor) -> Select[Receipt, str]:
    query = select(Receipt, User.name).outerjoin(User, User.id == Receipt.actor_user_id)
    if not actor.can(Permission.ADMIN):
        query = query.where(Receipt.actor_user_id == actor.user.id)
    return query.order_by(Receipt.created_at.desc())


def _by_place(counts: dict[str, int]) -> Counter[str]:
    """Tables, gathered under names that a merchant knows."""
    places = {
        "message": _("Messages"),
        "trace": _("Records of what the assistant looked up"),
        "checkpoint": _("Summaries of conversations"),
        "proposal": _("Suggestions"),
        "suggestion": _("Suggestions"),
        "term": _("Search index"),
        "chunk": _("Search index"),
        "event": _("History"),
        "memor": _("Memories"),
        "file": _("Files"),
        "knowledge": _("Documents"),
        "contact": _("Contacts"),
        "conversation": _("Conversations"),
        "execution": _("Agents' replies"),
        "job": _("Waiting tasks"),
        "chat": _("Conversations"),
        "agent": _("Agents"),
        "skill": _("Skills"),
        "product": _("Products"),
    }
    other = _("Other records")
    totals: Counter[str] = Counter()
    for table, count in counts.items():
        totals[next((name for part, name in places.items() if part in table), other)] += count
    return totals


@router.get("")
async def list_receipts(visit: SignedIn, page: PageNumber = 1) -> Response:
    async with visit.actor.read() as db:
        receipts = await paged(db, _receipts(visit.actor), page)
    return await memory_page(visit, "memory/receipts.html", receipts=receipts)


@router.get("/{id}")
async def show_receipt(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.read() as db:
        found = (await db.execute(_receipts(visit.actor).where(Receipt.id == id))).first()
    if found is None:
        raise NotFound(_("Not found."))
    receipt, person = found
    return visit.render(
        "memory/receipt.html",
        receipt=receipt,
        person=person,
        cleaned=_by_place(receipt.cleaned),
        remaining=_by_place(receipt.remaining or {}),
    )
