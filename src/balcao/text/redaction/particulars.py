"""Birth dates, bank accounts, car plates and handles.

Each looks like something ordinary (a date, an order's number, a SKU, a shop's profile), so most
are known by the words around them.
"""

import re

from balcao.text.redaction.message import Label, Message, Span
from balcao.text.redaction.vocabulary import ALSO_WORDS, FIRST_NAMES, SURNAMES

_MONTH = r"(?:jan|fev|mar|abr|mai|jun|jul|ago|set|out|nov|dez)[a-z]{0,6}"
_DATE = (
    r"(?<![\d/.-])(?:(?:19|20)\d\d-\d\d-\d\d"
    rf"|[0-3]?\d°?(?: de | ?[/.-] ?| )(?:[01]?\d|{_MONTH})(?: de | ?[/.-] ?| )(?:19|20)?\d\d"
    rf"|[0-3]?\d°?(?:(?: de |/| ){_MONTH}|/[01]?\d)|[0-3]\d[01]\d(?:19|20)?\d\d)(?!\d)"
)
_BORN = r"\b(?:nasc(?:imento|i|eu|id[oa])?|dn|d\.n|(?:meu|seu) (?:aniversario|niver)|faco anos)\b"
_LINK = r"(?:[\s:.,=#°*()-]|\b(?:eh?|foi|em|no|dia|de|data|[ao]|del[ae]|numero|num|n)\b){0,12}"

_BANK = (
    r"\b(?:banco|bancari[oa]s?|agencia|ag|itau|bradesco|santander|nubank|inter|sicoob|sicredi|bb"
    r"|poupanca|conta corrente|ted|deposit\w+|transfer\w+|estorn\w+|reembols\w+)\b"
)
_ACCOUNT = r"\d(?:\.?\d){3,12}(?: ?- ?[\dx]|,? digito \d)?(?![\d/]|,\d)"
_CHECKED_ACCOUNT = r"(?<![\d.-])\d(?:\.?\d){3,12} ?- ?[\dx](?![a-z\d/-])"
_CONTA = r"\b(?:conta|cta|c/?c|c/p|c\.c)(?![a-z])"

_PLATE = r"(?<![\w-])[a-z]{3}[ -]?\d[a-z\d]\d\d(?![\w-])"
_VEHICLE = r"\b(?:carro|moto|veiculo|caminhao|van)\b"
#: A "placa de vídeo RTX 3060" is a product.
_PLACA = r"\bplaca(?: d[oa] (?:m(?:eu|inha) |s(?:eu|ua) )?(?:carro|moto|veiculo))?"
_NOT_A_BOARD = r"(?!rtx|gtx)"
_CODE = r"\b(?:sku|cod|codigo|ref|referencia|modelo|cupom|pedido|lote|serie)\b"

_HANDLE = r"(?<![\w@.])@[a-z_][\w.]{1,29}(?<!\.)"
_NETWORK = r"(?:insta(?:gram)?|ig|face(?:book)?|tiktok|twitter|telegram|perfil|arroba|usuario)"
_SHOP = re.compile(r"loja|store|shop|oficial|boutique|atelie|modas?\b")
_INVITATION = re.compile(r"\b(?:nos|noss[oa]s?|siga|sigam|a gente|da loja|d?e voces)\b")
_PEOPLE = (FIRST_NAMES | SURNAMES) - ALSO_WORDS

#: What the first group matches is replaced. The last pattern, if there is one, must occur in the
#: message or in the question before it.
_RULES: list[tuple[Label, str, str | None]] = [
    ("birth_date", rf"{_BORN}{_LINK}({_DATE})", None),
    ("birth_date", rf"({_DATE})(?:,? eh? (?:[ao] )?(?:minha )?(?:data de )?| ?\(){_BORN}", None),
    ("birth_date", r"(?<![\d/.-])([0-3]?\d[/.-][01]?\d[/.-]19\d\d)(?!\d)", None),
    (
        "bank_account",
        rf"\b(?:agencia|ag)(?![a-z]){_LINK}(\d{{3,5}}(?:-[\dx])?)(?!\d)",
        rf"{_CONTA}|\bbanco\b|poupanca|{_CHECKED_ACCOUNT}",
    ),
    ("bank_account", rf"{_CONTA}{_LINK}({_CHECKED_ACCOUNT})", None),
    ("bank_account", rf"(?:{_CONTA}|\bcorrente|\bpoupanca){_LINK}({_ACCOUNT})", _BANK),
    (
        "bank_account",
        rf"(?<!pedido )((?:(?<!\d)\d{{4}}(?:-\d)?[ ,/e]{{1,3}})?{_CHECKED_ACCOUNT})",
        r"\b(?:agencia|ag|dados bancarios|conta (?:corrente|bancaria)|poupanca)\b",
    ),
    ("plate", rf"{_PLACA}{_LINK}{_NOT_A_BOARD}({_PLATE})", None),
    ("plate", r"(?<![\w-])([a-z]{3}-\d{4})(?![\w-])", rf"{_VEHICLE}.*\bplaca\b|{_PLACA} ?\?"),
]
#: What a message holds when the one before asked for it.
_ANSWERS: list[tuple[Label, str, str]] = [
    ("birth_date", rf"({_DATE})", r"\bnascimento\b|\bnasceu\b|\bseu aniversario\b"),
    ("bank_account", rf"^{_LINK}({_ACCOUNT})\W*$", r"\bagencia\b|\b(?:da|sua) conta\?"),
    ("plate", rf"^{_LINK}{_NOT_A_BOARD}({_PLATE})", rf"{_PLACA} ?\?|\bplaca d[oa] "),
    ("handle", r"^(@?[a-z]\w*[._\d][\w.]*\w|@\w+)$", rf"\bseu (?:{_NETWORK}|@)"),
]
_COMPILED = [(label, re.compile(rule), re.compile(near or "")) for label, rule, near in _RULES]
_COMPILED_ANSWERS = [(label, re.compile(rule), re.compile(ask)) for label, rule, ask in _ANSWERS]
_MERCOSUL_PLATE = re.compile(r"(?<![\w-])[a-z]{3}-?\d[a-z]\d\d(?![\w-])")
_NAMED_AS_CODE = re.compile(rf"{_CODE}{_LINK}$")
_OWN_HANDLE = re.compile(rf"\bm(?:eu|inha) {_NETWORK}{_LINK}(@[\w.]{{1,29}}\w|\w+[._][\w.]*\w)")
_PROFILE = re.compile(
    rf"{_HANDLE}|\b(?:instagram|facebook|tiktok|twitter)\.com/@?[\w.]{{2,50}}(?<!\.)"
)
#: How far around a value its words are looked for.
_NEAR = 80


def _before(message: Message, at: int) -> str:
    return message.plain[max(0, at - _NEAR) : at]


def _around(message: Message, match: re.Match[str]) -> str:
    after = message.plain[match.start() : match.end() + _NEAR]
    return f"{message.question} {_before(message, match.start())}{after}"


def _is_personal(message: Message, profile: re.Match[str]) -> bool:
    """Any profile is, unless it is named like a shop's or the shop invites people to it."""
    if _SHOP.search(profile[0]):
        return False
    is_named = not _PEOPLE.isdisjoint(re.findall(r"[a-z]+", profile[0]))
    return is_named or not _INVITATION.search(_before(message, profile.start()))


def find_cued_particulars(message: Message) -> None:
    """Run it before `find_identifiers`, which would take an account for a phone or a CEP."""
    for label, pattern, near in _COMPILED:
        found = [m for m in pattern.finditer(message.plain) if near.search(_around(message, m))]
        message.take([Span(*match.span(1), label) for match in found])


def find_other_particulars(message: Message) -> None:
    """Run it after `find_identifiers`, which takes the e-mail addresses."""
    message.take([Span(*match.span(1), "handle") for match in _OWN_HANDLE.finditer(message.plain)])
    plates = _MERCOSUL_PLATE.finditer(message.plain)
    uncoded = [m for m in plates if not _NAMED_AS_CODE.search(_before(message, m.start()))]
    message.take([Span(*match.span(), "plate") for match in uncoded])
    profiles = [m for m in _PROFILE.finditer(message.plain) if _is_personal(message, m)]
    message.take([Span(*match.span(), "handle") for match in profiles])
    for label, pattern, asked in _COMPILED_ANSWERS:
        if asked.search(message.question):
            message.take([Span(*match.span(1), label) for match in pattern.finditer(message.plain)])
