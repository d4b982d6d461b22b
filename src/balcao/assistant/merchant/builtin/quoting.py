"""Answers by quoting the attachment, the store's memory or its documents."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from balcao.accounts.access import Actor
from balcao.assistant.engine.knowledge_tool import MAX_QUERY_CHARS
from balcao.assistant.engine.plain_cells import plain, quoted
from balcao.assistant.engine.reply import Reply
from balcao.assistant.engine.tools import Citation, ToolContext
from balcao.assistant.merchant.kept_attachments import Document
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.registry import knowledge_search
from balcao.assistant.understanding.passages import (
    answering,
    best_texts,
    nearest,
    subject_words,
    topic_words,
    unnamed,
)
from balcao.assistant.understanding.plans import Ask
from balcao.core.i18n import _
from balcao.text.documents import split_passages

_QUOTES = 3
_PASSAGES = 2


@dataclass(frozen=True)
class Quoter:
    #: The texts of the memories and entries that apply to this turn.
    remembered: Sequence[str] = ()
    #: Attached now or earlier.
    attachment: Document | None = None
    is_newly_attached: bool = False

    async def has_answer(self, actor: Actor, question: str) -> bool:
        context = ToolContext(tenant=actor, store=actor.store, vets_passages=True)
        searched = await knowledge_search.call(context, _query(question))
        passages = await answering(context, question, searched, context.citations)
        return bool(passages or best_texts(question, self.remembered))

    async def quote(self, reply: Reply[MerchantContext], message: str, ask: Ask) -> bool:
        """Whether anything answered, or came near. A passage that may not answer says so."""
        question = f"{ask.goes_on_from} {message}".strip()
        # In a message that was nearly a request, shared words prove less.
        strictly = bool(ask.question)
        found = await self._quote_attachment(reply, question)
        if memories := best_texts(question, self.remembered, least=0.5 if strictly else 0.3):
            reply.say(_("From the store's memory:"))
            for text in memories[:_QUOTES]:
                reply.say(quoted(text))
        reply.context.vets_passages = True
        # "Está escrito em algum lugar...?" is near in meaning to any rule.
        bare = " ".join(subject_words(question)) if ask.is_on_documents else ""
        query = f"{bare} {topic_words(question)}" if bare else question
        searched = await reply.call(knowledge_search, _query(query))
        citations = reply.context.citations
        read = [each for each in citations if not unnamed(ask.needs.split(), each.snippet)]
        least = 0.9 if strictly else 0.5
        citations[:] = (await answering(reply.context, question, searched, read, least=least))[
            :_PASSAGES
        ]
        for passage in citations:
            reply.say(_quotation(passage, passage.snippet))
        if found or memories or citations:
            return True
        if strictly and not ask.needs:
            return False
        least = 0.1 if ask.is_on_documents else 0.5
        if near := await nearest(reply.context, question, read, least=least):
            reply.say(plain(ask.question))
            reply.say(_("I found no sure answer in the documents. This is the nearest passage:"))
            reply.say(_quotation(*near))
            citations.append(near[0])
        return near is not None

    async def _quote_attachment(self, reply: Reply[MerchantContext], question: str) -> bool:
        if self.attachment is None:
            return False
        name, text, _is_cut = self.attachment
        passages = await asyncio.to_thread(lambda: [each.text for each in split_passages(text)])
        best = await asyncio.to_thread(best_texts, question, passages)
        if best:
            reply.say(_("From the attachment:") + (f" **{plain(name)}**" if name else ""))
            reply.say(quoted(best[0]))
        elif self.is_newly_attached:
            reply.say(_("I can only quote the attachment, and no part of it matches these words."))
        return bool(best)


def _query(question: str) -> dict[str, str]:
    return {"query": question.strip()[:MAX_QUERY_CHARS]}


def _quotation(passage: Citation, text: str) -> str:
    source = f"**{plain(passage.source_name)}**"
    if passage.page:
        source = _("{source}, page {page}", source=source, page=passage.page)
    return f"{source} [{passage.number}]\n\n{quoted(text)}"
