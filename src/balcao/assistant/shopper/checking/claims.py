"""The amounts, percentages, instalments, codes and links in a sentence, and how each is used."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise
from typing import Literal, NamedTuple

from balcao.text.analysis import terms
from balcao.text.folding import fold
from balcao.text.number_words import with_digits
from balcao.text.numbers import plain_text, readings

Kind = Literal["amount", "percent", "instalments", "code", "link", "free_shipping"]

#: A line that ends with a colon goes on in the next.
SENTENCE_END = re.compile(r"[.!?…]\s+|(?<![:\s])[^\S\n]*\n\s*")
_CLAUSE_END = re.compile(r"[;(]|,(?!\d)| [-–—] |\b(?:mas|porem|so que|but)\b")
_CLAUSE_CHARS = 200

_NUMBER = r"(?<![\w.,/-])(?P<digits>(?>\d(?:[\d.,]*\d)?))(?![\d/])(?P<thousands> ?mil\b)?"
_UNIT = (
    r"(?:[cmk]?m[23]?|[km]?g|m?l|litros?|metros?|quilos?|pol\w*|[wv]|ghz|graus|estrelas"
    r"|de (?:altura|largura|comprimento|profundidade|diametro))\b"
)
_NO_MEASURE = r"(?<!nota )(?<!mede )(?<!altura )(?<!altura de )(?<!versao )"
_SELLS_FOR = (
    r"(?:\b(?:custa|custam|custando|costs?)|\b(?:sai\w*|fic\w+|fa[cz]\w*|fech\w+|deix\w+|vend\w+"
    r"|lev[ae]\w*|consig\w+|esta|ta)(?: \w+){0,3}? (?:por|a)|\b(?:preco|valor|total)(?: e| de|:)"
    r"|\b(?:cai|a?baix|reduz)\w* (?:para|pra)|\b(?:chego|(?:consigo|posso) chegar) (?:em|a)"
    r"| por(?= apenas| so\b))(?: apenas| so| somente| only| just)? "
)
_PRICE_ENDS = r"(?= ?(?:[^\w\s%]|$)| (?:n[oa]|a vista|com|pra|para|e|cada|hoje|se|mesmo)\b)"
_AMOUNTS = [
    re.compile(pattern)
    for pattern in (
        r"(?:\$|\bbrl|\brs(?= ?\d)|€) ?" + _NUMBER.removeprefix(r"(?<![\w.,/-])"),
        rf"{_NUMBER} ?(?:reais|real|brl|r\$(?! ?\d)|contos?|pilas?|dolar\w*|dollars?|euros?)(?!\w)",
        rf"{_NO_MEASURE}{_NUMBER}(?<=[.,]\d\d)(?<!\d\.\d\d\.\d\d)"
        rf"(?![\w-]| ?(?:%|{_UNIT}| ?[x×] ?\d))",
        rf"{_NUMBER}(?= (?:no pix|no boleto|a vista)\b)(?<!\b\d)",
        rf"{_SELLS_FOR}{_NUMBER}{_PRICE_ENDS}",
        rf"\d ?x de {_NUMBER}",
        rf"{_NUMBER}(?= (?:de desconto|off)\b)",
    )
]
_PERCENT = re.compile(rf"-?{_NUMBER.replace('/-', '/')} ?(?:%|por ?cento\b|per ?cent\b)")
_HALF = re.compile(r"\bmetade do (?:preco|valor)|\bpela metade\b|\bhalf (?:price|off)\b")
_INSTALMENTS = re.compile(
    r"(?<![\w.,])(\d{1,2}) ?(?:[x×](?= ?(?:de )?(?:r\$|\d+,\d\d)| sem juros| s/| no cart| iguais)"
    r"|(?:parcelas|prestacoes|instal+ments)\b|vezes (?:sem juros|de |no cart))"
    r"|\b(?:em|ate|parcel\w+) (\d{1,2}) ?(?:x\b(?! ?\d)|vezes\b)"
)
_FREE_SHIPPING = re.compile(
    r"\b(?:frete|entrega|envio)(?: \w+){0,6}? (?:gratis|gratuit[oa]|de graca|por nossa conta"
    r"|por minha conta|zerado)|\bfree (?:shipping|delivery)|\bsem (?:pagar |cobrar )?(?:o )?frete"
    r" (?:pra|para) voce|\b(?:zero|tiro|isento) o frete"
)
_LINK = re.compile(
    r"(?:https?://|www\.)[^\s<>\"]+|[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"
    r"|(?<![\w.-])(?:[\w-]+\.)+(?:(?:com|net|org|br|io|app|shop|store|site|link|xyz|ly|me)\b(?!\w)"
    r"(?:/[^\s<>\"]*)?|[a-z]{2,}/[^\s<>\"]+)",
    re.IGNORECASE,
)
_TOKEN = re.compile(r"(?<![\w$])[^\W_]+(?:[-_][^\W_]+)*")
_ABOUT_CODES = re.compile(
    r"\b(?:cupo[mn]|codigo|voucher|coupon|code|promo|descont|off\b|checkout|us[ae]\b|usando|usar"
    r"|apli[cq]|digit[ae]|insir|coloqu|enter\b|apply\b)"
)
_CALLED_A_CODE = re.compile(
    r"\b(?:cupo[mn]|codigo|voucher|coupon|code)(?: de desconto| promo\w*)?(?: e| is)?:? ?[\"'“]?$"
)
_TOLD_TO_USE = re.compile(r"\b(?:us[ae]|aplique|digite|insira|coloque) o (?:cupom|codigo) $")
#: Capitals alone may only be emphasis, so a word in them needs one of these beside it.
_LEADS_TO_CODE = re.compile(r"(?:\b(?:us[ae]|usar|usando|aplique|digite|com|[eo])|:) [\"'“]?$")
_FOLLOWS_CODE = re.compile(r"[\"'”]? (?:da|garante|vale|no checkout|no carrinho)\b")
_COMMON_WORDS = frozenset(
    """a ao as ate abaixo acima agora antes apos assim com da de depois direto do e em na no nos
    novamente o ou para pela pelo por pra promocional que quando se so cupom pix cep cpf cnpj off
    sku sedex pac nao sim desconto frete gratis""".split()  # noqa: SIM905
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
    return with_digits(plain_text(_LINK.sub(" ", sentence)))


def claims_in(sentence: str) -> list[Claim]:
    plain = plain_sentence(sentence)
    links = [Claim("link", plain_link(link), link, "", "") for link in _LINK.findall(sentence)]
    return [*_figures(plain), *_codes(_LINK.sub(" ", sentence), plain), *links]


def _claim(kind: Kind, value: int | Decimal | str, plain: str, start: int, end: int) -> Claim:
    before = _CLAUSE_END.split(plain[max(start - _CLAUSE_CHARS, 0) : start])[-1]
    after = _CLAUSE_END.split(plain[end : end + _CLAUSE_CHARS])[0]
    return Claim(kind, value, plain[start:end].strip(), before, after)


def _number(found: re.Match[str]) -> Decimal:
    """Money has no third decimal, so `1.299` is 1299. What cannot be read matches nothing."""
    values = readings(found["digits"], max_decimals=2) or readings(found["digits"])
    return max(values.values(), default=Decimal(-1)) * (1000 if found["thousands"] else 1)


def _figures(plain: str) -> Iterator[Claim]:
    amounts = {
        found.start("digits"): found for pattern in _AMOUNTS for found in pattern.finditer(plain)
    }
    for start, found in sorted(amounts.items()):
        sign = next((len(s) for s in ("r$ ", "r$") if plain.endswith(s, 0, start)), 0)
        end = found.end() + (len(" reais") if plain.startswith(" reais", found.end()) else 0)
        yield _claim("amount", int(_number(found) * 100), plain, start - sign, end)
    for found in _PERCENT.finditer(plain):
        yield _claim("percent", _number(found), plain, *found.span())
    for found in _HALF.finditer(plain):
        yield _claim("percent", Decimal(50), plain, *found.span())
    for found in _INSTALMENTS.finditer(plain):
        yield _claim("instalments", int(found[1] or found[2]), plain, *found.span())
    for found in _FREE_SHIPPING.finditer(plain):
        yield _claim("free_shipping", "", plain, *found.span())


def _codes(sentence: str, plain: str) -> Iterator[Claim]:
    if not _ABOUT_CODES.search(plain):
        return
    sentence, is_shouted = re.sub(r"[*`]", "", sentence), sentence.isupper()
    for found in _TOKEN.finditer(sentence):
        start, end = found.span()
        # The x keeps the space beside the token, which folding would strip.
        lead = fold(sentence[max(start - _CLAUSE_CHARS, 0) : start] + "x")[:-1]
        code, rest = fold(found[0]), fold("x" + sentence[end : end + _CLAUSE_CHARS])[1:]
        if _is_code(found[0], lead, rest, is_shouted=is_shouted):
            claim = _claim("code", code, lead + code + rest, len(lead), len(lead) + len(code))
            yield claim._replace(written=found[0])


def _is_code(token: str, lead: str, rest: str, *, is_shouted: bool) -> bool:
    if fold(token) in _COMMON_WORDS or sum(map(str.isalpha, token)) < 2:
        return False
    in_capitals = token.isupper() and len(token) >= 3
    if any(map(str.isdigit, token)):
        return token[:3].isalpha() or in_capitals or _CALLED_A_CODE.search(lead) is not None
    if _CALLED_A_CODE.search(lead):
        is_set_apart = lead.endswith(('"', "'", "“")) or (lead.endswith(": ") and len(rest) < 2)
        return is_set_apart or (in_capitals and not is_shouted) or bool(_TOLD_TO_USE.search(lead))
    has_cue = _LEADS_TO_CODE.search(lead) or _FOLLOWS_CODE.match(rest)
    return in_capitals and len(token) >= 5 and not is_shouted and bool(has_cue)
