"""Which contact a WhatsApp user is, and at which address they are answered."""

from sqlalchemy import select

from balcao.channels.whatsapp.events import Person
from balcao.channels.whatsapp.models import Number
from balcao.core.db import TenantDb
from balcao.inbox.contacts import require_contact, spellings_of
from balcao.inbox.identities import contact_known_as, know_as
from balcao.inbox.models import Contact

MAX_NAME_CHARS = 200


async def find_contact(db: TenantDb, person: Person) -> Contact | None:
    """Locked. Their business-scoped id comes first, since a number may be absent."""
    numbers = spellings_of(person.wa_id) if person.wa_id else []
    for name in filter(None, (person.user_id, *numbers)):
        await db.lock(f"contact {name}")
    id = await contact_known_as(db, "whatsapp", person.user_id) if person.user_id else None
    if id is None and numbers:
        having = select(Contact.id).where(Contact.wa_id.in_(numbers))
        id = await db.scalar(having.order_by(Contact.wa_id != person.wa_id).limit(1))
    return await require_contact(db, id, lock=True) if id else None


async def contact_of(db: TenantDb, number: Number, person: Person) -> Contact:
    """The contact, new if need be, with what this event says of them."""
    contact = await find_contact(db, person)
    if contact is None:
        contact = await db.create(Contact(wa_id=person.wa_id, stage=None))
    elif contact.wa_id is None:
        await _give_number(db, contact, person.wa_id)
    if person.profile.name:
        contact.profile_name = person.profile.name[:MAX_NAME_CHARS]
    await _note(db, number, contact, person)
    return contact


async def change_number(db: TenantDb, number: Number, before: Person, after: Person) -> None:
    if contact := await find_contact(db, before):
        await _give_number(db, contact, after.wa_id)
        await _note(db, number, contact, after)


async def _give_number(db: TenantDb, contact: Contact, wa_id: str | None) -> None:
    if wa_id and not await db.scalar(select(Contact.id).filter_by(wa_id=wa_id)):
        contact.wa_id = wa_id


async def _note(db: TenantDb, number: Number, contact: Contact, person: Person) -> None:
    known = contact.profile or {}
    if person.user_id and person.user_id != known.get("user_id"):
        await know_as(db, contact.id, "whatsapp", person.user_id)
    told = {
        "address": person.wa_id or person.user_id,
        "user_id": person.user_id,
        "parent_user_id": person.parent_user_id,
        "username": person.profile.username,
        "phone_number_id": str(number.id),
        "phone_number_meta_id": number.phone_number_id,
        "display_phone_number": number.display_phone_number,
    }
    contact.profile = known | {name: value for name, value in told.items() if value}


def address_of(contact: Contact) -> str:
    """The id exactly as WhatsApp last wrote it, which may lack the ninth digit."""
    return str((contact.profile or {}).get("address") or contact.wa_id)
