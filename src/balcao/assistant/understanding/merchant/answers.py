"""Reads the words of a short reply by the request that came before it."""

import re
from dataclasses import replace
from datetime import date

from dateutil.relativedelta import relativedelta

from balcao.assistant.understanding.date_ranges import as_period
from balcao.assistant.understanding.fitting import Fit, with_cue
from balcao.assistant.understanding.marking import Mark, Sentence
from balcao.assistant.understanding.merchant.questions.sales import TIMES
from balcao.assistant.understanding.merchant.references import as_code
from balcao.assistant.understanding.names import StoreNames
from balcao.assistant.understanding.period_forms import When
from balcao.assistant.understanding.periods import find_periods
from balcao.assistant.understanding.products import with_units
from balcao.text.analysis import words

_THIS_ONE = re.compile(r"e [nd]?es[st][ea](?: agora| ate agora)?(?: ,)?")
_THE_ONE_BEFORE = re.compile(
    r"(?:e|and) (?:o d[oa] |[nd]?[ao]s? |the )?(?:outr[ao] (?:, [ao] )?)?(?:\d+ )?"
    r"(?:mes |semana |dias? |month |week |day )?"
    r"(?:anterior(?:es)?(?: a ess[ea])?|(?<=[ao] )passad[ao]|(?:de )?antes(?: d[ei]ss[eao]s?)?"
    r"|before|vespera)(?: ,)?"
)
_THE_MONTH_AFTER = re.compile(r"e (?:[nd]?o )?mes seguinte(?: ,)?")
_THE_NTH = re.compile(r"e [nd]?a (primeira|segunda|ultima)(?: ,)?")


def as_an_answer(sentence: Sentence, earlier: Fit) -> Sentence:
    """Such as a code that was asked for, or "não, 15"."""
    marks = _period_meant(sentence, earlier) or list(sentence.marks)
    marks = [_as_the_ranking_goes(mark, earlier) for mark in marks]
    is_a_ranking = earlier.has("most") and earlier.arguments.get("group_by") not in (None, *TIMES)
    if is_a_ranking and sentence.words[:3] == ["e", "a", "segunda"]:  # The second, and no Monday.
        marks = [replace(marks[0], kind="runner_up", value="segunda")]
    lacks_a_code = earlier.intent.name == "new_coupon" and "code" not in earlier.arguments
    if lacks_a_code and earlier.ask and not sentence.has("which", "how_many"):
        is_alone = len(marks) == 1 and len(sentence.words) == 1 and marks[0].kind != "amount"
        is_alone = is_alone and marks[0].kind not in ("not", "never_mind", "thanks", "agree")
        marks = [as_code(m) if is_alone or m.kind == "unknown" else m for m in marks]
    if (
        len(marks) > 1
        and marks[0].kind == "not"
        and (marks[0].after == "," or marks[1].kind == "wait")
    ):
        marks[0] = replace(marks[0], kind="wait")
    if earlier.intent.name == "new_coupon" and any(_is_a_minimum(mark) for mark in marks):
        sentence = with_cue(replace(sentence, marks=marks), "minimum_order")
        marks = list(sentence.marks)
    had_length = any(mark.kind == "period" and mark.value.length for mark in earlier.marks)
    before = [mark.value for mark in earlier.marks if mark.kind == "amount"]
    for at, mark in enumerate(marks):
        if mark.kind != "amount":
            continue
        if mark.value.unit:
            # After "sobe pra 199,90", "194,90" is the price too, and no rise.
            is_a_price = mark.value.unit == "money" and [it.relation for it in before] == ["to"]
            if is_a_price and not (mark.value.relation or sentence.has("raise", "lower", "remove")):
                marks[at] = replace(mark, value=replace(mark.value, relation="to"))
            continue
        if (
            had_length and len(marks) < 3 and not earlier.intent.is_change
        ):  # After "os últimos 7 dias", "e 30?".
            for _places, when in find_periods([mark.value.digits, "dias"], earlier.today):
                marks[at] = replace(mark, kind="period", value=when)
        elif len(before) == 1 and not (earlier.ask or sentence.has("minimum_order")):
            relation = mark.value.relation or ("to" if before[0].relation == "to" else "")
            marks[at] = replace(
                mark, value=replace(mark.value, unit=before[0].unit, relation=relation)
            )
    return replace(sentence, marks=marks)


def with_its_size(sentence: Sentence, names: StoreNames) -> Sentence:
    """After one size of a product, the number in "e 34?" or "e a de 20?" is another."""
    said = [mark for mark in sentence.marks if mark.kind != "question"]
    if sentence.first_word != "e" or len(said) != 1 or said[0].kind != "amount":
        return sentence
    amount = said[0].value
    sizes = [size for size in (amount.digits, *with_units(amount.digits)) if names.has(size)]
    if amount.unit or amount.relation not in ("", "of") or len(set(sizes)) != 1:
        return sentence
    return replace(sentence, marks=[replace(said[0], kind="word", value=sizes[0])])


def _is_a_minimum(mark: Mark) -> bool:
    """After a coupon, "só acima de 200" gives its smallest order."""
    return mark.kind == "amount" and mark.value.is_floor and mark.value.may_be_money


def _as_the_ranking_goes(mark: Mark, earlier: Fit) -> Mark:
    """After the worst margin, "a melhor" is the best margin, and after a list of orders "o mais
    alto" is the largest."""
    if mark.kind == "most" and earlier.intent.tool == "find_orders" and "alt" in mark.value:
        return replace(mark, kind="largest")
    if earlier.intent.name != "products" or not earlier.has("low_margin", "high_margin"):
        return mark
    is_last = mark.before in ("a", "o") and mark.after in ("", ",")
    kind = {"most": "high_margin", "least": "low_margin"}.get(mark.kind, mark.kind)
    return replace(mark, kind=kind) if is_last else mark


def _period_meant(sentence: Sentence, earlier: Fit) -> list[Mark]:
    """After "mês passado", "e nesse?", and after "primeira quinzena de maio", "e a segunda?"."""
    line, meant = " ".join(sentence.words), []
    for mark in [each for each in earlier.marks if each.kind == "period"][:1]:
        said = words(mark.text)
        if _THIS_ONE.fullmatch(line):
            meant = ["this", str(mark.value.named).removeprefix("last_")]
        elif (nth := _THE_NTH.fullmatch(line)) and said[1:2] in (["quinzena"], ["semana"]):
            meant = [nth[1], *said[1:]]
        elif _THE_ONE_BEFORE.fullmatch(line) and mark.value.past:
            return [Mark("period", _before(mark.value, earlier.today), line, 0, len(line), 0)]
        elif _THE_MONTH_AFTER.fullmatch(line) and mark.value.past:
            after = mark.value.past[0] + relativedelta(months=1)
            meant = ["mes", str(after.month), "de", str(after.year)]
    found = find_periods(meant, earlier.today)
    return [Mark("period", when, sentence.text, 0, len(sentence.text), 0) for _at, when in found]


def _before(when: When, today: date) -> When:
    """After a week that has not ended, the whole week before."""
    if str(when.named).startswith("this_"):
        [(_at, last)] = find_periods(["last", str(when.named).removeprefix("this_")], today)
        return last
    period = as_period(when, today).before("previous")
    return When((period.first, period.last))
