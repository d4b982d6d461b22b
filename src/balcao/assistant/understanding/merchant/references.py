"""Recognises an order's number or a coupon's code that no word announces."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from sqlalchemy import select

from balcao.assistant.understanding.marking import PRODUCT_KINDS, Mark, Sentence
from balcao.assistant.understanding.names import Name
from balcao.commerce.catalog.words import words
from balcao.commerce.models import Order
from balcao.core.db import TenantDb
from balcao.text.folding import fold

_NUMBER = re.compile(r"(?<![\w.,/])\d{3,12}\b")
_MOST_NUMBERS = 20
_CODE = re.compile(r"[^\W\d_]{4,}\d{1,4}")
_BEFORE_A_NUMBER = ("", ",", "o", "do", "no", "e", "pedido", "is", "of", "esse", "desse", "a", "da")
_OF = ("de", "do", "da", "dos", "das")
_CHANGES = ("passa", "agora", "vai")
_SHORTEST_START, _SAME_START = 3, 6
_BEFORE_A_CODE = ("cupom", "coupon", "codigo", "code", "nome", "chamado", "called", "named")


async def order_numbers(db: TenantDb, messages: Iterable[str]) -> set[str]:
    """The numbers in the messages that some order has."""
    typed = [number for text in messages for number in _NUMBER.findall(text)][-_MOST_NUMBERS:]
    if not typed:
        return set()
    spelt = [*typed, *(f"#{number}" for number in typed)]
    found = await db.scalars(select(Order.number).where(Order.number.in_(spelt)))
    return {number.lstrip("#") for number in found}


def with_references(
    sentence: Sentence, numbers: Collection[str], codes: Sequence[Name]
) -> Sentence:
    if sentence.has(*PRODUCT_KINDS, "coupon", "discount", "price", "stock"):
        numbers = ()
    is_on_coupons = sentence.has("coupon", "used", "switch_off", "switch_on", "public", "visible")

    def read(mark: Mark) -> Mark:
        if mark.kind == "amount" and (mark.value.digits in numbers or _is_tracked(mark, sentence)):
            is_bare = not mark.value.unit and mark.value.relation in ("", "of")
            if is_bare and (mark.before in _BEFORE_A_NUMBER or sentence.has("tracking")):
                return replace(
                    mark, kind="order_number", value=mark.text, number=int(mark.value.digits)
                )
        is_known = mark.before in _OF or (
            mark.before == "cupom" and (mark.after in _CHANGES or not sentence.has("amount"))
        )
        if is_on_coupons and mark.kind in ("unknown", "buyer", "chatter", "supplier") and is_known:
            # "O cupom dos professores" is PROFESSOR15.
            start = words(mark.text)[0][:_SAME_START]
            alike = [code for code in codes if fold(code.label).startswith(start)]
            if len(alike) == 1 and len(start) > _SHORTEST_START and not sentence.has("create"):
                return replace(mark, kind="coupon_code", value=alike)
        if mark.kind == "unknown":
            is_shouted = mark.text.isupper() and len(mark.text) > 3 and not sentence.text.isupper()
            is_named = sentence.has("coupon") and mark.before in _BEFORE_A_CODE
            is_a_code = _CODE.fullmatch(mark.text) and (
                mark.text.isupper() or is_on_coupons or not sentence.has(*PRODUCT_KINDS)
            )
            if is_a_code or is_named or (is_shouted and is_on_coupons):
                return as_code(mark)
        return mark

    return replace(sentence, marks=[read(mark) for mark in sentence.marks])


def _is_tracked(mark: Mark, sentence: Sentence) -> bool:
    """In "o 1999 foi entregue?" it is an order's number, though no order has it."""
    is_on_an_order = sentence.has("tracking", "delivered", "shipped")
    is_alone = not sentence.has(*PRODUCT_KINDS, "period", "orders")
    return is_on_an_order and is_alone and bool(_NUMBER.fullmatch(mark.value.digits))


def as_code(mark: Mark) -> Mark:
    code = mark.text.upper()
    return replace(mark, kind="new_code", value=[Name("new_code", code, code)])
