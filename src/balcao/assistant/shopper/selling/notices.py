"""Telling a contact that a product is back in stock."""

from contextlib import suppress
from typing import Literal
from uuid import UUID

from sqlalchemy import delete, func, select

from balcao.accounts.stores import get_store
from balcao.assistant.shopper.models import StockNotice
from balcao.commerce.models import Product
from balcao.commerce.storefront import ShopItem, product_by_sku, shop_items
from balcao.core.db import TenantDb
from balcao.core.errors import NotFound
from balcao.core.i18n import _, format_money, use_language
from balcao.core.jobs import job
from balcao.core.runtime import Tenant
from balcao.erasure.service import hold_off_erasures
from balcao.inbox.contacts import require_contact
from balcao.inbox.conversations import lock_conversation, open_conversation, send_message

MAX_A_CONTACT = 20

NoticeResult = Literal["noted", "in_stock", "too_many", "cancelled"]


async def ask_for_notice(
    tenant: Tenant, agent_id: UUID, contact_id: UUID | None, sku: str, *, cancel: bool = False
) -> tuple[NoticeResult, ShopItem]:
    """With no contact, as in a preview, nothing is saved. Call it outside any transaction."""
    async with tenant.write() as db:
        await hold_off_erasures(db)
        if contact_id:
            await require_contact(db, contact_id, lock=True)
        [item] = await shop_items(db, [await product_by_sku(db, sku)])
        if item.available and not cancel:
            return "in_stock", item
        await db.execute(delete(StockNotice).filter_by(contact_id=contact_id, product_id=item.id))
        if cancel:
            return "cancelled", item
        held = select(func.count(StockNotice.id)).filter_by(contact_id=contact_id)
        if (await db.scalar(held) or 0) >= MAX_A_CONTACT:
            return "too_many", item
        if contact_id:
            db.add(StockNotice(product_id=item.id, contact_id=contact_id, agent_id=agent_id))
        return "noted", item


async def watch_stock(db: TenantDb) -> None:
    """Look for products that are back once this transaction commits, if anyone waits for one."""
    if await db.scalar(select(StockNotice.id).limit(1)):
        await send_notices.enqueue(db, db.store_id)


@job("agents.send_stock_notices")
async def send_notices(tenant: Tenant, store_id: UUID) -> None:
    async with tenant.read() as db:
        awaited = select(Product).where(Product.id.in_(select(StockNotice.product_id)))
        items = await shop_items(db, (await db.scalars(awaited)).all())
        back = {item.id for item in items if item.available}
        waiting = select(StockNotice.id, StockNotice.product_id).order_by(StockNotice.created_at)
        due = [id for id, product_id in await db.execute(waiting) if product_id in back]
    for id in due:
        with suppress(NotFound):  # The contact or the product was deleted meanwhile.
            async with tenant.write_in_bulk() as db:
                await _send(db, id)


async def _send(db: TenantDb, id: UUID) -> None:
    await hold_off_erasures(db)
    await require_contact(db, (await db.require(StockNotice, id)).contact_id, lock=True)
    notice = await db.require(StockNotice, id, lock=True)
    items = await shop_items(db, [await db.require(Product, notice.product_id)])
    if not (items and items[0].available):
        return
    opened = await open_conversation(db, notice.agent_id, notice.contact_id, None)
    conversation = await lock_conversation(db, opened.id)
    with use_language((await get_store(db)).language):
        await send_message(
            db,
            conversation,
            "agent",
            _notice_text(items[0]),
            details={"back_in_stock": items[0].name},
        )
    await db.delete(notice)


def _notice_text(item: ShopItem) -> str:
    text = _(
        "You asked to be told: {name} is back in stock, at {price}.",
        name=item.name,
        price=format_money(item.cents),
    )
    return f"{text}\n{item.link}" if item.link else text
