"""What a reviewer hides, on top of what the rules found."""

import re
from collections.abc import Iterable, Sequence

from balcao.text.redaction.message import Span, clean, plain
from balcao.text.redaction.redactor import PLACEHOLDERS, Found

Place = tuple[int, int]


def places_of(passage: str, texts: Sequence[str]) -> list[list[Place]]:
    """Wherever the passage stands in each text, whatever its case, accents and spacing.

    It counts as part of a longer word only when it never stands by itself.
    """
    words = r"\s+".join(map(re.escape, plain(clean(passage)).split()))
    searched = list(map(plain, texts))
    for pattern in (rf"(?<!\w){words}(?!\w)", words) if words else ():
        found = [[match.span() for match in re.finditer(pattern, text)] for text in searched]
        if any(found):
            return found
    return [[] for _text in texts]


def original_places(message: Found) -> list[Place]:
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
