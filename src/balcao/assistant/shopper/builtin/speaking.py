"""What every part of such a reply needs: the agent's tools, and ways to end."""

from collections.abc import Mapping, Sequence
from typing import Any

from balcao.assistant.engine.reply import Reply
from balcao.assistant.engine.tools import ToolResult
from balcao.assistant.shopper.turns.context import AgentContext
from balcao.assistant.shopper.turns.tools import tools_for
from balcao.core.i18n import _

#: Opens each line that the shopper may send back. The widget shows such lines as buttons.
CHOICE_MARK = "\u203a "

AgentReply = Reply[AgentContext]


def has_tool(reply: AgentReply, tool_id: str) -> bool:
    return tool_id in tools_for(reply.context.config)


async def call(reply: AgentReply, tool_id: str, arguments: Mapping[str, Any]) -> ToolResult | None:
    """None if the agent lacks the tool, or it failed."""
    if not has_tool(reply, tool_id):
        return None
    result = await reply.call(tools_for(reply.context.config)[tool_id], arguments)
    return None if reply.outcome.calls[-1].error else result


def offer(reply: AgentReply, choices: Sequence[str]) -> None:
    reply.say("\n".join(CHOICE_MARK + " ".join(choice.split()) for choice in choices))


def person_choice(reply: AgentReply) -> list[str]:
    """Empty if the agent cannot call the team."""
    return [_("Talk to a person")] if has_tool(reply, "handoff") else []


def admit_ignorance(reply: AgentReply, choices: Sequence[str] = (), text: str = "") -> None:
    reply.context.missed = True
    reply.say(text or _("I don't have that information. Could you ask in other words?"))
    offer(reply, list(dict.fromkeys([*choices, *person_choice(reply)])))


async def call_a_person(reply: AgentReply, opening: str, **arguments: str) -> None:
    if await call(reply, "handoff", arguments):
        reply.say(f"{opening} {_('Someone from our team will answer you here.')}".strip())
    else:
        reply.say(_("I can't transfer you from here. Please use the store's other channels."))
