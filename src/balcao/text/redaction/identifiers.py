"""Documents, phones, cards, e-mails and Pix keys: known by shape, check digit or nearby words."""

import re
from collections.abc import Callable

import phonenumbers
from validate_docbr import CNPJ, CPF

from balcao.text.redaction.message import Label, Message, Span

_CUES = re.compile(
    r"""\b(?:
      (?P<cpf>c\.?p\.?f) | (?P<cnpj>c\.?n\.?p\.?j) | (?P<cep>c\.?e\.?p)
    | (?P<rg>r\.?g|identidade|registro\ geral|documento|doc|cnh|ssp|sds|detran)
    | (?P<phone>tel|telefones?|fone|cel|celular|whats\w{0,3}|wpp|zap\w{0,3}|contato|fixo|ddd
        |lig(?:a|ar|ue|uem)|(?:chama|chamar|chame)\ no|meu\ numero|seu\ numero|phone)
    | (?P<card>cartao|card|visa|master(?:card)?|amex|elo|hipercard) | (?P<pix>pix|chave|aleatoria)
    | (?P<keep>pedidos?|compra|sku|ean|gtin|isbn|cod|codigo|ref|referencia|modelo|nfe?|nota|fiscal
        |postagem|protocolo|rastreio|rastreamento|serie|lote|cupom|barras|item|produto|chamado|order)
    )(?![a-z])""",
    re.VERBOSE,
)
_CUE_REACH = 45
_LETTER = re.compile("[a-z]")
_NAMES_THE_CODE = re.compile(r"(?:[\s:#.°?=*-]|\b(?:numero|num|n|eh?|foi|o)\b)*(?:sn)?")
_TRAILING_CUE = re.compile(
    r" ?\(|,? (?:(?:es[st][ea] )?eh? )?(?:o |a )?(?:meu|minha) |,? (?:es[st][ea] eh?|eh) [oa] "
    r"|,? (?:eh? )?[oa] (?=\w+(?:$|[.,!?]))|[ /-]{1,3}(?=ssp|sds|detran)"
)

# Not inside a longer number, a code such as CAD-12345678 or an amount of money.
_START = r"(?<![\d$#])(?<!\d[.\-/])(?<!\$ )"
_END = r"(?![\d%]|[.\-/]\d|,\d\d(?![\d.\-]))"
#: Whatever people put between the groups of a number.
_GAP = r"(?: ?[.\-/\\_] ?|[ ,])?"
_STATE = r"(?:a[clmp]|ba|ce|df|es|go|m[agst]?|p[abeir]|r[jnors]|s[cep]|to)"
# In "apto 21 30140071" the flat's number is no area code.
_NOT_A_FLAT = r"(?<!\bap )(?<!\bap\. )(?<!\bapt )(?<!apto )(?<!apto\. )(?<!apartamento )"

Check = Callable[[str, str | None], bool]


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)


def _cue(message: Message, start: int, end: int) -> str | None:
    """What the nearest words say that this number is."""
    if (link := _TRAILING_CUE.match(message.plain, end)) and (
        after := _CUES.match(message.plain, link.end())
    ):
        return after.lastgroup
    before = message.plain[max(0, start - _CUE_REACH) : start]
    if start >= _CUE_REACH and not _LETTER.search(before):
        return None
    # "CAD-12345678" is a code, unlike "cpf-12345678909" and "RG MG-12345678".
    if re.search(r"[a-z]-$", before):
        named = {cue.lastgroup for cue in _CUES.finditer(before[-15:])}
        if not named - {"keep"}:
            return "keep"
    if start < _CUE_REACH:
        before = f"{message.question} {before}"
    before = re.split(r"\d{3}|\0", before)[-1]
    for cue in reversed(list(_CUES.finditer(before))):
        # "pedido 123" is a code, but "sobre o pedido, me chama no 123" is not.
        if cue.lastgroup != "keep" or _NAMES_THE_CODE.fullmatch(before, cue.end()):
            return cue.lastgroup
    return None


def _always(_text: str, _cue: str | None) -> bool:
    return True


def _unless_code(_text: str, cue: str | None) -> bool:
    return cue != "keep"


def _announced(label: Label) -> Check:
    return lambda _text, cue: cue == label


def _is_cpf(text: str, _cue: str | None) -> bool:
    dotted = re.fullmatch(r"\d{3}\.\d{3}\.\d{3}[-./]\d\d", text)
    return bool(dotted) or CPF().validate(_digits(text))


def _has_cpf_digits(text: str, cue: str | None) -> bool:
    return cue != "keep" and CPF().validate(_digits(text))


def _is_cnpj(text: str, cue: str | None) -> bool:
    characters = re.sub(r"[^0-9a-z]", "", text).upper()
    if re.fullmatch(r"\w\w\.\w{3}\.\w{3}[./]\w{4}-\d\d", text):
        return True
    if characters.isdigit():
        return CNPJ().validate(characters)
    if " " in text:  # Ordinary words fall into these groups too.
        return cue == "cnpj" and CNPJ().validate(characters)
    return cue == "cnpj" or (cue != "keep" and CNPJ().validate(characters))


def _is_card(text: str, cue: str | None) -> bool:
    digits = [int(digit) for digit in reversed(_digits(text))]
    luhn = sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])
    is_code = cue == "keep" and text.isdigit()
    return cue == "card" or (text[0] in "23456" and luhn % 10 == 0 and not is_code)


def _is_phone(text: str, cue: str | None) -> bool:
    if text[0] in "+([" or cue in ("phone", "pix"):
        return True
    if cue == "keep" and not re.search(r"\d\d 9 ?\d{4}[- ]?\d{4}$", text):
        return False
    national = _digits(text).lstrip("0")
    # What comes before the area code is the country's code or a carrier's.
    national = national[2:] if len(national) > 11 else national
    # WhatsApp still gives many mobile numbers without their ninth digit.
    return any(
        phonenumbers.is_valid_number(phonenumbers.PhoneNumber(55, int(number or 0)))
        for number in (national, f"{national[:2]}9{national[2:]}")
    )


def _is_local_phone(text: str, cue: str | None) -> bool:
    years = re.fullmatch(r"20\d\d-20\d\d", text)
    return cue == "phone" or (cue != "keep" and "-" in text and not years)


def _number(pattern: str) -> str:
    return f"{_START}(?:{pattern}){_END}"


def _word(pattern: str) -> str:
    """A whole word, or one that is typed against its cue."""
    start = r"(?:(?<![a-z\d])|(?<=pix)|(?<=chave)|(?<=cnpj))"
    return rf"{start}(?:{pattern})(?![a-z\d])"


def _any_grouping(fewest: int, most: int) -> str:
    return _number(rf"\d(?:{_GAP}\d){{{fewest - 1},{most - 1}}}")


_MAILBOX = r"(?<![\w.+%-])(?:\w')?[\w.+%-]{1,64}"
_MAIL_HOSTS = r"(?:gmail|hotmail|outlook|yahoo|icloud|live|uol|bol|terra)"

#: In order: what an earlier rule takes, a later one does not see. A CPF can look like a phone.
_RULES: list[tuple[Label, str, Check]] = [
    ("pix", r"000201.{0,40}?br\.gov\.bcb\.pix.{0,500}?6304[0-9a-f]{4}", _always),
    # Twice as long as a boleto's line. Any stretch of it could be an identifier, so all of it goes.
    ("number", rf"(?<!\d)(?<!\d\W)\d(?:{_GAP}\d){{99,}}+", _always),
    ("email", rf"{_MAILBOX}@@?[\w-]{{1,63}}(?:\.\.?[\w-]{{1,63}}){{1,5}}", _always),
    (
        "email",
        rf"{_MAILBOX}(?: (?:ponto|underline|traco) \w{{1,30}}){{0,4}}"
        r"(?: ?@@? ?| arroba | ?[(\[](?:at|arroba)[)\]] ?)"
        rf"(?:{_MAIL_HOSTS}(?:(?: ?[.,] ?| ponto | |)(?:com|br)){{0,2}}\b"
        r"|[\w-]{1,63}(?:(?: ?[.,] ?| ponto )(?:com|net|org|br)\b){1,2})",
        lambda text, _cue: " @" not in text or "@ " in text or bool(re.search(_MAIL_HOSTS, text)),
    ),
    ("email", rf"{_MAILBOX}(?<=\w{{3}}) ?(?:gmail|hotmail|outlook|yahoo)\.com(?:\.br)?\b", _always),
    ("pix", _word(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"), _unless_code),
    ("pix", _word(rf"[0-9a-f]{{8}}(?:{_GAP}[0-9a-f]{{4}}){{6}}"), _announced("pix")),
    ("phone", r"\+(?!55)\d(?:[ .()-]{0,2}\d){8,14}(?!\d)", _always),
    ("cnpj", _number(rf"\d\d{_GAP}\d{{3}}{_GAP}\d{{3}}{_GAP}\d{{4}}{_GAP}\d\d"), _is_cnpj),
    ("cnpj", _word(r"\w\w\.?\w{3}\.?\w{3}/?\w{4}-?\d\d"), _is_cnpj),
    ("cnpj", _word(r"\w\w[ .]\w{3}[ .]\w{3}[ ./]\w{4}[ .-]\d\d"), _is_cnpj),
    ("card", _number(rf"\d{{4}}(?:{_GAP}\d{{4}}){{3}}|\d{{14,19}}"), _is_card),
    ("card", _number(rf"\d{{4}}{_GAP}\d{{6}}{_GAP}\d{{4,5}}"), _is_card),
    ("card", _word(r"\d{4}[ .-]?[\d*x]{4}[ .-]?[*x]{4}[ .-]?\d{4}"), _always),
    ("cpf", _number(rf"\d{{3}}{_GAP}\d{{3}}{_GAP}\d{{3}}{_GAP}\d\d"), _is_cpf),
    ("cpf", _any_grouping(9, 12), _announced("cpf")),
    ("cnpj", _any_grouping(12, 15), _announced("cnpj")),
    ("rg", _word(r"[a-z]{2}-\d\d?\.\d{3}\.\d{3}"), _unless_code),
    ("rg", _number(r"\d\d?\.\d{3}\.\d{3}-[\dx]"), _unless_code),
    (
        "rg",
        _number(rf"(?:\b{_STATE}[ .-]?)?\d(?:[ .]?\d){{5,12}}(?: ?[/-] ?\d\d?|[ .-]?x\b)?"),
        _announced("rg"),
    ),
    (
        "phone",
        rf"(?<![\d$#])(?<!\$ ){_NOT_A_FLAT}(?:\+? ?55[ .-]?)?"
        r"(?:[(\[] ?(?:0|0?xx ?)?\d\d ?[)\]]|(?:0\d\d |0|0?xx ?)?[1-9]\d)[ .-]{0,3}"
        r"(?:9[ .-]?)?(?:\d{4}(?: ?[.-] ?| )?\d{4}|\d\d[ .-]\d{3}[ .-]\d{3})(?![\d%])",
        lambda text, cue: _is_phone(text.lstrip(), cue),
    ),
    ("phone", _number(r"[1-9]\d[ .,/_)-]{0,3}9(?:[ .-]?\d){8}"), _is_phone),
    (
        "phone",
        _number(r"[1-9]\d(?:[ ,/_)]{1,3}|,? n\w{0,5}[ .:°]{1,3})9?[ .]?\d{4}[ .-]?\d{4}"),
        _announced("phone"),
    ),
    ("phone", r"\+55(?:[ .()-]{0,2}\d){8,13}(?!\d)", _always),
    ("cpf", _number(r"\d(?:[ .-]?\d){10}"), _has_cpf_digits),
    ("cep", _number(rf"\d\d{_GAP}\d{{3}}{_GAP}\d{{3}}"), _announced("cep")),
    ("cep", _number(r"\d\d\.?\d{3} ?- ?\d{3}|\d{5}[ .]\d{3}(?! ?\d)"), _unless_code),
    ("phone", _word(r"9[ .]?\d{4}[ .-]?\d{4}(?![.,-]\d)"), _unless_code),
    ("phone", _number(r"[2-9]\d{3}[ .-]?\d{4}"), _is_local_phone),
    ("phone", _number(r"\d(?:[ .-]?\d){8,12}"), _announced("phone")),
    ("pix", _number(r"\d(?:[ .\-/]?\d){9,13}"), _announced("pix")),
    # Eight bare digits that nothing calls a code or a date are most often a CEP.
    ("cep", _word(_number(r"(?!(?<=dia )[0-3]\d[01]\d20)\d{8}")), _unless_code),
]
_COMPILED = [(label, re.compile(pattern), check) for label, pattern, check in _RULES]
_CARD_SECRET = re.compile(r"\b(?:cvv|cvc|cod(?:igo|\.)? de seguranca)\D{0,8}(\d{3,4})(?!\d)")


def find_identifiers(message: Message) -> None:
    for label, pattern, check in _COMPILED:
        spans, at = [], 0
        while match := pattern.search(message.plain, at):
            if check(match[0], _cue(message, *match.span())):
                spans.append(Span(match.start() + match[0].startswith(" "), match.end(), label))
                at = match.end()
            else:  # The number may start further on, as in "2 529 982 247 25".
                at = match.start() + 1
        message.take(spans)
    message.take([Span(*match.span(1), "card") for match in _CARD_SECRET.finditer(message.plain)])
