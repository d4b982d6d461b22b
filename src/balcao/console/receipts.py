"""After an erasure, the person is shown its receipt."""

from uuid import UUID

from fastapi import Response

from balcao.console.visit import Visit
from balcao.privacy.receipts import receipt_id_for


async def go_to_receipt(visit: Visit, subject_id: UUID) -> Response:
    async with visit.actor.read() as db:
        receipt_id = await receipt_id_for(db, subject_id)
    return visit.redirect(f"/memory/receipts/{receipt_id}")
