"""What a follow-up may lean on: the merchant's last messages, and the products last listed."""

from collections.abc import Sequence

from sqlalchemy import select

from balcao.assistant.engine.traces import load_traces
from balcao.assistant.merchant.models import ChatMessage
from balcao.assistant.understanding.merchant.reading import Conversation
from balcao.changes.models import Change
from balcao.core.runtime import Tenant


async def conversation_before(tenant: Tenant, earlier: Sequence[ChatMessage]) -> Conversation:
    said = [message.content for message in earlier if message.role == "user"]
    replies = [message.id for message in earlier[-1:] if message.role == "assistant"]
    if not replies:
        return Conversation(said)
    async with tenant.read() as db:
        traces = await load_traces(db, replies)
        proposed = select(Change.id).filter_by(session_id=earlier[-1].session_id, status="pending")
        pending = await db.scalar(proposed.filter_by(message_id=replies[0]).limit(1))
    listed: list[str] = []
    first: list[str] = []
    order = ""
    for call in (call for trace in traces.values() for call in trace.calls):
        result = call["result"] if isinstance(call["result"], dict) else {}
        if call["args"].get("group_by") in ("product", "variant"):
            listed += [row["id"] for row in result.get("groups", ()) if "id" in row]
        elif rows := result.get("products", ()):
            first = [rows[0]["id"]] if "sort" in call["args"] else []
            listed += [row["id"] for row in rows] if len(rows) == result["count"] else []
        elif orders := result.get("orders"):
            order = orders[0]["number"].lstrip("#")
    return Conversation(said, listed, first or listed[:1], order, has_proposal=pending is not None)
