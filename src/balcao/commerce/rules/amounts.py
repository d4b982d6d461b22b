"""Money and percentages as they come in, and the integers that they are computed with."""

from decimal import Decimal
from typing import Annotated

from babel.numbers import format_decimal
from pydantic import BeforeValidator, Field, PlainSerializer, WithJsonSchema
from pydantic_core import PydanticCustomError

from balcao.core.i18n import _, locale

#: Percentages are computed in parts per million, so that four decimal places stay exact.
WHOLE = 1_000_000
MAX_CENTS = 100_000_000_000


def to_ppm(percent: Decimal) -> int:
    return int(percent * (WHOLE // 100))


def to_percent(ppm: int) -> Decimal:
    return Decimal(ppm) / (WHOLE // 100)


def format_percent(percent: Decimal) -> str:
    return format_decimal(percent, "#,##0.####", locale=locale()) + "%"


def refusal(message: str) -> PydanticCustomError:
    """A validation error that reads as `message` alone."""
    return PydanticCustomError("invalid", "{message}", {"message": message})


def _whole_cents(value: object) -> object:
    if isinstance(value, str) and value.isascii() and value.removeprefix("-").isdigit():
        return value
    # JSON's 1.000 arrives as 1.0, and may have meant a thousand.
    if isinstance(value, float) and value.is_integer() and abs(value) >= 1000:
        return value
    if isinstance(value, str | float | bool):
        raise refusal(
            _(
                "The amount {amount} is ambiguous. Give whole cents: 129900 for R$ 1,299.00.",
                amount=str(value)[:30],
            )
        )
    return value


def plain_number(value: Decimal) -> int | float:
    return int(value) if value == value.to_integral_value() else float(value)


SignedCents = Annotated[int, Field(ge=-MAX_CENTS, le=MAX_CENTS), BeforeValidator(_whole_cents)]
Cents = Annotated[int, Field(ge=0, le=MAX_CENTS), BeforeValidator(_whole_cents)]
PositiveCents = Annotated[int, Field(gt=0, le=MAX_CENTS), BeforeValidator(_whole_cents)]
#: Exact in Python and a plain number on the wire.
Number = Annotated[
    Decimal,
    Field(ge=-MAX_CENTS, le=MAX_CENTS, decimal_places=4),
    PlainSerializer(plain_number),
    WithJsonSchema({"type": "number"}),
]
DiscountPercent = Annotated[Number, Field(gt=0, le=100)]
