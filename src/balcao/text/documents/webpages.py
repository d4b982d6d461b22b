"""Plain text and HTML."""

import re

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from balcao.text.documents.decoding import decode
from balcao.text.documents.markup import Row, grid_markdown, set_off

_NOT_CONTENT = "head, script, style, template, noscript, nav, svg, iframe, select"
_WIDEST_SPAN = 100


def parse_html(data: bytes) -> BeautifulSoup:
    page = BeautifulSoup(decode(data), "lxml")
    for element in page.select(_NOT_CONTENT):
        element.extract()
    for struck in page.select("strike, span[style*=line-through]"):
        if not struck.find_parent(["s", "del"]):
            struck.name = "s"
    for raised in page.find_all("sup"):
        raised.string = set_off(raised.get_text(), raised.find_previous(string=True) or "")
    return page


def read_html(data: bytes) -> str:
    converter = _Converter(heading_style="ATX", escape_asterisks=False, escape_underscores=False)
    return re.sub(r"\n{3,}", "\n\n", converter.convert_soup(parse_html(data)))


def table_grid(table: Tag) -> list[Row]:
    """A cell that spans rows is repeated in each, so that every row stands alone."""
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
            for struck in cell.find_all(["s", "del"]):
                struck.insert_before("~~")
                struck.insert_after("~~")
            row[at] = " ".join(cell.get_text().split())
            if (down := _span(cell, "rowspan")) > 1:
                hanging[at] = (row[at], down - 1)
            at += _span(cell, "colspan")
        grid.append([row.get(at, "") for at in range(max(row, default=-1) + 1)])
    return grid


def _span(cell: Tag, name: str) -> int:
    digits = re.match(r"[1-9][0-9]{0,3}", str(cell.get(name, "")))
    return min(int(digits[0]), _WIDEST_SPAN) if digits else 1


class _Converter(MarkdownConverter):
    def process_tag(self, node: Tag, parent_tags: set[str] | None = None) -> str:
        if node.name == "table" and not node.find(["table", "h1", "h2", "h3"]):
            caption = node.caption.get_text(" ", strip=True) if node.caption else ""
            return f"\n\n{caption}\n\n{grid_markdown(table_grid(node))}\n\n"
        if node.name in ("table", "tr", "td", "th"):
            node.name = "div"  # This table only lays the page out.
        if node.name == "img":
            return str(node.get("alt", ""))
        if node.name == "a" and not str(node.get("href")).startswith(("http", "mailto:", "tel:")):
            node.name = "span"
        return str(super().process_tag(node, parent_tags))  # type: ignore[misc]
