"""Which of a sentence's words are coupon codes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from balcao.text.folding import fold

_REACH = 200
_TOKEN = re.compile(r"(?<![\w$])[^\W_]+(?:[-_][^\W_]+)*")
_ABOUT_CODES = re.compile(
    r"\b(?:cupo[mn]|codigo|voucher|coupon|code|promo|descont|off\b|checkout|carrinho|us[ae]\b"
    r"|usando|usar|apli[cq]|digit|insir|inser|coloqu|enter\b|apply\b|try\b|tent[ae]|experiment)"
)
#: A word and a number in capitals, such as `PROMO10`, is a code wherever it stands.
_SHAPED_AS_ONE = re.compile(r"[A-Z]{3,}-?\d{1,4}[A-Z]*|\d{1,2}[A-Z]{3,}")
_CALLED_A_CODE = re.compile(
    r"\b(?:cupo[mn]|codigo|voucher|coupon|code)(?: de desconto| promo\w*)?(?: e| is)?:? ?[\"'“]?$"
)
_TOLD_TO_USE = re.compile(
    r"\b(?:us[ae]|apli\w+|digit\w+|insira|coloque|enter|apply|try) (?:o|the)"
    r" (?:cupom|codigo|(?:promo |coupon |discount )?code) $"
)
#: Capitals alone may only be emphasis, so a word in them needs one of these beside it.
_LEADS_TO_CODE = re.compile(
    r"(?:\b(?:us[ae]\w*|apli\w+|digit\w+|insira|coloque|enter|apply|try|com|pelo|[eo])|:) [\"'“]?$"
)
_FOLLOWS_CODE = re.compile(r"[\"'”]? (?:da|garante|vale|(?:que )?funciona|n[oa] (?:che|car|cam))")
_COMMON_WORDS = frozenset(
    """a ao as at ate abaixo acima agora antes apos assim com da de depois direto do e em for from
    in na no nos novamente o on ou para pela pelo por pra promocional que quando se so to cupom pix
    cep cpf cnpj off sku sedex pac nao sim desconto frete gratis whatsapp correios informado enviado
    recebido certo correto""".split()  # noqa: SIM905
)


class Code(NamedTuple):
    written: str
    #: The folded text on each side of it.
    lead: str
    rest: str


def codes(sentence: str) -> Iterator[Code]:
    sentence, is_shouted = re.sub(r"[*`]", "", sentence), sentence.isupper()
    is_the_subject = _ABOUT_CODES.search(fold(sentence)) is not None
    for found in _TOKEN.finditer(sentence):
        token, (start, end) = found[0], found.span()
        if not (is_the_subject or token.isupper()):
            continue
        # The x keeps the space beside the token, which folding would strip.
        lead = fold(sentence[max(start - _REACH, 0) : start] + "x")[:-1]
        code = Code(token, lead, fold("x" + sentence[end : end + _REACH])[1:])
        if _SHAPED_AS_ONE.fullmatch(token) or _is_code(code, is_the_subject, is_shouted):
            yield code


def _is_code(code: Code, is_the_subject: bool, is_shouted: bool) -> bool:
    token, lead, rest = code
    if fold(token) in _COMMON_WORDS or sum(map(str.isalpha, token)) < 2:
        return False
    in_capitals, is_called_one = token.isupper() and len(token) >= 3, _CALLED_A_CODE.search(lead)
    if any(map(str.isdigit, token)):
        return is_the_subject and (token[:3].isalpha() or in_capitals or bool(is_called_one))
    if is_called_one:
        is_set_apart = lead.endswith(('"', "'", "“")) or (lead.endswith(": ") and len(rest) < 2)
        return is_set_apart or (in_capitals and not is_shouted) or bool(_TOLD_TO_USE.search(lead))
    cues = [is_the_subject, _LEADS_TO_CODE.search(lead), _FOLLOWS_CODE.match(rest)]
    return in_capitals and len(token) >= 5 and not is_shouted and sum(map(bool, cues)) >= 2
