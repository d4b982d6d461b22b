"""Finding the word that was meant, without turning one real word into another."""

import re
from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

_SHORTEST, _LONGEST = 5, 30
#: In a shorter word, another letter often makes another word: "caneta" and "caneca".
_SHORTEST_WITH_A_WRONG_LETTER = 8
_SHORTEST_WITH_TWO_SLIPS = 10
_SOUNDS = [
    (re.compile(letters), sound)
    for letters, sound in [
        ("y", "i"),
        ("w", "v"),
        ("ph", "f"),
        ("(?<=a)i(?=x)|(?<=e)i(?=[jrx])|(?<=o)u", ""),
        ("l(?=[bcdfgmpqstv])", "u"),
        ("cao$", "sao"),
        ("[cs]h", "x"),
        ("c(?=[ei])|z", "s"),
        ("qu|ck|[cq]", "k"),
        ("g(?=[ei])", "j"),
        ("^h", ""),
        ("m(?![aeiou])", "n"),
        (r"([^r])\1", r"\1"),
    ]
]


def _sound(word: str) -> str:
    for letters, sound in _SOUNDS:
        word = letters.sub(sound, word)
    return word


def _with_cedillas(word: str) -> list[str]:
    """Folding makes a "c" of a "ç", so "pessa" is "peca", and the "bolca" of "bolça" is "bolsa"."""
    return [re.sub(r"\Bss?(?=[aou])", "c", word), re.sub(r"\Bc(?=[aou])", "s", word)]


class Speller:
    def __init__(self, words: Iterable[str] = (), *, is_lenient: bool = False) -> None:
        """A lenient one also mends two slips in a long word, and a swap in a short one."""
        self._is_lenient = is_lenient
        self._by_start: dict[str, dict[str, str]] = defaultdict(dict)
        self.add(words)

    def add(self, words: Iterable[str]) -> None:
        for word in sorted(words):
            if word.isalpha() and len(word) >= _SHORTEST - 1 and (sound := _sound(word)):
                self._by_start[sound[0]].setdefault(sound, word)

    def completion(self, start: str) -> str | None:
        """The only known word that starts so, as "carboidrato" does with "carbo"."""
        if len(start) < _SHORTEST - 1 or not start.isalpha():
            return None
        known = self._by_start.get(_sound(start)[0], {}).values()
        found = [word for word in known if word.startswith(start) and len(word) > len(start) + 3]
        return found[0] if len(found) == 1 else None

    def mend(self, word: str) -> str | None:
        """The known word that sounds the same, or is one slip of the fingers away."""
        if not (_SHORTEST - 1 <= len(word) <= _LONGEST and word.isalpha()):
            return None
        sound = _sound(word)
        known = self._by_start.get(sound[0], {})
        alike = (each for each in (sound, *map(_sound, _with_cedillas(word))) if each in known)
        if (same := next(alike, "")) or (len(word) < _SHORTEST and not self._is_lenient):
            return known.get(same)
        # Two letters that changed places may also change the sound, as in "faturamneto".
        swaps = (
            word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1)
        )
        if swapped := next((each for each in swaps if known.get(_sound(each)) == each), None):
            return swapped
        if len(word) < _SHORTEST:
            return None
        near = process.extract(sound, list(known), scorer=OSA.distance, score_cutoff=1, limit=5)
        if not near and len(word) >= _SHORTEST_WITH_TWO_SLIPS and self._is_lenient:
            as_long = [each for each in known if abs(len(each) - len(sound)) < 2]
            near = process.extract(sound, as_long, scorer=OSA.distance, score_cutoff=2, limit=1)
        return next((known[each] for each, _, _ in near if _is_slip(word, known[each])), None)


def _is_slip(typed: str, meant: str) -> bool:
    if len(typed) >= _SHORTEST_WITH_A_WRONG_LETTER or sorted(typed) == sorted(meant):
        return True
    same_end = _sound(typed)[-1] == _sound(meant)[-1]
    # A short word and one letter more are often two words: "salão" and "saldão".
    is_long = min(len(typed), len(meant)) > _SHORTEST or len(typed) > len(meant) >= _SHORTEST
    return len(_sound(typed)) != len(_sound(meant)) and same_end and is_long
