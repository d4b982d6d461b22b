"""Gives every word of a message a part: a cue, a name, a period, an amount, or unknown."""

import unicodedata
from collections.abc import Iterable
from datetime import date

from balcao.assistant.understanding.amounts import find_amounts
from balcao.assistant.understanding.marking.draft import Draft
from balcao.assistant.understanding.marking.marks import PRODUCT_KINDS, Mark, Sentence
from balcao.assistant.understanding.marking.names import (
    mark_ages,
    mark_codes,
    mark_names,
    mark_names_like_cues,
    mark_neighbours,
    without_announcers,
)
from balcao.assistant.understanding.marking.numbers import mark_amount
from balcao.assistant.understanding.marking.phrases import mark_phrases
from balcao.assistant.understanding.marking.words import mark_word
from balcao.assistant.understanding.names import Name, StoreNames
from balcao.assistant.understanding.periods import find_periods
from balcao.assistant.understanding.tokens import PAUSE
from balcao.assistant.understanding.vocabulary import Vocabulary

__all__ = ["PRODUCT_KINDS", "Mark", "Sentence", "mark_up"]


def mark_up(
    text: str, vocabulary: Vocabulary, names: StoreNames, today: date, offers: Iterable[Name] = ()
) -> Sentence:
    draft = Draft(unicodedata.normalize("NFC", text), vocabulary, names, offers)
    mark_names(draft, longer_than=1)
    mark_codes(draft)
    mark_neighbours(draft)
    mark_ages(draft)
    for place, word in enumerate(draft.free):  # A "maiô" is no month.
        is_sold = draft.stems[place] in draft.names.kinds
        if word == "maio" and is_sold and draft.word(place - 1) not in ("em", "de", "ate"):
            draft.add(range(place, place + 1), "word", word)
    for places, when in find_periods(draft.free, today):
        draft.add(places, "period", when)
    mark_names_like_cues(draft)
    mark_phrases(draft, with_digits=True)
    for places, amount in find_amounts(draft.free):
        mark_amount(draft, places, amount)
    mark_phrases(draft, with_digits=False)
    mark_names(draft, longer_than=0)
    for place, word in enumerate(draft.free):
        if word not in ("_", PAUSE):
            mark_word(draft, place, word)
    clauses: list[list[str]] = [[]]
    for place, (word, start, end) in enumerate(draft.tokens):
        if word != PAUSE:
            clauses[-1].append(word)
            continue
        clauses.append([])
        if "?" in draft.text[start:end]:
            draft.add(range(place, place + 1), "question")
    marks = without_announcers(sorted(draft.marks, key=lambda mark: mark.start))
    return Sentence(draft.text, draft.tokens, marks, clauses)
