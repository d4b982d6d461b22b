"""Quotes the passage of the agent's sources that answers a shopper."""

import re
from collections.abc import Sequence

from balcao.assistant.engine.prompts import shorten
from balcao.assistant.engine.tools import Citation
from balcao.assistant.shopper.builtin.speaking import AgentReply, call
from balcao.assistant.understanding.passages import (
    answering,
    in_full,
    nearest,
    shared_part,
    strays,
    topics_in,
    unnamed,
)
from balcao.core.i18n import _
from balcao.text.analysis import terms, words

MAX_PASSAGE_CHARS = 1200
MAX_QUERY_CHARS = 500
_MOST_TOPICS = 2

_ARRIVES_DAMAGED = (
    r"(?i)\b(?:cheg|vier|receb|arriv)[^.]*(?:quebrad|danificad|amassad|vazand|faltand|damaged|broken)"
    r"|\bavaria|\bse faltar"
)
_FAQ_LABEL = re.compile(r"^(?:pergunta|resposta|question|answer): *", re.I | re.M)
_MARKUP = re.compile(r"^#{1,6} +|\*\*|^\|?(?: *:?-{3,}:? *\|?)+$\n?", re.MULTILINE)


async def quote_answer(reply: AgentReply, *, needs: str = "") -> bool:
    """Whether some passage answered the question. It must have one of the words that it `needs`."""
    question, citations = reply.context.question[:MAX_QUERY_CHARS], reply.context.citations
    searched = await call(reply, "knowledge.search", {"query": question})
    documents, found = _having(_documents(reply), needs), []
    if searched:
        found = await answering(reply.context, question, searched, documents)
    citations[:] = found[:1]
    return _quote(reply, citations)


async def quote_nearest(reply: AgentReply, *, needs: str = "", least: float = 0.5) -> bool:
    """Whether some passage may answer. The question still counts as unanswered."""
    question = reply.context.question[:MAX_QUERY_CHARS]
    await call(reply, "knowledge.search", {"query": question})
    near = await nearest(reply.context, question, _having(_documents(reply), needs), least=least)
    reply.context.citations[:] = near[:1] if near else []
    if near:
        _doubt(reply)
        _say(reply, *near)
    return near is not None


def _having(passages: Sequence[Citation], needs: str) -> list[Citation]:
    return [each for each in passages if not needs or shared_part(needs, _text(each))]


def _doubt(reply: AgentReply) -> None:
    reply.context.missed = True
    reply.say(_("I am not sure that this answers you. It is the nearest that the store says:"))


async def quote_topics(
    reply: AgentReply,
    *topics: str,
    particulars: Sequence[str] = (),
    others: Sequence[str] = (),
    earlier: str = "",
) -> bool:
    """Whether a passage was found on any of them. The first topics count the most. If it is silent
    on a particular that was asked, or on the `others` of the question's words, the reply says so
    first. `earlier` is the question from which this one goes on."""
    quoted: list[Citation] = []
    for topic in topics[:_MOST_TOPICS]:
        is_covered = any(_is_on(topic, passage.snippet) for passage in quoted)
        passage = None if is_covered else await _on_topic(reply, topic, earlier)
        if passage and all(passage.chunk_id != each.chunk_id for each in quoted):
            quoted.append(passage.model_copy(update={"number": len(quoted) + 1}))
        reply.context.citations[:] = quoted
    text = " ".join(map(_text, quoted))
    if quoted and (unsaid := unnamed(particulars, text)):
        reply.context.missed = True
        reply.say(
            _("I found nothing about “{words}”. This is what the store says:", words=unsaid[0])
        )
    elif quoted and others and len(unnamed(others, text)) == len(others):
        _doubt(reply)
    return _quote(reply, quoted)


def _is_on(topic: str, text: str) -> bool:
    """A store may say "devolvemos o valor", and never "reembolso"."""
    own = topics_in(topic.split()[0]) & {"refund", "returning", "pickup", "wrapping", "invoice"}
    return not (set(terms(topic)).isdisjoint(terms(text)) and own.isdisjoint(topics_in(text)))


async def quote_naming(reply: AgentReply, code: str) -> bool:
    """Whether some passage has this coupon's code."""
    return await _quote_matching(reply, f"cupom {code}", rf"\b{re.escape(code.upper())}\b")


async def quote_email(reply: AgentReply) -> bool:
    """Whether some passage gives an e-mail address. Many more only speak of e-mail."""
    return await _quote_matching(reply, "nosso e-mail de atendimento", r"\w@\w")


async def quote_on_damage(reply: AgentReply) -> bool:
    """Whether some passage says what to do when an order arrives broken or incomplete."""
    query = f"{reply.context.question[:MAX_QUERY_CHARS]} chegar quebrado danificado faltando"
    return await _quote_matching(reply, query, _ARRIVES_DAMAGED)


async def _quote_matching(reply: AgentReply, query: str, pattern: str) -> bool:
    await call(reply, "knowledge.search", {"query": query})
    found = [each for each in _documents(reply) if re.search(pattern, each.snippet)]
    reply.context.citations[:] = found[:1]
    return _quote(reply, reply.context.citations)


async def _on_topic(reply: AgentReply, topic: str, earlier: str) -> Citation | None:
    question = f"{earlier} {reply.context.question}".strip()[-MAX_QUERY_CHARS:]
    wanted = set(terms(topic))
    own = " ".join(words(topic)[:-1]) or topic  # Its last word is the English one.

    def fitness(passage: Citation) -> float:
        section = (passage.heading or "").rpartition(" > ")[2]
        heading = terms(section or passage.snippet.partition("\n")[0][:80])
        shared = shared_part(question, _text(passage))
        shared += f" {own} " in f" {' '.join(words(_text(passage)))} "
        shared += shared_part(own, _text(passage))
        shared += not wanted.isdisjoint(heading) and len(topics_in(section)) == 1
        shared -= 2 * strays(question, _text(passage))
        shared += len(topics_in(earlier) & topics_in(_text(passage)))
        return passage.score + shared / 2 + (not wanted.isdisjoint(heading)) / 4

    # Slang and a story around the question may hide the passage, which the topic alone finds.
    for query in (f"{in_full(question)} {topic}", own, question):
        await call(reply, "knowledge.search", {"query": query})
        if on_topic := [each for each in _documents(reply) if _is_on(topic, _text(each))]:
            return max(on_topic, key=fitness)
    return None


def _text(passage: Citation) -> str:
    return f"{passage.heading or ''} {passage.snippet}"


def _documents(reply: AgentReply) -> list[Citation]:
    """Without the catalogue's passages: a "Bolsa para Entrega" says nothing about delivery."""
    context = reply.context
    return [each for each in context.citations if each.source_id not in context.catalogue_ids]


def _quote(reply: AgentReply, passages: Sequence[Citation]) -> bool:
    for passage in passages:
        _say(reply, passage, passage.snippet)
    return bool(passages)


def _say(reply: AgentReply, passage: Citation, text: str) -> None:
    """A FAQ's question stays, since a bare "Yes" would seem to answer whatever was asked."""
    text = _MARKUP.sub("", _FAQ_LABEL.sub("", text)).strip()
    reply.say(f"{shorten(text, MAX_PASSAGE_CHARS)} [{passage.number}]")
