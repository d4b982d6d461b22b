"""The first page's chart: a period's sales over those of the period before."""

from itertools import zip_longest
from typing import NamedTuple

from babel.dates import format_date
from babel.numbers import format_compact_decimal

from balcao.assistant.engine.blocks import Chart, Series
from balcao.assistant.merchant.briefing.schemas import BriefingPeriod, PeriodFigures
from balcao.commerce.reports.periods import DAY
from balcao.console.charts import Plot
from balcao.core.i18n import _, locale


class Trend(NamedTuple):
    plot: Plot
    #: The amounts beside its rules, in reais and short, from the top.
    ticks: list[str]


def sales_trend(period: BriefingPeriod, figures: PeriodFigures) -> Trend:
    if period == "today":
        labels = [_("{hour}:00", hour=hour) for hour in range(24)]
    else:
        pattern = "EEE" if period == "last_7_days" else _("MMM d")
        days = (figures.first_day + at * DAY for at in range(len(figures.series_cents)))
        labels = [format_date(day, pattern, locale()).replace(".", "") for day in days]

    def series(name: str, cents: list[int | None]) -> Series:
        return Series(name=name, values=[value for _label, value in zip_longest(labels, cents)])

    both = [series(_("This period"), figures.series_cents)]
    if figures.earlier:
        both.append(series(_("Period before"), figures.earlier.series_cents))
    plot = Plot(Chart(title=_("Sales"), unit="money", labels=labels, series=both))
    ticks = [
        format_compact_decimal(cents / 100, locale=locale(), fraction_digits=2)
        for cents in reversed(plot.ticks)
    ]
    return Trend(plot, ticks)
