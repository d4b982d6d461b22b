"""What a reviewer hides, on top of what the rules found."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from balcao.text.redaction.message import Span, clean, plain
from balcao.text.redaction.redactor import PLACEHOLDERS, Found, replaced

Place = tuple[int, int]


class Located(NamedTuple):
    #: For each message, places in its original text.
    places: list[list[Place]]
    #: The passages that no message holds.
    missing: list[str]


def locate(passages: Iterable[str], messages: Sequence[Found]) -> Located:
    """Find passages as a reviewer reads them, with labels in place of what is hidden already."""
    shown = [plain(replaced(message)) for message in messages]
    originals = list(map(_original_places, messages))
    located = Located([[] for _message in messages], [])
    for passage in passages:
        found = _places_of(passage, shown)
        if not any(found):
            located.missing.append(passage)
        for places, original, own in zip(located.places, originals, found, strict=True):
            places += [(original[start][0], original[end - 1][1]) for start, end in own]
    return located


def hide(passages: Iterable[str], text: str) -> tuple[str, list[str]]:
    """The text with a label in place of each passage, and the passages that it did not hold."""
    whole = Found(text, [])
    (places,), missing = locate(passages, [whole])
    return replaced(with_hidden(whole, places)), missing


def _places_of(passage: str, texts: Sequence[str]) -> list[list[Place]]:
    """Wherever the passage stands in each plain text, whatever its case, accents and spacing.

    It counts as part of a longer word only when it never stands by itself.
    """
    words = r"\s+".join(map(re.escape, plain(clean(passage)).split()))
    for pattern in (rf"(?<!\w){words}(?!\w)", words) if words else ():
        found = [[match.span() for match in re.finditer(pattern, text)] for text in texts]
        if any(found):
            return found
    return [[] for _text in texts]


def _original_places(message: Found) -> list[Place]:
    """For each character of the redacted message, the part of the original that it stands for."""
    places: list[Place] = []
    at = 0
    for start, end, label in message.spans:
        places += [(each, each + 1) for each in range(at, start)]
        places += [(start, end)] * len(PLACEHOLDERS[label])
        at = end
    return places + [(each, each + 1) for each in range(at, len(message.text))]


def with_hidden(message: Found, places: Iterable[Place]) -> Found:
    """The message with these places hidden too. Spans that overlap become one."""
    size = len(message.text)
    hidden = [Span(start, min(end, size), "hidden") for start, end in places if start < size]
    merged: list[Span] = []
    for span in sorted([*message.spans, *hidden]):
        if merged and span.start < merged[-1].end:
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end), "hidden")
        else:
            merged.append(span)
    return Found(message.text, merged)
