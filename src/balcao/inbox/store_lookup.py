"""Finds the store for routes whose clients may not name one."""

from uuid import UUID

from sqlalchemy import select

from balcao.accounts.access import Actor, Caller
from balcao.core.errors import Invalid, NotFound
from balcao.core.i18n import _
from balcao.inbox.models import Contact, Conversation, Message, Stage


async def in_store(caller: Caller, customer_id: UUID | None) -> Actor:
    """Act in that store, or in the only one within reach."""
    try:
        return await caller.at(customer_id)
    except Invalid as error:
        raise Invalid(_("This token reaches several stores. Name one in customer_id.")) from error


async def in_store_of(
    caller: Caller, model: type[Contact | Conversation | Message | Stage], id: UUID
) -> Actor:
    """Act in the store that has this row, if it is within reach."""
    reach = select(caller.stores().order_by(None).subquery().c.id)
    async with caller.runtime.database.read_all() as db:
        owner = await db.scalar(
            select(model.store_id).where(model.id == id, model.store_id.in_(reach))
        )
    if owner is None:
        raise NotFound(_("Not found."))
    return await caller.at(owner)
