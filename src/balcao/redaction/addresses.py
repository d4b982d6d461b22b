"""Street addresses, with their number, flat and neighbourhood."""

import re

from balcao.redaction.message import Message, Span

_KIND = (
    r"\b(?:(?:rua|avenida|av|travessa|trav|alameda|rodovia|rod|estrada|praca|largo|viela|beco"
    r"|ladeira|servidao|passagem)\b[.:]?|(?:r|al|tv|estr|pca)[.:]|r(?= [a-z]{3})) ?"
)
# Words that show "rua" to be part of a sentence, as in "ficou na rua por 2 dias".
_NOT_NAME = (
    r"(?:ha|faz|por|que|com|sem|para|pra|pro|mas|nao|em|n[oa]s?|as|ate|ja|desde|esta|estava|tem"
    r"|fica|foi|errad[oa]|cert[oa]|aqui|mesmo|toda|uns|umas|numero|num|n|meu|minha|eu|cep|ou"
    r"|tamanho|tam)\b"
)
_NAME_WORD = rf"(?!{_NOT_NAME})[a-z][a-z'-]{{0,24}}\.?"
_STREET = (
    rf"(?!e )(?:\d{{1,3}} de {_NAME_WORD}|[a-z]{{1,2}}[ -]?\d{{1,3}}(?=,| km)|\d{{1,3}}(?=,| n)"
    rf"|{_NAME_WORD}(?: {_NAME_WORD}){{0,6}})"
)
_UNIT = (
    r"(?![\d%]|/\d\d/|,\d\d\b"
    r"| ?(?:dias?|horas?|h|min\w*|semanas?|mes|meses|anos?|vez|vezes|reais)\b)"
)
_NUMBER = (
    r"[ ,-]{1,3}"
    rf"(?:(?:(?:numero|num|no|n|km)[.°:]? ?)?(?:\d\.)?\d{{1,5}}[a-z]?\b{_UNIT}|s/?n\b°?)"
)
_PART = (
    r"(?:apartamento|apto|apt|ap|bloco|bl|casa|cs|sala|torre|conjunto|conj|cj|lote|lt|quadra|qd"
    r"|andar|loja|lj|sl|km)\.? ?(?:\d{1,4}[a-z]?|[a-z]\d{0,2}(?<! e))\b"
)
_MORE = rf"(?:[ ,/-]{{1,3}}(?:{_PART}|\d{{1,2}}[o°]? andar|fundos\b)|/\d{{1,4}}\b)"
_AREA = (
    r"(?:[ ,-]{1,3}(?:no )?(?:centro\b|(?:bairro:?|jardim|jd\.?|vila|vl\.?|parque|setor)"
    rf"(?: (?!e\b){_NAME_WORD}){{1,3}}(?<!\.)))?"
)
# Brasília and its neighbours name sectors and blocks, not streets.
_SECTOR = (
    r"\b(?:s[a-z]{2,4} (?=q[a-z]\b))?"
    r"(?:s[qh][a-z]{1,3}|cl[ns]|q[nrs][a-z]?|q[iel]|quadra|qd)\.? ?\d{1,4}"
)
_ANNOUNCED = r"\b(?:moro n[ao] |endereco(?: de entrega)?(?: eh?|:) (?:na )?)"

_ADDRESSES = [
    re.compile(rf"({_KIND}{_STREET}{_NUMBER}{_MORE}{{0,5}}{_AREA})"),
    re.compile(rf"((?:{_KIND}(?:{_STREET}|\d{{1,3}})|{_SECTOR}){_MORE}{{1,5}}{_AREA})"),
    re.compile(rf"{_ANNOUNCED}({_STREET}{_NUMBER}{_MORE}{{0,5}}{_AREA})"),
    re.compile(r"\b((?:apartamento|apto|apt|ap)\.? ?\d{1,4}[a-z]?\b" + _MORE + "{0,3})"),
]
_ANSWER = re.compile(rf"\s*({_STREET}{_NUMBER}{_MORE}{{0,5}}{_AREA})")
_KIND_ALONE = re.compile(_KIND)
_PROPER_NAME = re.compile(r"(?:(?:d[aeo]s? )?[A-ZÀ-Ý][a-zà-ÿ]{1,24}\b ?){1,6}(?<! )")


def find_addresses(message: Message) -> None:
    for pattern in _ADDRESSES:
        matches = pattern.finditer(message.plain)
        message.take([Span(*match.span(1), "address") for match in matches])
    if "endereco" in message.question and (answer := _ANSWER.match(message.plain)):
        message.take([Span(*answer.span(1), "address")])
    # With no number, only capitals tell a street from a sentence.
    message.take(
        [
            Span(kind.start(), name.end(), "address")
            for kind in _KIND_ALONE.finditer(message.plain)
            if (name := _PROPER_NAME.match(message.text, kind.end()))
            and "\0" not in message.plain[kind.end() : name.end()]
        ]
    )
