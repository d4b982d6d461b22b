"""From Portuguese text to terms that match whatever the case, accents or inflection."""

import re
from functools import lru_cache
from threading import local

import Stemmer

from balcao.text.folding import fold

_LONGEST = 64
_WORD = re.compile(r"[^\W_]+")
#: Words glued by punctuation, as in a product code, a price or `e-mail`.
_COMPOUND = re.compile(r"(?<![^\W_])[^\W_]++(?:[-_./,][^\W_]++)++")
_MEASURE = re.compile(r"(\d+)([a-z]{1,3})")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\u2060\ufeff]")

_STOPWORDS = frozenset(
    """a ao aos aquela aquelas aquele aqueles aquilo as com como da das de dela delas dele deles do
    dos e ela elas ele eles em entre era eram essa essas esse esses esta estao estas este estes
    estou eu foi for foram ha isso isto ja lhe lhes mas me meu meus minha minhas na nas no nos nossa
    nossas nosso nossos num numa o onde os ou para pela pelas pelo pelos por pra pras pro pros quais
    qual quando que quem sao se seja ser sera seu seus sua suas ta te tem ter teu tua um uma umas
    uns vc vcs voce voces""".split()  # noqa: SIM905
)

# The stemmer expects accents, and keeps irregular plurals apart from their singulars.
_ENDINGS = (
    ("oes", "ao"),
    ("aes", "ao"),
    ("aos", "ao"),
    ("ais", "al"),
    ("aveis", "avel"),
    ("iveis", "ivel"),
    ("aceis", "acil"),
    ("iceis", "icil"),
    ("teis", "til"),
    ("eis", "el"),
    ("ois", "ol"),
    ("uis", "ul"),
    ("ns", "m"),
)
_IRREGULAR = {
    "paes": "pao",
    "caes": "cao",
    "maos": "mao",
    "sons": "som",
    "tons": "tom",
    "pasteis": "pastel",
    "hoteis": "hotel",
    "coqueteis": "coquetel",
    "infantis": "infantil",
    "juvenis": "juvenil",
    "perfis": "perfil",
    "refis": "refil",
}
_ACCENTED = (
    ("acao", "ação"),
    ("ucao", "ução"),
    ("avel", "ável"),
    ("ivel", "ível"),
    ("encia", "ência"),
    ("encias", "ências"),
    ("ancia", "ância"),
    ("ancias", "âncias"),
)

_thread = local()  # A stemmer may not be shared between threads.


def words(text: str) -> list[str]:
    """The words of `text` in order, without case or accents."""
    return [word[:_LONGEST] for word in _WORD.findall(_plain(text))]


def terms(text: str) -> list[str]:
    """The stems of the words that carry meaning, in order."""
    return [term for word in words(text) for term in terms_of(word)]


def compounds(text: str) -> list[str]:
    """Each run of words glued by punctuation, as one word: `CAD-ERG-01` gives `caderg01`."""
    return ["".join(_WORD.findall(run))[:_LONGEST] for run in _COMPOUND.findall(_plain(text))]


def _plain(text: str) -> str:
    return fold(_INVISIBLE.sub("", text))


def terms_of(word: str) -> tuple[str, ...]:
    """The terms of one of `words`: none for a stopword."""
    if word in _STOPWORDS:
        return ()
    if word.isalpha():
        return (stem(word),)
    measure = _MEASURE.fullmatch(word)  # `100ml` is `100 ml`.
    return measure.groups() if measure else (word,)


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """The stem of one of `words`."""
    if not hasattr(_thread, "stemmer"):
        _thread.stemmer = Stemmer.Stemmer("portuguese", 0)
    word = _IRREGULAR.get(word) or _rewrite(word, _ENDINGS)
    return fold(_thread.stemmer.stemWord(_rewrite(word, _ACCENTED)))


def _rewrite(word: str, endings: tuple[tuple[str, str], ...]) -> str:
    for old, new in endings:
        if len(word) > 4 and word.endswith(old):
            return word.removesuffix(old) + new
    return word
