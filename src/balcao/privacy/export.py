"""Everything that a store holds about one contact, for the contact to read."""

import base64
from contextlib import suppress
from datetime import datetime
from typing import Any
from uuid import UUID

from pydantic import BaseModel, Field
from sqlalchemy import select

from balcao.accounts.stores import get_store
from balcao.assistant.engine.models import Checkpoint, Trace
from balcao.assistant.engine.summary import Summary
from balcao.assistant.shopper.models import Execution, FailedLookup, LearningProposal, StockNotice
from balcao.assistant.shopper.selling.orders import BuyersOrder, buyer_of, buyers_order
from balcao.commerce.buyers import bought_by
from balcao.commerce.models import Order, Product
from balcao.commerce.schemas import Buyer
from balcao.core.api_shapes import Out
from balcao.core.db import TenantDb
from balcao.core.models import now
from balcao.core.runtime import Tenant
from balcao.inbox.models import Author, Contact, Conversation, Message, media_key
from balcao.inbox.schemas import ContactOut
from balcao.memory.entries import select_entries
from balcao.memory.schemas import EntryOut


class ExportedMessage(Out):
    id: UUID
    author: Author
    channel: str
    type: str
    body: str = Field(description="For a voice note, its transcript.")
    media_type: str | None
    media_description: str | None
    file: str | None = Field(default=None, description="Its photo, audio or document, in base64.")
    created_at: datetime


class ExportedSummary(Out):
    summary: Summary
    created_at: datetime


class ExportedCall(BaseModel):
    name: str
    args: dict[str, Any]


class ExportedTurn(Out):
    id: UUID
    status: str
    created_at: datetime
    calls: list[ExportedCall] = Field(
        default=[], description="Without their results, which are the store's own documents."
    )


class ExportedLesson(Out):
    content: str
    status: str
    created_at: datetime


class ExportedConversation(BaseModel):
    id: UUID
    created_at: datetime
    closed_at: datetime | None
    import_allowed: bool = Field(description="Whether it may enter the knowledge base, anonymised.")
    messages: list[ExportedMessage] = []
    summaries: list[ExportedSummary] = []
    agent_turns: list[ExportedTurn] = []
    lessons: list[ExportedLesson] = []


class ExportedNotice(Out):
    product_id: str
    product_name: str
    created_at: datetime


class ContactExport(BaseModel):
    store_name: str
    exported_at: datetime
    contact: ContactOut
    memory_entries: list[EntryOut]
    conversations: list[ExportedConversation]
    orders: list[BuyersOrder] = Field(description="Those that were bought with their `wa_id`.")
    stock_notices: list[ExportedNotice]
    failed_order_lookups: list[datetime]


class BuyerExport(BaseModel):
    orders: list[BuyersOrder]


async def export_orders(db: TenantDb, buyer: Buyer) -> list[BuyersOrder]:
    """The orders that have any of the buyer's values, oldest first."""
    theirs = select(Order).where(bought_by(db, buyer)).order_by(Order.placed_at, Order.id)
    return [await buyers_order(db, order) for order in (await db.scalars(theirs)).all()]


async def export_contact(tenant: Tenant, contact_id: UUID) -> ContactExport:
    async with tenant.read() as db:
        export = await _records(db, contact_id)
    for conversation in export.conversations:
        for message in conversation.messages:
            if message.media_type:
                with suppress(FileNotFoundError):  # It could not be fetched from its channel.
                    content = await tenant.files.get(media_key(conversation.id, message.id))
                    message.file = base64.b64encode(content).decode()
    return export


async def _records(db: TenantDb, contact_id: UUID) -> ContactExport:
    contact = await db.require(Contact, contact_id)
    entries = await db.scalars(select_entries(contact_id=contact_id))
    held = select(Conversation).filter_by(contact_id=contact_id).order_by(Conversation.created_at)
    notices = (
        select(StockNotice.product_id, Product.name.label("product_name"), StockNotice.created_at)
        .join(Product)
        .where(StockNotice.contact_id == contact_id)
    )
    failures = select(FailedLookup.created_at).filter_by(contact_id=contact_id)
    return ContactExport(
        store_name=(await get_store(db)).name,
        exported_at=now(),
        contact=ContactOut.model_validate(contact),
        memory_entries=list(map(EntryOut.model_validate, entries)),
        conversations=[await _conversation(db, each) for each in await db.scalars(held)],
        orders=await export_orders(db, buyer_of(contact)),
        stock_notices=list(map(ExportedNotice.model_validate, await db.execute(notices))),
        failed_order_lookups=sorted(await db.scalars(failures)),
    )


async def _conversation(db: TenantDb, conversation: Conversation) -> ExportedConversation:
    id = conversation.id
    messages = select(Message).filter_by(conversation_id=id).order_by(Message.position)
    summaries = select(Checkpoint).filter_by(thread_id=id).order_by(Checkpoint.through_position)
    lessons = select(LearningProposal).join(Execution).where(Execution.conversation_id == id)
    shown = ExportedConversation.model_validate(conversation, from_attributes=True)
    shown.messages = list(map(ExportedMessage.model_validate, await db.scalars(messages)))
    shown.summaries = list(map(ExportedSummary.model_validate, await db.scalars(summaries)))
    shown.lessons = list(map(ExportedLesson.model_validate, await db.scalars(lessons)))
    turns = (
        select(Execution, Trace.calls)
        .outerjoin(Trace, Trace.id == Execution.id)
        .where(Execution.conversation_id == id)
        .order_by(Execution.created_at)
    )
    for execution, calls in await db.execute(turns):
        turn = ExportedTurn.model_validate(execution)
        turn.calls = list(map(ExportedCall.model_validate, calls or ()))
        shown.agent_turns.append(turn)
    return shown
