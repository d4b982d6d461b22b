"""What a workbook says with fonts and links, which anydoc does not read.

Only anydoc knows how a number is shown, so a copy of the workbook holds each cell's marks as text,
with a placeholder for the number. Both are read, and `with_value` puts them together.
"""

import io
import posixpath
import re
import zipfile
from dataclasses import dataclass
from typing import Any

from lxml import etree

from balcao.text.documents.markup import linked, set_changes_apart, struck
from balcao.text.documents.symbols import as_drawn, symbol_table

_MARKED, _VALUE = "\ue000", "\ue001"
_SHEET = re.compile(r"xl/worksheets/[^/]+\.xml")
_MARKS = re.compile(rb"""[<:]strike\b(?! val=["'](?:0|false))|dings|[<:]hyperlink |HYPERLINK\(""")
_LINK_FORMULA = re.compile(r'HYPERLINK\("((?:https?|mailto):[^"]+)" *[,)]')


@dataclass(frozen=True)
class _Font:
    name: str = ""
    strikes: bool = False

    @classmethod
    def of(cls, element: Any) -> "_Font":
        values = {etree.QName(child).localname: child.get("val") for child in element.iter("{*}*")}
        name = values.get("name") or values.get("rFont") or ""
        strikes = values.get("strike", "0") not in ("0", "false")
        return cls(name if symbol_table(name) else "", strikes)

    def show(self, text: str) -> str:
        text = as_drawn(text, self.name)
        return struck(text) if self.strikes else text


def with_value(marked: str, shown: str) -> str:
    """A cell, from its text in the copy and in the workbook itself."""
    if _MARKED not in marked or not shown.strip():
        return shown
    return set_changes_apart(marked.partition(_MARKED)[2].replace(_VALUE, shown.strip()))


def marked_copy(data: bytes) -> bytes | None:
    """None if no cell is struck out, linked or set in a symbol font."""
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        names = list(dict.fromkeys(package.namelist()))
        parts = {name: package.read(name) for name in names}
    if not any(_MARKS.search(part) for name, part in parts.items() if name.endswith(".xml")):
        return None
    styles = _parse(parts.get("xl/styles.xml"))
    fonts = {str(at): _Font.of(font) for at, font in enumerate(styles.iterfind("{*}fonts/{*}font"))}
    cell_fonts = {
        str(at): fonts.get(style.get("fontId"), _Font())
        for at, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    }
    strings = {str(at): text for at, text in enumerate(_parse(parts.get("xl/sharedStrings.xml")))}
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as copy:
        for name, part in parts.items():
            if _SHEET.fullmatch(name):
                sheet = _parse(part)
                relations = parts.get(f"xl/worksheets/_rels/{posixpath.basename(name)}.rels")
                links = _links(sheet, _parse(relations))
                for cell in sheet.iterfind("{*}sheetData/{*}row/{*}c"):
                    font = cell_fonts.get(cell.get("s", "0"), _Font())
                    _mark(cell, font, strings, links.get(cell.get("r")))
                part = etree.tostring(sheet)
            copy.writestr(name, part)
    return file.getvalue()


def _parse(part: bytes | None) -> Any:
    return etree.fromstring(part or b"<none/>", etree.XMLParser(resolve_entities=False))


def _links(sheet: Any, relations: Any) -> dict[str, str]:
    """Addresses by cell. A link over several cells goes with the first."""
    targets = {relation.get("Id"): relation.get("Target", "") for relation in relations}
    links = {}
    for link in sheet.iterfind("{*}hyperlinks/{*}hyperlink"):
        id = next((value for name, value in link.items() if name.endswith("}id")), None)
        if (address := targets.get(id, "")).startswith(("http", "mailto:")):
            place = f"#{link.get('location')}" if link.get("location") else ""
            links[link.get("ref", "").partition(":")[0]] = address + place
    return links


def _mark(cell: Any, font: _Font, strings: dict[str, Any], address: str | None) -> None:
    value = cell.findtext("{*}v", "")
    string = strings.get(value) if cell.get("t") == "s" else cell.find("{*}is")
    if formula := _LINK_FORMULA.match(cell.findtext("{*}f", "")):
        address = formula[1]
    if string is None:
        plain = value if cell.get("t") == "str" else value and _VALUE
        runs = [(plain, font)]
    else:
        runs = [(string.findtext("{*}t", ""), font)]
        for run in string.iterfind("{*}r"):
            own = run.find("{*}rPr")
            runs.append((run.findtext("{*}t", ""), font if own is None else _Font.of(own)))
    text = "".join(font.show(text) for text, font in runs)
    text = linked(text, address) if address else text
    if text != "".join(text for text, _font in runs):
        namespace = etree.QName(cell).namespace
        cell[:] = []
        cell.set("t", "inlineStr")
        inline = etree.SubElement(cell, etree.QName(namespace, "is"))
        etree.SubElement(inline, etree.QName(namespace, "t")).text = _MARKED + text
