"""Reading executions and their citations."""

from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import Select, select

from balcao.assistant.engine.models import Trace
from balcao.assistant.engine.traces import load_traces
from balcao.assistant.shopper.executions.schemas import (
    CitationGroup,
    ExecutionFacts,
    ExecutionOut,
    ExecutionQuery,
    TokenUsage,
    TracedCall,
)
from balcao.assistant.shopper.models import Execution
from balcao.core.api_shapes import Page
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid, NotFound
from balcao.core.i18n import _
from balcao.inbox.conversations import require_conversation
from balcao.inbox.models import Message
from balcao.llm.cost import to_centavos
from balcao.llm.errors import explain

MAX_CITATION_GROUPS = 500


def executions(where: ExecutionQuery) -> Select[Execution]:
    filters = where.model_dump(include={"agent_id", "conversation_id", "status"}, exclude_none=True)
    return (
        select(Execution).filter_by(**filters).order_by(Execution.created_at.desc(), Execution.id)
    )


async def require_execution(db: TenantDb, id: UUID, *, lock: bool = False) -> Execution:
    return await db.require(Execution, id, lock=lock, missing=_("Execution not found."))


async def execution_of_agent(db: TenantDb, id: UUID, agent_id: UUID | None) -> Execution:
    execution = await require_execution(db, id)
    if agent_id not in (None, execution.agent_id):
        raise NotFound(_("Execution not found."))
    return execution


async def latest_execution(db: TenantDb, conversation_id: UUID) -> Execution | None:
    theirs = select(Execution).filter_by(conversation_id=conversation_id)
    return await db.scalar(theirs.order_by(Execution.position.desc()).limit(1))


async def page_of_executions(db: TenantDb, where: ExecutionQuery) -> Page[ExecutionOut]:
    page = await Page[UUID].fetch(db, executions(where).with_only_columns(Execution.id), where)
    rows = await db.scalars(executions(where).where(Execution.id.in_(page.data)))
    return Page(data=await describe_all(db, list(rows)), meta=page.meta)


async def describe(db: TenantDb, execution: Execution) -> ExecutionOut:
    return (await describe_all(db, [execution]))[0]


async def describe_all(db: TenantDb, rows: Sequence[Execution]) -> list[ExecutionOut]:
    traces = await load_traces(db, [row.id for row in rows])
    sent_ids = [row.reply_message_id for row in rows if row.reply_message_id]
    sent = await db.scalars(select(Message).where(Message.id.in_(sent_ids)))
    replies = {message.execution_id: message.body for message in sent}
    return [described(row, traces.get(row.id), replies.get(row.id, row.draft)) for row in rows]


def described(row: Execution, trace: Trace | None, reply: str | None) -> ExecutionOut:
    return ExecutionOut(
        **dict(ExecutionFacts.model_validate(row)),
        source="live" if row.mode == "automatic" else row.mode,
        reply=reply,
        error=row.error_code and explain_error(row.error_code),
        tool_trace=[
            TracedCall.model_validate({**call, "call_id": call["id"]})
            for call in (trace.calls if trace else [])
        ],
        usage=TokenUsage.model_validate(row),
        cost_centavos=None if row.cost_micros is None else to_centavos(row.cost_micros),
    )


def explain_error(code: str) -> str:
    ours = {
        "agent_paused": _("The agent is paused."),
        "agent_not_published": _("This agent has no published version."),
        "handed_off": _("A person is answering this conversation."),
        "conversation_ended": _("This conversation has ended."),
        "interrupted": _("The server stopped while the agent was answering."),
        "context_erased": _("Something that the agent read for this reply was erased."),
        "max_steps": _("The agent used all its steps without reaching a reply."),
    }
    return ours.get(code) or explain(code) or code


async def citations(
    db: TenantDb, *, execution_id: UUID | None = None, conversation_id: UUID | None = None
) -> list[CitationGroup]:
    """The passages behind one execution, or behind a conversation's latest, newest first."""
    query = select(Execution, Trace.citations).join(Trace, Trace.id == Execution.id)
    if execution_id and not conversation_id:
        query = query.where(Execution.id == (await require_execution(db, execution_id)).id)
    elif conversation_id and not execution_id:
        await require_conversation(db, conversation_id)
        query = query.where(Execution.conversation_id == conversation_id)
    else:
        raise Invalid(_("Send either execution_id or conversation_id."))
    rows = await db.execute(query.order_by(Execution.position.desc()).limit(MAX_CITATION_GROUPS))
    return [
        CitationGroup(
            execution_id=row.id,
            agent_id=row.agent_id,
            conversation_id=row.conversation_id,
            updated_at=row.completed_at or row.created_at,
            citations=cited,
        )
        for row, cited in rows
        if cited
    ]
