"""The regular forms of Portuguese words, without accents."""

import re
from collections.abc import Iterator

_ENDINGS = {
    "ar": "ar o a as am amos ei ou aram e em ando ava avam aria arem asse",
    "er": "er o e em emos i eu eram a am endo ia iam eria erem esse",
    "ir": "ir o e em imos i iu iram a am indo ia iam iria irem isse",
}
_SIZED = re.compile(r"(?P<root>[a-z]{3,}?)(?:z?inh(?P<gender>[ao])|z?ao|z?ona)")


def verb_forms(infinitive: str) -> Iterator[str]:
    """Without its participles, since "pedidos separados" are not all the orders."""
    return (infinitive[:-2] + ending for ending in _ENDINGS[infinitive[-2:]].split())


def plain_forms(word: str) -> list[str]:
    """What a diminutive or an augmentative may come from: "caminha" from "cama"."""
    if not (found := _SIZED.fullmatch(word)):
        return []
    root = re.sub("qu$", "c", re.sub("gu$", "g", found["root"]))
    return [root + ending for ending in (found["gender"] or "o", "e", "a", "")]
