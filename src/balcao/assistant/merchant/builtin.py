"""Replies with no language model: shortcuts, and quotations from what the store knows."""

import asyncio
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import get_args

from rapidfuzz import fuzz

from balcao.assistant.engine.knowledge_tool import MAX_QUERY_CHARS
from balcao.assistant.engine.plain_cells import plain, quoted
from balcao.assistant.engine.reply import Reply
from balcao.assistant.merchant.kept_attachments import Document
from balcao.assistant.merchant.notes import note_in, read_note
from balcao.assistant.merchant.schemas import MessageSend
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.memories import propose_memory
from balcao.assistant.merchant.tools.registry import SHORTCUTS, knowledge_search
from balcao.assistant.merchant.tools.shortcut import Shortcut
from balcao.changes.models import Change
from balcao.changes.views import summary_of
from balcao.core.errors import Invalid
from balcao.core.i18n import Language, _, ngettext, use_language
from balcao.text.analysis import terms, words
from balcao.text.courtesies import GREETINGS, THANKS, any_of
from balcao.text.documents import split_passages

_QUOTES = 3
_OFFERS = 3
#: How alike a request and a shortcut must be, out of 100, for it to be offered beside a quotation.
_NEAR = 70
_COURTESY = re.compile(
    rf"(?:(?:{any_of(GREETINGS)}|(?:muito )?{any_of(THANKS)}|ok|ajuda|help) ?){{1,4}}"
)

_ORDER = re.compile(
    r"(?:por favor |please )?(?:(?:a?baix|aument|reajust|cri|(?:des)?ativ|mud|alter|zer)[ae]r?"
    r"|reduz(?:a|ir)?|sobe|suba|subir|coloca|coloque|lower|raise|create|(?:de)?activate) (?!de )"
    r".*(?:\d|preco|promo|cupo|estoque|desconto|price|coupon|stock|discount)"
)


@dataclass(frozen=True)
class BuiltinReply:
    request: MessageSend
    #: The texts of the memories that apply to this turn.
    remembered: Sequence[str]
    #: Attached now or earlier.
    attachment: Document | None
    #: In a continuation, the change that has been applied.
    after: Change | None

    async def __call__(self, reply: Reply[MerchantContext]) -> None:
        text = self.request.text
        if self.after:
            reply.say(_outcome(self.after))
        if shortcut := find_shortcut(text):
            reply.say((await reply.call(shortcut.tool, shortcut.arguments)).text)
        elif _COURTESY.fullmatch(" ".join(words(text))):
            reply.say(
                _('Ask me about the store\'s documents, or teach me something with "note: ...".')
            )
            _offer(reply, SHORTCUTS[:_OFFERS])
        elif note := note_in(text):
            await _take_note(reply, note)
        elif "?" not in text and _ORDER.match(" ".join(words(text))):
            reply.say(
                _(
                    "Nothing was changed: that request needs an AI model. You can make the change"
                    " under Store → New change."
                )
            )
            _offer(reply, nearest_shortcuts(text, at_least=_NEAR))
        else:
            await self._quote(reply, text)
        reply.say("_" + _("Answered in basic mode, with no AI model.") + "_")

    async def _quote(self, reply: Reply[MerchantContext], question: str) -> None:
        if self.request.attachment_image or self.request.page_image:
            reply.say(_("I cannot see images in this mode."))
        found = await self._quote_attachment(reply, question)
        found |= self._quote_memories(reply, question)
        searched = await reply.call(knowledge_search, {"query": question.strip()[:MAX_QUERY_CHARS]})
        weak = any(passage["match"] == "weak" for passage in searched.data.get("passages", [])[:1])
        if weak:
            reply.say(_("This is the nearest passage, and it may not be what you want:"))
        reply.say(searched.text)
        if not found and not searched.text:
            reply.say(_("I found nothing about this in the store's documents or memories."))
        answered = found or (searched.text and not weak)
        _offer(reply, nearest_shortcuts(question, at_least=_NEAR if answered else 0))

    async def _quote_attachment(self, reply: Reply[MerchantContext], question: str) -> bool:
        if self.attachment is None:
            return False
        name, text, _is_cut = self.attachment
        best = await asyncio.to_thread(
            lambda: _best(question, (passage.text for passage in split_passages(text)))
        )
        if best:
            reply.say(_("From the attachment:") + (f" **{plain(name)}**" if name else ""))
            reply.say(quoted(best[0]))
        elif self.request.attachment_text:
            reply.say(_("I can only quote the attachment, and no part of it matches these words."))
        return bool(best)

    def _quote_memories(self, reply: Reply[MerchantContext], question: str) -> bool:
        if best := _best(question, self.remembered):
            reply.say(_("From the store's memory:"))
            for text in best:
                reply.say(quoted(text))
        return bool(best)


def _offer(reply: Reply[MerchantContext], shortcuts: Sequence[Shortcut]) -> None:
    if shortcuts:
        reply.say(_("I can run these requests, if you send one as written:"))
        reply.say("\n".join(f"- {plain(shortcut.text())}" for shortcut in shortcuts))


def _outcome(change: Change) -> str:
    done = ngettext("Applied to {n} item.", "Applied to {n} items.", change.applied)
    return f"**{plain(summary_of(change))}**. {done}"


async def _take_note(reply: Reply[MerchantContext], note: str) -> None:
    try:
        async with reply.context.actor.read() as db:
            memories = await read_note(db, note)
    except Invalid as unclear:
        reply.say(unclear.message)
        return
    for arguments in memories:
        reply.say((await reply.call(propose_memory, arguments)).text)


def _best(question: str, texts: Iterable[str]) -> list[str]:
    """The texts that hold a third or more of the question's words, best first."""
    wanted = set(terms(question)).difference(terms("loja store"))
    shared = [(len(wanted.intersection(terms(text))), text) for text in texts]
    shared.sort(key=lambda pair: -pair[0])
    return [text for count, text in shared[:_QUOTES] if count and 3 * count >= len(wanted)]


def _wordings(shortcut: Shortcut) -> list[str]:
    found = list(shortcut.also)
    for language in get_args(Language):
        with use_language(language):
            found.append(shortcut.text())
    return found


def find_shortcut(text: str) -> Shortcut | None:
    """Only the very words count: "não desative as promoções vencidas" is near, and the opposite."""
    asked = words(text)
    return next((s for s in SHORTCUTS if asked in map(words, _wordings(s))), None)


def nearest_shortcuts(text: str, *, at_least: float) -> list[Shortcut]:
    asked = " ".join(terms(text[:500]))

    def likeness(shortcut: Shortcut) -> float:
        return max(fuzz.token_set_ratio(asked, " ".join(terms(w))) for w in _wordings(shortcut))

    ranked = sorted(((likeness(s), s) for s in SHORTCUTS), key=lambda pair: -pair[0])
    return [shortcut for score, shortcut in ranked[:_OFFERS] if score >= at_least]
