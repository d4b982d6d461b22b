"""A message with the part that each of its words plays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from balcao.assistant.understanding.names import LINKS
from balcao.assistant.understanding.tokens import PAUSE, Token

#: The marks that choose products.
PRODUCT_KINDS = ("word", "brand", "category", "tag", "supplier")

_MANY_IDLE_WORDS = 3


@dataclass(frozen=True, eq=False)
class Mark:
    kind: str
    value: Any
    #: As it was typed, and where.
    text: str
    start: int
    end: int
    clause: int
    #: The words on either side.
    before: str = ""
    after: str = ""
    #: The number within a cue, such as the 5 of "top 5".
    number: int | None = None


@dataclass(frozen=True)
class Sentence:
    text: str
    tokens: Sequence[Token]
    marks: Sequence[Mark]
    #: The words of each clause.
    clauses: Sequence[Sequence[str]]

    @property
    def words(self) -> list[str]:
        return [token.text for token in self.tokens]

    @property
    def first_word(self) -> str:
        """Empty in a message with no words, such as an emoji."""
        return self.tokens[0].text if self.tokens else ""

    def has(self, *kinds: str) -> bool:
        return any(mark.kind in kinds for mark in self.marks)

    @property
    def is_bare(self) -> bool:
        """Whether it has little besides its marks. A name among many idle words may be a part of
        any question, as in "em que prateleira está a luva?"."""
        idle = (t for t in self.tokens if not any(m.start <= t.start < m.end for m in self.marks))
        return sum(token.text not in (PAUSE, *LINKS) for token in idle) < _MANY_IDLE_WORDS
