"""The people whom agents talk to."""

from uuid import UUID

from sqlalchemy import Select, select

from balcao.core.db import TenantDb
from balcao.core.errors import Conflict
from balcao.core.i18n import _
from balcao.inbox.models import Contact, Stage
from balcao.inbox.schemas import ContactChanges, ContactCreate, ContactQuery


def contacts(where: ContactQuery) -> Select[Contact]:
    filters = where.model_dump(include={"wa_id", "stage_id"}, exclude_none=True)
    return select(Contact).filter_by(**filters)


async def require_contact(db: TenantDb, id: UUID, *, lock: bool = False) -> Contact:
    return await db.require(Contact, id, lock=lock, missing=_("Contact not found."))


async def create_contact(db: TenantDb, fields: ContactCreate) -> Contact:
    await db.lock(f"contact {fields.wa_id}")
    if known := await db.scalar(select(Contact.id).filter_by(wa_id=fields.wa_id)):
        raise Conflict(
            _("A contact with this number already exists."),
            code="already_exists",
            contact_id=str(known),
        )
    return await db.create(Contact(**fields.model_dump(exclude={"customer_id"}), stage=None))


async def update_contact(db: TenantDb, id: UUID, changes: ContactChanges) -> Contact:
    contact = await require_contact(db, id, lock=True)
    for name, value in changes.model_dump(exclude_unset=True, exclude={"stage_id"}).items():
        setattr(contact, name, value)
    if "stage_id" in changes.model_fields_set:
        stage_id = changes.stage_id
        contact.stage = await db.require(Stage, stage_id, lock=True) if stage_id else None
    return contact
