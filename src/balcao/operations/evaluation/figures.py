"""Finding a figure or some words in a reply, however a Brazilian or English text writes them."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from balcao.text.folding import fold

_DIGITS = r"\d(?:[\d.,]*\d)?"
_FIGURE = re.compile(
    rf"(?P<money>(?:r\$|\bbrl) ?)?(?<![\w.,])(?P<digits>(?>{_DIGITS}))(?P<thousands> mil\b)?"
    r"(?:(?P<reais> (?:reais|real|brl)\b)|(?P<percent> ?%| por cento\b| percent\b)"
    r"|(?:x|un|h)?(?!\w))"
)
# Dates, times, citations, the numbers of a list and codes such as CAD-01 are not figures.
_OTHER_DIGITS = re.compile(
    r"\d+/\d+(?:/\d+)?|\d{4}-\d\d-\d\d|\d+[:h]\d\d|\[\d+(?:, ?\d+)*\]|^\d+[.)] |\b[a-z]\w*(?:-\w+)+"
    r"|\b\d\d? de (?:jan|fever|marco|abr|maio|jun|jul|ago|setem|outu|novem|dezem)"
)
_NOTATIONS = {
    ",": re.compile(r"(?:[1-9]\d{0,2}(?:\.\d{3})+|\d+)(?:,\d+)?"),
    ".": re.compile(r"(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?"),
}
_SPELT = (
    "zero nenhum nenhuma none",
    "um uma one",
    "dois duas two",
    "tres three",
    "quatro four",
    "cinco five",
    "seis six",
    "sete seven",
    "oito eight",
    "nove nine",
    "dez ten",
    "onze eleven",
    "doze twelve",
)
_NUMBER_WORDS = {word: number for number, words in enumerate(_SPELT) for word in words.split()}


class Figure(NamedTuple):
    value: Decimal
    #: `R$`, `%` or nothing.
    unit: str


def _plain(text: str) -> str:
    return fold(re.sub(r"[*_`\\]", "", text))


def _readings(found: re.Match[str]) -> set[Figure]:
    """Two for `1.299`, none for `1.2.3`."""
    unit = "R$" if found["money"] or found["reais"] else "%" if found["percent"] else ""
    digits, scale = found["digits"], 1000 if found["thousands"] else 1
    return {
        Figure(Decimal(re.sub(rf"[^\d{mark}]", "", digits).replace(",", ".")) * scale, unit)
        for mark, notation in _NOTATIONS.items()
        if notation.fullmatch(digits)
    }


def figures_in(text: str) -> set[Figure]:
    found: set[Figure] = set()
    for line in text.splitlines():
        line = _OTHER_DIGITS.sub(" ", _plain(line))
        found.update(*map(_readings, _FIGURE.finditer(line)))
        spelt = _NUMBER_WORDS.keys() & re.findall(r"\w+", line)
        found.update(Figure(Decimal(_NUMBER_WORDS[word]), "") for word in spelt)
    return found


@dataclass(frozen=True)
class Mention:
    """A figure, or else some words, that a scenario looks for."""

    written: str
    figure: Figure | None

    @classmethod
    def of(cls, written: str) -> "Mention":
        if not _plain(written):
            raise ValueError("give a figure or some words")
        found = _FIGURE.fullmatch(_plain(written))
        readings = sorted(_readings(found)) if found else []
        if len(readings) > 1:
            small, large = (f"{each.value:f}" for each in readings)
            raise ValueError(f"{written} may be {large} or {small}: write {large}, or {small}0")
        return cls(written, readings[0] if readings else None)

    def is_in(self, text: str) -> bool:
        if self.figure is None:
            words = _plain(self.written)
            start = r"(?<!\w)" if words[0].isalnum() else ""
            end = r"(?!\d)" if words[-1].isdigit() else ""
            return re.search(start + re.escape(words) + end, _plain(text)) is not None
        found = figures_in(text)
        # A reply may drop the R$, but "7%" and "R$ 7,00" are not 7 orders.
        bare = self.figure.unit == "R$" and self.figure._replace(unit="") in found
        return bare or self.figure in found
