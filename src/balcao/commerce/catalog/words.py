"""The words by which a product or an offer is found."""

import re

from balcao.text.folding import fold

_WORD = re.compile(r"[^\W_]+")
_PLURALS = (
    ("oes", "ao"),
    ("aes", "ao"),
    ("ais", "al"),
    ("eis", "el"),
    ("ois", "ol"),
    ("uis", "ul"),
    ("ns", "m"),
    ("s", ""),
)


def _stem(word: str) -> str:
    """The same for a Portuguese word and its plural."""
    if len(word) < 4 or not word.isalpha():
        return word
    if word.endswith("s"):
        plural, singular = next(pair for pair in _PLURALS if word.endswith(pair[0]))
        word = word.removesuffix(plural) + singular
    return word[:-1] if word.endswith(("re", "ze")) else word


def words(text: str) -> list[str]:
    return [_stem(word) for word in _WORD.findall(fold(text))]


def search_text(*texts: str | None) -> str:
    """Each word once, with a space on both sides."""
    return f" {' '.join(dict.fromkeys(words(' '.join(filter(None, texts)))))} "
