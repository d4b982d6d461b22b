"""What to search for after an erasure: the subject's words today, and those it had before."""

import asyncio
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from uuid import UUID

import numpy as np
from sqlalchemy import select

from balcao.core.db import TenantDb
from balcao.erasure import prints
from balcao.erasure.models import EarlierWording
from balcao.erasure.prints import Prints, number_word, words_of
from balcao.text.redaction import find_personal_data
from balcao.text.redaction.message import Label
from balcao.text.redaction.vocabulary import FIRST_NAMES, SURNAMES

#: Everyone says "obrigada" and "qual o prazo de entrega?", so finding those shows nothing.
_SMALL_TALK_CHARS = 40
_STORED = "<u8"


class Line(NamedTuple):
    """A message in a conversation with the person who is being erased."""

    text: str
    is_theirs: bool


@dataclass
class Sought:
    """Gathered during a transaction, and turned into prints when it is over."""

    #: Documents. The phones and addresses in them are the store's own.
    documents: list[str] = field(default_factory=list)
    #: Short texts that may be about a person, whose identifiers are sought by themselves too.
    notes: list[str] = field(default_factory=list)
    conversations: list[list[Line]] = field(default_factory=list)
    #: Values that are known to identify someone.
    identifiers: list[tuple[Label, str]] = field(default_factory=list)
    earlier: list[Prints] = field(default_factory=list)

    def as_prints(self) -> Prints:
        """This reads every word, so call it in a thread."""
        notes = [[Line(note, is_theirs=True)] for note in self.notes]
        stated = [each for lines in (*notes, *self.conversations) for each in _stated_in(lines)]
        forms = [form for each in (*self.identifiers, *stated) for form in _forms_of(*each)]
        said = [line.text for lines in self.conversations for line in lines if line.is_theirs]
        telling = [words_of(text) for text in said if len(text) > _SMALL_TALK_CHARS]
        return prints.merge(
            prints.prints_of_texts([*self.documents, *self.notes]),
            prints.prints_of_phrases(forms, prints.RUN),
            prints.prints_of_phrases(telling, prints.LONG_RUN),
            *self.earlier,
        )


def _stated_in(lines: Sequence[Line]) -> Iterator[tuple[Label, str]]:
    found = find_personal_data([line.text for line in lines])
    for line, (text, spans) in zip(lines, found, strict=True):
        if line.is_theirs:
            yield from ((label, text[start:end]) for start, end, label in spans)


def _forms_of(label: Label, value: str) -> Iterator[list[str]]:
    """The runs of words that someone who retypes the value would write."""
    words, digits = words_of(value), re.sub("[^0-9]", "", value)
    joined = "".join(words)
    if label == "name" and (joined in FIRST_NAMES or joined in SURNAMES):
        return  # Any other Maria would be found.
    if len(joined) >= prints.MIN_CHARACTERS or label == "hidden":
        yield words
        yield [joined]
    if label == "name" and len(words) > 2:
        yield [words[0], words[-1]]
    elif label == "address":  # The street and number, without the flat or the neighbourhood.
        numbers = [at for at, word in enumerate(words) if word.isdigit() and at > 1]
        yield words[: numbers[0] + 1] if numbers else []
    elif label == "plate":
        yield [joined[:3], joined[3:]]
    elif len(digits) >= prints.PHONE_DIGITS and len(joined) - len(digits) <= 2:
        size = prints.PHONE_DIGITS if label == "phone" else prints.DOCUMENT_DIGITS
        yield [number_word(digits, size if len(digits) >= size else prints.PHONE_DIGITS)]


async def keep_wording(db: TenantDb, subject_id: UUID, wording: Sought) -> None:
    """Call it when an edit drops words of a locked subject, so that its erasure can seek them."""
    wording.earlier += await earlier_wordings(db, [subject_id])
    merged = await asyncio.to_thread(wording.as_prints)
    row = {"subject_id": subject_id, "prints": merged.astype(_STORED).tobytes()}
    await db.upsert_many(EarlierWording, [row] if len(merged) else [], update=["prints"])


async def earlier_wordings(db: TenantDb, ids: Collection[UUID]) -> list[Prints]:
    kept = await db.scalars(select(EarlierWording.prints).where(EarlierWording.subject_id.in_(ids)))
    return [np.frombuffer(each, _STORED) for each in kept]
