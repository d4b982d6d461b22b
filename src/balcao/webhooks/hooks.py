from sqlalchemy import delete

from balcao.erasure.service import Erasure, erasing_copies
from balcao.webhooks.models import Delivery


@erasing_copies.connect
async def erase_deliveries(erasure: Erasure) -> None:
    await erasure.run(delete(Delivery).where(Delivery.subject_id.in_(erasure.ids)))
