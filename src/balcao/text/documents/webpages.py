"""Web pages."""

import re

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from balcao.text.documents.decoding import decode
from balcao.text.documents.grids import grid_markdown
from balcao.text.documents.markup import Merged, Row, linked, set_changes_apart, set_off
from balcao.text.documents.web_marks import mark_changes, spell_symbols

_NOT_CONTENT = "head, script, style, template, noscript, nav, svg, iframe, select"
_WIDEST_SPAN = 100


def parse_html(data: bytes) -> BeautifulSoup:
    return _content(BeautifulSoup(decode(data), "lxml"))


def read_html(data: bytes) -> str:
    page = BeautifulSoup(decode(data), "lxml")
    spell_symbols(page)
    for image in page.find_all("img"):
        image.replace_with(str(image.get("alt", "")))
    converter = _Converter(heading_style="ATX", escape_asterisks=False, escape_underscores=False)
    text = converter.convert_soup(_content(page, insertions=True))
    return set_changes_apart(re.sub(r"\n{3,}", "\n\n", text))


def _content(page: BeautifulSoup, *, insertions: bool = False) -> BeautifulSoup:
    for raised in page.find_all("sup"):
        raised.string = set_off(raised.get_text(), raised.find_previous(string=True) or "")
    mark_changes(page, insertions=insertions)
    for element in page.select(_NOT_CONTENT):
        element.extract()
    return page


def table_grid(table: Tag, *, across: bool = False) -> list[Row]:
    """A merged cell is repeated in each row that it spans and, with `across`, in each column."""
    grid = []
    hanging: dict[int, tuple[str, int]] = {}
    for line in table.find_all("tr"):
        row = {at: text for at, (text, _left) in hanging.items()}
        hanging = {at: (text, left - 1) for at, (text, left) in hanging.items() if left > 1}
        at = 0
        for cell in line.find_all(["td", "th"], recursive=False):
            while at in row:
                at += 1
            for gap in cell.find_all(["br", "p", "div", "li"]):
                gap.insert_before(" ")
            text, down = " ".join(cell.get_text().split()), _span(cell, "rowspan")
            for step in range(_span(cell, "colspan")):
                row[at] = text if step == 0 else Merged(text) if across else ""
                if down > 1:
                    hanging[at] = (row[at], down - 1)
                at += 1
        grid.append([row.get(at, "") for at in range(max(row, default=-1) + 1)])
    return grid


def _span(cell: Tag, name: str) -> int:
    digits = re.match(r"[1-9][0-9]{0,3}", str(cell.get(name, "")))
    return min(int(digits[0]), _WIDEST_SPAN) if digits else 1


def _leads_out(link: Tag) -> bool:
    return str(link.get("href")).startswith(("http", "mailto:", "tel:"))


class _Converter(MarkdownConverter):
    def process_tag(self, node: Tag, parent_tags: set[str] | None = None) -> str:
        if node.name == "table" and not node.find(["table", "h1", "h2", "h3"]):
            caption = node.caption.get_text(" ", strip=True) if node.caption else ""
            for link in filter(_leads_out, node.find_all("a")):
                link.string = linked(link.get_text(), str(link["href"]))
            return f"\n\n{caption}\n\n{grid_markdown(table_grid(node, across=True))}\n\n"
        if node.name in ("table", "tr", "td", "th"):
            node.name = "div"  # This table only lays the page out.
        if node.name == "a" and not _leads_out(node):
            node.name = "span"
        return str(super().process_tag(node, parent_tags))  # type: ignore[misc]
