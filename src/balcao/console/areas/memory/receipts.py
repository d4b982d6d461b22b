"""The proof of each erasure."""

from collections import Counter
from uuid import UUID

from fastapi import Response

from balcao.console.areas.memory.approvals import memory_page
from balcao.console.paging import PageNumber, paged
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.i18n import _
from balcao.privacy.receipts import receipt_seen_by, receipts_seen_by

router = console_router("/memory/receipts")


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
        receipts = await paged(db, receipts_seen_by(visit.actor), page)
    return await memory_page(visit, "memory/receipts.html", receipts=receipts)


@router.get("/{id}")
async def show_receipt(visit: SignedIn, id: UUID) -> Response:
    async with visit.actor.read() as db:
        receipt, person = await receipt_seen_by(db, visit.actor, id)
    return visit.render(
        "memory/receipt.html",
        receipt=receipt,
        person=person,
        cleaned=_by_place(receipt.cleaned),
        remaining=_by_place(receipt.remaining or {}),
    )
