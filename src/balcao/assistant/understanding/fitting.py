"""Fits a message to an intent. It fits only when every mark that matters has been given a use."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import accumulate
from typing import Any

from balcao.assistant.understanding.amounts import Amount
from balcao.assistant.understanding.marking import PRODUCT_KINDS, Mark, Sentence
from balcao.assistant.understanding.plans import Ask
from balcao.assistant.understanding.tokens import PAUSE
from balcao.assistant.understanding.vocabulary import Intent, Vocabulary

#: A clause that opens with one of these narrows the request, so it is never a mere remark.
NARROWING = frozenset(
    """so somente apenas mas menos exceto tirando sem fora com de da do das dos em na no nas nos
    para por pelo pela sobre entre e ou se quando desde ate only but except without with from in on
    for about and or if when""".split()  # noqa: SIM905
)
_NEVER_A_REMARK = frozenset(
    """except only how_many which no_tool personal spared called minimum_order in_documents
    order_number""".split()  # noqa: SIM905
)
_STATES_OF_STOCK = ("idle", "stuck", "sold_out", "running_out", "low_stock")
_OPENING_ORDERS = ("hide_verb", "switch_off", "zero", "delete")
#: A negation beside one of these turns it round, in whatever clause.
_TERMS = ("public", "unlisted", "stacks", "paid", "active")
_CHOICES = ("channel_name", "site", "state", "pix", "boleto", "credit_card", "compare")
_PLANS = ("vou", "vamos")
#: The date in "passou o Natal, baixa o preço" is not the date of the change.
_OVER = frozenset(["passou", "acabou", "terminou", "passaram", "acabaram"])
_THE_STORE = re.compile("loja|site|catalog|store|shop|geral")
_WORDS_OF_A_REMARK = 3


@dataclass
class Fit:
    """One try of one intent. Its reader takes the marks that it uses."""

    intent: Intent
    marks: Sequence[Mark]
    today: date
    left: list[Mark] = field(init=False)
    arguments: dict[str, Any] = field(default_factory=dict)
    #: What the reader found that is no argument of the tool, such as the products that were named.
    found: dict[str, Any] = field(default_factory=dict)
    #: Marks that speak against the intent, even where it would ignore their cues.
    objections: list[Mark] = field(default_factory=list)
    #: What must be asked before anything is done.
    ask: Ask | None = None

    def __post_init__(self) -> None:
        self.left = list(self.marks)

    def has(self, *kinds: str) -> bool:
        return any(mark.kind in kinds for mark in self.marks)

    def take(self, *kinds: str) -> list[Mark]:
        return self.use([mark for mark in self.left if mark.kind in kinds])

    def use(self, marks: Sequence[Mark]) -> list[Mark]:
        """A phrase with several cues is used once any of them is."""
        places = {mark.start for mark in marks}
        self.left = [mark for mark in self.left if mark.start not in places]
        return list(marks)

    def amount(self, wanted: Callable[[Amount], object]) -> Amount | None:
        """Takes the first amount that is wanted."""
        for mark in self.left:
            if mark.kind == "amount" and wanted(mark.value):
                found: Amount = self.use([mark])[0].value
                return found
        return None


Reader = Callable[[Fit], None]


def kinds_of(marks: Sequence[Mark]) -> set[str]:
    kinds = {mark.kind for mark in marks}
    for amount in (mark.value for mark in marks if mark.kind == "amount"):
        kinds |= {f"amount.{amount.unit or 'bare'}", f"amount.{amount.relation or 'plain'}"}
    return kinds | {"products"} if kinds.intersection(PRODUCT_KINDS) else kinds


def _met(condition: str, kinds: Collection[str]) -> set[str]:
    """The cues by which `a + b|c` holds, or none."""
    parts = [set(part.strip().split("|")).intersection(kinds) for part in condition.split("+")]
    return set().union(*parts) if all(parts) else set()


def _triggers(intent: Intent, marks: Sequence[Mark]) -> set[str]:
    kinds = kinds_of(marks)
    if any(_met(condition, kinds) for condition in intent.unless):
        return set()
    return set().union(*(_met(condition, kinds) for condition in intent.when))


def _apply_sets(fit: Fit) -> None:
    """An entry that contradicts an earlier one is skipped, which leaves its cue unplaced."""
    kinds = kinds_of(fit.marks)
    for condition, arguments in fit.intent.sets.items():
        cues = _met(condition, kinds)
        scalars = {name: value for name, value in arguments.items() if not isinstance(value, list)}
        if cues and all(fit.arguments.get(name, it) == it for name, it in scalars.items()):
            for name in arguments.keys() - scalars.keys():
                fit.arguments[name] = [
                    *dict.fromkeys(fit.arguments.get(name, []) + arguments[name])
                ]
            fit.arguments |= scalars
            # Names, periods and numbers are left for the reader.
            plain = (m for m in fit.marks if isinstance(m.value, str) and m.number is None)
            fit.use([mark for mark in plain if mark.kind in cues])


def _try(intent: Intent, marks: Sequence[Mark], context: "Fitter") -> Fit:
    fit = Fit(intent, marks, context.today)
    _apply_sets(fit)
    if reader := context.readers.get(intent.name):
        reader(fit)
    fit.arguments = intent.defaults | fit.arguments
    fit.objections += [mark for mark in fit.left if mark.kind in intent.minds]
    harmless = {*intent.ignores, *context.vocabulary.neutral}
    fit.use([mark for mark in marks if mark.kind in harmless])
    fit.left += fit.objections
    return fit


@dataclass(frozen=True)
class Fitter:
    vocabulary: Vocabulary
    readers: Mapping[str, Reader]
    today: date

    def best(self, sentence: Sentence) -> Fit | None:
        """The first intent that fits, or else the one that leaves the fewest marks."""
        nearest = None
        for fit in self._tries(sentence):
            if not fit.left:
                return fit
            if nearest is None or _distance(fit) < _distance(nearest):
                nearest = fit
        return nearest

    def _tries(self, sentence: Sentence) -> Iterator[Fit]:
        orders_a_change = False
        for intent in self.vocabulary.intents:
            if not (triggers := _triggers(intent, sentence.marks)):
                continue
            # Once a change was ordered, its amount is never a remark beside some other request.
            orders_a_change |= intent.is_change and not sentence.has("how_many", "which")
            asking = triggers - {"products", "period", "question"}
            remarks = self._remarks(sentence, asking, amounts_count=orders_a_change)
            asked = [mark for mark in sentence.marks if mark.clause not in remarks]
            # A remark's products and dates count only when the request names none.
            is_own = _names_its_products(asked, is_change=intent.is_change)
            unread = ["unknown", *(PRODUCT_KINDS if is_own else ())]
            if unread == ["unknown"] and intent.tool == "find_products":
                told = {m.clause for m in sentence.marks if m.kind in PRODUCT_KINDS}
                is_implied = triggers <= {"products", "which", "list", "have"}
                remarks -= told if is_implied else set()
            # "A caneca está parada, dá 15%" is about the mug, whatever it sold.
            is_named = len(unread) > 1 or sentence.has("word")
            is_named = is_named or _is_told_of(sentence, remarks)
            unread += _STATES_OF_STOCK if intent.is_change and is_named else ()
            is_over = any(not _OVER.isdisjoint(sentence.clauses[each]) for each in remarks)
            if "period" in kinds_of(asked) or (intent.is_change and is_over):
                unread.append("period")
            aside = [m for m in sentence.marks if m.clause in remarks and m.kind in unread]
            fit = _try(intent, [mark for mark in sentence.marks if mark not in aside], self)
            # What a remark says may go unused, but not a name or a date that follows the request.
            first = min((mark.clause for mark in asked), default=0)
            used = {m.clause for m in fit.marks if m.kind in _TERMS and m not in fit.left}
            fit.marks = [m for m in fit.marks if m.clause not in remarks or m not in fit.left]
            fit.left = [
                mark
                for mark in ([] if intent.any_words else [*fit.left, *aside])
                if mark.clause not in remarks
                or (mark.clause > first and mark.kind in (*PRODUCT_KINDS, "period", "not"))
                or (mark.clause in used and mark.kind in ("not", "never"))
            ]
            yield fit

    def _remarks(
        self, sentence: Sentence, triggers: Collection[str], *, amounts_count: bool
    ) -> set[int]:
        """The clauses that stand beside the request, as "o fornecedor reajustou" does."""
        asking = {mark.clause for mark in sentence.marks if mark.kind in triggers}
        if not asking:
            return set()
        for mark in sentence.marks:
            is_bound = mark.kind == "amount" and (mark.value.is_floor or mark.value.is_ceiling)
            is_value = mark.kind == "amount" and (amounts_count or not mark.value.unit)
            is_order = mark.kind == "set" or (mark.kind == "tell" and mark.value.startswith("me "))
            is_order = is_order and mark.clause > min(asking)
            is_order = is_order or (mark.kind in _OPENING_ORDERS and not mark.before)
            is_asked = mark.kind in _NEVER_A_REMARK and not _is_planned(mark, sentence)
            if is_asked or is_bound or is_value or is_order:
                asking.add(mark.clause)
        # With no accent, "é exigência deles" would seem to go on from the request.
        pauses = accumulate(token.text == PAUSE for token in sentence.tokens)
        typed = (sentence.text[token.start : token.end].lower() for token in sentence.tokens)
        words_before = (PAUSE, *sentence.words)
        telling = {
            clause
            for clause, word, before in zip(pauses, typed, words_before, strict=False)
            if before == PAUSE and word in ("é", "eh")
        }
        return {
            number
            for number, words in enumerate(sentence.clauses)
            if number not in asking
            and (number in telling or not NARROWING.intersection(words[:1]))
            and not self._is_list(words, [m for m in sentence.marks if m.clause == number])
        }

    def _is_list(self, words: Sequence[str], marks: Sequence[Mark]) -> bool:
        """Whether a clause may be only names or dates, as the end of "Nike, Puma e Fila" is."""
        kinds = [mark.kind for mark in marks if mark.kind != "question"]
        only_names = set(kinds) <= {*PRODUCT_KINDS, *_CHOICES, "period", "unknown"}
        is_plain = self.vocabulary.filler.isdisjoint(words)
        tells = any(m.kind == "unknown" and m.value.endswith(("ou", "iu", "aram")) for m in marks)
        tells = tells or "esta" in words
        return only_names and is_plain and not tells and kinds.count("unknown") < _WORDS_OF_A_REMARK


def _is_told_of(sentence: Sentence, remarks: Collection[int]) -> bool:
    """Whether a remark says how some products are, as "as botas estão paradas" does."""
    states = (m for m in sentence.marks if m.kind in _STATES_OF_STOCK and m.clause in remarks)
    return sentence.has(*PRODUCT_KINDS) and any(mark.before == "estao" for mark in states)


def _names_its_products(asked: Sequence[Mark], *, is_change: bool) -> bool:
    """The "tudo" of "a Nike reajustou, sobe tudo 5%" may be all of Nike, so it is no more."""
    everything = [mark for mark in asked if mark.kind == "all"]
    if is_change:
        everything = [
            mark for mark in everything if _THE_STORE.search(f"{mark.value} {mark.after}")
        ]
    return bool(everything or "products" in kinds_of(asked)) and not _points_back(asked)


def _points_back(asked: Sequence[Mark]) -> bool:
    """In "a prata acabou, esconde ela mas deixa a dourada", the remark names what is meant."""
    named = [mark.start for mark in asked if mark.kind in PRODUCT_KINDS]
    return any(m.kind == "those" and m.start < min(named, default=0) for m in asked)


def _is_planned(mark: Mark, sentence: Sentence) -> bool:
    """Whether it is what the writer means to do, as in "tira do ar, vou refazer as fotos"."""
    is_own_task = mark.kind == "no_tool" and sentence.clauses[mark.clause][0] in _PLANS
    return is_own_task or mark.before in _PLANS


def _distance(fit: Fit) -> int:
    return len({mark.start for mark in fit.left})


def continued(earlier: Sequence[Mark], sentence: Sentence, families: Sequence[str]) -> Sentence:
    """The sentence with the earlier request's marks, except those of a family that it replaces."""
    said = {mark.kind for mark in sentence.marks}
    replaced = {
        kind for family in families if said & set(family.split()) for kind in family.split()
    }
    gone = {mark.start for mark in earlier if mark.kind in replaced}
    first = min((mark.start for mark in sentence.marks), default=0)
    shift = max((mark.end for mark in earlier), default=0) - min(first, 0) + 10
    kept = [
        replace(mark, start=mark.start - shift, end=mark.end - shift, clause=0)
        for mark in earlier
        if mark.start not in gone
    ]
    marks = [*kept, *(replace(mark, clause=0) for mark in sentence.marks)]
    return replace(sentence, marks=marks, clauses=[sentence.words])


def with_cue(sentence: Sentence, cue: str) -> Sentence:
    """The sentence with a cue that was meant and not said."""
    start = min((mark.start for mark in sentence.marks), default=0) - 2
    return replace(sentence, marks=[Mark(cue, cue, "", start, start + 1, 0), *sentence.marks])
