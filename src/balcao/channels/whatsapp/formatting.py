"""Markdown as WhatsApp shows it, in pieces that WhatsApp takes."""

import re

MAX_TEXT = 4096
MAX_CAPTION = 1024

#: Code and addresses, whose marks are not formatting.
_VERBATIM = re.compile(r"(```.*?```|`[^`\n]+`|https?://[^\s*]+)", re.DOTALL)
_LINK = re.compile(r"!?\[([^\]\n]*)\]\((https?://[^\s)]+)\)")
_HEADING = re.compile(r"^#{1,6} +\**(.+?)\** *$", re.MULTILINE)
_RULE = re.compile(r"^ *\|?(?: *:?-{3,}:? *\|?)+ *(?:\n|$)", re.MULTILINE)
_ROW = re.compile(r"^ *\|(.+)\| *$", re.MULTILINE)


def for_whatsapp(markdown: str) -> str:
    """WhatsApp has no headings, tables or labelled links, and marks bold with one asterisk."""
    text = _LINK.sub(_plain_link, markdown)
    text = _HEADING.sub(r"*\1*", _RULE.sub("", text))
    text = _ROW.sub(lambda row: " · ".join(cell.strip() for cell in row[1].split("|")), text)
    parts = _VERBATIM.split(text)
    parts[::2] = [re.sub(r"\*{2,3}", "*", part).replace("~~", "~") for part in parts[::2]]
    return "".join(parts).strip() or markdown


def _plain_link(link: re.Match[str]) -> str:
    label, address = link.groups()
    return f"{label}: {address}" if label and label != address else address


def length(text: str) -> int:
    """In UTF-16 units, the stricter way to count, in which an emoji takes two."""
    return len(text.encode("utf-16-le")) // 2


def beginning(text: str, limit: int) -> str:
    return text.encode("utf-16-le")[: 2 * limit].decode("utf-16-le", errors="ignore")


def pieces(text: str) -> list[str]:
    """Cut between paragraphs, lines or words, whichever leaves a piece at least half full."""
    found = []
    while length(text) > MAX_TEXT:
        fits = beginning(text, MAX_TEXT)
        gaps = (fits.rfind(gap) for gap in ("\n\n", "\n", " "))
        end = next((at for at in gaps if at > len(fits) // 2), len(fits))
        found.append(text[:end].rstrip())
        text = text[end:].lstrip()
    return [piece for piece in (*found, text) if piece]
