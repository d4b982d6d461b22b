"""Street addresses, with their number, flat and neighbourhood."""

import re

from balcao.text.redaction.message import TAKEN, Message, Span

_KIND = (
    r"\b(?:\d[ao°] )?(?:(?:rua|avenida|av|avda|avn|aven|travessa|trav|alameda|rodovia|rod|estrada"
    r"|praca|pca|largo|viela|beco|ladeira|servidao|passagem|psg|boulevard|viaduto)\b[.:]?"
    r"|(?:r|al|tv|estr|est|pc|pass)[.:]|r(?= [a-z]{3}| \d\d?(?:,|[o°]? de ))) ?"
)
_ESTATE = (
    r"\b(?:condominio|cond|residencial|loteamento|vila|sitio|chacara|fazenda|povoado|comunidade"
    r"|assentamento)\b\.? "
)
# These are ordinary words too, as in "linha infantil 28", so a bare number does not do for them.
_PLACE = rf"(?:{_ESTATE}|\b(?:via|linha|conjunto|conj|caminho|acesso|ramal|marginal|tv|al)\b\.? )"
# Words that show "rua" to be part of a sentence, as in "ficou na rua por 2 dias".
_NOT_NAME = (
    r"(?:ha|faz|por|que|com|sem|para|pra|pro|mas|nao|em|n[oa]s?|as|ate|ja|desde|esta|estava|tem"
    r"|fica|foi|errad[oa]|cert[oa]|aqui|mesmo|toda|uns|umas|numero|num|n|meu|minha|eu|cep|ou"
    r"|tamanho|tam|aro)\b"
)
# A word or a title, as in "N. Sra.", "Prof.ª" or "Engº".
_NAME_WORD = (
    r"(?:n\.? ?s(?:ra|a)?\b\.?|sem (?:nome|saida)\b"
    rf"|(?!{_NOT_NAME})[a-z][a-z'-]{{0,24}}(?:\.a\b|\.?°)?\.?)"
)
_WORDS = rf"{_NAME_WORD}(?: {_NAME_WORD}){{0,6}}"
# A date, a code such as "T-37", the state of Pará, a number, or words.
_STREET = (
    rf"(?!e \D)(?:\d{{1,3}}[o°]? de {_NAME_WORD}|[a-z]{{1,2}}[ -]?\d{{1,3}}(?=,| km| \d| n)"
    rf"|para(?=,? (?:n|\d))|\d{{1,3}}(?=,| n| \d)|\d{{1,3}} (?:irmaos|marias|rios)|{_WORDS})"
)
_NOT_A_MEASURE = (
    r"(?![\d%]|/\d\d/|,\d\d\b| ?(?:dias?|horas?|h|min\w*|semanas?|mes|meses|anos?|vez|vezes|reais"
    r"|cm|mm|ml|kg|litros?|pecas?|unidades?|metros?|polegadas?)\b)"
)
_THEN = r"[ ,;(-]{1,3}"
_NO_NUMBER = r"(?:s[/.]?n\b\.?°?|s(?:em |/ ?)n(?:umero)?\b°?)"
_NUMBER_WORD = r"(?:(?:numero|num|nro|nr|no|n)[.°:]{0,3} ?)"
_NUMBER = (
    rf"(?:{_THEN}|(?<=[a-z]{{3}})(?=\d\d))(?:(?:{_NUMBER_WORD}|km[.:]? ?)?"
    rf"(?:\d\d?\.)?\d{{1,5}}(?:-?[a-z])?\b{_NOT_A_MEASURE}|{_NO_NUMBER})"
)
_FLAT = r"(?:apartamento|apto|apt|ap)"
_PART_WORD = (
    rf"(?:{_FLAT}|bloco|bl|casa|cs|sala|sl|torre|conjunto|conj|cj|lote|lt|quadra|qd|andar|loja|lj"
    r"|sobreloja|galpao|box|modulo|unidade|predio|km|cobertura|cob|kitnet|flat|alameda|rua|etapa"
    r"|chacara|gleba)"
)
_SIDE = r"(?:norte|sul|leste|oeste)"
_PART = (
    rf"{_PART_WORD}[.:]? ?{_NUMBER_WORD}?(?:\d{{1,4}}(?:-?[a-z])?|{_SIDE}|[a-z]\d{{0,3}}(?<! e)"
    rf"|i{{2,3}}|[a-z]{{3,15}}(?=,? {_FLAT}\b))\b|\d{{1,2}}[o°]? andar|{_NO_NUMBER}"
    r"|(?:casa d[aeo]s? )?(?:fundos|altos|terreo|sobrado|frente(?! a| d| p))\b"
)
_BUILDING = (
    r"(?:edificio|edif|ed|condominio|cond|residencial|sitio|chacara|fazenda)\b\.?"
    rf"(?: (?!(?:e|{_PART_WORD})\b){_NAME_WORD}){{1,3}}(?<!\.)"
)
_MORE = rf"(?:[ ,;(/-]{{1,3}}(?:n[oa] )?(?:{_PART}|{_BUILDING})| ?/ ?\d{{1,4}}\b)"
_AREA = (
    rf"(?:{_THEN}(?:no )?(?:centro\b|(?:bairro:?|jardim|jd\.?|vila|vl\.?|parque|setor)"
    rf"(?: (?!e\b){_NAME_WORD}){{1,3}}(?<!\.)))?"
)
_REST = rf"{_MORE}{{0,5}}{_AREA}"
# Brasília and Palmas name sectors and blocks, not streets, and a highway goes by its code.
_SECTOR = (
    r"\b(?:s[a-z]{2,4} (?=q[a-z]\b))?(?:s[qh][a-z]{1,3}|cl[ns]|q[nrs][a-z]?|q[iel]|quadra|qd"
    rf"|a[rc]s[eo]|a[rc]n[eo]|[a-z]{{2}}(?=[ -]?\d{{2,3}},? km))[.-]? ?\d{{1,4}}(?: {_SIDE})?"
)
_ANNOUNCED = (
    r"\b(?:(?:moro|moramos|resido|entrega|entregar) n[ao] "
    r"|(?:endereco(?: de entrega| novo| certo| correto)?|end|minha rua|logradouro)(?: eh?|:) "
    r"(?:(?:n?a|o) )?)(?!dia\b|loja\b)"
)
# With no word for its kind, a street is known by a title, or by the flat or CEP that follows.
_TITLE = (
    r"(?:barao|visconde|marques|conde|duque|dom|padre|frei|sao|sant[ao]|doutor|dr|professor|prof"
    r"|coronel|cel|general|gen|marechal|mal|almirante|brigadeiro|capitao|major|tenente|presidente"
    r"|pres|senador|governador|deputado|prefeito|vereador|conselheiro|desembargador|engenheiro)\b"
)
# "Via" is also how things are paid for and sent, as in "via pix 150".
_MEANS = (
    r"(?:pix|boleto|cartao|credito|debito|ted|doc|link|site|app|e-?mail|sms|whats\w*|zap|wpp"
    r"|insta\w*|direct|chat|telefone|sedex|pac|correios?|transportadora|motoboy|jadlog|loggi|uber"
    r"|ifood|mercado|paypal|picpay|pag\w+|nubank|transferencia|deposito|cupom|bluetooth|usb|wi-?fi"
    r"|cabo|hdmi|oral|d[aeo])\b"
)
_UNNAMED = (
    rf"(?<!segunda )(?<!2a )\bvia (?!{_MEANS}){_NAME_WORD}(?: {_NAME_WORD})?"
    rf"(?=,? (?:n|km|\d{{3}})){_NUMBER}|"
    rf"(?:\b(?:tv|al|via) |(?<=\bna ))(?={_TITLE}){_WORDS}{_NUMBER}"
    rf"|\b{_NAME_WORD}(?: {_NAME_WORD}){{0,3}}{_NUMBER}"
    rf"(?={_THEN}(?:{_FLAT}\.? ?\d|bairro\b|bloco |cep\b))"
)

_ADDRESSES = [
    re.compile(rf"({_PLACE}{_STREET}){_THEN}{_KIND}"),
    re.compile(rf"((?:{_SECTOR}{_THEN})?{_KIND}{_STREET}{_NUMBER}{_REST})"),
    re.compile(rf"((?:{_KIND}(?:{_STREET}|\d{{1,3}})|{_SECTOR}){_MORE}{_REST})"),
    re.compile(rf"({_PLACE}(?:{_STREET}(?:{_NUMBER})?|\d{{1,3}}){_MORE}{_REST})"),
    re.compile(rf"({_ESTATE}{_STREET}{_NUMBER}{_REST})"),
    re.compile(rf"{_ANNOUNCED}({_STREET}{_NUMBER}{_REST})"),
    re.compile(rf"((?:{_UNNAMED}){_REST})"),
    re.compile(rf"(?:^|{_ANNOUNCED})((?:rua|avenida|travessa|alameda) {_WORDS})(?=$|[,\n])"),
    re.compile(rf"\b({_FLAT}\.? ?\d{{1,4}}[a-z]?\b{_MORE}{{0,3}})"),
]
_ASKED = re.compile(r"\b(?:endereco|rua|logradouro)\b")
_ANSWER = re.compile(rf"\s*(?:eh? )?(?:n[ao] )?({_STREET}{_NUMBER}{_REST})")
# An address often comes in pieces: the street, and some messages later its number.
_LAST_PIECE = re.compile(
    rf"\s*(?:eh? )?(?:o )?((?:{_NUMBER_WORD}?\d{{1,5}}[a-z]?|{_PART}){_REST})[ .]*"
)
_KIND_ALONE = re.compile(_KIND)
_PROPER_NAME = re.compile(r"(?:(?:d[aeo]s? )?[A-ZÀ-Ý][a-zà-ÿ]{1,24}\b ?){1,6}(?<! )")
_AFTER_NAME = re.compile(rf"(?:{_NUMBER})?{_REST}")


def find_addresses(message: Message) -> None:
    for pattern in _ADDRESSES:
        matches = pattern.finditer(message.plain)
        message.take([Span(*match.span(1), "address") for match in matches])
    if _ASKED.search(message.question) and (answer := _ANSWER.match(message.plain)):
        message.take([Span(*answer.span(1), "address")])
    if message.follows_address and (piece := _LAST_PIECE.fullmatch(message.plain)):
        message.take([Span(*piece.span(1), "address")])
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
