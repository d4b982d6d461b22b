"""Who bought an order, known only by keyed hashes of their e-mail, phone and document."""

import asyncio
import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import ColumnElement, false, or_, select, update

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.models import ErasedBuyer, Order
from balcao.commerce.schemas import Buyer
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.core.i18n import _

BUYER_COLUMNS = (Order.buyer_email_hash, Order.buyer_phone_hash, Order.buyer_document_hash)

#: The country's code and a zero with or without a carrier's code may come before the area code.
_BRAZILIAN_PHONE = re.compile(r"(?:0*55)?(?:0(?:\d\d)??)?([1-9]\d)(9?\d{8})")
#: Without its ninth digit, a mobile number that goes on with 2 to 5 is someone else's landline.
_NINTH_DIGIT = re.compile(r"^9(?=[^2-5]\d{7}$)")


class Hashes(NamedTuple):
    """In the order of `BUYER_COLUMNS`."""

    email: str | None = None
    phone: str | None = None
    document: str | None = None


def _plain_email(text: str) -> str | None:
    name, _at, domain = text.lower().partition("@")
    return f"{name}@{domain}" if name and domain else None


def plain_phone(text: str) -> str | None:
    """The same digits however it is written, with or without the ninth digit."""
    digits = re.sub(r"[^0-9]", "", text)
    is_foreign = "+" in text and not digits.startswith("55")
    if not is_foreign and (parts := _BRAZILIAN_PHONE.fullmatch(digits)):
        plain = f"55{parts[1]}{_NINTH_DIGIT.sub('', parts[2])}"
    else:
        plain = digits.lstrip("0")
    return plain if len(plain) >= 10 and len(set(digits)) > 1 else None


def _plain_document(text: str) -> str | None:
    """A CNPJ may hold letters. A spreadsheet drops the zeros before a number."""
    plain = re.sub(r"[^0-9A-Z]", "", text.upper()).lstrip("0")
    # What shops type for an unknown buyer, such as 111.111.111-11 or "isento", is nobody's.
    return plain if len(plain) >= 5 and len(set(plain)) > 1 and not plain.isalpha() else None


def _hash(db: TenantDb, kind: str, plain: str) -> str:
    return db.keyed_hash(f"buyer {kind}", plain)[:32]


def _hashes(db: TenantDb, buyer: Buyer) -> Hashes:
    plain = {
        "email": _plain_email(buyer.email or ""),
        "phone": plain_phone(buyer.phone or ""),
        "document": _plain_document(buyer.document or ""),
    }
    return Hashes(**{kind: _hash(db, kind, value) for kind, value in plain.items() if value})


def is_buyer(db: TenantDb, order: Order, claimed: Buyer) -> bool:
    """Whether any of the values that someone gave is that of the order's buyer."""
    pairs = zip(BUYER_COLUMNS, _hashes(db, claimed), strict=True)
    return any(given and given == getattr(order, column.key) for column, given in pairs)


def bought_by(db: TenantDb, buyer: Buyer) -> ColumnElement[bool]:
    """The condition for the orders that have any of these values. Only the phone is indexed."""
    pairs = zip(BUYER_COLUMNS, _hashes(db, buyer), strict=True)
    return or_(false(), *(column == given for column, given in pairs if given))


async def lock_orders(db: TenantDb) -> None:
    """Keep other writers away from orders, so that none saves a buyer who is being erased."""
    await db.lock("orders")


async def hashes_to_keep(db: TenantDb, buyers: Mapping[str, Buyer]) -> dict[str, Hashes]:
    """What each order may hold of its buyer, by its id: nothing, if the buyer was erased."""
    kept = await asyncio.to_thread(lambda: {id: _hashes(db, each) for id, each in buyers.items()})
    if not kept or not await db.scalar(select(ErasedBuyer.hash).limit(1)):
        return kept
    marks = {id: {_hash(db, "order", id), *filter(None, hashes)} for id, hashes in kept.items()}
    among = one_of(db, ErasedBuyer.hash, set().union(*marks.values()))
    erased = set(await db.scalars(select(ErasedBuyer.hash).where(among)))
    return kept | {id: Hashes() for id in kept if marks[id] & erased}


async def erase_buyer(db: TenantDb, buyer: Buyer, *, order_ids: Collection[str] = ()) -> int:
    """Unlink a buyer from their orders, now and in every later sync or import, and count these.

    One value is enough, since the orders that have it give the others. A platform's privacy
    webhook may also name the buyer's orders by their ids.
    """
    known = set(filter(None, _hashes(db, buyer)))
    if not known and not order_ids:
        raise Invalid(_("Give the buyer's e-mail, phone with area code, or document."))
    await lock_orders(db)
    named = bought_by(db, buyer) | one_of(db, Order.id, order_ids)
    for hashes in await db.execute(select(*BUYER_COLUMNS).where(named)):
        known.update(filter(None, hashes))
    theirs = or_(*(one_of(db, column, known) for column in BUYER_COLUMNS))
    unlink = update(Order).where(theirs).values(dict.fromkeys(BUYER_COLUMNS)).returning(Order.id)
    unlinked = (await db.scalars(unlink)).all()
    known.update(_hash(db, "order", id) for id in (*unlinked, *order_ids))
    await db.upsert_many(ErasedBuyer, [{"hash": each} for each in known])
    return len(unlinked)
