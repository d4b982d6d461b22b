"""Which of a folded sentence's numbers are money, percentages or instalments.

There are too many ways to state a price to list them. So a number counts as one unless the words
around it say that it is something else.
"""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Literal, NamedTuple

from balcao.text.numbers import readings

_DIGITS = r"(?P<digits>(?>\d(?:[\d.,]*\d)?))(?![\d/])(?P<thousands> ?mil\b|k\b)?"
_NUMBER = rf"(?<![\w.,/-]){_DIGITS}"
_UNIT = (
    r"(?:[cmk]?m[23]?|[km]?g|m?l|litros?|metros?|quilos?|pol\w*|[wv]|ghz|graus|estrelas"
    r"|de (?:altura|largura|comprimento|profundidade|diametro))\b"
)
_NO_MEASURE = r"(?<!nota )(?<!mede )(?<!altura )(?<!altura de )(?<!versao )"
#: The words that lead to a price.
SELLS_FOR = (
    r"(?:\b(?:custa\w*|costs?|pag(?:a|ar|ue|am)|cobr(?:o|a|amos)|saindo|sai|saem|sairia|faco"
    r"|tiro|abato|devolvo|cubro|aceito|topo|pay)(?: [oa]s| uns| mais)?"
    r"|\b(?:sai\w*|fic\w+|fa[cz]\w*|fech\w+|deix\w+|vend\w+|lev[ae]\w*|consig\w+|est[ae]\w*|ta|vai)"
    r"(?: \w+){0,3}? (?:por|(?<!com )a)|\b(?:fic|fech|deix)\w+(?: \w+){0,2}? em(?! \d\b)"
    r"|\b(?:preco|valor|total|frete|taxa|minimo|price)(?: \w+)?(?: e| de| sera| is|:)"
    r"|\b(?:cai|a?baix|reduz|arredond)\w* (?:para|pra)|\b(?:chego|(?:consigo"
    r"|posso) chegar) (?:em|a)"
    r"| por(?= apenas| so\b))(?: apenas| so| somente| only| just)? "
)
#: What follows a number that counts nothing: the clause's end, or a word that is not a noun.
_STANDS_ALONE = (
    r"(?= ?(?:[^\w\s%/-]|$)| (?:n[oa]s?|a vista|com|sem|pra|para|pel[oa]s?|por(?! \d| ?cento)|e|ou"
    r"|cada|hoje|agora|aqui|se|que|mas|mesmo|so|ja|nao|eu|el[ea]|voce|ta|esta|fica|sai|em|d[oa]s?"
    r"|a (?:mais|menos)|cert\w+|redond\w+|fechad\w+|de (?:frete|entrega|volta|entrada"
    r"|credito|bonus)"
    r"|tem|vai|deu|paga|ganha|passa|vale|rola|como|conforme|entao|tudo"
    r"|for|and|or|if|with|in|at|each|today|plus|is)\b)"
)
_AMOUNTS = [
    re.compile(pattern)
    for pattern in (
        rf"(?:\$|\bbrl|\brs(?= ?\d)|€) ?{_DIGITS}",
        rf"{_NUMBER} ?(?:reais|real|brl|r\$(?! ?\d)|contos?|pilas?|paus?|mangos?|dolar\w*|dollars?"
        r"|bucks|euros?)(?!\w)",
        rf"{_NO_MEASURE}{_NUMBER}(?<=[.,]\d\d)(?<!\d\.\d\d\.\d\d)"
        rf"(?![\w-]| ?(?:%|{_UNIT}| ?[x×] ?\d))",
        rf"{_NUMBER}(?= (?:no pix|no boleto|a vista)\b)(?<!\b\d)",
        rf"{SELLS_FOR}{_NUMBER}{_STANDS_ALONE}",
        rf"\d ?x de {_NUMBER}",
        rf"{_NUMBER}(?= (?:de desconto|off)\b)",
    )
]
_BARE = re.compile(rf"(?<![:#(])(?<!\d ){_NUMBER}{_STANDS_ALONE}(?![:)]\d|\) ?\d)")
#: The first of two numbers that count the same thing, as in `20, 30 anos`.
_COUNTS_WITH_THE_NEXT = re.compile(rf"(?:,| e| ou| or| and) \d++(?![.,]\d|{_STANDS_ALONE}| reais)")
#: Before a size, a day, a measure or something's number. `O 38` is a size, and `os 38` is money.
_NAMES_ANOTHER_THING = re.compile(
    r"(?:\b(?:[nd]?o|ao|um|n[o.]?|[ad]as|as|ate as|entre|size|number|order)|\b(?:tamanho|numer"
    r"|pedido|dia|artigo|art\.|lei|nota|busto|cintura|quadril|altura|idade|prazo|calc[ao]|veste|usa"
    r"|mede|pesa|rua|avenida|av\.|cep|tel|whats|lig[au]|protocolo|final|modelo|versao|ano|estoque"
    r"|resta|tenho|temos|tem|january|february|march|april|may|june|july|august|september|october"
    r"|november|december)\w*:?(?: (?!por\b)\S+){0,2}?) (?:\d+(?:,| e| ou| ao?| por) )*$"
)
_SIZES = re.compile(r"\b(\d\d)(?:, | e | ou | ao? )(\d\d)\b")
_SIZE_STEP, _YEARS = 4, range(1990, 2050)
_PERCENT = re.compile(rf"-?(?<![\w.,/]){_DIGITS} ?(?:%|por ?cento\b|per ?cent\b)")
_FRACTIONS = {
    re.compile(
        r"\bmetade do (?:preco|valor|frete)|\bpela metade\b|\bhalf (?:the )?(?:price|off)\b"
    ): 50,
    re.compile(r"\bum terco (?:de desconto|do (?:preco|valor))|\ba third off\b"): 33,
}
_INSTALMENTS = re.compile(
    r"(?<![\w.,])(\d{1,2}) ?(?:[x×](?= ?(?:de )?(?:r\$|\d+,\d\d)| s/| iguais)(?! ?\S+ ?\S* =)"
    r"|x(?= ?(?:[^\w\s]|$)| (?:sem|com|n[oa]|ta|esta|e|eu|tambem|fica|da|pra|para|pode|sim)\b)"
    r"|(?:[\w-]+ ){0,2}?(?:parcelas|prestacoes|instal+ments|payments)\b"
    r"|vezes (?:sem juros|de |no cart)|(?:meses )?sem juros)"
    r"|\b(?:em|ate|parcel\w+) (\d{1,2}) ?(?:x\b(?! ?\d)|vezes\b)"
    r"|\b(?:juros|parcel\w+|divid\w+)(?: \w+){1,3} (\d{1,2}) meses\b"
)


class Figure(NamedTuple):
    kind: Literal["amount", "number", "percent", "instalments"]
    #: Cents, a percentage or a count. A `number` is in cents, and may not be money at all.
    value: int | Decimal
    start: int
    end: int


def whole_amounts(plain: str) -> str:
    """`2 mil e 400` as `2400`, and `39 reais e 90 centavos` as `39,90 reais`."""
    plain = re.sub(r"\b(\d{1,3}) mil (?:e )?(\d{3})\b", r"\1\2", plain)
    plain = re.sub(r"\b(\d+) reais (?:e|and) (\d\d)\b(?: cent\w+|(?! \w))", r"\1,\2 reais", plain)
    return re.sub(r"(?<![\w,.])(\d*9) e (9[09])\b(?![,.]\d| ?%| cm)", r"\1,\2", plain)


def _number(found: re.Match[str]) -> Decimal:
    """Money has no third decimal, so `1.299` is 1299. What cannot be read matches nothing."""
    values = readings(found["digits"], max_decimals=2) or readings(found["digits"])
    return max(values.values(), default=Decimal(-1)) * (1000 if found["thousands"] else 1)


def figures(plain: str) -> Iterator[Figure]:
    amounts = {
        found.start("digits"): found for pattern in _AMOUNTS for found in pattern.finditer(plain)
    }
    for start, found in sorted(amounts.items()):
        sign = next((len(s) for s in ("r$ ", "r$") if plain.endswith(s, 0, start)), 0)
        end = found.end() + (len(" reais") if plain.startswith(" reais", found.end()) else 0)
        yield Figure("amount", int(_number(found) * 100), start - sign, end)
    for found in _BARE.finditer(plain):
        if found.start() not in amounts and _may_be_money(found, plain):
            yield Figure("number", int(_number(found) * 100), *found.span())
    for found in _PERCENT.finditer(plain):
        yield Figure("percent", _number(found), *found.span())
    for pattern, percent in _FRACTIONS.items():
        for found in pattern.finditer(plain):
            yield Figure("percent", Decimal(percent), *found.span())
    for found in _INSTALMENTS.finditer(plain):
        yield Figure("instalments", int(found[1] or found[2] or found[3]), *found.span())


def _may_be_money(found: re.Match[str], plain: str) -> bool:
    value, start = _number(found), found.start()
    if not 12 < value < 100_000 or (found["digits"].isdigit() and value in _YEARS):
        return False
    nearby = plain[max(start - 6, 0) : found.end() + 6]
    if any(0 < int(b) - int(a) <= _SIZE_STEP for a, b in _SIZES.findall(nearby)):
        return False
    if _COUNTS_WITH_THE_NEXT.match(plain, found.end()):
        return False
    return not _NAMES_ANOTHER_THING.search(plain[max(start - 80, 0) : start])
