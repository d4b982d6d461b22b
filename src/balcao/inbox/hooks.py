from balcao.erasure.service import Erasure, erasing_subjects
from balcao.inbox import erasing


@erasing_subjects.connect
async def erase_contacts(erasure: Erasure) -> None:
    if erasure.kind == "contact":
        await erasing.erase_contacts(erasure)
