"""Finding what the store's documents say against a memory, with no language model.

Two sentences disagree when they are about the same thing, and either give different amounts in
one unit, or one denies what the other states.
"""

import asyncio
import re
from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from balcao.core.runtime import Tenant
from balcao.knowledge.schemas import Hit
from balcao.knowledge.search import search
from balcao.memory.sameness import sentences
from balcao.text.analysis import terms
from balcao.text.folding import fold

_QUERY_CHARS = 500
_PASSAGES = 5
_SPELLED = {
    "um": 1,
    "uma": 1,
    "dois": 2,
    "duas": 2,
    "tres": 3,
    "quatro": 4,
    "cinco": 5,
    "seis": 6,
    "sete": 7,
    "oito": 8,
    "nove": 9,
    "dez": 10,
    "doze": 12,
    "quinze": 15,
    "vinte": 20,
    "trinta": 30,
    "sessenta": 60,
    "noventa": 90,
}
#: Each unit's spellings, what it measures, and how many of the smallest unit it is.
_UNITS = {
    "dias?|days?": ("days", 1),
    "semanas?|weeks?": ("days", 7),
    "mes|meses|months?": ("days", 30),
    "anos?|years?": ("days", 360),
    "h|horas?|hours?": ("hours", 1),
    "x|vezes|parcelas|instalments": ("instalments", 1),
    "%|por cento": ("percent", 1),
    "reais": ("money", 1),
}
_DIGITS = r"\d{1,9}(?:\.\d{3}){0,3}(?:,\d{1,2})?"
_AMOUNT = re.compile(
    rf"r\$ ?(?P<money>{_DIGITS})|\b(?P<number>{_DIGITS}|{'|'.join(_SPELLED)})"
    rf"(?: \([a-z ]+\))? ?(?P<unit>{'|'.join(_UNITS)})(?![a-z])"
)
_DENIAL = re.compile(r"\b(?:nao|nunca|jamais|nem|not|never)\b")
#: Words that go with any amount, and so do not show what a sentence is about.
_FILLER = frozenset(terms("prazo uteis corridos loja cliente agora ate apos partir acima"))


@dataclass(frozen=True)
class Disagreement:
    passage: Hit
    sentence: str


class _Claim(NamedTuple):
    subject: set[str]
    amounts: dict[str, set[Decimal]]
    denies: bool


async def find_disagreements(tenant: Tenant, text: str) -> list[Disagreement]:
    """At most one for each source. Call it outside any transaction."""
    hits = await search(tenant, text[:_QUERY_CHARS], top_k=_PASSAGES, rerank=False)
    return await asyncio.to_thread(_among, hits, text)


def _among(hits: list[Hit], text: str) -> list[Disagreement]:
    found = {
        hit.source_id: Disagreement(hit, sentence)
        for hit in reversed(hits)
        if (sentence := sentence_against(text, hit.content, hit.heading or ""))
    }
    return list(found.values())


def sentence_against(text: str, passage: str, heading: str = "") -> str | None:
    """The sentence of `passage` that disagrees with `text`, unless a nearer one agrees with it."""
    theirs = {sentence: _claim(sentence) for sentence in sentences(passage)}
    topic = set(terms(heading.rpartition(" > ")[2]))
    for ours in map(_claim, sentences(text)):
        compared = []
        for sentence, other in theirs.items():
            shared = ours.subject & (other.subject | topic)
            units = ours.amounts.keys() & other.amounts.keys()
            if units and shared and 3 * len(shared) >= len(ours.subject):
                differs = any(ours.amounts[unit].isdisjoint(other.amounts[unit]) for unit in units)
            elif len(shared) > 1 and ours.subject <= other.subject and "?" not in sentence:
                differs = ours.denies != other.denies
            else:
                continue
            compared.append((len(shared), not differs, sentence))
        if compared and not (nearest := max(compared))[1]:
            return nearest[2].strip("#*-> ")
    return None


def _claim(sentence: str) -> _Claim:
    plain, amounts = fold(sentence), defaultdict(set)
    for match in _AMOUNT.finditer(plain):
        written, unit = match["money"] or match["number"], match["unit"] or "reais"
        measure, size = next(of for names, of in _UNITS.items() if re.fullmatch(names, unit))
        number = _SPELLED.get(written) or written.replace(".", "").replace(",", ".")
        amounts[measure].add(Decimal(number) * size)
    subject = set(terms(_DENIAL.sub(" ", _AMOUNT.sub(" ", plain)))) - _FILLER
    return _Claim(subject, amounts, _DENIAL.search(plain) is not None)
