"""A person's decision on a learning proposal."""

from uuid import UUID

from sqlalchemy import Select, select, update

from balcao.accounts.access import Actor
from balcao.assistant.shopper.editing.versions import publish_instruction
from balcao.assistant.shopper.learning.schemas import Decision, ProposalQuery
from balcao.assistant.shopper.models import LearningProposal
from balcao.core.db import TenantDb
from balcao.core.errors import Conflict, check_revision
from balcao.core.i18n import _
from balcao.erasure.service import hold_off_erasures
from balcao.memory.entries import approve_entry, archive_entry
from balcao.memory.models import Entry


def proposals(where: ProposalQuery) -> Select[LearningProposal]:
    filters = where.model_dump(include={"agent_id", "status"}, exclude_none=True)
    return (
        select(LearningProposal)
        .filter_by(**filters)
        .order_by(LearningProposal.created_at.desc(), LearningProposal.id)
    )


def pending_lessons() -> Select[LearningProposal]:
    """Proposed instructions that nobody has decided on, oldest first."""
    query = select(LearningProposal).filter_by(status="pending", type="playbook_bullet")
    return query.order_by(LearningProposal.created_at)


async def decide(db: TenantDb, actor: Actor, id: UUID, decision: Decision) -> LearningProposal:
    """Applying approves the proposal's entry, or publishes a version with its instruction."""
    actor.require_reviewer()
    await hold_off_erasures(db)
    entry_id = (await db.require(LearningProposal, id)).memory_entry_id
    # The entry's lock comes first, as when the entry itself is reviewed.
    entry = await db.scalar(select(Entry).filter_by(id=entry_id).with_for_update())
    proposal = await db.require(LearningProposal, id, lock=True)
    check_revision(proposal.revision, decision.expected_revision)
    if proposal.status != "pending":
        raise Conflict(_("This proposal has already been decided."))
    applying = decision.decision == "apply"
    proposal.status = "applied" if applying else "rejected"
    proposal.decision_reason, proposal.revision = decision.reason, proposal.revision + 1
    if entry:
        review = approve_entry if applying else archive_entry
        await review(db, actor, entry.id, expected_revision=entry.revision)
    elif applying:
        await publish_instruction(db, proposal.agent_id, proposal.content, user_id=actor.user.id)
    return proposal


async def follow_entry(db: TenantDb, entry: Entry) -> None:
    """Reviewing the entry decides the proposal that it came from."""
    await db.execute(
        update(LearningProposal)
        .filter_by(memory_entry_id=entry.id, status="pending")
        .values(
            status="applied" if entry.status == "active" else "rejected",
            revision=LearningProposal.revision + 1,
        )
    )
