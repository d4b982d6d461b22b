"""The people whom agents talk to."""

import re
from collections.abc import Iterable
from uuid import UUID

from sqlalchemy import Select, func, select

from balcao.commerce.buyers import plain_phone
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict
from balcao.core.i18n import _
from balcao.erasure.sought import Sought, keep_wording
from balcao.inbox.models import Contact, Identity, Stage
from balcao.inbox.schemas import ContactChanges, ContactCreate, ContactQuery
from balcao.text.redaction.message import Label
from balcao.text.word_filter import holding_text, holding_words

#: A Brazilian number with its country code has at least this many digits.
WHOLE_NUMBER_DIGITS = 12
_NOBODY = Contact.id.is_(None)


def contacts(where: ContactQuery) -> Select[Contact]:
    query = select(Contact).filter_by(**where.model_dump(include={"stage_id"}, exclude_none=True))
    if where.wa_id:
        known_as = select(Identity.contact_id).filter_by(
            channel="whatsapp", external_id=where.wa_id
        )
        by_number = where.wa_id.isdecimal()
        query = query.where(Contact.wa_id == where.wa_id if by_number else Contact.id.in_(known_as))
    if part := where.wa_id_contains:
        query = query.where(Contact.wa_id.contains(_digits_of(part) or part, autoescape=True))
    if part := where.profile_name_contains:
        literally = Contact.profile_name.contains(part, autoescape=True)
        query = query.where(
            *holding_words(func.coalesce(Contact.profile_name, ""), part) or [literally]
        )
    if where.created_after:
        query = query.where(Contact.created_at >= where.created_after)
    if where.created_before:
        query = query.where(Contact.created_at <= where.created_before)
    return query.where(_NOBODY) if where.has_customer is False else query


def _digits_of(text: str) -> str | None:
    """The digits of a phone number or a part of one, however it is punctuated."""
    return re.sub(r"\D", "", text) if re.fullmatch(r"[\d+()\s.-]+", text) else None


def spellings_of(wa_id: str) -> list[str]:
    """The number and, for a Brazilian mobile, the same one with or without its ninth digit."""
    twins = {wa_id, wa_id[:4] + wa_id[5:], f"{wa_id[:4]}9{wa_id[4:]}"}
    plain = plain_phone(f"+{wa_id}")
    return sorted(each for each in twins if each == wa_id or plain == plain_phone(f"+{each}"))


def ids_of_contacts(named: UUID | str) -> Select[UUID]:
    """The contact with this id or whole `wa_id`, or those whose name or number holds the text."""
    if isinstance(named, UUID):
        return select(Contact.id).filter_by(id=named)
    digits = _digits_of(named)
    if digits and len(digits) >= WHOLE_NUMBER_DIGITS:
        return select(Contact.id).filter_by(wa_id=digits)
    found = search_contacts(digits or named).with_only_columns(Contact.id).order_by(None)
    return found if re.search(r"\w", named) else found.where(_NOBODY)


def search_contacts(text: str, *, stage_id: UUID | None = None) -> Select[Contact]:
    """Newest first: those whose names and numbers hold every word of `text`."""
    shown, profile, number, phone = (
        func.coalesce(column, "") + " "
        for column in (Contact.display_name, Contact.profile_name, Contact.wa_id, Contact.phone)
    )
    query = select(Contact).where(*holding_text(shown + profile + number + phone, text))
    query = query.order_by(Contact.created_at.desc(), Contact.id.desc())
    return query.filter_by(stage_id=stage_id) if stage_id else query


async def contacts_by_id(db: TenantDb, ids: Iterable[UUID | None]) -> dict[UUID | None, Contact]:
    found = await db.scalars(select(Contact).where(Contact.id.in_(set(ids))))
    return {contact.id: contact for contact in found}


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


def identifiers_of(contact: Contact) -> list[tuple[Label, str]]:
    held: list[tuple[Label, str | None]] = [
        ("phone", contact.wa_id),
        ("phone", contact.phone),
        ("name", contact.profile_name),
        ("name", contact.display_name),
        ("name", (contact.profile or {}).get("username")),
    ]
    return [(label, value) for label, value in held if value]


async def update_contact(db: TenantDb, id: UUID, changes: ContactChanges) -> Contact:
    contact = await require_contact(db, id, lock=True)
    before = set(identifiers_of(contact))
    for name, value in changes.model_dump(exclude_unset=True, exclude={"stage_id"}).items():
        setattr(contact, name, value)
    if dropped := before.difference(identifiers_of(contact)):
        await keep_wording(db, id, Sought(identifiers=list(dropped)))
    if "stage_id" in changes.model_fields_set:
        stage_id = changes.stage_id
        contact.stage = await db.require(Stage, stage_id, lock=True) if stage_id else None
    return contact
