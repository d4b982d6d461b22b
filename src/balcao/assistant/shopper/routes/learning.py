from typing import Annotated
from uuid import UUID

from fastapi import Query

from balcao.accounts.auth import Admin, Reader, Writer
from balcao.assistant.shopper.learning import (
    compaction,
    hiding,
    importing,
    lessons,
    proposals,
    unanswered,
)
from balcao.assistant.shopper.learning.schemas import (
    Analysis,
    CheckpointOut,
    Decision,
    FaqAnswer,
    FaqSaved,
    Hidden,
    ImportableConversation,
    ImportPreview,
    Passages,
    PermissionChange,
    PermissionOut,
    ProposalOut,
    ProposalQuery,
    Questions,
    Topic,
)
from balcao.core.api_shapes import Data, ForCustomer, Page
from balcao.core.routing import botozap_router

router = botozap_router("/ai", tag="Learning")


@router.get("/memory/checkpoints")
async def list_checkpoints(
    caller: Reader,
    customer_id: UUID,
    agent_id: UUID | None = None,
    conversation_id: UUID | None = None,
) -> Data[list[CheckpointOut]]:
    """The summaries of long conversations, newest first."""
    async with (await caller.at(customer_id)).read() as db:
        found = await compaction.list_checkpoints(
            db, agent_id=agent_id, conversation_id=conversation_id
        )
    return Data(data=found)


@router.get("/proposals")
async def list_proposals(
    caller: Reader, where: Annotated[ProposalQuery, Query()]
) -> Page[ProposalOut]:
    async with (await caller.at(where.customer_id)).read() as db:
        return await Page[ProposalOut].fetch(db, proposals.proposals(where), where)


@router.post("/proposals/analyze")
async def analyze_conversations(caller: Writer, body: Analysis) -> Data[list[ProposalOut]]:
    """Read what is new in an agent's latest conversations, and give the proposals drawn from it."""
    made = await lessons.analyse(await caller.at(body.customer_id), body.agent_id, limit=body.limit)
    return Data(data=[ProposalOut.model_validate(proposal) for proposal in made])


@router.patch("/proposals/{id}")
async def decide_proposal(caller: Admin, id: UUID, body: Decision) -> Data[ProposalOut]:
    actor = await caller.at(body.customer_id)
    async with actor.write() as db:
        return Data(data=ProposalOut.model_validate(await proposals.decide(db, actor, id, body)))


@router.get("/knowledge/conversations")
async def list_importable_conversations(
    caller: Reader,
    customer_id: UUID,
    limit: Annotated[int, Query(ge=1, le=1000)] = 1000,
    offset: Annotated[int, Query(ge=0, le=10_000_000)] = 0,
) -> Data[list[ImportableConversation]]:
    async with (await caller.at(customer_id)).read() as db:
        return Data(data=await importing.importable(db, limit=limit, offset=offset))


@router.patch("/knowledge/conversations/{id}/permission")
async def permit_conversation(
    caller: Admin, id: UUID, body: PermissionChange
) -> Data[PermissionOut]:
    actor = await caller.at(body.customer_id)
    async with actor.write() as db:
        conversation = await importing.set_permission(db, actor, id, body)
    return Data(data=PermissionOut.model_validate(conversation))


@router.get("/knowledge/conversations/{id}/preview")
async def preview_conversation(caller: Reader, id: UUID, customer_id: UUID) -> Data[ImportPreview]:
    """The anonymised text that an import would index. Show it to a person first."""
    async with (await caller.at(customer_id)).read() as db:
        return Data(data=await importing.preview_import(db, id))


@router.post("/knowledge/conversations/{id}/hidden")
async def hide_passages(caller: Writer, id: UUID, body: Passages) -> Data[Hidden]:
    """Hide what the redactor missed, in the preview and in the source if there is one."""
    actor = await caller.at(body.customer_id)
    return Data(data=await hiding.hide_passages(actor, id, body.passages))


@router.delete("/knowledge/conversations/{id}/hidden", status_code=204)
async def show_hidden_passages(caller: Writer, id: UUID, body: ForCustomer) -> None:
    """Put back in the preview all that reviewers hid. A source keeps it hidden."""
    async with (await caller.at(body.customer_id)).write() as db:
        await hiding.show_again(db, id)


@router.get("/knowledge/unanswered")
async def list_unanswered(
    caller: Reader, customer_id: UUID, agent_id: UUID | None = None
) -> Data[list[Topic]]:
    """The questions that agents could not answer, by topic, the most asked first."""
    async with (await caller.at(customer_id)).read() as db:
        return Data(data=await unanswered.unanswered_topics(db, agent_id))


@router.post("/knowledge/unanswered/answer")
async def answer_unanswered(caller: Writer, body: FaqAnswer) -> Data[FaqSaved]:
    """Write a FAQ entry for these questions, and take them off the report."""
    async with (await caller.at(body.customer_id)).write() as db:
        return Data(data=await unanswered.answer_in_faq(db, body, user_id=caller.user.id))


@router.post("/knowledge/unanswered/dismiss", status_code=204)
async def dismiss_unanswered(caller: Writer, body: Questions) -> None:
    async with (await caller.at(body.customer_id)).write() as db:
        await unanswered.dismiss(db, body.execution_ids)
