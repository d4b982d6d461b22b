from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import select

from balcao.assistant.shopper import erasing
from balcao.assistant.shopper.editing.usages import (
    refuse_if_published,
    source_usages,
)
from balcao.assistant.shopper.executions.delivery import supersede_drafts
from balcao.assistant.shopper.learning.importing import require_permission
from balcao.assistant.shopper.learning.proposals import follow_entry
from balcao.assistant.shopper.models import Agent, Execution
from balcao.assistant.shopper.selling.notices import watch_stock
from balcao.assistant.shopper.skills.upload import SkillUpload
from balcao.commerce.events import products_changed
from balcao.core.db import TenantDb
from balcao.erasure.leftovers import finding_readers
from balcao.erasure.service import Erasure, erasing_copies, erasing_subjects
from balcao.inbox.contacts import require_contact
from balcao.inbox.conversations import conversation_moved_on
from balcao.inbox.unanswered import UNANSWERED
from balcao.knowledge.products.embedding import embed_products
from balcao.knowledge.signals import (
    conversation_reused,
    source_deleting,
)
from balcao.knowledge.uploads.kinds import KINDS
from balcao.memory.entries import checking_contact, entry_reviewed

KINDS["skill"] = SkillUpload()
UNANSWERED.append(
    select(Execution.conversation_id, Execution.created_at)
    .where(Execution.unanswered, Execution.conversation_id.is_not(None))
    .order_by(Execution.created_at.desc())
)
erasing_copies.connect(erasing.erase_copies)
finding_readers.connect(erasing.find_readers)
conversation_moved_on.connect(supersede_drafts)
entry_reviewed.connect(follow_entry)
conversation_reused.connect(require_permission)


@products_changed.connect
async def follow_products(db: TenantDb, product_ids: Sequence[str] | None) -> None:
    """Only a store that has an agent spends anything on embedding its products."""
    if await db.scalar(select(Agent.id).where(~Agent.archived).limit(1)):
        await embed_products.enqueue(db, db.store_id)
        await watch_stock(db)


@erasing_subjects.connect
async def erase_contacts(erasure: Erasure) -> None:
    if erasure.kind == "contact":
        await erasing.erase_contacts(erasure)


@source_deleting.connect
async def keep_source_in_use(db: TenantDb, source_id: UUID) -> None:
    refuse_if_published(await source_usages(db, source_id))


@checking_contact.connect
async def check_contact(db: TenantDb, id: UUID) -> None:
    await require_contact(db, id)
