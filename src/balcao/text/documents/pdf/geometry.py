"""Text with a position. Units are points; `y` is the baseline and grows down the page."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from balcao.text.documents.markup import Row

TICKS = "✓✔✗✘☐☑☒"
BULLETS = "•◦▪■●○‣·➢►\uf0b7\uf0a7\uf0d8\uf0fc" + TICKS
CURRENCIES = ("R$", "US$", "$")
_MARKER = re.compile(rf"[{BULLETS}]|\d{{1,2}}[.)]|[a-z]\)")

Box = tuple[float, float, float, float]
Stretch = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    x0: float
    x1: float
    y: float
    size: float
    bold: bool = False
    #: The words that were joined to make it, if there were several.
    parts: tuple["Span", ...] = ()

    @property
    def words(self) -> tuple["Span", ...]:
        return self.parts or (self,)

    def followed_by(self, other: "Span") -> "Span":
        longer = self if len(self.text) >= len(other.text) else other
        text, x1 = f"{self.text} {other.text}", max(self.x1, other.x1)
        bold = self.bold and other.bold
        return Span(text, self.x0, x1, longer.y, longer.size, bold, self.words + other.words)


@dataclass(frozen=True)
class Line:
    """The phrases on one baseline, from left to right."""

    phrases: list[Span]
    #: Where its column ends, which tells a wrapped line from a finished one.
    margin: float = 0

    @property
    def whole(self) -> Span:
        whole = self.phrases[0]
        for phrase in self.phrases[1:]:
            whole = whole.followed_by(phrase)
        return whole

    @property
    def words(self) -> list[Span]:
        return [word for phrase in self.phrases for word in phrase.words]

    @property
    def y(self) -> float:
        return self.phrases[0].y


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    y: float
    #: Of its type.
    size: float


def lines_of(spans: Iterable[Span]) -> list[Line]:
    """Join spans into phrases, which end at a gap much wider than a space."""
    baselines: list[list[Span]] = []
    for span in sorted(spans, key=lambda span: span.y):
        first = baselines[-1][0] if baselines else None
        if first and span.y - first.y <= 0.45 * min(span.size, first.size) + 0.5:
            baselines[-1].append(span)
        else:
            baselines.append([span])
    return [Line(_phrases(sorted(line, key=lambda span: span.x0))) for line in baselines]


def cover(stretches: list[Stretch], spans: Iterable[Span], slack: float = 2) -> list[Stretch]:
    """The stretches of the page's width that these and the spans take up."""
    merged: list[Stretch] = []
    for x0, x1 in sorted([*stretches, *((span.x0, span.x1) for span in spans)]):
        if merged and x0 <= merged[-1][1] + slack:
            merged[-1] = (merged[-1][0], max(merged[-1][1], x1))
        else:
            merged.append((x0, x1))
    return merged


def _is_prefix(span: Span, following: Span) -> bool:
    """A list's marker and a currency sign are set apart from what they belong to."""
    if span.text in TICKS:  # It may be a table's cell instead.
        return following.x0 - span.x1 < 2 * span.size and following.text not in TICKS
    return span.text in CURRENCIES or _MARKER.fullmatch(span.text) is not None


def _phrases(spans: list[Span]) -> list[Span]:
    phrases = spans[:1]
    for span in spans[1:]:
        last = phrases[-1]
        if span.x0 - last.x1 < 0.9 * min(span.size, last.size) or _is_prefix(last, span):
            phrases[-1] = last.followed_by(span)
        else:
            phrases.append(span)
    return phrases
