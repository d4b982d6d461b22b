"""Whether a text only repeats what is known. In doubt it is new: a person reviews it anyway."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from balcao.text.analysis import terms, words

_SENTENCE_END = re.compile(r"(?<![.!?;])[.!?;]++(?:\s+|$)|\n+")
_CLAUSE_END = re.compile(r",\s|\b(?:mas|porém|but)\b", re.IGNORECASE)
_ROUND_CENTS = re.compile(r"(?<=\d)[.,]00\b")
_NEGATIONS = frozenset(words("não nunca jamais nem sem nenhum nenhuma exceto not never without"))
_NUMBERS = dict(
    zip(
        words("dois duas três quatro cinco seis sete oito nove dez doze quinze vinte trinta"),
        map(str, (2, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 30)),
        strict=True,
    )
)
#: The words with which a fact is reported, which add nothing to it.
_FRAMING = frozenset(
    terms(
        """cliente contato usuário loja informou disse falou mencionou comentou confirmou relatou
        avisou lembrar lembrete anotado registrado memória conforme importante observação sempre
        também possui r reais the a an is are of to customer store said remember that always"""
    )
)
_SYNONYMS = dict.fromkeys(terms("prefere preferência preferido gosta favorito adora"), "prefer")
#: One word in this many may be new, when the rest repeats a whole sentence.
_ASIDE = 8


@dataclass(frozen=True)
class _Claim:
    #: Stems in order. Those under a negation start with `-`.
    stems: tuple[str, ...]
    #: The stems of its title.
    context: frozenset[str] = frozenset()

    @property
    def figures(self) -> list[str]:
        return [stem for stem in self.stems if any(map(str.isdigit, stem))]

    def repeats(self, known: "_Claim") -> bool:
        if self.figures and self.figures != known.figures:
            return False
        new = set(self.stems) - set(known.stems)
        if any(_opposite(stem) in known.stems for stem in new):
            return False
        new -= known.context
        dropped = set(known.stems) - set(self.stems)
        if not new:
            return len(dropped) < len(set(known.stems))
        negates = any(stem.startswith("-") for stem in new)
        return not dropped and not negates and len(new) * _ASIDE <= len(self.stems)


def _opposite(stem: str) -> str:
    return stem[1:] if stem.startswith("-") else f"-{stem}"


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def _stems(sentence: str) -> Iterator[str]:
    for clause in _CLAUSE_END.split(_ROUND_CENTS.sub("", sentence)):
        sign = ""
        for word in words(clause):
            if word in _NEGATIONS:
                sign = "-"
                yield "-"
                continue
            for stem in terms(_NUMBERS.get(word, word)):
                if stem not in _FRAMING:
                    yield sign + _SYNONYMS.get(stem, stem)


def _known_claims(title: str, body: str) -> Iterator[_Claim]:
    heading = tuple(_stems(title))
    previous: tuple[str, ...] = ()
    for sentence in sentences(body):
        stems = tuple(_stems(sentence))
        yield _Claim(stems, frozenset(heading))
        for clause in _CLAUSE_END.split(sentence):
            yield _Claim(tuple(_stems(clause)), frozenset(heading))
        if previous:
            yield _Claim(previous + stems, frozenset(heading))
        previous = stems


def is_repeat(title: str, body: str, known: Iterable[tuple[str, str]]) -> bool:
    """Whether each sentence of `body` is already said by one of the known titles and bodies."""
    claims = {tuple(_stems(sentence)) for sentence in sentences(body)} - {()}
    if sum(map(len, claims)) < 2:  # "42" or "Azul" means nothing without its title.
        claims = {(*_stems(title), *_stems(body))}
    by_stem: dict[str, list[_Claim]] = {}
    for pair in known:
        for claim in set(_known_claims(*pair)):
            for stem in {*claim.stems, *claim.context}:
                by_stem.setdefault(stem, []).append(claim)
    return all(_is_among(_Claim(stems), by_stem) for stems in claims)


def _is_among(claim: _Claim, by_stem: dict[str, list[_Claim]]) -> bool:
    # A repeat lacks at most the words of an aside, so it holds one of these.
    rarest = sorted((by_stem.get(stem, []) for stem in set(claim.stems)), key=len)
    candidates = rarest[: len(claim.stems) // _ASIDE + 1]
    return any(claim.repeats(known) for holders in candidates for known in holders)
