"""Amounts of money, percentages and counts, with the words that say how each is meant."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from balcao.assistant.understanding.tokens import matches, whole_words
from balcao.text.numbers import readings

Unit = Literal["money", "percent", "units", "times", ""]

_RELATIONS = {
    "over": "acima de|mais de|mais do que|mais que|maior(?:es)? (?:do )?que|superior a"
    r"|passar(?:am)? de|pass[ae]m? de(?! \S+(?: %)? para)|mais car[oa]s? (?:do )?que"
    "|(?:ultrapass|exced|super)(?:a|am|ar|e|em|er)|over|above|more than",
    "at_least": "a partir de|pelo menos|no minimo(?: de)?|at least",
    "under": "abaixo de|menos de|menos (?:do )?que|menor(?:es)? (?:do )?que|inferior a|under|below"
    "|mais barat[oa]s? (?:do )?que|less than|fewer than|cheaper than",
    "at_most": "(?:de |por )?ate|up to",
    "capped": "(?:de |por )?no maximo(?: de)?|nao (?:posso|quero) passar de|at most",
    "between": "entre|between",
    "to": "para|por|a|to|at|for",
    "of": "de|from|of",
    "plus": r"mais|\+|another",
    "minus": r"-|^menos(?= \S+ (?:%|reais))",
}
_UNITS: dict[Unit, str] = {
    "money": "reais|real|contos?|pilas?|pratas|paus?|brl|bucks",
    "percent": "%|por cento|porcento|percent|pct",
    "units": "unidades?|pecas?|pares|itens|units?|pieces?|pairs?",
    "times": "x|vezes|times",
}
_AMOUNT = whole_words(
    "(?:(?:" + "|".join(f"(?P<{name}>{words})" for name, words in _RELATIONS.items()) + ") )?"
    r"(?:uns |umas )?(?P<sign>r?\$ )?(?P<digits>\d+(?:[.,]\d+)*)(?P<thousands> mil| k)?"
    "(?: (?:" + "|".join(f"(?P<{name}>{words})" for name, words in _UNITS.items()) + "))?"
    "(?: (?P<or_more>(?<!% )para cima|ou mais|or more)"
    "| (?P<or_less>(?<!% )para baixo|ou menos|or less)"
    "| (?P<added>a mais|para cima|em cima(?! d))| (?P<taken>a menos|para baixo))?"
)


@dataclass(frozen=True)
class Amount:
    value: Decimal
    unit: Unit
    #: One of `_RELATIONS`, or nothing.
    relation: str
    digits: str

    @property
    def cents(self) -> int:
        return round(self.value * 100)

    @property
    def may_be_money(self) -> bool:
        return self.unit in ("money", "")

    @property
    def is_count(self) -> bool:
        return self.unit in ("units", "") and self.value % 1 == 0

    @property
    def is_floor(self) -> bool:
        return self.relation in ("over", "at_least")

    @property
    def is_ceiling(self) -> bool:
        return self.relation in ("under", "at_most", "capped")

    def bound(self, scale: int) -> int:
        """The last whole value that is within it: "under 5" is 4."""
        return round(self.value * scale) + {"over": 1, "under": -1}.get(self.relation, 0)


def find_amounts(words: Sequence[str]) -> Iterator[tuple[range, Amount]]:
    for places, found in matches(_AMOUNT, words):
        digits = found["digits"]
        # "1.299" and "1,299" are both over a thousand: no price has three decimals.
        values = readings(digits, max_decimals=2).values()
        if not values:
            continue
        unit: Unit = next((name for name in _UNITS if found[name]), "")
        if not unit and (found["sign"] or digits[-3:-2] in (",", ".")):
            unit = "money"
        relation = next((name for name in _RELATIONS if found[name]), "")
        relation = "at_least" if found["or_more"] else "at_most" if found["or_less"] else relation
        relation = "plus" if found["added"] else "minus" if found["taken"] else relation
        value = max(values) * (1000 if found["thousands"] else 1)
        yield places, Amount(value, unit, relation, digits)
