"""A fault of the whole number, such as a revoked token, holds every reply back for a while."""

from datetime import timedelta

from sqlalchemy import update

from balcao.channels.whatsapp.faults import PAUSING
from balcao.channels.whatsapp.models import Number
from balcao.core.db import TenantDb
from balcao.core.models import now

#: Then one more try is made, since a payment or a restriction can be settled at Meta alone.
PAUSE = timedelta(minutes=15)


def pause_left(number: Number) -> timedelta:
    if number.fault not in PAUSING or number.fault_at is None:
        return timedelta()
    return max(number.fault_at + PAUSE - now(), timedelta())


async def note_fault(db: TenantDb, code: str | None, *, token: str | None = None) -> None:
    """With the `token` that was used, a late refusal cannot pause its replacement."""
    change = update(Number).values(fault=code, fault_at=now() if code else None)
    await db.execute(change.filter_by(encrypted_token=token) if token else change)
