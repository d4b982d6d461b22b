"""Tables and charts as plain cells, for readers that cannot draw a block."""

import re

from babel.numbers import format_decimal

from balcao.assistant.engine.blocks import Chart, Column, FoundBlock, Table, Unit
from balcao.core.i18n import format_money, locale

# An underscore inside a word, as in a file's name, is no markup.
_MARKUP = re.compile(r"[\\`*\[\]<>|~]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)")


def plain(text: str) -> str:
    """Someone's words, to be placed inside a line of Markdown as they are."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def as_table(block: FoundBlock) -> Table | None:
    """A table block, or the figures behind a chart."""
    if block.name == Table.name:
        return Table.model_validate(block.data)
    if block.name != Chart.name:
        return None
    chart = Chart.model_validate(block.data)
    columns = [Column(label=series.name, unit=chart.unit) for series in chart.series]
    rows = zip(chart.labels, *(series.values for series in chart.series), strict=False)
    return Table(
        title=chart.title, columns=[Column(label=""), *columns], rows=list(map(list, rows))
    )


def cell_text(value: str | float | None, unit: Unit) -> str:
    if value is None:
        return "—"
    if isinstance(value, str) or unit == "text":
        return str(value)
    if unit == "money":
        return format_money(round(value))
    return format_decimal(value, locale=locale()) + ("%" if unit == "percent" else "")


def cells(table: Table) -> list[list[str]]:
    return [
        [cell_text(value, column.unit) for value, column in zip(row, table.columns, strict=False)]
        for row in table.rows
    ]


def quoted(text: str) -> str:
    return "\n".join(f"> {line}".rstrip() for line in text.strip().splitlines())
