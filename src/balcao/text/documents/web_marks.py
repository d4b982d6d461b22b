"""What a web page says with styles and icons, written into its text."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import soupsieve
import tinycss2
from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

from balcao.text.documents.markup import INSERTED
from balcao.text.documents.symbols import as_drawn

#: The classes that frameworks and storefronts strike out in style sheets, which are not fetched.
_STRUCK_CLASS = re.compile(
    r"(?i)(?:text-(?:decoration-)?)?(?:line-?through|strike(?:-?through|out)?)|riscado|tachado"
    r"|(?:old|was|compare(?:-at)?)[-_]*price|price[-_]+(?:old|was|compare)|preco[-_]?(?:antigo|de)"
)
_ICON_CLASS = r"(?:fa|bi|icon|glyphicon|lucide|mdi)-(?:{})(?:-(?:circle|square|lg|fill|o))*"
_ICONS = {
    "✓": re.compile(_ICON_CLASS.format("(?:circle-|square-)?check2?|ok")),
    "✗": re.compile(_ICON_CLASS.format("(?:circle-|square-)?(?:xmark|x)|times|close|remove")),
}
_FONT = re.compile(r"font-family:\s*['\"]?([\w ]+)")
_BLOCKS = ["p", "div", "li", "tr", "td", "th", "br", "h1", "h2", "h3", "h4", "h5", "h6"]


def mark_changes(page: BeautifulSoup, *, insertions: bool) -> None:
    """Put marks around struck-out text and, with `insertions`, around inserted text."""
    found = {id(tag): tag for tag in page.find_all(["s", "del", "strike"])}
    found |= {id(tag): tag for tag in page.find_all(class_=_is_struck)}
    for tags, strikes in _decorations(page):
        for tag in tags:
            if strikes:
                found[id(tag)] = tag
            else:
                found.pop(id(tag), None)
    for tag in found.values():
        if not any(id(parent) in found for parent in tag.parents):
            _enclose(tag, "~~{}~~")
    for tag in page.find_all(["s", "del"]):
        tag.name = "span"
    for tag in page.find_all("ins") if insertions else []:
        _enclose(tag, INSERTED)


def _is_struck(name: str | None) -> bool:
    return bool(name and _STRUCK_CLASS.fullmatch(name))


def _decorations(page: BeautifulSoup) -> Iterator[tuple[list[Tag], bool]]:
    """The elements that each rule strikes out or clears, in the order in which rules apply."""
    sheets = "\n".join(style.get_text() for style in page.find_all("style"))
    for rule in _rules(tinycss2.parse_stylesheet(sheets) if "line-through" in sheets else []):
        selector, strikes = tinycss2.serialize(rule.prelude), _strikes(rule.content)
        # A reset such as `del, span {text-decoration: none}` gives way to any class.
        if strikes or (strikes is False and re.search(r"[.#]", selector)):
            # Browsers also skip a selector that they do not know.
            with suppress(soupsieve.SelectorSyntaxError, NotImplementedError):
                tags = page.select(selector)
                yield [tag for tag in tags if strikes or tag.name not in ("s", "del")], strikes
    for tag in page.select("[style*=text-decoration i], [style*=line-through i]"):
        if (strikes := _strikes(str(tag["style"]))) is not None:
            yield [tag], strikes


def _rules(nodes: list[Any]) -> Iterator[Any]:
    for node in nodes:
        if node.type == "qualified-rule":
            yield node
        elif node.type == "at-rule" and node.lower_at_keyword in ("layer", "media"):
            yield from _rules(tinycss2.parse_rule_list(node.content or []))


def _strikes(block: Any) -> bool | None:
    """Whether these declarations strike text out, if they say."""
    strikes = None
    for found in tinycss2.parse_blocks_contents(block):
        name = found.lower_name if found.type == "declaration" else None
        if name in ("text-decoration", "text-decoration-line"):
            strikes = "line-through" in tinycss2.serialize(found.value).lower()
        elif name == "text-line-through":  # Excel's own name for it.
            strikes = "none" not in tinycss2.serialize(found.value)
    return strikes


def _enclose(tag: Tag, marks: str) -> None:
    """Marks cannot span cells or paragraphs, so there each piece of text gets its own."""
    texts = [text for text in tag.find_all(string=True) if type(text) is NavigableString]
    texts = [text for text in texts if text.strip()]
    opening, closing = marks.split("{}")
    apart = tag.find([*_BLOCKS, "b", "strong", "i", "em", "a"]) is not None
    for text in texts:
        start = opening if apart or text is texts[0] else ""
        end = closing if apart or text is texts[-1] else ""
        text.replace_with(text.replace(text.strip(), f"{start}{text.strip()}{end}"))


def spell_symbols(page: BeautifulSoup) -> None:
    """Check boxes, letters in a symbol font and the icons in tables become characters."""
    for box in page.select("input[type=checkbox i], input[type=radio i]"):
        box.replace_with("☑ " if box.has_attr("checked") else "☐ ")
    for tag in page.select("font[face], [style*=font-family]"):
        named = _FONT.search(str(tag.get("style", "")))
        font = named[1] if named else str(tag.get("face", ""))
        if tag.string and (drawn := as_drawn(tag.string, font)) != tag.string:
            tag.string = drawn
    for icon in page.select("td :is(i, span, svg)"):
        if icon.name == "svg" or not icon.get_text(strip=True):
            classes = icon.get_attribute_list("class")
            signs = [sign for sign, name in _ICONS.items() if any(map(name.fullmatch, classes))]
            label = icon.get("aria-label") or icon.get("title") or icon.get_text(strip=True)
            if text := "".join(signs) or str(label):
                icon.replace_with(text)
