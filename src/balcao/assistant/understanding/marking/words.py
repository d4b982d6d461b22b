"""Marks each word that no name, cue, period or amount has taken."""

import re

from balcao.assistant.understanding.marking.draft import ARTICLES, Draft
from balcao.assistant.understanding.names import LINKS

_ENDING = re.compile(r"[,.]\d\d")
_BEFORE_A_NOUN = ARTICLES | {"os", "as", "dos", "das", "nas", "quantos", "quantas", "tem"}
#: With no accent, "lã" is spelt like "lá", and the note "dó" like "do".
_ALSO_NOUNS = ("la", "do")
_BEFORE_WARES = ("qual", "quais", "algum", "alguma", "meus", "minhas", "cada", "which")
_BEFORE_ONE = ARTICLES | {"em"}


def mark_word(draft: Draft, place: int, word: str) -> None:
    vocabulary, names, stem = draft.vocabulary, draft.names, draft.stems[place]
    here, is_sold = range(place, place + 1), stem in names.kinds or stem in names.options
    is_filler = word in vocabulary.filler and draft.word(place - 1) != "sem"  # "Sem cheiro".
    if "@" in word:
        draft.add(here, "email", word)
    elif _ENDING.fullmatch(word):
        draft.add(here, "ending", word, int(word[1:]))
    elif is_sold and word in _ALSO_NOUNS and draft.word(place - 1) in _BEFORE_ONE:
        draft.add(here, "word", word)
    elif (draft.word(place - 1), word) == ("do", "para") and names.has(word):
        draft.add(here, "word", word)  # "Castanha do Pará".
    elif word in vocabulary.grammar or not stem or (is_filler and not is_sold):
        return
    elif word in vocabulary.wares and not is_sold and _is_any(draft, place):
        draft.add(here, "product", word)
    elif names.has(word) and (word != "ano" or draft.word(place - 1).isdigit()):
        draft.add(here, "word", word)
    elif size := next(
        (each for each in vocabulary.sizes.get(word, ()) if each in names.options), None
    ):
        draft.add(here, "word", size)
    elif word in vocabulary.sizes and vocabulary.is_merchants:
        draft.add(here, "word", vocabulary.sizes[word][-1])
    else:
        is_idle = word in vocabulary.chatter or word.endswith("amente")
        if word in vocabulary.chatter_verbs and draft.word(place - 1) in _BEFORE_A_NOUN:
            is_idle = False
        draft.add(here, "chatter" if is_idle else "unknown", word)


def _is_any(draft: Draft, place: int) -> bool:
    """As in "minhas joias", and not in "vendi de joia" or "qual joia de ouro"."""
    return draft.word(place - 1) in _BEFORE_WARES and draft.word(place + 1) not in LINKS
