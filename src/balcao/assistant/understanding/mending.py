"""Reads slips, diminutives and English words as the words that the store or the cues have."""

import re
from collections.abc import Container, Sequence
from functools import cache
from itertools import pairwise

from balcao.assistant.understanding.inflection import plain_forms, written_forms
from balcao.assistant.understanding.names import StoreNames
from balcao.assistant.understanding.spelling import Speller
from balcao.assistant.understanding.synonyms import with_own_names
from balcao.assistant.understanding.tokens import Token, as_in_names, tokenise
from balcao.assistant.understanding.vocabulary import Vocabulary
from balcao.commerce.catalog.words import words as catalogue_words

#: A word this long that is one slip away from a product's word means that word.
_UNMISTAKABLE = 9
_SHORT = 6
_TOO_SHORT = 3
_BEFORE_AN_INFINITIVE = ("para", "sem", "posso", "preciso", "vou", "falta")
_NOUNS_TOO = frozenset("entrega venda troca compra conta marca reserva queima baixa".split())  # noqa: SIM905
#: A message with any of these is in Portuguese, so its words are not translated.
_NOT_ENGLISH = frozenset(["de", "da", "na", "o", "que", "para", "em", "tem", "quanto", "por"])


def mended_tokens(
    text: str, vocabulary: Vocabulary, names: StoreNames, offer_words: Container[str]
) -> list[Token]:
    """The words of the store's offers are left as they were typed."""
    typed = as_in_names(tokenise(text, vocabulary.spellings, names), names, vocabulary.known)
    typed = with_own_names(typed, vocabulary.synonyms, names)
    typed = _with_infinitives(typed, vocabulary, names)
    mender = _Mender([token.text for token in typed], vocabulary, names)
    return [token if token.text in offer_words else mender.mended(token) for token in typed]


def _with_infinitives(
    tokens: list[Token], vocabulary: Vocabulary, names: StoreNames
) -> list[Token]:
    """People leave out the last letter of "sem enviar" and "pra dividir", as they do in speech."""
    written = tokens[:1]
    for before, token in pairwise(tokens):
        is_cut = before.text in _BEFORE_AN_INFINITIVE and f"{token.text}r" in vocabulary.known
        is_cut = is_cut and len(token.text) > _TOO_SHORT and not names.has(token.text)
        is_cut = is_cut and token.text not in _NOUNS_TOO
        written.append(token._replace(text=f"{token.text}r") if is_cut else token)
    return written


class _Mender:
    def __init__(self, typed: Sequence[str], vocabulary: Vocabulary, names: StoreNames) -> None:
        self._typed, self._vocabulary, self._names = typed, vocabulary, names
        pairs = list(pairwise(typed))
        self._is_english = _NOT_ENGLISH.isdisjoint(typed) and ("black", "friday") not in pairs
        self._in_phrases = {word for pair in pairs if pair in vocabulary.phrases for word in pair}

    def mended(self, token: Token) -> Token:
        word, vocabulary, names = token.text, self._vocabulary, self._names
        if not word.isalpha() or names.has(word):
            return token
        [stem] = catalogue_words(word)
        if translated := vocabulary.translations.get(word) or _singular(word, vocabulary):
            is_free = self._is_english and word not in self._in_phrases  # Unlike "running low".
            own = filter(None, map(self._in_catalogue, translated if is_free else ()))
            return token._replace(text=next(own, word))
        if other := next(filter(names.has, other_gender(word, vocabulary)), None):
            return token._replace(text=other)
        if word in vocabulary.known or word in vocabulary.chatter or stem in names.name_words:
            return token
        is_everyday = stem in vocabulary.everyday or word in vocabulary.everyday
        spoken = written_forms(word) if not is_everyday or word.endswith("mo") else ()
        if written := next((it for it in spoken if self._is_known(it) or names.has(it)), None):
            return token._replace(text=written)
        # "Verão" is no large "ver", which may be a part of some SKU.
        forms = [form for form in plain_forms(stem) if len(form) > 3 or not is_everyday]
        # Nor is a "violão" a large "viola", unless that is what some product is.
        sold = [form for form in forms if form in names.kinds or not stem.endswith("ao")]
        meant = next(filter(None, map(self._in_catalogue, [stem, *sold])), None)
        if is_everyday:
            return token._replace(text=meant or word)
        is_a_product = (near := names.speller.mend(stem)) in names.kinds and len(stem) > _SHORT
        meant = meant or (near if is_a_product else _known_word(word, vocabulary))
        meant = meant or next((form for form in forms if form in vocabulary.known), None)
        return token._replace(text=meant or self._in_a_name(stem) or word)

    def _is_known(self, word: str) -> bool:
        return word in self._vocabulary.known or word in self._vocabulary.chatter

    def _in_a_name(self, stem: str) -> str | None:
        """A word that is no product by itself, as a colour is not, is mended only beside one."""
        names, meant = self._names, self._names.speller.mend(stem)
        is_subject = meant in names.kinds or (meant,) in names.names or len(stem) >= _UNMISTAKABLE
        others = (word for word in self._typed if word not in self._vocabulary.known)
        if any(map(names.has, others)):
            return meant or (None if stem == self._typed[0] else names.speller.completion(stem))
        whole = names.speller.completion(stem)  # "A rash" is the rashguard.
        return meant if is_subject else whole if whole in names.kinds else None

    def _in_catalogue(self, word: str) -> str | None:
        forms = [word, *other_gender(word, self._vocabulary), *catalogue_words(f"{word}s")]
        return next((form for form in forms if self._names.has(form)), None)


@cache
def _spellers(vocabulary: Vocabulary) -> tuple[Speller, Speller]:
    """A date is tried first, since "outbro" as "outro" would be dropped without a word."""
    return Speller(vocabulary.calendar), Speller(vocabulary.known)


def _known_word(word: str, vocabulary: Vocabulary) -> str | None:
    return next(filter(None, (speller.mend(word) for speller in _spellers(vocabulary))), None)


def _singular(word: str, vocabulary: Vocabulary) -> list[str] | None:
    """The translations of an English plural."""
    forms = (word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word))
    return next(filter(None, map(vocabulary.translations.get, forms)), None)


def other_gender(word: str, vocabulary: Vocabulary) -> list[str]:
    if f"{word[:-1]}o" not in vocabulary.adjectives or word[-1] not in "ao":
        return []
    return [word[:-1] + ("a" if word[-1] == "o" else "o")]
