"""Answers a shopper with no language model, from the agent's sources and the catalogue.

Memory, skills and instructions are written for the agent and not for the shopper. With no model
to tell what in them may be said, they are left unread.
"""

import re

from balcao.agents.turns.context import AgentContext
from balcao.agents.turns.tools import tools_for
from balcao.assistant.prompts import shorten
from balcao.assistant.reply import Reply
from balcao.core.i18n import _
from balcao.search.analysis import words

MAX_PASSAGE_CHARS = 1200
_MAX_QUERY_CHARS = 500

_GREETING = frozenset(
    words(
        """oi oie olá opa ei e aí bom boa dia tarde noite tudo td bem com você vc pessoal
        hi hello hey good morning afternoon evening there"""
    )
)
_THANKS = frozenset(
    words(
        """obrigado obrigada obg brigado brigada muito valeu vlw ok certo beleza blz entendi tá
        perfeito tchau até mais logo thanks thank you bye"""
    )
)
_PERSON = r"(?:atendente|humano|pessoa|alguem|vendedora?|gerente|equipe|person|human|someone|agent)"
_WANTS_PERSON = re.compile(
    rf"\b(?:falar|conversar|talk|speak) (?:\w+ ){{1,3}}{_PERSON}\b"
    r"|\b(?:quero|chama|chamar|passa|preciso) (?:\w+ ){0,2}(?:atendente|humano)\b"
    rf"|\batendimento humano\b|^(?:uma? )?{_PERSON}(?: por favor| please)?$"
)
_FAQ_ANSWER = re.compile(r"^\W*(?:resposta|answer)\W*:\W*?\s+(.+)", re.I | re.M | re.S)
_MARKUP = re.compile(r"^#{1,6} +|\*\*|^\|?(?: *:?-{3,}:? *\|?)+$\n?", re.MULTILINE)


def is_small_talk(text: str) -> bool:
    return set(words(text)) <= _GREETING | _THANKS


def wants_person(text: str) -> bool:
    return _WANTS_PERSON.search(" ".join(words(text))) is not None


async def answer_without_model(reply: Reply[AgentContext]) -> None:
    context = reply.context
    tools = tools_for(context.config)
    if is_small_talk(context.question):
        thanked = not _THANKS.difference(_GREETING).isdisjoint(words(context.question))
        reply.say(_("You're welcome! I'm here if you need me.") if thanked else greeting())
    elif wants_person(context.question):
        if "handoff" in tools:
            await reply.call(tools["handoff"], {})
            reply.say(_("Of course. Someone from our team will answer you here."))
        else:
            reply.say(_("I can't transfer you from here. Please use the store's other channels."))
    elif found := await _look_up(reply):
        reply.say(found)
    else:
        reply.say(_("I don't have that information. Could you ask in other words?"))
        if "handoff" in tools:
            reply.say(_('If you prefer, write "talk to a person".'))


def greeting() -> str:
    return _("Hello! How can I help?")


async def _look_up(reply: Reply[AgentContext]) -> str | None:
    context = reply.context
    tools = tools_for(context.config)
    query = {"query": context.question[:_MAX_QUERY_CHARS]}
    if catalog := tools.get("catalog.products.search"):
        result = await reply.call(catalog, query)
        if result.data.get("products"):
            return _("Here is what I found:") + "\n" + result.text
    if search := tools.get("knowledge.search"):
        await reply.call(search, query)
        if context.citations:
            best = context.citations[0]
            return f"{_plain(best.snippet)} [{best.number}]"
    return None


def _plain(passage: str) -> str:
    answer = _FAQ_ANSWER.search(passage)
    return shorten(_MARKUP.sub("", answer[1] if answer else passage).strip(), MAX_PASSAGE_CHARS)
