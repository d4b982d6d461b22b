"""Citations are for the team, so their `[1]` markers are taken out of what a contact reads."""

import re

from balcao.assistant.engine.tools import Citation

_MARKER = re.compile(r" ?\[(\d{1,3}(?:, ?\d{1,3}){0,9})\]")
_OPEN_END = re.compile(r"(?: ?\[[\d, ]{0,50}| )\Z")


def without_markers(text: str, citations: list[Citation]) -> str:
    numbers = {citation.number for citation in citations}

    def drop(marker: re.Match[str]) -> str:
        return marker[0] if numbers.isdisjoint(map(int, marker[1].split(","))) else ""

    return _MARKER.sub(drop, text)


class MarkerRemover:
    """Does the same to a text that comes in pieces, by holding back what may start a marker."""

    def __init__(self, citations: list[Citation]) -> None:
        self._citations = citations
        self.held = ""

    def feed(self, piece: str) -> str:
        text = self.held + piece
        open_end = _OPEN_END.search(text)
        cut = open_end.start() if open_end else len(text)
        self.held = text[cut:]
        return without_markers(text[:cut], self._citations)
