"""The proof of each erasure."""

from collections import Counter
from uuid import UUID

from fastapi import Response

from balcao.accounts.users import user_names
from balcao.console.areas.agents.conversations import MESSAGES_SHOWN
from balcao.console.areas.agents.conversations import PATH as CONVERSATIONS
from balcao.console.areas.chat.pages import MESSAGES as CHAT_PAGE
from balcao.console.areas.memory.approvals import memory_page
from balcao.console.paging import PageNumber, paged
from balcao.console.routing import console_router
from balcao.console.visit import SignedIn
from balcao.core.i18n import _
from balcao.privacy import messages
from balcao.privacy.receipts import MessageChoice, receipt_seen_by, receipts_seen_by, texts_to_edit

_PAGES = {
    "source": "/knowledge/sources",
    "entry": "/memory/entries",
    "business_memory": "/memory/items",
}

router = console_router("/memory/receipts")


def _by_place(counts: dict[str, int]) -> Counter[str]:
    """Tables, gathered under names that a merchant knows."""
    places = {
        "message": _("Messages"),
        "chat_session": _("Titles of chats"),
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
        "notice": _("Contacts"),
        "lookup": _("Contacts"),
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
async def show_receipt(visit: SignedIn, id: UUID, page: PageNumber = 1) -> Response:
    async with visit.actor.read() as db:
        receipt, person = await receipt_seen_by(db, visit.actor, id)
        listed = await paged(db, messages.select_listed(id), page)
        names = await user_names(db, (message.user_id for message in listed.rows))
        texts = await texts_to_edit(db, visit.actor, id)
    remaining = receipt.remaining or {}
    erasable = any(message.reason != "exposed" for message in listed.rows) or (
        receipt.messages_exposed is not None and remaining.keys() & messages.ERASABLE
    )
    return visit.render(
        "memory/receipt.html",
        receipt=receipt,
        person=person,
        cleaned=_by_place(receipt.cleaned),
        remaining=_by_place(remaining),
        messages=listed,
        names=names,
        erasable=erasable,
        elsewhere=[(name, f"{_PAGES[kind]}/{text_id}") for kind, text_id, name in texts],
    )


@router.get("/{id}/messages/{message_id}")
async def go_to_message(visit: SignedIn, id: UUID, message_id: UUID) -> Response:
    """Open the page of its chat or conversation that shows the message."""
    async with visit.actor.read() as db:
        message = await messages.find_listed(db, id, message_id)
        if message.conversation_id:
            later = await messages.count_later(db, message.conversation_id, message.position)
            page = f"{CONVERSATIONS}/{message.conversation_id}?page={later // MESSAGES_SHOWN + 1}"
        else:
            end = await messages.chat_message_after(
                db, message.session_id, message.position, CHAT_PAGE
            )
            page = f"/chat/{message.session_id}" + (f"?before={end}" if end else "")
    return visit.redirect(f"{page}#message-{message_id}")


@router.post("/{id}/erase")
async def erase_messages(visit: SignedIn, id: UUID) -> Response:
    with visit.form as form:
        chosen = form.parse(
            MessageChoice,
            customer_id=visit.actor.store_id,
            message_ids=form.texts("message_ids") or None,
        )
        await messages.erase_listed(visit.actor, id, ids=chosen.message_ids, exposed=chosen.exposed)
        return visit.redirect(f"/memory/receipts/{id}")
    return await show_receipt(visit, id)
