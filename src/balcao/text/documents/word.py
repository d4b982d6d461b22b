"""What a Word file shows, where anydoc reads it otherwise or not at all."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

from lxml import etree

from balcao.text.documents.markup import CONTACT, set_off
from balcao.text.documents.symbols import as_drawn

_BODY = re.compile(r"word/(?:document\d*|footnotes|endnotes)\.xml")
_MARGIN = re.compile(r"word/(?:header|footer)\d*\.xml")
_MISREAD = re.compile(rb"vanish|noBreakHyphen|superscript|:sym |checkBox|dings|Symbol")


def as_shown(package: zipfile.ZipFile) -> bytes:
    """The file again, without hidden text, and with hyphens, symbols and raised digits as text."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as copy:
        for name in dict.fromkeys(package.namelist()):
            part = package.read(name)
            if _BODY.fullmatch(name) and _MISREAD.search(part):
                part = etree.tostring(_shown(part))
            copy.writestr(name, part)
    return file.getvalue()


def contacts(package: zipfile.ZipFile) -> Iterator[str]:
    """The lines of headers and footers that give a way to reach the store."""
    for name in filter(_MARGIN.fullmatch, package.namelist()):
        for paragraph in _shown(package.read(name)).iter("{*}p"):
            line = "".join(map(_text, paragraph.iter("{*}t", "{*}tab", "{*}br")))
            if CONTACT.search(line):
                yield " ".join(line.split())


def _text(element: Any) -> str:
    return (element.text or "") if etree.QName(element).localname == "t" else " "


def _shown(part: bytes) -> Any:
    root = etree.fromstring(part, etree.XMLParser(resolve_entities=False))
    for hyphen in list(root.iter("{*}noBreakHyphen")):
        hyphen.tag, hyphen.text = hyphen.tag.replace("noBreakHyphen", "t"), "-"
    for symbol in list(root.iter("{*}sym")):
        code = _attribute(symbol, "char")
        if re.fullmatch("[0-9A-Fa-f]{2,4}", code) and int(code, 16) >= ord(" "):
            symbol.text = as_drawn(chr(int(code, 16)), _attribute(symbol, "font"))
            symbol.tag = symbol.tag.removesuffix("sym") + "t"
    for box in list(root.iterfind(".//{*}fldChar/{*}ffData/{*}checkBox")):
        _spell_check_box(box)
    before = ""
    for element in list(root.iter("{*}p", "{*}r")):
        if etree.QName(element).localname == "p":
            before = ""
        elif _setting(element, "vanish") in ("true", "1", "on"):
            element.clear()
        else:
            fonts = element.find("{*}rPr/{*}rFonts")
            for text in element.iterfind("{*}t"):
                if fonts is not None:
                    text.text = as_drawn(text.text or "", _attribute(fonts, "ascii"))
                if _setting(element, "vertAlign") == "superscript":
                    text.text = set_off(text.text or "", before)
                before = text.text or before
    return root


def _spell_check_box(box: Any) -> None:
    """A form's check box is a field, whose state is not part of the text."""
    states = [*box.iterfind("{*}checked"), *box.iterfind("{*}default")]
    checked = bool(states) and _attribute(states[0], "val") not in ("0", "false", "off")
    field = box.getparent().getparent()
    text = etree.Element(etree.QName(etree.QName(box).namespace, "t"))
    text.text = "☑" if checked else "☐"
    field.addprevious(text)


def _attribute(element: Any, name: str) -> str:
    return str(element.get(etree.QName(etree.QName(element).namespace, name), ""))


def _setting(run: Any, name: str) -> str | None:
    found = run.find(f"{{*}}rPr/{{*}}{name}")
    return None if found is None else next(iter(found.values()), "true")
