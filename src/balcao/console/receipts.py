"""After an erasure, the person is shown its receipt."""

from uuid import UUID

from fastapi import Response
from sqlalchemy import select

from balcao.console.visit import Visit
from balcao.erasure.models import Receipt


async def go_to_receipt(visit: Visit, subject_id: UUID) -> Response:
    async with visit.actor.read() as db:
        receipt_id = await db.scalar(select(Receipt.id).filter_by(subject_id=subject_id))
    return visit.redirect(f"/memory/receipts/{receipt_id}")
