"""A tool's rows as a table in the chat, which links to all of them as a workbook."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Generic, TypeVar
from urllib.parse import urlencode

from balcao.assistant.engine.blocks import Column, Table, Unit
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.store.arguments import Listing
from balcao.commerce.reports.rows import Rows
from balcao.core.i18n import _, format_number
from balcao.core.routing import VENDDOR_PREFIX

T = TypeVar("T")

DOWNLOAD_PATH = f"{VENDDOR_PREFIX}/intelligence/download"


@dataclass(frozen=True)
class ListColumn:
    label: str
    #: The name of the row's attribute, or a function of the row.
    source: str | Callable[[Any], Any]
    unit: Unit = "text"
    #: The chat has room for few columns, and the workbook has them all.
    in_chat: bool = True

    def of(self, row: Any) -> Any:
        value = attrgetter(self.source)(row) if isinstance(self.source, str) else self.source(row)
        # A figure that a model reads as "unknown" or "untracked" is an empty cell.
        return None if self.unit != "text" and isinstance(value, str) else value


@dataclass(frozen=True)
class Listed(Generic[T]):
    title: str
    rows: Rows[T]
    columns: Sequence[ListColumn]
    #: What the data does not cover.
    notice: str = ""

    def table(self, page: Sequence[T], count: int, offset: int, download: str) -> Table:
        columns = [column for column in self.columns if column.in_chat]
        return Table(
            title=_title(self.title, len(page), count, offset),
            columns=[Column(label=column.label, unit=column.unit) for column in columns],
            rows=[[column.of(row) for column in columns] for row in page],
            download=download,
        )


def _title(name: str, listed: int, count: int, offset: int) -> str:
    if listed == count:
        return name
    shown = f"{offset + 1}-{offset + listed}" if offset else listed
    return _("{name}: {listed} of {count}", name=name, listed=shown, count=format_number(count))


def download_path(context: MerchantContext, report: str, args: Listing) -> str:
    """It holds the time of the question, so that "last month" stays the same month."""
    arguments = args.model_dump_json(exclude_defaults=True, exclude=set(Listing.model_fields))
    at = context.started_at.isoformat(timespec="seconds")
    return f"{DOWNLOAD_PATH}?{urlencode({'report': report, 'arguments': arguments, 'at': at})}"
