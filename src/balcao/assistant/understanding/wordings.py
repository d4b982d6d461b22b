"""A message without the store's names and figures, so that it can be compared with any other."""

from itertools import groupby

from balcao.assistant.understanding.fitting import Fit
from balcao.assistant.understanding.marking import PRODUCT_KINDS, Mark, Sentence
from balcao.assistant.understanding.plans import Reading
from balcao.assistant.understanding.tokens import Token

_BLANKS = dict.fromkeys(PRODUCT_KINDS, "<product>") | {
    "period": "<period>",
    "coupon_code": "<coupon>",
    "new_code": "<code>",
    "promotion_name": "<promotion>",
    "order_number": "<order>",
}
#: The values of these arguments make another question of it. Of the rest, only the name counts.
_TELLING = ("group_by", "sort", "kind", "fulfilment", "active", "public")


def wording_of(sentence: Sentence) -> list[str]:
    """The wording of "qto vendi de Nike ontem?" is `quanto vendi de <product> <period> ?`."""
    words = (_word(token, sentence) for token in sentence.tokens)
    return [word for word, _run in groupby(words)]


def _word(token: Token, sentence: Sentence) -> str:
    for mark in sentence.marks:
        if mark.start <= token.start < mark.end and (blank := _blank(mark, token)):
            return blank
    return token.text if token.text.isalpha() or token.text == "," else "<number>"


def _blank(mark: Mark, token: Token) -> str | None:
    if mark.kind == "amount" and not token.text.isalpha():
        return "<percent>" if mark.value.unit == "percent" else "<number>"
    return "?" if mark.kind == "question" and token.text == "," else _BLANKS.get(mark.kind)


def reading_of(fit: Fit) -> Reading:
    arguments = fit.arguments
    names = sorted(arguments.keys() - {"limit"})
    details = (f"{name}={arguments[name]}" if name in _TELLING else name for name in names)
    return Reading(" ".join([fit.intent.name, *details]), leans(fit))


def leans(fit: Fit) -> bool:
    """The marks of an earlier message lie before the start of this one."""
    return any(mark.start < 0 and mark.text for mark in fit.marks)
