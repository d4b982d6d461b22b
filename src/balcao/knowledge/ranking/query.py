"""A question, as the terms to look up."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from balcao.knowledge.ranking.encoding import term_hash, word_tokens
from balcao.text.analysis import compounds, stem, terms, terms_of, words
from balcao.text.courtesies import PORTUGUESE_GREETINGS, PORTUGUESE_THANKS, any_of

MAX_WORDS = 128
#: The most words that are tried as one code: `cad erg 01` may be `CAD-ERG-01`.
_CODE_PARTS = 6
#: Shorter stems have too many neighbours for a near miss to mean anything.
_TYPO_LENGTHS = range(5, 20)

_PLEASE = r"por (?:favor|gentileza)|pfv"
#: English greetings stay in a query, since they start names such as `Hello Kitty`.
_OPENING = re.compile(
    rf"\W*+(?:(?:oi+e?|{any_of(PORTUGUESE_GREETINGS)}"
    r"|(?:eu )?(?:gostaria de|queria|quero) saber|(?:tenho )?uma (?:d[uú]vida|pergunta)"
    rf"|{_PLEASE})(?=[\s,.!?;:])(?P<gap>\W++))++",
    re.IGNORECASE,
)
#: Thanks count only after punctuation, since a card or a tag may be named for them.
_CLOSING = re.compile(
    rf"(?:(?<=[,.!?;\n])\s?(?:muito |desde j[aá],? )?{any_of(PORTUGUESE_THANKS)}"
    rf"|\s(?:{_PLEASE}))\W*+$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Query:
    #: The question's own terms, then the codes that its words might spell.
    hashes: NDArray[np.uint32]
    #: The word of each of the question's own terms. The codes count only where they exist.
    own: list[str]
    #: Each word in order, as (its place in `hashes`, or -1 for a stopword; its exact form).
    sequence: list[tuple[int, int]]


def without_courtesies(text: str) -> str:
    """A message less its greeting and thanks, which would outweigh a short question."""
    asked = _CLOSING.sub("", text).rstrip()
    if opening := _OPENING.match(asked):
        rest = asked[opening.end() :]
        # With no punctuation and little after it, it may be a name, as in `Oi Fibra`.
        if opening["gap"] != " " or len(opening[0].split()) > 2 or len(words(rest)) > 2:
            asked = rest
    return asked if terms(asked) else text


def parse_query(text: str) -> Query:
    typed = words(text)[:MAX_WORDS]
    own = {term: word for word in typed for term in terms_of(word)}
    glued = " ".join(compounds(text)[:MAX_WORDS] + _codes(typed))
    every = list(dict.fromkeys([*own, *terms(glued)]))
    hashes = [term_hash(term) for term in every]
    place = {value: index for index, value in enumerate(hashes)}
    sequence = [(place.get(term, -1), form) for word in typed for term, form in word_tokens(word)]
    return Query(np.array(hashes, np.uint32), list(own.values()), sequence)


def _codes(typed: list[str]) -> list[str]:
    runs = (
        "".join(typed[start : start + size])
        for size in range(2, _CODE_PARTS + 1)
        for start in range(len(typed) - size + 1)
    )
    return [run for run in runs if not run.isalpha()]


@lru_cache(maxsize=2048)
def misspellings(word: str) -> NDArray[np.uint32]:
    """The hashes of the terms that are one slip of the finger away from `word`."""
    near: set[str] = set()
    if word.isalpha() and len(term := stem(word)) in _TYPO_LENGTHS:
        # A slip can change where the stem ends, so the cheap ones are also tried on the word.
        near = {*map(stem, _dropped_or_swapped(word)), *_dropped_or_swapped(term)}
        for cut in range(1, len(term) + 1):
            head, tail = term[:cut], term[cut:]
            near |= {head + letter + end for letter in ascii_lowercase for end in (tail, tail[1:])}
    return np.sort(np.array([term_hash(each) for each in near], np.uint32))


def _dropped_or_swapped(word: str) -> Iterator[str]:
    for cut in range(1, len(word)):  # People rarely miss the first letter.
        head, tail = word[:cut], word[cut:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[0] + tail[2:]
