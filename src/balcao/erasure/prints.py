"""Knowing a copy of a text by hashes of its runs of words, which are called prints.

A print does not depend on case, accents, punctuation or the way in which a number is grouped.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import TypeAlias
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from balcao.text.folding import fold

#: Sorted and unique. The low bits of each say how many words it stands for.
Prints: TypeAlias = NDArray[np.uint64]

#: This many words in a row are taken for a copy.
RUN = 6
#: Shoppers ask alike, so it takes more of their words.
LONG_RUN = 12
#: A shorter sentence, such as "Prazo de entrega", says nothing about where its text is.
MIN_SENTENCE_WORDS = 4
MIN_CHARACTERS = 5
#: A number is known by its last digits: a phone by eight, which leaves out the ninth digit.
PHONE_DIGITS, DOCUMENT_DIGITS = 8, 11

_SIZE_BITS = np.uint64(0xF)
_MIX = np.uint64(0x9E3779B97F4A7C15)
_WORD = re.compile(r"[^\W_]+")
#: A word of letters and digits, such as a password, tells enough by itself.
_CODE = re.compile(r"(?=.*\d)(?=.*[a-z]).{8,}")
_SENTENCE_END = re.compile(r"\n|(?<![.!?;])[.!?;]++(?:\s|$)")
_GROUPED_NUMBER = re.compile(r"[0-9]++(?:[ .,()/_-]{1,3}[0-9]++)*+")
_DIGITS = re.compile("[0-9]+")


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def merge(*prints: Prints) -> Prints:
    return np.unique(np.concatenate([np.empty(0, np.uint64), *prints]))


def prints_of_texts(texts: Iterable[str]) -> Prints:
    """Every run of words in every sentence, every short sentence that tells, and every code."""
    return prints_of_phrases(chain.from_iterable(map(_telling_parts, texts)), RUN)


def _telling_parts(text: str) -> Iterator[list[str]]:
    sentences = list(map(words_of, _SENTENCE_END.split(text)))
    fewest = min(MIN_SENTENCE_WORDS, max(map(len, sentences)))
    for words in sentences:
        if len(words) >= fewest and sum(map(len, words)) >= MIN_CHARACTERS:
            yield words
        yield from ([word] for word in words if _CODE.match(word))


def prints_of_phrases(phrases: Iterable[Sequence[str]], run: int) -> Prints:
    """Each phrase whole or, when it has more words than `run`, every run of that many."""
    words: list[str] = []
    starts: defaultdict[int, list[int]] = defaultdict(list)
    for phrase in filter(None, phrases):
        size = min(len(phrase), run)
        starts[size] += range(len(words), len(words) + len(phrase) - size + 1)
        words += phrase
    return merge(*(prints[starts[size]] for size, prints in _runs(words, starts)))


def number_word(digits: str, size: int) -> str:
    """What stands for a number among words, when it is known by its last `size` digits."""
    return f"#{digits[-size:]}"


def holding(texts: Sequence[str], sought: Prints) -> set[int]:
    """The positions of the texts that hold any of the prints."""
    if not len(sought):
        return set()
    each = [_searchable_words(text) for text in texts]
    ends = np.cumsum(list(map(len, each)))
    sizes = np.flatnonzero(np.bincount((sought & _SIZE_BITS).astype(np.intp))).tolist()
    found: set[int] = set()
    for _size, prints in _runs(list(chain.from_iterable(each)), sizes):
        nearest = sought[np.searchsorted(sought, prints).clip(max=len(sought) - 1)]
        found.update(np.searchsorted(ends, np.flatnonzero(nearest == prints), "right").tolist())
    return found


def _searchable_words(text: str) -> list[str]:
    """Its words, its numbers as they could end, and a gap that no run crosses."""
    words = words_of(text)
    for number in _GROUPED_NUMBER.findall(text):
        if len(number) >= PHONE_DIGITS:
            digits = ""
            for group in _DIGITS.findall(number):
                digits = (digits + group)[-DOCUMENT_DIGITS:]
                words += [number_word(digits, size) for size in (PHONE_DIGITS, DOCUMENT_DIGITS)]
    return [*words, "#"]


def _runs(words: Sequence[str], sizes: Iterable[int]) -> Iterator[tuple[int, Prints]]:
    """For each size, the print of the run that starts at each word."""
    wanted = set(sizes)
    hashes = np.fromiter(map(crc32, map(str.encode, words)), np.uint64, len(words))
    mixed = np.ones(len(words) + 1, np.uint64)
    for size in range(1, max(wanted, default=0) + 1):
        mixed = (mixed[:-1] ^ hashes[size - 1 :]) * _MIX
        if size in wanted:
            yield size, mixed & ~_SIZE_BITS | np.uint64(size)
