"""From a merchant's message, and those before it, to a plan or a question."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date

from sqlalchemy import select

from balcao.assistant.understanding import doubts
from balcao.assistant.understanding.fitting import Fit, Fitter, continued
from balcao.assistant.understanding.marking import PRODUCT_KINDS, Mark, Sentence, mark_up
from balcao.assistant.understanding.merchant import changes, notes, questions
from balcao.assistant.understanding.merchant.asides import plainer_forms
from balcao.assistant.understanding.merchant.follow_ups import (
    as_an_answer,
    is_ambiguous_name,
    leaves_out_its_product,
    takes_it_back,
)
from balcao.assistant.understanding.merchant.references import (
    order_numbers,
    with_references,
)
from balcao.assistant.understanding.merchant.refusals import beyond_the_tools
from balcao.assistant.understanding.merchant.routines import manages_routines, routine_in
from balcao.assistant.understanding.merchant.steps import StepWriter
from balcao.assistant.understanding.names import Name, StoreNames, store_names
from balcao.assistant.understanding.plans import Ask, Plan, Step
from balcao.assistant.understanding.products import option_named
from balcao.assistant.understanding.resemblance import resembling
from balcao.assistant.understanding.tokens import PAUSE
from balcao.assistant.understanding.vocabulary import vocabulary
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
_PRODUCTS = f"{' '.join(PRODUCT_KINDS)} all except"
#: In a follow-up, any mark of a family takes the place of the earlier request's.
_FAMILIES = (
    "period",
    "amount limit",
    _PRODUCTS,
    "pix boleto credit_card debit_card",
    "raise lower discount",
    "coupon_code new_code",
    "order_number",
    "state channel_name site",
    "coupon promotion",
    "hide_verb hide remove switch_off switch_on unhide back",
    "profit average freight refunds margin",
    "price cost stock margin value",
    "most least least_sold best_seller",
    "paid pending unpaid cancelled unshipped late shipped delivered lapsed active scheduled",
    "sold_out running_out low_stock idle below_cost cheapest dearest",
    "by_day by_week by_month by_weekday by_hour by_product brand_word category_word region channel"
    " payment size colour option_name",
)
_SUBJECTS = (*PRODUCT_KINDS, "except", "promotion", "coupon", "coupon_code", "order_number")
_OPENERS = ("e", "so", "somente", "apenas", "agora", "mas", "and", "only", "now", "just", "about")
_CLOSERS = frozenset(["so", "tambem", "too", "only"])
_BREAK = re.compile(r"(?:[,.;?!]+ +| +(?=e |and ))(?:(?:e|and) +)?(?:(?:depois|then) +)?", re.I)
#: With one of these, a name is not all that is said: "quando a Nike volta?".
_ASKING_MORE = frozenset(["quando", "onde", "quem", "when", "where", "who"])
_MOST_BREAKS = 6
_SHORT = 3
_NEVER_REPEATED = (None, "propose_memory", "propose_forgetting", "propose_undo")


@dataclass(frozen=True)
class Conversation:
    #: The merchant's last messages, oldest first.
    earlier: Sequence[str] = ()
    #: The ids of the products or models that the last reply listed.
    listed: Sequence[str] = ()
    #: Whether the last reply proposed a change that nobody has confirmed.
    has_proposal: bool = False


async def understand(
    tenant: Tenant, text: str, today: date, conversation: Conversation
) -> Plan | Ask:
    if len(text) > MAX_CHARS and not notes.note_in(text):
        return Ask("", try_documents=True)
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
        self._db, self._names, self._offers = db, names, offers
        self._order_numbers, self._today, self._conversation = order_numbers, today, conversation
        self._fitter = Fitter(vocabulary("merchant"), _READERS, today)

    async def read(self, text: str) -> Plan | Ask:
        if note := notes.note_in(text):
            return self._note(note)
        routines, sentence = self._routines(text), self._sentence(text)
        if isinstance(routines, Plan) or (routines and not notes.is_statement(sentence)):
            return routines
        if self._conversation.has_proposal and takes_it_back(sentence):
            return Plan("never_mind")
        sentence, fit = self._request(sentence, self._earlier_request())
        is_custom = notes.tells_a_custom(sentence) and not (fit and fit.intent.is_change)
        if fit and not fit.left and not is_custom:
            return await self._plan(fit, sentence.text)
        if both := await self._in_two(text):
            return both
        if refusal := beyond_the_tools(sentence):
            return refusal
        if notes.is_statement(sentence) or (fit and fit.intent.name == "rule"):
            return self._note(text)
        return self._doubt(sentence, fit)

    def _routines(self, text: str) -> Plan | Ask | None:
        """A routine is proposed only for a request that will be understood when it runs."""
        if manages_routines(text):
            return Ask(_("You can see, pause and delete your routines in Today → Routines."))
        found = [routine_in(part) for part in re.split(r" e (?=me avis)", text, maxsplit=1)]
        steps = []
        for routine in filter(None, found):
            fit = self._fitter.best(self._sentence(routine.request))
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
        for usual in (_("Send me the summary"), _("What will run out in the next 7 days?")):
            same = self._fitter.best(self._sentence(usual))
            if same and (same.intent, same.arguments, same.found) == (
                fit.intent,
                fit.arguments,
                fit.found,
            ):
                return usual
        return None

    def _sentence(self, text: str) -> Sentence:
        """A promotion may be called "Black Friday", so its name counts only among offers."""
        words, codes = vocabulary("merchant"), [o for o in self._offers if o.kind == "coupon_code"]
        sentence = mark_up(text, words, self._names, self._today, codes)
        is_switch = sentence.has("switch_off", "switch_on", "delete", "ends_when", "promotion")
        if is_switch:
            named = mark_up(text, words, self._names, self._today, self._offers)
            sentence = sentence if named.has("amount", "create", "sold") else named
        return with_references(sentence, self._order_numbers)

    def _request(self, sentence: Sentence, earlier: Fit | None) -> tuple[Sentence, Fit | None]:
        """The message as it was typed, or else with its request set apart, if that fits."""
        fit = self._in_context(sentence, earlier)
        if fit and fit.left:
            other = self._in_context(_reread(sentence, fit, self._names), earlier)
            fit = other if other and not other.left else fit
        for text in plainer_forms(sentence) if not fit or fit.left else ():
            plainer = self._sentence(text)
            if (found := self._in_context(plainer, earlier)) and not found.left:
                return (plainer, found) if found.intent.tool else (sentence, fit)
        return sentence, fit

    def _earlier_request(self) -> Fit | None:
        """Read again from the messages, so that nothing is stored that would have to be erased."""
        fit = None
        for text in self._conversation.earlier[-EARLIER_MESSAGES:]:
            is_request = len(text) <= MAX_CHARS and not notes.note_in(text)
            found = self._request(self._sentence(text), fit)[1] if is_request else None
            if found is None or found.left:
                fit = None
            elif found.intent.tool:
                fit = found
        return fit

    def _in_context(self, sentence: Sentence, earlier: Fit | None) -> Fit | None:
        if earlier and leaves_out_its_product(sentence, earlier):
            sentence = _with_cue(sentence, "those")
        alone = self._fitter.best(sentence)
        is_whole = alone is not None and not alone.left and not alone.ask
        if earlier and earlier.intent.name not in ("rule", "undo", "forget"):
            leans = bool(set(sentence.words[:2]) & set(_OPENERS)) or sentence.has(
                "those", "wait", "compare", "previous"
            )
            leans |= not _CLOSERS.isdisjoint([w for w in sentence.words if w != PAUSE][-1:])
            # "Quantos pedidos?" is too short to be about other days than the last question.
            leans |= len(sentence.words) <= _SHORT and bool(
                alone and alone.intent == earlier.intent and not alone.intent.is_change
            )
            stands = sentence.has("period", *PRODUCT_KINDS) and not sentence.has("those")
            is_answer = earlier.ask and not sentence.has("question", "how_many", "which")
            if (not is_whole or is_answer or (leans and not stands)) and (
                found := self._follow_up(sentence, earlier, alone, leans=leans)
            ):
                return found
            if alone and (dated := self._in_the_same_period(sentence, alone, earlier)):
                return dated
        subjects = (m for m in sentence.marks if m.kind in PRODUCT_KINDS)
        is_sequel = sentence.has("only", "those")  # Of something that was not understood.
        if (
            alone is None
            and not is_sequel
            and _ASKING_MORE.isdisjoint(sentence.words)
            and any(not option_named(mark, self._names) for mark in subjects)
        ):
            named = self._fitter.best(_with_cue(sentence, "list"))
            return named if named and not named.left else None
        return alone

    def _in_the_same_period(self, sentence: Sentence, alone: Fit, earlier: Fit) -> Fit | None:
        """After November's sales, "qual foi o ticket médio?" is still about November."""
        kinds = ["period"]
        if "option" in alone.found and not sentence.has(*PRODUCT_KINDS, "all"):
            kinds += PRODUCT_KINDS  # "Qual cor saiu mais?" is about the same product, too.
        kept = [mark for mark in earlier.marks if mark.kind in kinds]
        is_undated = alone.intent.tool == "sales_report" and "choices" in alone.found
        if not (kept and is_undated and earlier.intent.tool == "sales_report"):
            return None
        if alone.left or sentence.has("by_month", "by_year"):
            return None
        fit = self._fitter.best(continued(kept, sentence, ()))
        return fit if fit and not fit.left and fit.intent == alone.intent else None

    def _follow_up(
        self, sentence: Sentence, earlier: Fit, alone: Fit | None, *, leans: bool
    ) -> Fit | None:
        marks = [m for m in earlier.marks if m.kind not in ("unknown", "question", "thanks")]
        sentence = as_an_answer(sentence, earlier)
        if all(mark.kind in ("question", "aside", "chatter") for mark in sentence.marks):
            return None
        leans = leans or sentence.has("wait")
        if sentence.has("wait"):  # In "10 é muito, faz 5%", the last amount is the new one.
            amounts = [mark for mark in sentence.marks if mark.kind == "amount"]
            sentence = replace(sentence, marks=[m for m in sentence.marks if m not in amounts[:-1]])
        # A change is proposed again only for an answer to its question, or a clear sequel.
        may_repeat = leans or earlier.ask or sentence.has("amount", "except")
        may_repeat = may_repeat or any(m.kind == "period" and m.value.edge for m in sentence.marks)
        may_repeat = may_repeat or is_ambiguous_name(earlier, sentence)
        if may_repeat or not earlier.intent.is_change:
            whole = self._fitter.best(self._continued(marks, sentence))
            is_new = alone and not alone.left and whole and alone.intent != whole.intent
            is_new = is_new and not (leans and alone and alone.ask and not alone.intent.is_change)
            is_change = whole and whole.intent.is_change and not earlier.intent.is_change
            if whole and not whole.left and not is_change and (earlier.ask or not is_new):
                return whole
        is_partial = alone is None or alone.left or alone.ask
        if sentence.has(*PRODUCT_KINDS, "all") or not (leans or is_partial):
            return None
        if sentence.has("those") and alone and alone.intent.is_change and self._conversation.listed:
            return None
        subject = [mark for mark in marks if mark.kind in _SUBJECTS]
        same = self._fitter.best(continued(subject, sentence, ()))
        is_order = leans or sentence.has("raise", "lower", "set", "add", "zero", "amount")
        return same if same and not same.left and (is_order or not same.intent.is_change) else None

    def _continued(self, earlier: Sequence[Mark], sentence: Sentence) -> Sentence:
        """In "e a P?" only the size changes, and the product stays."""
        varied = {option_named(m, self._names) for m in sentence.marks if m.kind in PRODUCT_KINDS}
        if sentence.has("same_period"):
            return continued(earlier, sentence, [each for each in _FAMILIES if each != "period"])
        if sentence.has("minimum_order"):  # It leaves the coupon's discount as it was.
            kept = [m for m in earlier if m.kind != "amount" or m.value.unit == "percent"]
            if any(mark.kind == "amount" for mark in kept):
                return continued([m for m in kept if m.kind != "minimum_order"], sentence, ())
        if not varied or None in varied:
            return continued(earlier, sentence, _FAMILIES)
        kept = [mark for mark in earlier if option_named(mark, self._names) not in varied]
        return continued(kept, sentence, [each for each in _FAMILIES if each != _PRODUCTS])

    async def _plan(self, fit: Fit, text: str) -> Plan | Ask:
        if fit.intent.name == "rule":
            return self._note(text)
        writer = StepWriter(self._db, self._names, text, self._conversation.listed)
        return fit.ask or await writer.plan(fit)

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
            second = self._in_context(self._sentence(f"e {tail}"), first)
            if not second or second.left or second.ask or not second.intent.tool:
                continue
            if second.intent.is_change and not (rest.has(*PRODUCT_KINDS) and rest.has("amount")):
                continue
            plans = [await self._plan(first, head), await self._plan(second, f"e {tail}")]
            if not (isinstance(plans[0], Plan) and isinstance(plans[1], Plan)):
                return None
            if first.intent.is_change and not second.intent.is_change:
                plans[0].steps[0].arguments["follow_up"] = tail
                return plans[0]
            steps, about = [*plans[0].steps, *plans[1].steps], plans[1].about | plans[0].about
            return Plan(plans[0].intent, steps, about)
        return None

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
        sentence = self._sentence(note[:MAX_CHARS])
        if notes.limits_prices(sentence):
            return notes.unreadable_rule()
        return Plan(
            "note", [Step("propose_memory", notes.plain_note(replace(sentence, text=note)))]
        )

    def _doubt(self, sentence: Sentence, fit: Fit | None) -> Ask:
        text, left = sentence.text, [m for m in fit.left if m.start >= 0] if fit else []
        may_quote = not doubts.wants_no_passage(sentence)
        if fit is None or not left or not fit.intent.tool:
            return Ask("", try_documents=may_quote)
        if fit.intent.is_change and any(mark.kind in ("not", "never") for mark in left):
            return Ask(_("I changed nothing. If you want a change, tell me only what to do."))
        start, end = doubts.first_phrase(left, text)
        first, words = min(left, key=lambda mark: mark.start), text[start:end]
        choices = doubts.with_near_names(text, start, end, self._names)
        if first.kind == "unknown" and doubts.may_be_a_name(first):
            question = _(
                "I found no product, brand or category called “{words}”. What did you mean?",
                words=words,
            )
        else:
            question = _(
                "I could not tell what “{words}” means here. What did you mean?", words=words
            )
        shorter = doubts.without(text, start, end)
        rest = self._fitter.best(self._sentence(shorter))
        is_reversed = any(mark.kind in ("not", "never", "except") for mark in left)
        if rest and rest.intent.tool and not (rest.left or rest.ask or is_reversed):
            choices.append(shorter)
        if fit.intent.is_change:
            asks = sentence.has("question", "policy")
            return Ask(f"{_('Nothing was changed.')} {question}", choices, asks)
        is_on_figures = sentence.has("period", "stock") and len(left) <= 2
        is_on_figures = is_on_figures and sentence.words[0] not in ("quando", "como")
        return Ask(question, choices, try_documents=may_quote and not is_on_figures)


def _reread(sentence: Sentence, fit: Fit, names: StoreNames) -> Sentence:
    """A cue with no use may be a product's word: "médio" is no average in "corretivo médio"."""
    ends = [mark.end for mark in sentence.marks if mark.kind in PRODUCT_KINDS]
    own = {
        mark.start: replace(mark, kind="word")
        for mark in fit.left
        if mark.kind not in ("not", "except")
        and (mark.kind == "packaging" or any(0 < mark.start - end < 5 for end in ends))
        and isinstance(mark.value, str)
        and names.has(mark.value)
    }
    marks = dict.fromkeys(own.get(mark.start, mark) for mark in sentence.marks)
    return replace(sentence, marks=list(marks))


def _with_cue(sentence: Sentence, cue: str) -> Sentence:
    return replace(sentence, marks=[Mark(cue, cue, "", -2, -1, 0), *sentence.marks])
