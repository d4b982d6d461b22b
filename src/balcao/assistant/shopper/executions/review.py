"""Executions as the team reviews them: with what they cited, and the tools that they called."""

from collections.abc import Collection, Sequence
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import ColumnElement, Select, select

from balcao.assistant.engine.models import Trace
from balcao.assistant.engine.tools import Citation
from balcao.assistant.shopper.models import Execution
from balcao.core.db import TenantDb
from balcao.inbox.models import Message


class TracedExecution(NamedTuple):
    execution: Execution
    citations: list[Citation]
    tools_called: list[str]


def awaiting_approval() -> Select[Execution]:
    """Oldest first."""
    return select(Execution).filter_by(status="awaiting_approval").order_by(Execution.created_at)


async def executions_behind(
    db: TenantDb, conversation_id: UUID, messages: Sequence[Message]
) -> list[TracedExecution]:
    """Those that wrote one of these messages, or that one of them started."""
    wrote = Execution.id.in_({message.execution_id for message in messages})
    started = Execution.message_id.in_([message.id for message in messages])
    return await _traced(db, Execution.conversation_id == conversation_id, wrote | started)


async def waiting_drafts(db: TenantDb, conversation_id: UUID) -> list[TracedExecution]:
    waiting = Execution.status == "awaiting_approval"
    return await _traced(db, Execution.conversation_id == conversation_id, waiting)


async def previews_among(db: TenantDb, ids: Collection[UUID]) -> list[TracedExecution]:
    return await _traced(db, Execution.id.in_(ids), Execution.mode == "preview")


async def _traced(db: TenantDb, *conditions: ColumnElement[bool]) -> list[TracedExecution]:
    query = select(Execution, Trace.citations, Trace.calls).where(*conditions)
    rows = await db.execute(query.outerjoin(Trace, Trace.id == Execution.id))
    return [
        TracedExecution(
            execution,
            [Citation(**found) for found in cited or ()],
            [call["name"] for call in calls or ()],
        )
        for execution, cited, calls in rows
    ]
