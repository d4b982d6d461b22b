"""Everything in a sentence that could be an offer, with the words around it."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise
from typing import Literal, NamedTuple

from balcao.assistant.shopper.checking.codes import codes
from balcao.assistant.shopper.checking.figures import figures, whole_amounts
from balcao.text.analysis import terms
from balcao.text.folding import fold
from balcao.text.number_words import with_digits
from balcao.text.numbers import plain_text

Gift = Literal["free_shipping", "free_item"]
Kind = Literal["amount", "number", "percent", "instalments", "code", "link", "pix_key", Gift]

#: A line that ends with a colon goes on in the next.
SENTENCE_END = re.compile(r"[.!?…]\s+|(?<![:\s])[^\S\n]*\n\s*")
CLAUSE_END = re.compile(r"[;(]|,(?!\d)| [-–—] |\b(?:mas|porem|so que|but)\b")
_CLAUSE_CHARS = 200

# A sentence has its numbers as digits, so "eu zero o frete" has a 0.
_SHIPPING = r"(?:frete|entrega|envio)"
_FOR_NOTHING = (
    r"(?:gratis|gratuit[oa]|de graca|por (?:nossa|minha) conta|por conta da (?:loja|casa)"
    r"|cortesia|na faixa|sem custo|zerad[oa]|0(?![\d,.]?\d)|isent[oa])"
)
_GIFTS: dict[Gift, re.Pattern[str]] = {
    "free_shipping": re.compile(
        rf"\b{_SHIPPING}:?(?: \w+){{0,6}}? (?:{_FOR_NOTHING}|nao (?:e|sera) cobrad[oa])"
        rf"|\b(?:sem|nao (?:\w+ )?(?:pag|cobr)\w+|isent\w+|zera\w*|0|tiro)"
        r"(?: (?:pagar|cobrar|custo de|taxa de|pel[oa]|[oa]))? (?:frete|envio)\b"
        r"(?<!sem o frete)(?! (?:gratis|gratuito|inclu|ainda)|,? (?:e|o|a|fica|da|sai|sao)\b)"
        r"|\bfree (?:shipping|delivery)|\b(?:shipping|delivery) is (?:free|on us)"
        r"|\b(?:0|isento) ele\b"
        r"|\bships? (?:for )?free|\b(?:shipping|delivery) to (?:\w+ ){1,3}is free"
        rf"|\bwaive (?:\w+ )?(?:shipping|delivery)|\bnao paga nada (?:de|pel[oa]) {_SHIPPING}"
    ),
    "free_item": re.compile(
        r"\b(?:leve \d+\W+(?:e )?pague \d+|pague \d+\W+(?:e )?leve \d+"
        r"|\d for (?:the price of )?(?:\d|one)\b"
        r"|(?:compre|na compra de) (?:\d|uma?)\b(?: \w+){0,2}\W+(?:e |voce )?(?:ganh"
        r"|lev)[ae] (?:outr|\d|uma?\b)"
        r"|buy (?:one|\d)\W+(?:and )?get (?:one|\d)"
        rf"|(?:segund|terceir)[oa] (?!troca)(?:\w+ ){{1,3}}?{_FOR_NOTHING})"
    ),
}
_LINK = re.compile(
    r"(?:https?://|www\.)[^\s<>\"]+|[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"
    r"|(?<![\w.-])(?:(?:[\w-]+\.)+(?:(?:com|net|org|br|io|app|shop|store|site|link|xyz|ly"
    r"|me)\b(?!\w)"
    r"(?:/[^\s<>\"]*)?|[a-z]{2,}/[^\s<>\"]+)|(?:[a-z][\w-]+\.){2,}[a-z]{2,}\b)",
    re.IGNORECASE,
)
#: A CPF, a CNPJ, a phone number, a random key or the start of a code to paste.
_PIX_KEY = re.compile(r"\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b\d(?:[ ()./-]{0,2}\d){10,}")
_ABOUT_A_KEY = re.compile(
    r"\bchave\b|\bpix (?:e|para|pra|no)\b|\bpix:|copia e cola|transfer|deposit"
)


class Claim(NamedTuple):
    kind: Kind
    #: Cents, a percentage, a number of instalments, a folded code or a link with no scheme.
    value: int | Decimal | str
    written: str
    #: The folded words of its clause, on each side of it.
    before: str
    after: str

    @property
    def clause(self) -> str:
        return f"{self.before}{fold(self.written)}{self.after}"

    @property
    def neighbours(self) -> list[str]:
        return terms(self.before)[-2:] + terms(self.after)[:2]


def sentences(text: str) -> list[str]:
    ends = [0, *(found.end() for found in SENTENCE_END.finditer(text)), len(text)]
    return [text[start:end] for start, end in pairwise(ends) if start < end]


def plain_link(link: str) -> str:
    bare = re.sub(r"^(?:https?://)?(?:www\.)?", "", link, flags=re.IGNORECASE)
    host, slash, path = bare.rstrip(".,;:!?)]*_'”/").partition("/")
    return host.lower() + slash + path


def plain_sentence(sentence: str) -> str:
    """Folded, with no links, and with its numbers as digits."""
    return whole_amounts(with_digits(plain_text(_LINK.sub(" ", sentence))))


def keys_in(plain: str) -> dict[str, re.Match[str]]:
    """Whatever has the shape of a Pix key, by its letters and digits."""
    return {re.sub(r"\W", "", found[0]): found for found in _PIX_KEY.finditer(plain)}


def claims_in(sentence: str) -> list[Claim]:
    """In the order in which amounts are written, since a total rests on those before it."""
    return list(_claims(sentence, plain_sentence(sentence)))


def _claims(sentence: str, plain: str) -> Iterator[Claim]:
    for figure in sorted(figures(plain), key=lambda figure: figure.start):
        yield _claim(figure.kind, figure.value, plain, figure.start, figure.end)
    for gift, pattern in _GIFTS.items():
        for found in pattern.finditer(plain):
            yield _claim(gift, "", plain, *found.span())
    for key, found in keys_in(plain).items() if _ABOUT_A_KEY.search(plain) else ():
        yield _claim("pix_key", key, plain, *found.span())
    for written, lead, rest in codes(_LINK.sub(" ", sentence)):
        code = fold(written)
        claim = _claim("code", code, lead + code + rest, len(lead), len(lead) + len(code))
        yield claim._replace(written=written)
    for link in _LINK.findall(sentence):
        yield Claim("link", plain_link(link), link, "", "")


def _claim(kind: Kind, value: int | Decimal | str, plain: str, start: int, end: int) -> Claim:
    before = CLAUSE_END.split(plain[max(start - _CLAUSE_CHARS, 0) : start])[-1]
    after = CLAUSE_END.split(plain[end : end + _CLAUSE_CHARS])[0]
    return Claim(kind, value, plain[start:end].strip(), before, after)
