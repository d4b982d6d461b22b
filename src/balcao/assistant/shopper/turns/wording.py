"""What can be told from the words of a chat message alone, in Portuguese or English."""

import re

from balcao.assistant.understanding.passages import subject_terms
from balcao.assistant.understanding.shopper.reading import intent_of
from balcao.text.analysis import terms, words
from balcao.text.folding import fold

_ADMITS_IGNORANCE = re.compile(
    r"\bnao (?:tenho|encontrei|achei|localizei|possuo|consegui encontrar) (?:\w+ ){0,2}informac"
    r"|\bnao sei (?:\w+ )?(?:informar|dizer|responder)\b"
    r"|\b(?:do not|don.t|could not|couldn.t) (?:have|find) (?:\w+ ){0,2}information\b"
)
_REDACTED = re.compile(r"\[[A-ZÀ-Ú_ -]+\]")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")


def is_small_talk(message: str) -> bool:
    return intent_of(message) in ("greeting", "thanks")


def wants_person(message: str) -> bool:
    return intent_of(message) == "person"


def mentions(text: str, phrase: str) -> bool:
    """Whether `text` holds the phrase, in any case, accent or inflection."""
    split = terms if terms(phrase) else words
    return f" {' '.join(split(phrase))} " in f" {' '.join(split(text))} "


def admits_ignorance(reply: str) -> bool:
    return _ADMITS_IGNORANCE.search(fold(reply)) is not None


def subject_of(message: str) -> set[str]:
    """The stems that say what is asked: those of its questions, or else of all of it."""
    text = _REDACTED.sub(" ", message)
    asking = " ".join(part for part in _SENTENCE_END.split(text) if part.endswith("?"))
    return subject_terms(asking) or subject_terms(text)
