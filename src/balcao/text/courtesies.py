"""The greetings and thanks with which people open and close a message."""

import re
from collections.abc import Iterable

from balcao.text.folding import fold

_PLAIN_PORTUGUESE = ("oi", "olá", "bom dia", "boa tarde", "boa noite")
_PLAIN_ENGLISH = ("hi", "hello")

#: For callers that drop a word wherever it stands. The other greetings hold words that also
#: name products, such as "good" and "opa".
PLAIN_GREETINGS = (*_PLAIN_PORTUGUESE, *_PLAIN_ENGLISH)
PORTUGUESE_GREETINGS = (
    *_PLAIN_PORTUGUESE,
    *("oie", "opa", "ei", "e aí", "tudo bem", "tudo bom", "td bem", "td bom"),
)
GREETINGS = (
    *PORTUGUESE_GREETINGS,
    *_PLAIN_ENGLISH,
    *("hey", "good morning", "good afternoon", "good evening"),
)
PORTUGUESE_THANKS = (
    *("obrigado", "obrigada", "obg", "brigado", "brigada"),
    *("grato", "grata", "agradeço", "valeu", "vlw"),
)
THANKS = (*PORTUGUESE_THANKS, "thanks", "thank you")


def any_of(phrases: Iterable[str]) -> str:
    """A regular expression for any of the phrases, with or without its accents."""
    spellings = dict.fromkeys(form for phrase in phrases for form in (phrase, fold(phrase)))
    return f"(?:{'|'.join(map(re.escape, spellings))})"
