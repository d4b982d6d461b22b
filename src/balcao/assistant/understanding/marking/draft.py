"""A message while its words are being given their parts."""

from collections.abc import Iterable
from itertools import accumulate
from typing import Any

from balcao.assistant.understanding.marking.marks import Mark
from balcao.assistant.understanding.mending import mended_tokens
from balcao.assistant.understanding.names import Name, StoreNames
from balcao.assistant.understanding.tokens import PAUSE
from balcao.assistant.understanding.vocabulary import Vocabulary
from balcao.commerce.catalog.words import words as catalogue_words

_LONGEST_PHRASE = 9
ARTICLES = frozenset(["a", "da", "na", "uma", "essa", "dessa", "o", "do", "no", "um", "de"])


class Draft:
    def __init__(
        self, text: str, vocabulary: Vocabulary, names: StoreNames, offers: Iterable[Name]
    ) -> None:
        self.text, self.vocabulary, self.names = text, vocabulary, names
        self.offers = {tuple(catalogue_words(offer.label)): offer for offer in offers}
        self.tokens = mended_tokens(
            text, vocabulary, names, {w for key in self.offers for w in key}
        )
        self.words = [token.text for token in self.tokens]
        self.stems = [" ".join(catalogue_words(word)) for word in self.words]
        self.clauses = list(accumulate(int(word == PAUSE) for word in self.words))
        #: The words, with `_` for each that has been given its part.
        self.free = list(self.words)
        self.marks: list[Mark] = []

    def add(self, places: range, kind: str, value: Any = None, number: int | None = None) -> None:
        start, end = self.tokens[places.start].start, self.tokens[places.stop - 1].end
        before, after = self.word(places.start - 1), self.word(places.stop)
        clause = self.clauses[places.start]
        text = self.text[start:end]
        self.marks.append(Mark(kind, value, text, start, end, clause, before, after, number))
        self.free[places.start : places.stop] = "_" * len(places)

    def word(self, place: int) -> str:
        return self.words[place] if 0 <= place < len(self.words) else ""

    def runs(self, shortest: int) -> Iterable[range]:
        """Every run of free words, the longest first."""
        for size in range(_LONGEST_PHRASE, shortest - 1, -1):
            for start in range(len(self.words) - size + 1):
                if not {"_", PAUSE}.intersection(self.free[start : start + size]):
                    yield range(start, start + size)

    def is_a_products(self, place: int) -> bool:
        word = self.word(place)
        return bool(word) and word not in self.vocabulary.grammar and self.names.has(word)

    def cues(self, word: str) -> tuple[str, ...]:
        return self.vocabulary.phrases.get((word,), ())

    def all_cues(self) -> set[str]:
        return {cue for word in self.words for cue in self.cues(word)}

    def is_capitalised(self, place: int) -> bool:
        return place > 0 and self.text[self.tokens[place].start].isupper()
