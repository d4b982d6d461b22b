"""Reading numbers as Brazilians write them, and as English does: alone, or within a sentence."""

import re
from decimal import Decimal
from typing import NamedTuple

from balcao.text.folding import fold

#: For each decimal mark, a number whose thousands the other mark may separate.
_NOTATIONS = {
    mark: re.compile(
        rf"-?(?:[1-9][0-9]{{0,2}}(?:\{group}[0-9]{{3}}){{1,4}}|[0-9]{{1,15}}|(?=\{mark}))"
        rf"(?:\{mark}(?P<decimals>[0-9]+))?"
    )
    for mark, group in (",.", ".,")
}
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


def readings(number: str, *, max_decimals: int = 20) -> dict[str, Decimal]:
    """What a number with no unit or spaces is worth, under each decimal mark that fits it.

    `1.299,90` has one reading and `1.2.3` has none. `1299` has the same under both marks.
    """
    return {
        mark: Decimal(re.sub(rf"[^0-9{mark}-]", "", number).replace(",", "."))
        for mark, notation in _NOTATIONS.items()
        if (found := notation.fullmatch(number)) and len(found["decimals"] or "") <= max_decimals
    }


def is_ambiguous(found: dict[str, Decimal]) -> bool:
    """Whether these readings differ, as those of `1.299` do."""
    return len(set(found.values())) > 1


def plain_text(text: str) -> str:
    """`text` folded, and without Markdown's emphasis."""
    return fold(re.sub(r"[*_`\\]", "", text))


def read_figure(text: str) -> set[Figure]:
    """The readings of a text that is one figure and nothing else, such as `R$ 2 mil` or `15%`."""
    found = _FIGURE.fullmatch(plain_text(text))
    return _figures(found) if found else set()


def figures_in(text: str) -> set[Figure]:
    """Every reading of each amount, percentage and count that `text` writes with digits."""
    return {
        figure
        for line in _lines_without_other_digits(text)
        for found in _FIGURE.finditer(line)
        for figure in _figures(found)
    }


def spelt_figures_in(text: str) -> set[Figure]:
    """The counts up to twelve that `text` writes as words. The article `um` is taken for one."""
    words = re.findall(r"\w+", " ".join(_lines_without_other_digits(text)))
    return {Figure(Decimal(_NUMBER_WORDS[word]), "") for word in _NUMBER_WORDS.keys() & words}


def _lines_without_other_digits(text: str) -> list[str]:
    return [_OTHER_DIGITS.sub(" ", plain_text(line)) for line in text.splitlines()]


def _figures(found: re.Match[str]) -> set[Figure]:
    unit = "R$" if found["money"] or found["reais"] else "%" if found["percent"] else ""
    scale = 1000 if found["thousands"] else 1
    return {Figure(value * scale, unit) for value in readings(found["digits"]).values()}
