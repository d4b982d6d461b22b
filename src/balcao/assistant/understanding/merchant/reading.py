"""From a merchant's message, and those before it, to a plan or a question."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date

from sqlalchemy import select

from balcao.assistant.understanding import doubts
from balcao.assistant.understanding.certainty import doubt_about
from balcao.assistant.understanding.fitting import Fit, Fitter, continued, with_cue
from balcao.assistant.understanding.marking import PRODUCT_KINDS, Sentence, mark_up
from balcao.assistant.understanding.merchant import changes, notes, questions
from balcao.assistant.understanding.merchant.asides import plainer_forms
from balcao.assistant.understanding.merchant.changes.offers import no_weekly_offer
from balcao.assistant.understanding.merchant.follow_ups import Thread
from balcao.assistant.understanding.merchant.leaning import agrees, points_to_one, takes_it_back
from balcao.assistant.understanding.merchant.lists import items_of
from balcao.assistant.understanding.merchant.lookups import Lookup
from balcao.assistant.understanding.merchant.lost_subjects import is_adrift
from balcao.assistant.understanding.merchant.references import order_numbers, with_references
from balcao.assistant.understanding.merchant.refusals import beyond_the_tools
from balcao.assistant.understanding.merchant.routines import manages_routines, routine_in
from balcao.assistant.understanding.merchant.steps import StepWriter
from balcao.assistant.understanding.merchant.unplaced import about_a_strange_sequel, question_about
from balcao.assistant.understanding.names import Name, StoreNames, store_names
from balcao.assistant.understanding.plans import Ask, Plan, Reading, Step
from balcao.assistant.understanding.products import Named, describing, is_kind
from balcao.assistant.understanding.resemblance import resembling
from balcao.assistant.understanding.vocabulary import vocabulary
from balcao.commerce.catalog.words import words as catalogue_words
from balcao.commerce.models import Coupon, Promotion
from balcao.core.db import TenantDb
from balcao.core.i18n import _
from balcao.core.runtime import Tenant

#: A longer message is a text to search for, and no request.
MAX_CHARS = 600
EARLIER_MESSAGES = 4
_LATEST_OFFERS = 500
_LIKE_AN_EXAMPLE = 0.5
_READERS = questions.READERS | changes.READERS | {"rule": notes.read_rule}
_BREAK = re.compile(r"(?:[,.;?!]+ +| +(?=e |and ))(?:(?:e|and) +)?(?:(?:depois|then) +)?", re.I)
_SECOND_QUESTION = re.compile(r" (?:e|and) (?:tambem |also )?(?:quant[oa]s?|qua(?:l|is)|how|what) ")
#: Elsewhere "para" is a preposition.
_STOPS = re.compile(r"para (?:(?:todas )?as? promoc(?:ao|oes)|o cupom)\b")
_ASKING = ("question", "how_many", "which")
_MOST_BREAKS = 6
_OF_AN_ITEM = ("reprice", "stock_change")
_ONE_ORDER = ("largest", "smallest", "latest", "oldest", "order_list")
_ON_LOW_STOCK = re.compile(r"estoque (?:baixo|m[ií]nimo)|low stock", re.I)
_ON_DISCOUNTS = re.compile(r"desconto|promo|discount", re.I)
_ON_OFFERS = ("switch_off", "switch_on", "delete", "ends_when", "promotion", "extend")
_NEVER_REPEATED = (None, "propose_memory", "propose_forgetting", "propose_undo")


@dataclass(frozen=True)
class Conversation:
    #: The merchant's last messages, oldest first.
    earlier: Sequence[str] = ()
    #: The ids of the products or models that the last reply listed.
    listed: Sequence[str] = ()
    #: The id of the one that it put first, which "ele" points to.
    first: Sequence[str] = ()
    #: The number of the order that it put first, if it was asked for the largest or the latest.
    order: str = ""
    #: Whether the last reply proposed a change that nobody has confirmed.
    has_proposal: bool = False
    #: The texts of the store's memories.
    remembered: Sequence[str] = ()
    #: What the merchant said when asked whether this message had been understood.
    was_understood: bool | None = None


async def understand(
    tenant: Tenant, text: str, today: date, conversation: Conversation
) -> Plan | Ask:
    if len(text) > MAX_CHARS and not notes.note_in(text):
        return Ask("", try_documents=True)
    if conversation.was_understood is False:
        return Ask(_("Sorry. Could you ask in other words?"), try_documents=True)
    names = await store_names(tenant)
    async with tenant.read() as db:
        numbers = await order_numbers(db, [*conversation.earlier[-EARLIER_MESSAGES:], text])
        reader = _Reader(db, names, await _offer_names(db), numbers, today, conversation)
        found = await reader.read(text)
    if isinstance(found, Ask) and not found.question:
        near = await resembling(tenant.runtime, vocabulary("merchant"), text)
        choices = [each.example for each in near[:3] if each.similarity >= _LIKE_AN_EXAMPLE]
        return replace(found, choices=choices)
    return found


async def _offer_names(db: TenantDb) -> list[Name]:
    found = []
    for kind, model, column in (
        ("coupon_code", Coupon, Coupon.code),
        ("promotion_name", Promotion, Promotion.name),
    ):
        latest = select(column).order_by(model.updated_at.desc()).limit(_LATEST_OFFERS)
        found += [Name(kind, label, label) for label in await db.scalars(latest)]
    return found


class _Reader:
    def __init__(
        self,
        db: TenantDb,
        names: StoreNames,
        offers: Sequence[Name],
        order_numbers: Collection[str],
        today: date,
        conversation: Conversation,
    ) -> None:
        self._db, self._names = db, names
        self._offers = [(offer, _as_a_line(offer.label)) for offer in offers]
        self._codes = [offer for offer in offers if offer.kind == "coupon_code"]
        self._order_numbers, self._today, self._conversation = order_numbers, today, conversation
        self._fitter = Fitter(vocabulary("merchant"), _READERS, today)

    async def read(self, text: str) -> Plan | Ask:
        if note := notes.note_in(text):
            return self._note(note)
        sentence = self._sentence(text)
        found = await self._read(text, sentence)
        if isinstance(found, Ask) or not found.reading or self._conversation.was_understood:
            return found
        return replace(found, doubt=doubt_about("merchant", sentence, found.reading))

    async def _read(self, text: str, sentence: Sentence) -> Plan | Ask:
        routines = self._routines(text)
        if isinstance(routines, Plan) or (routines and not notes.is_statement(sentence)):
            return routines
        if self._conversation.has_proposal and takes_it_back(sentence):
            return Plan("never_mind")
        if self._conversation.has_proposal and agrees(sentence):
            return Plan("typed_yes")
        thread, earlier = self._thread(), self._conversation.earlier[-1:]
        is_on_one = thread.last and thread.last.has(*_ONE_ORDER) and "desses" not in sentence.words
        if self._conversation.order and is_on_one:
            thread = thread.after(self._fitter.best(self._sentence(f"#{self._conversation.order}")))
        if earlier and _ON_DISCOUNTS.search(earlier[0]) and _has_a_bare_percent(sentence):
            sentence = with_cue(sentence, "discount")
        names_products = sentence.has(*PRODUCT_KINDS)
        sentence, fit = self._request(sentence, thread)
        is_whole = fit is not None and not fit.left
        if self._goes_on_from_a_search(sentence, thread) and not (
            is_whole and sentence.has("those")
        ):
            said = earlier[0][:MAX_CHARS]
            return Ask("", try_documents=True, goes_on_from=notes.note_in(said) or said)
        may_lean = earlier or (names_products and points_to_one(sentence))
        if fit and is_whole and may_lean and is_adrift(sentence, fit, thread, self._names):
            return Ask(_("I could not tell what that refers to. Please ask it in full."))
        may_be_two = not is_whole or _SECOND_QUESTION.search(" ".join(sentence.words))
        if may_be_two and (both := await self._in_two(text)):
            return both
        if not is_whole and (each := await self._item_by_item(sentence)):
            return each
        is_custom = notes.tells_a_custom(sentence) and not (fit and fit.intent.is_change)
        if fit and is_whole and not is_custom:
            return await self._plan(fit, sentence.text)
        if fit and (loose := self._loosely(sentence, fit, thread)):
            found = await self._plan(loose, sentence.text)
            if isinstance(found, Plan):
                return found
        if refusal := beyond_the_tools(sentence):
            return refusal
        if is_custom or notes.is_statement(sentence) or (fit and fit.intent.name == "rule"):
            return self._unmarked_note(text)
        if thread.last and (question := about_a_strange_sequel(sentence)):
            return question
        return question_about(sentence, fit, self._fitter, self._names, self._sentence)

    def _routines(self, text: str) -> Plan | Ask | None:
        """A routine is proposed only for a request that will be understood when it runs."""
        if manages_routines(text):
            return Ask(_("You can see, pause and delete your routines in Today → Routines."))
        found = [routine_in(part) for part in re.split(r" e (?=me avis)", text, maxsplit=1)]
        steps = []
        for routine in filter(None, found):
            fit = self._fitter.best(self._sentence(routine.request))
            if fit and fit.intent.name == "new_promotion" and not fit.has("stuck", "idle"):
                return no_weekly_offer()
            if (
                not fit
                or fit.left
                or fit.ask
                or fit.intent.tool in _NEVER_REPEATED
                or (fit.intent.is_change and routine.only_if_found)
            ):
                return Ask(_("What should I send? Ask it as you would now, and say how often."))
            request = self._in_usual_words(fit) or routine.request
            steps.append(Step("propose_routine", routine._replace(request=request)._asdict()))
        return Plan("routine", steps) if steps else None

    def _in_usual_words(self, fit: Fit) -> str | None:
        """A whole sentence in place of a piece such as "algo for acabar", which means the same."""
        name = Named(fit.found.get("named", ())).label
        on_stock = (
            _("Will {name} run out?", name=name)
            if name
            else _("What will run out in the next 7 days?")
        )
        for usual in (_("Send me the summary"), on_stock):
            same = self._fitter.best(self._sentence(usual))
            if same and not same.left and _meaning(same) == _meaning(fit):
                return usual
        return None

    def _sentence(self, text: str) -> Sentence:
        """A promotion may be called "Black Friday", so such a name counts only among offers."""
        words, codes = vocabulary("merchant"), self._codes
        sentence = mark_up(text, words, self._names, self._today, codes)
        typed = _as_a_line(text)
        said = [offer for offer, line in self._offers if line in typed]
        if any(offer.kind == "promotion_name" for offer in said):
            named = mark_up(text, words, self._names, self._today, [*codes, *said])
            is_among_offers = sentence.has(*_ON_OFFERS) or _is_only_a_name(named, sentence)
            if is_among_offers and not named.has("create", "sold"):
                sentence = named
        if _STOPS.match(" ".join(sentence.words)) and not sentence.has(*_ASKING, "amount"):
            sentence = with_cue(sentence, "switch_off")
        return with_references(sentence, self._order_numbers, codes)

    def _request(self, sentence: Sentence, thread: Thread) -> tuple[Sentence, Fit | None]:
        """The message as it was typed, or else with its request set apart, if that fits."""
        fit = thread.read(sentence)
        if fit and fit.left:
            other = thread.read(_reread(sentence, fit, self._names))
            fit = other if other and not other.left else fit
        may_hide_one = (not fit or fit.left) and not sentence.has("forecast")
        is_on_the_future = sentence.has(*_ASKING) and any(map(doubts.is_to_come, sentence.marks))
        may_hide_one = may_hide_one and not is_on_the_future
        for text in plainer_forms(sentence) if may_hide_one else ():
            plainer = self._sentence(text)
            if (found := thread.read(plainer)) and not found.left:
                return (plainer, found) if found.intent.tool else (sentence, fit)
        return sentence, fit

    def _thread(self) -> Thread:
        """Read again from the messages, so that nothing is stored that would have to be erased."""
        thread = Thread(self._fitter, self._names)
        for text in self._conversation.earlier[-EARLIER_MESSAGES:]:
            is_request = len(text) <= MAX_CHARS and not notes.note_in(text)
            found = self._request(self._sentence(text), thread)[1] if is_request else None
            thread = thread.after(found)
        return thread

    def _goes_on_from_a_search(self, sentence: Sentence, thread: Thread) -> bool:
        """After a question for the documents or a note: "e a pistola?", "qual o prazo deles?"."""
        if thread.last or not self._conversation.earlier or sentence.has("amount", "period"):
            return False
        is_a_name = all(m.kind in (*PRODUCT_KINDS, "unknown", "question") for m in sentence.marks)
        return (is_a_name and sentence.words[:1] in (["e"], ["and"])) or sentence.has("those")

    async def _plan(self, fit: Fit, text: str) -> Plan | Ask:
        if fit.intent.name == "rule":
            return self._unmarked_note(text)
        if fit.found.get("is_low_by_default") and (most := self._own_low_stock()):
            fit.arguments["max_stock"] = most
        pointed = (
            self._conversation.first
            if points_to_one(fit) or "is_first" in fit.found
            else self._conversation.listed
        )
        writer = StepWriter(Lookup(self._db, self._names, text, pointed))
        return fit.ask or await writer.plan(fit)

    def _own_low_stock(self) -> int | None:
        """From a memory such as "estoque baixo é menos de 10 unidades"."""
        for text in filter(_ON_LOW_STOCK.search, self._conversation.remembered):
            amounts = [m.value for m in self._sentence(text).marks if m.kind == "amount"]
            if len(amounts) == 1 and amounts[0].is_count and not amounts[0].is_floor:
                return int(amounts[0].bound(1))
        return None

    async def _in_two(self, text: str) -> Plan | None:
        """Two requests in one message. What is asked after a change waits for its confirmation."""
        for found in list(_BREAK.finditer(text))[:_MOST_BREAKS]:
            head, tail = text[: found.start()], text[found.end() :]
            first = self._fitter.best(self._sentence(head))
            if not first or first.left or first.ask or not first.intent.tool:
                continue
            rest = self._sentence(tail)
            if rest.has("except", "only", "not") or rest.words[:1] in (["mas"], ["but"]):
                continue
            second = Thread(self._fitter, self._names, first).read(self._sentence(f"e {tail}"))
            if not second or second.left or second.ask or not second.intent.tool:
                continue
            if is_adrift(rest, second, Thread(self._fitter, self._names, first), self._names):
                continue
            is_an_order = rest.has("amount") and rest.has(*PRODUCT_KINDS, "stock", "price")
            if second.intent.is_change and not is_an_order:
                continue
            dates = [mark for mark in rest.marks if mark.kind == "period"]
            if dates and "choices" in first.found and first.intent == second.intent:
                # The month of "quanto vendi de A e quanto de B em maio" holds for both.
                dated = continued(dates, self._sentence(head), ())
                first = self._fitter.best(dated) or first
            plans = [await self._plan(first, head), await self._plan(second, f"e {tail}")]
            if not (isinstance(plans[0], Plan) and isinstance(plans[1], Plan)):
                return None
            labels = [[step.understood for step in plan.steps] for plan in (plans[0], plans[1])]
            if labels[0] == labels[1] and not first.intent.is_change:  # One report tells both.
                pairs = zip(plans[0].steps, plans[1].steps, strict=True)
                steps = [a._replace(arguments=b.arguments | a.arguments) for a, b in pairs]
                return replace(plans[0], steps=steps, about=plans[1].about | plans[0].about)
            if first.intent.is_change and not second.intent.is_change:
                plans[0].steps[0].arguments["follow_up"] = tail
                return plans[0]
            return replace(plans[0], choices=(), then=plans[1])
        return None

    async def _item_by_item(self, sentence: Sentence) -> Plan | Ask | None:
        fits = [self._fitter.best(item) for item in items_of(sentence)]
        whole = [fit for fit in fits if fit and not fit.left and fit.intent.name in _OF_AN_ITEM]
        if not whole or len(whole) < len(fits) or len({fit.intent.name for fit in whole}) > 1:
            return None
        rest: Plan | None = None
        for fit in reversed(whole):
            if isinstance(found := await self._plan(fit, sentence.text), Ask):
                return Ask(
                    _("I am not sure of every product. Please give me one change at a time.")
                )
            rest = replace(found, then=rest)
        return rest

    def _unmarked_note(self, text: str) -> Plan | Ask:
        """With no "anota aí", that it is a note is only a reading."""
        found = self._note(text)
        return replace(found, reading=Reading(found.intent)) if isinstance(found, Plan) else found

    def _note(self, note: str) -> Plan | Ask:
        """One rule, two joined by "e", or else a plain note."""
        halves = [[note[: at.start()], note[at.end() :]] for at in _BREAK.finditer(note)]
        for parts in [[note], *halves[:_MOST_BREAKS]]:
            fits = [self._fitter.best(self._sentence(part)) for part in parts]
            rules = [fit for fit in fits if fit and fit.intent.name == "rule"]
            if len(rules) == len(parts) and not any(fit.left or fit.ask for fit in rules):
                contents = ({"content": notes.as_sentence(part.rstrip(".! "))} for part in parts)
                arguments = (fit.arguments | it for fit, it in zip(rules, contents, strict=True))
                return Plan("rule", [Step("propose_memory", each) for each in arguments])
            if len(parts) == len(rules) == 1 and rules[0].ask and rules[0].has("word"):
                return rules[0].ask
        sentence = self._sentence(note[:MAX_CHARS])
        if notes.limits_prices(sentence):
            return notes.unreadable_rule()
        return Plan(
            "note", [Step("propose_memory", notes.plain_note(replace(sentence, text=note)))]
        )

    def _loosely(self, sentence: Sentence, fit: Fit, thread: Thread) -> Fit | None:
        """Without the words that only describe a product, as "strip" does in "RGB LED strip". Two
        or more of the store's own words must then single out one model, which the reply names."""
        named = [m for m in sentence.marks if m.kind == "word" and not is_kind(m, self._names)]
        own = [mark for mark in sentence.marks if mark.kind in PRODUCT_KINDS]
        if not named or len(own) < 2 or not fit.left or describing(own, fit.left) != fit.left:
            return None
        known = vocabulary("merchant")
        if any(
            mark.after in ("o", "a", "do", "da", "tem") or mark.text.istitle() for mark in fit.left
        ):
            return None  # "Quanto pesa o anel?" asks what it weighs.
        is_an_option = any(m.value in known.sizes or m.value in known.adjectives for m in fit.left)
        if is_an_option and fit.intent.is_change:
            return None  # "O felpudo cinza pequeno" is one of the model's variants.
        loose = thread.read(
            replace(sentence, marks=[m for m in sentence.marks if m not in fit.left])
        )
        if not loose or loose.left or loose.intent != fit.intent or "named" not in loose.found:
            return None
        loose.found["must_be_one"] = True
        return loose


def _meaning(fit: Fit) -> tuple[object, ...]:
    named = [mark.value for mark in fit.found.get("named", ())]
    return fit.intent, fit.arguments, fit.found | {"named": named}


def _as_a_line(text: str) -> str:
    """With a space on either side, so that one line is in another only as whole words."""
    return f" {' '.join(catalogue_words(text))} "


def _reread(sentence: Sentence, fit: Fit, names: StoreNames) -> Sentence:
    """A cue with no use may be a product's word: "médio" is no average in "corretivo médio"."""
    ends = [mark.end for mark in sentence.marks if mark.kind in PRODUCT_KINDS]
    own = {
        mark.start: replace(mark, kind="word")
        for mark in fit.left
        if mark.kind not in ("not", "except")
        and (
            mark.kind == "packaging"
            or mark.before in ("algum", "alguma")
            or any(0 < mark.start - end < 5 for end in ends)
        )
        and isinstance(mark.value, str)
        and names.has(mark.value)
    }
    marks = dict.fromkeys(own.get(mark.start, mark) for mark in sentence.marks)
    return replace(sentence, marks=list(marks))


def _has_a_bare_percent(sentence: Sentence) -> bool:
    """After talk of discounts, "põe 20% nos tênis" is one."""
    percents = (m for m in sentence.marks if m.kind == "amount" and m.value.unit == "percent")
    is_bare = any(not mark.value.relation for mark in percents) and sentence.has(*PRODUCT_KINDS)
    return is_bare and not sentence.has("raise", "lower", "add", "price", "margin", "discount")


def _is_only_a_name(named: Sentence, plain: Sentence) -> bool:
    """Whether a promotion's name has no other sense, as a date's or a category's would be."""
    spans = {(mark.start, mark.end) for mark in plain.marks if mark.kind != "occasion"}
    own = [mark for mark in named.marks if mark.kind == "promotion_name"]
    return any(" " in mark.text and (mark.start, mark.end) not in spans for mark in own)
