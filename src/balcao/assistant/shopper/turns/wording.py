"""What can be told from the words of a chat message alone, in Portuguese or English."""

import re

from balcao.text.analysis import terms, words
from balcao.text.courtesies import GREETINGS, PLAIN_GREETINGS, THANKS
from balcao.text.folding import fold

_GREETING = frozenset(words(" ".join([*GREETINGS, "com você vc pessoal there you"])))
_CLOSING = "muito ok certo beleza blz entendi tá perfeito tchau até mais logo bye"
_THANKS = frozenset(words(" ".join([*THANKS, _CLOSING]))) - _GREETING
_FILLER = frozenset(
    terms(" ".join(PLAIN_GREETINGS))
    + terms(
        """tudo bem favor obrigado obrigada gostaria queria quero saber dúvida pergunta pode posso
        podem possível consigo dá faz fazem fazer tem têm aí aqui loja gente não sim algum alguma
        existe aceita aceitam please do does you i can the is are to have what how"""
    )
)
_PERSON = r"(?:atendente|humano|pessoa|alguem|vendedora?|gerente|equipe|person|human|someone|agent)"
_WANTS_PERSON = re.compile(
    rf"\b(?:falar|conversar|talk|speak) (?:\w+ ){{1,3}}{_PERSON}\b"
    r"|\b(?:quero|chama|chamar|passa|preciso) (?:\w+ ){0,2}(?:atendente|humano)\b"
    rf"|\batendimento humano\b|^(?:uma? )?{_PERSON}(?: por favor| please)?$"
)
_DECLINES = re.compile(
    r"\b(?:nao|n) (?:quero|preciso|precisa)(?: mais)?(?: (?:falar|conversar|chamar))?\b"
    r"|\b(?:do not|don.?t) (?:want|need) to (?:talk|speak)\b"
)
_ADMITS_IGNORANCE = re.compile(
    r"\bnao (?:tenho|encontrei|achei|localizei|possuo|consegui encontrar) (?:\w+ ){0,2}informac"
    r"|\bnao sei (?:\w+ )?(?:informar|dizer|responder)\b"
    r"|\b(?:do not|don.t|could not|couldn.t) (?:have|find) (?:\w+ ){0,2}information\b"
)
_REDACTED = re.compile(r"\[[A-ZÀ-Ú_ -]+\]")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")


def is_small_talk(message: str) -> bool:
    return set(words(message)) <= _GREETING | _THANKS


def is_thanks(message: str) -> bool:
    return not _THANKS.isdisjoint(words(message))


def wants_person(message: str) -> bool:
    # Before the punctuation goes, since "não, quero falar com alguém" does ask for one.
    wishes = _DECLINES.sub("nao", fold(message))
    return _WANTS_PERSON.search(" ".join(words(wishes))) is not None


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
    return set(terms(asking)) - _FILLER or set(terms(text)) - _FILLER
