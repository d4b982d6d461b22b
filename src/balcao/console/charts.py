"""The geometry of a chart, in percentages of its box, for `charts.html` to draw."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from balcao.assistant.engine.blocks import Chart

MOST_LABELS = 6
#: Longer labels do not fit under a column, so their bars lie on their side.
LONGEST_COLUMN_LABEL = 10


class Span(NamedTuple):
    start: float
    length: float


@dataclass
class Plot:
    chart: Chart

    def __post_init__(self) -> None:
        values = [0, *(value or 0 for series in self.chart.series for value in series.values)]
        step = _round_step(
            (max(values) - min(values)) / 4,
            whole=self.chart.unit == "money" or all(value % 1 == 0 for value in values),
        )
        first = math.floor(min(values) / step)
        last = max(first + 1, math.ceil(max(values) / step))
        self.ticks = [step * index for index in range(first, last + 1)]

    @property
    def sideways(self) -> bool:
        labels = self.chart.labels
        longest = max(map(len, labels), default=0)
        crowded = len(labels) > MOST_LABELS and not all(any(map(str.isdigit, x)) for x in labels)
        return self.chart.kind == "bar" and (longest > LONGEST_COLUMN_LABEL or crowded)

    @property
    def label_step(self) -> int:
        return max(1, math.ceil(len(self.chart.labels) / MOST_LABELS))

    def level(self, value: float) -> float:
        return round((value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]) * 100, 2)

    def bar(self, value: float) -> Span:
        """From zero to `value`, whichever is lower first."""
        low, high = sorted((self.level(0), self.level(value)))
        return Span(low, round(high - low, 2))

    def centre(self, index: int) -> float:
        return round((index + 0.5) / len(self.chart.labels) * 100, 2)

    def column(self, index: int, series: int) -> Span:
        group = min(70 / len(self.chart.labels), 16)
        width = group / len(self.chart.series)
        return Span(round(self.centre(index) - group / 2 + series * width, 2), round(width, 2))


def _round_step(least: float, *, whole: bool) -> float:
    """1, 2 or 5 times a power of ten."""
    if least <= 0 or (whole and least < 1):
        return 1
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
