from typing import Annotated, cast
from uuid import UUID

from fastapi import Query

from balcao.accounts.auth import Reader, Writer
from balcao.assistant.engine.running import event_response
from balcao.assistant.shopper.executions import delivery, reading, starting
from balcao.assistant.shopper.executions.schemas import (
    Approval,
    CitationGroup,
    ExecutionOut,
    ExecutionQuery,
    OutcomesQuery,
    Preview,
    ReplyDecision,
    ShopperMessage,
)
from balcao.assistant.shopper.outcomes import Outcomes, outcomes
from balcao.commerce.reports.periods import Period
from balcao.core.api_shapes import Data, ForCustomer, Page
from balcao.core.models import now
from balcao.core.routing import botozap_router

router = botozap_router("/ai", tag="Executions")


@router.post("/agents/{id}/preview")
async def preview_agent(caller: Writer, id: UUID, body: Preview) -> Data[ExecutionOut]:
    """Try any version, drafts too. Its tools read for real and change nothing."""
    return Data(data=await starting.preview(await caller.at(body.customer_id), id, body))


@router.post("/agents/{id}/messages", responses={200: {"content": {"text/event-stream": {}}}})
async def message_agent(caller: Writer, id: UUID, body: ShopperMessage) -> Data[ExecutionOut]:
    """Store a shopper's message and run the published version.

    With `stream`, `token` events carry the reply and `done` carries the execution.
    """
    turn = await starting.receive(await caller.at(body.customer_id), id, body)
    if body.stream:
        return cast(Data[ExecutionOut], event_response(turn))
    return Data(data=await turn.result())


@router.get("/executions")
async def list_executions(
    caller: Reader, where: Annotated[ExecutionQuery, Query()]
) -> Page[ExecutionOut]:
    async with (await caller.at(where.customer_id)).read() as db:
        return await reading.page_of_executions(db, where)


@router.get("/executions/{id}")
async def get_execution(
    caller: Reader, id: UUID, customer_id: UUID, agent_id: UUID | None = None
) -> Data[ExecutionOut]:
    async with (await caller.at(customer_id)).read() as db:
        execution = await reading.execution_of_agent(db, id, agent_id)
        return Data(data=await reading.describe(db, execution))


@router.post("/executions/{id}/approve")
async def approve_reply(caller: Writer, id: UUID, body: Approval) -> Data[ExecutionOut]:
    """Send a reply that waits for approval, as it is or rewritten."""
    async with (await caller.at(body.customer_id)).write() as db:
        execution = await delivery.approve(db, id, user_id=caller.user.id, text=body.content)
        return Data(data=await reading.describe(db, execution))


@router.post("/executions/{id}/reject")
async def reject_reply(caller: Writer, id: UUID, body: ForCustomer) -> Data[ExecutionOut]:
    async with (await caller.at(body.customer_id)).write() as db:
        return Data(data=await reading.describe(db, await delivery.reject(db, id)))


@router.post("/executions/{id}/decision")
async def decide_on_reply(caller: Writer, id: UUID, body: ReplyDecision) -> Data[ExecutionOut]:
    """Send or drop a reply that waits for approval."""
    async with (await caller.at(body.customer_id)).write() as db:
        await reading.execution_of_agent(db, id, body.agent_id)
        if body.decision == "approve":
            execution = await delivery.approve(db, id, user_id=caller.user.id)
        else:
            execution = await delivery.reject(db, id)
        return Data(data=await reading.describe(db, execution))


@router.get("/outcomes")
async def get_outcomes(caller: Reader, where: Annotated[OutcomesQuery, Query()]) -> Data[Outcomes]:
    """How many conversations the agents resolved, handed over or left unanswered, and the cost."""
    actor = await caller.at(where.customer_id)
    today = now().astimezone(actor.store.zone).date()
    period = Period.named(where.period, today)
    if where.first_day:
        period = Period.between(where.first_day, where.last_day or max(today, where.first_day))
    async with actor.read() as db:
        found = await outcomes(db, *period.bounds(actor.store.zone), agent_id=where.agent_id)
    return Data(data=found)


@router.get("/knowledge/citations")
async def list_citations(
    caller: Reader,
    customer_id: UUID,
    execution_id: UUID | None = None,
    conversation_id: UUID | None = None,
) -> Data[list[CitationGroup]]:
    """The passages behind an agent's replies. They are for the team, never for the contact."""
    async with (await caller.at(customer_id)).read() as db:
        groups = await reading.citations(
            db, execution_id=execution_id, conversation_id=conversation_id
        )
    return Data(data=groups)
