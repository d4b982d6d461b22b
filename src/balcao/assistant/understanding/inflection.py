"""The regular forms of Portuguese words, without accents."""

import re
from collections.abc import Iterator

_ENDINGS = {
    "ar": "ar o a as am amos ei ou aram e em ando ava avam aria arem asse",
    "er": "er o e em emos i eu eram a am endo ia iam eria erem esse",
    "ir": "ir o e em imos i iu iram a am indo ia iam iria irem isse",
}
#: Endings as they are said, and as they are written: "vendemo", "saino", "fizero", "baratin".
_SPOKEN = {"mo": "mos", "no": "ndo", "rao": "ram", "in": "inho", "im": "inho"}
_SPOKEN |= {f"{vowel}ro": f"{vowel}ram" for vowel in "aei"}
_SIZED = re.compile(r"(?P<root>[a-z]{3,}?)(?:z?inh(?P<gender>[ao])|zin|z?ao|z?ona)")


def verb_forms(infinitive: str) -> Iterator[str]:
    """Without its participles, since "pedidos separados" are not all the orders."""
    return (infinitive[:-2] + ending for ending in _ENDINGS[infinitive[-2:]].split())


def written_forms(word: str) -> list[str]:
    spoken = (ending for ending in _SPOKEN if word.endswith(ending) and len(word) > len(ending) + 1)
    return [word.removesuffix(ending) + _SPOKEN[ending] for ending in spoken]


def plain_forms(word: str) -> list[str]:
    """What a diminutive or an augmentative may come from: "caminha" from "cama"."""
    if not (found := _SIZED.fullmatch(word)):
        return []
    root = re.sub("qu$", "c", re.sub("gu$", "g", found["root"]))
    return [root + ending for ending in (found["gender"] or "o", "e", "a", "")]
