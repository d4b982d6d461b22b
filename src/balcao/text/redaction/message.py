"""A message in the form that the finders search."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

Label = Literal[
    "cpf",
    "cnpj",
    "rg",
    "phone",
    "email",
    "cep",
    "address",
    "pix",
    "card",
    "name",
    "birth_date",
    "bank_account",
    "plate",
    "handle",
    "number",
    "hidden",
]

#: Stands in `Message.plain` for what has been found, so that nothing else matches it.
TAKEN = "\0"
_INVISIBLE = re.compile("[\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


class Span(NamedTuple):
    start: int
    end: int
    label: Label


@lru_cache(maxsize=4096)
def _plain_character(character: str) -> str:
    if unicodedata.category(character) == "Pd":
        return "-"
    if character == "º":  # Or "nº" would read as the word "no".
        return "°"
    return unicodedata.normalize("NFKD", character)[0].lower()[0]


def clean(text: str) -> str:
    """Composed accents, and none of the invisible marks that phones put around numbers."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def plain(text: str) -> str:
    """Lower case, with no accents and ordinary dashes and spaces, at the same offsets."""
    return "".join(map(_plain_character, text))


@dataclass
class Message:
    text: str
    plain: str
    #: The plain end of the message before, which may have asked for what this one gives.
    question: str
    #: Whether one of the two messages before held an address.
    follows_address: bool
    spans: list[Span]

    def take(self, spans: list[Span]) -> None:
        """Note these spans, which are in order, less any that overlaps the one before."""
        pieces, at = [], 0
        for span in spans:
            if span.start >= at:
                pieces += [self.plain[at : span.start], TAKEN * (span.end - span.start)]
                at = span.end
                self.spans.append(span)
        self.plain = "".join(pieces) + self.plain[at:]
