"""Puts the store's own name for a product in the place of another that people use for it."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from balcao.assistant.understanding.names import LINKS, StoreNames
from balcao.assistant.understanding.tokens import Token
from balcao.commerce.catalog.words import words

Phrase = tuple[str, ...]
_LONGEST = 4


def with_own_names(
    tokens: Sequence[Token], synonyms: Mapping[Phrase, Sequence[Phrase]], names: StoreNames
) -> list[Token]:
    """A name that the store has is never replaced."""
    written, stems = list(tokens), [" ".join(words(token.text)) for token in tokens]
    for size in range(_LONGEST, 0, -1):
        for at in reversed(range(len(written) - size + 1)):
            said = tuple(stems[at : at + size])
            if said not in synonyms or _is_sold(said, names):
                continue
            if own := next((each for each in synonyms[said] if _is_sold(each, names)), None):
                start, end = written[at].start, written[at + size - 1].end
                # The last word stands for all that was typed, so that a label shows it once.
                spans = [*[(start, start)] * (len(own) - 1), (start, end)]
                written[at : at + size] = [Token(w, *it) for w, it in zip(own, spans, strict=True)]
                stems[at : at + size] = ["_"] * len(own)
    return written


def _is_sold(phrase: Phrase, names: StoreNames) -> bool:
    """Whether some product's name starts like it."""
    own = [word for word in phrase if word not in LINKS]
    return own[0] in names.kinds and all(names.follows(*pair) for pair in pairwise(own))
