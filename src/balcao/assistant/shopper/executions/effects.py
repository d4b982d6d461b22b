"""What the end of an execution does to its conversation, which the caller has locked."""

from balcao.assistant.shopper.editing.versions import require_agent
from balcao.assistant.shopper.executions.delivery import deliver, supersede_drafts
from balcao.assistant.shopper.models import Agent, Execution
from balcao.assistant.shopper.turns.calling import Handoff
from balcao.core.db import TenantDb
from balcao.core.i18n import _
from balcao.inbox import states
from balcao.inbox.conversations import hand_off, send_message
from balcao.inbox.models import MESSAGES_ONLY, Conversation


def why_silent(agent: Agent, conversation: Conversation) -> str | None:
    """The code of what keeps the agent from answering now, if anything does."""
    if conversation.closed_at:
        return "conversation_ended"
    if conversation.taken_over_at:
        return "handed_off"
    if agent.published_version_id is None:
        return "agent_not_published"
    return "agent_paused" if agent.paused else None


async def take_effect(
    db: TenantDb, conversation: Conversation, execution: Execution, handoff: Handoff | None = None
) -> None:
    """Send the reply or leave the message to the team, so that someone always owes it."""
    with db.no_autoflush:  # The execution is about to change again.
        agent = await require_agent(db, execution.agent_id)
    silent = why_silent(agent, conversation)
    if silent and execution.status != "rejected":  # Someone stepped in while the agent wrote.
        execution.status, execution.error_code = "superseded", silent
    is_assisted = "assisted" in (execution.mode, agent.operation_mode)
    if execution.status == "failed":
        handoff = handoff or Handoff("failure")
        if not is_assisted:
            await _tell_of_failure(db, conversation)
    elif execution.status == "completed" and execution.draft:
        if is_assisted:
            await supersede_drafts(db, conversation)
            execution.status, execution.mode = "awaiting_approval", "assisted"
        else:
            await deliver(db, conversation, execution, execution.draft)
    states.left_by_agent(conversation, execution.position)
    if handoff and not silent:
        execution.handoff_reason, execution.handoff_note = handoff.reason, handoff.note
        await hand_off(db, conversation, handoff.reason, execution_id=execution.id)


async def _tell_of_failure(db: TenantDb, conversation: Conversation) -> None:
    """Otherwise the shopper would meet only silence. One who waits for the team knows already."""
    if conversation.channel in MESSAGES_ONLY and conversation.handed_off_at is None:
        notice = _("I couldn't answer just now. Someone from our team will answer you here.")
        await send_message(db, conversation, "agent", notice)
