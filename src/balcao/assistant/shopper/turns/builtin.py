"""Answers a shopper with no language model, from the agent's sources and the catalogue.

Memory, skills and instructions are written for the agent and not for the shopper. With no model
to tell what in them may be said, they are left unread.
"""

import re

from balcao.assistant.engine.prompts import shorten
from balcao.assistant.engine.reply import Reply
from balcao.assistant.engine.tools import ToolResult
from balcao.assistant.shopper.turns.context import AgentContext
from balcao.assistant.shopper.turns.tools import handoff, tools_for
from balcao.assistant.shopper.turns.wording import (
    is_small_talk,
    is_thanks,
    subject_of,
    wants_person,
)
from balcao.core.i18n import _
from balcao.text.analysis import terms

MAX_PASSAGE_CHARS = 1200
_MAX_QUERY_CHARS = 500

_FAQ_LABEL = re.compile(r"^(?:pergunta|resposta|question|answer): *", re.I | re.M)
_MARKUP = re.compile(r"^#{1,6} +|\*\*|^\|?(?: *:?-{3,}:? *\|?)+$\n?", re.MULTILINE)


async def answer_without_model(reply: Reply[AgentContext]) -> None:
    context = reply.context
    tools = tools_for(context.config)
    if keyword := context.handoff_keyword:
        await reply.call(handoff, {"reason": _("The shopper wrote “{word}”.", word=keyword)})
        reply.say(_("Someone from our team will answer you here."))
    elif is_small_talk(context.question):
        thanked = is_thanks(context.question)
        reply.say(_("You're welcome! I'm here if you need me.") if thanked else greeting())
    elif wants_person(context.question):
        if "handoff" in tools:
            await reply.call(tools["handoff"], {})
            reply.say(_("Of course. Someone from our team will answer you here."))
        else:
            reply.say(_("I can't transfer you from here. Please use the store's other channels."))
    elif products := await _find_products(reply):
        reply.say(_("Here is what I found:") + "\n" + products)
    else:
        await _quote_sources(reply)


def greeting() -> str:
    return _("Hello! How can I help?")


async def _search(reply: Reply[AgentContext], tool_id: str) -> ToolResult | None:
    tool = tools_for(reply.context.config).get(tool_id)
    query = {"query": reply.context.question[:_MAX_QUERY_CHARS]}
    return await reply.call(tool, query) if tool else None


async def _find_products(reply: Reply[AgentContext]) -> str | None:
    result = await _search(reply, "catalog.products.search")
    return result.text if result and result.data.get("products") else None


async def _quote_sources(reply: Reply[AgentContext]) -> None:
    """A passage that is near only in meaning is often about something else, so it is a guess."""
    context = reply.context
    await _search(reply, "knowledge.search")
    if not context.citations:
        reply.say(_("I don't have that information. Could you ask in other words?"))
    else:
        best = context.citations[0]
        quoted = f"{_plain(best.snippet)} [{best.number}]"
        if not subject_of(context.question).isdisjoint(terms(best.snippet)):
            reply.say(quoted)
            return
        reply.say(_("I couldn't find that exact information. This may help:"))
        reply.say(quoted)
    if "handoff" in tools_for(context.config):
        reply.say(_('If you prefer, write "talk to a person".'))


def _plain(passage: str) -> str:
    """A FAQ's question stays, since a bare "Yes" would seem to answer whatever was asked."""
    return shorten(_MARKUP.sub("", _FAQ_LABEL.sub("", passage)).strip(), MAX_PASSAGE_CHARS)
