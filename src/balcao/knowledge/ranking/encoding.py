"""The tokens that are stored with a passage."""

from functools import lru_cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from balcao.text.analysis import compounds, terms_of, words

#: A word's stem and exact form, as hashes, and how many occurrences it counts for.
TOKEN = np.dtype([("term", "<u4"), ("form", "<u2"), ("weight", "u1")])
Tokens = NDArray[np.void]

TITLE_WEIGHT = 6
HEADING_WEIGHT = 2
#: Prose says what it is about in its first words.
LEAD_WEIGHT, LEAD_WORDS = 2, 20


def term_hash(term: str) -> int:
    return crc32(term.encode())


@lru_cache(maxsize=50_000)
def word_tokens(word: str) -> tuple[tuple[int, int], ...]:
    """The (term, form) pairs of a word. A stopword has the term 0, and counts only in phrases."""
    found = terms_of(word)
    if len(found) > 1:
        return tuple((term_hash(term), term_hash(term) & 0xFFFF) for term in found)
    return ((term_hash(found[0]) if found else 0, term_hash(word) & 0xFFFF),)


def encode_text(text: str, *, weight: int = 1, lead: bool = False) -> bytes:
    """The tokens of one field. Those of a passage's fields are simply joined."""
    spelled = words(text) + compounds(text)
    rows = [(term, form, weight) for word in spelled for term, form in word_tokens(word)]
    tokens = np.array(rows, TOKEN)
    if lead:
        tokens["weight"][:LEAD_WORDS] *= LEAD_WEIGHT
    tokens["weight"][tokens["term"] == 0] = 0
    return tokens.tobytes()
