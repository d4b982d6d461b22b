"""Street addresses, with their number, flat and neighbourhood."""

import re

from balcao.redaction.message import TAKEN, Message, Span

_KIND = (
    r"\b(?:(?:rua|avenida|av|travessa|trav|alameda|rodovia|rod|estrada|praca|largo|viela|beco"
    r"|ladeira|servidao|passagem)\b[.:]?|(?:r|al|tv|estr|pca)[.:]|r(?= [a-z]{3})) ?"
)
# These are ordinary words too, as in "linha infantil 28", so a bare number does not do for them.
_PLACE = r"\b(?:condominio|cond|residencial|loteamento|vila|via|linha|sitio|chacara|fazenda)\b\.? "
# Words that show "rua" to be part of a sentence, as in "ficou na rua por 2 dias".
_NOT_NAME = (
    r"(?:ha|faz|por|que|com|sem|para|pra|pro|mas|nao|em|n[oa]s?|as|ate|ja|desde|esta|estava|tem"
    r"|fica|foi|errad[oa]|cert[oa]|aqui|mesmo|toda|uns|umas|numero|num|n|meu|minha|eu|cep|ou"
    r"|tamanho|tam|aro)\b"
)
# A word or a title, as in "N. Sra.", "Prof.ª" or "Engº".
_NAME_WORD = rf"(?:n\.? ?s(?:ra|a)?\b\.?|(?!{_NOT_NAME})[a-z][a-z'-]{{0,24}}(?:\.a\b|\.?°)?\.?)"
_STREET = (
    rf"(?!e )(?:\d{{1,3}}[o°]? de {_NAME_WORD}|[a-z]{{1,2}}[ -]?\d{{1,3}}(?=,| km)"
    rf"|\d{{1,3}}(?=,| n)|{_NAME_WORD}(?: {_NAME_WORD}){{0,6}})"
)
_NOT_A_MEASURE = (
    r"(?![\d%]|/\d\d/|,\d\d\b| ?(?:dias?|horas?|h|min\w*|semanas?|mes|meses|anos?|vez|vezes|reais"
    r"|cm|mm|ml|kg|litros?|pecas?|unidades?)\b)"
)
_THEN = r"[ ,-]{1,3}"
_NO_NUMBER = r"(?:s[/.]?n\b\.?°?|s(?:em |/ ?)n(?:umero)?\b°?)"
_NUMBER = (
    rf"{_THEN}(?:(?:(?:numero|num|nro|nr|no|n|km)[.°:]{{0,3}} ?)?"
    rf"(?:\d\d?\.)?\d{{1,5}}(?:-?[a-z])?\b{_NOT_A_MEASURE}|{_NO_NUMBER})"
)
_PART_WORD = (
    r"(?:apartamento|apto|apt|ap|bloco|bl|casa|cs|sala|sl|torre|conjunto|conj|cj|lote|lt|quadra|qd"
    r"|andar|loja|lj|sobreloja|galpao|box|modulo|unidade|predio|km)"
)
_PART = (
    rf"{_PART_WORD}[.:]? ?(?:\d{{1,4}}(?:-?[a-z])?|norte|sul|leste|oeste|[a-z]\d{{0,2}}(?<! e))\b"
    r"|\d{1,2}[o°]? andar|(?:fundos|altos|terreo|sobrado)\b"
)
_BUILDING = (
    r"(?:edificio|edif|ed|condominio|cond|residencial)\b\.?"
    rf"(?: (?!(?:e|{_PART_WORD})\b){_NAME_WORD}){{1,3}}(?<!\.)"
)
_MORE = rf"(?:[ ,/-]{{1,3}}(?:{_PART}|{_BUILDING})| ?/ ?\d{{1,4}}\b)"
_AREA = (
    rf"(?:{_THEN}(?:no )?(?:centro\b|(?:bairro:?|jardim|jd\.?|vila|vl\.?|parque|setor)"
    rf"(?: (?!e\b){_NAME_WORD}){{1,3}}(?<!\.)))?"
)
_REST = rf"{_MORE}{{0,5}}{_AREA}"
# Brasília and its neighbours name sectors and blocks, not streets.
_SECTOR = (
    r"\b(?:s[a-z]{2,4} (?=q[a-z]\b))?"
    r"(?:s[qh][a-z]{1,3}|cl[ns]|q[nrs][a-z]?|q[iel]|quadra|qd)\.? ?\d{1,4}"
)
_ANNOUNCED = (
    r"\b(?:moro n[ao] |(?:endereco(?: de entrega)?|end|minha rua)(?: eh?|:) (?:(?:n?a|o) )?)"
)

_ADDRESSES = [
    re.compile(rf"({_PLACE}{_STREET}){_THEN}{_KIND}"),
    re.compile(rf"({_KIND}{_STREET}{_NUMBER}{_REST})"),
    re.compile(rf"((?:{_KIND}(?:{_STREET}|\d{{1,3}})|{_SECTOR}){_MORE}{_REST})"),
    re.compile(rf"({_PLACE}{_STREET}(?:{_THEN}{_NO_NUMBER}|(?:{_NUMBER})?{_MORE}){_REST})"),
    re.compile(rf"{_ANNOUNCED}({_STREET}{_NUMBER}{_REST})"),
    re.compile(rf"\b((?:apartamento|apto|apt|ap)\.? ?\d{{1,4}}[a-z]?\b{_MORE}{{0,3}})"),
]
_ASKED = re.compile(r"\b(?:endereco|rua|logradouro)\b")
_ANSWER = re.compile(rf"\s*({_STREET}{_NUMBER}{_REST})")
_KIND_ALONE = re.compile(_KIND)
_PROPER_NAME = re.compile(r"(?:(?:d[aeo]s? )?[A-ZÀ-Ý][a-zà-ÿ]{1,24}\b ?){1,6}(?<! )")
_AFTER_NAME = re.compile(rf"(?:{_NUMBER})?{_REST}")


def find_addresses(message: Message) -> None:
    for pattern in _ADDRESSES:
        matches = pattern.finditer(message.plain)
        message.take([Span(*match.span(1), "address") for match in matches])
    if _ASKED.search(message.question) and (answer := _ANSWER.match(message.plain)):
        message.take([Span(*answer.span(1), "address")])
    # Only capitals tell a street with no number, or one such as "Rua Pará", from a sentence.
    message.take(
        [
            Span(kind.start(), rest.end(), "address")
            for kind in _KIND_ALONE.finditer(message.plain)
            if (name := _PROPER_NAME.match(message.text, kind.end()))
            and TAKEN not in message.plain[kind.end() : name.end()]
            and (rest := _AFTER_NAME.match(message.plain, name.end()))
        ]
    )
