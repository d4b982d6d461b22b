"""The values in a row of an order sheet."""

from collections.abc import Callable
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from pydantic import TypeAdapter, ValidationError

from balcao.commerce.rules.amounts import Cents
from balcao.commerce.schemas import Label, Link, Quantity, Title
from balcao.connectors.files.layouts import key, vocabulary
from balcao.connectors.files.row_errors import Fault
from balcao.connectors.files.sheets import Row, Sheet
from balcao.core.api_shapes import Instant
from balcao.text.documents import Cell

#: These describe one item. The rows of an order must agree on every other field.
ITEM_FIELDS = frozenset(
    ("name", "variation", "sku", "other_sku", "price", "quantity", "line_total", "item_cost")
) | {"item_discount", "item_refund", "returned_quantity"}
#: Each row may add a parcel, and some sheets give each line's own amount as the total.
_MAY_DIFFER = ITEM_FIELDS | {"tracking_code", "tracking_url", "carrier", "subtotal", "total"}
#: What the store takes, by field or else by type.
_LIMITS: dict[object, TypeAdapter[Any]] = {
    "name": TypeAdapter(Title),
    "quantity": TypeAdapter(Quantity | None),
    "tracking_url": TypeAdapter(Link | None),
    str: TypeAdapter(Label),
    int: TypeAdapter(Cents),
    datetime: TypeAdapter(Instant),
}
_MOST_KEPT = 20_000

Values = dict[str, Any]


class RowReader:
    """Reads each distinct cell once, since prices, states and products repeat."""

    def __init__(self, sheet: Sheet) -> None:
        self._columns: list[tuple[str, int, dict[Cell, Any]]] = [
            (field, at, {}) for field, at in sheet.mapping.columns.items() if field != "number"
        ]
        #: The fields that belong to the whole order.
        self.shared = [field for field, _at, _seen in self._columns if field not in _MAY_DIFFER]

    def read(self, row: Row) -> Values:
        """The fields that the row fills. Raises `Fault`."""
        row.check_width()
        values, cells = {}, row.cells
        for field, at, seen in self._columns:
            if (cell := cells[at]) == "":
                continue
            if (value := seen.get(cell)) is None:
                if len(seen) > _MOST_KEPT:
                    seen.clear()
                value = seen[cell] = _read(row, field)
            if value is not None:
                values[field] = value
        return values


def _read(row: Row, field: str) -> Any:
    if not row.sound(field):
        return None
    value = (_READERS.get(field) or (Row.moment if field[-3:] == "_at" else Row.label))(row, field)
    if limits := _LIMITS.get(field) or _LIMITS.get(type(value)):
        try:
            limits.validate_python(value)
        except ValidationError as invalid:
            cause = invalid.errors()[0]["msg"]
            raise Fault("invalid_value", row.sheet.column(field), cause) from None
    return value


def _quantity(row: Row, field: str) -> int | None:
    quantity = row.amount(field)
    if quantity is not None and (quantity <= 0 or quantity != int(quantity)):
        raise row.fault("invalid_amount", field)
    return None if quantity is None else int(quantity)


def _deduction(row: Row, field: str) -> int | None:
    """Exports write what is taken off with either sign."""
    cents = row.cents(field, signed=True)
    return cents and abs(cents)


def _discount(row: Row, field: str) -> int | Decimal | None:
    """Cents, or a `Decimal` share when the cell or its header says that it is a percentage."""
    header = row.sheet.column(field)
    if not row.text(field).endswith("%") and ("%" not in header or "valor" in key(header)):
        return _deduction(row, field)
    percent = row.amount(field, unit="%")
    if percent is not None and abs(percent) > 100:
        raise row.fault("invalid_amount", field)
    return None if percent is None else abs(percent) / 100


def _shipping(row: Row, field: str) -> int | None:
    return 0 if key(row.text(field)) in vocabulary("free") else row.cents(field)


def _due(row: Row, field: str) -> datetime | None:
    moment = row.moment(field, end_of_day=True)
    is_whole_day = moment != row.moment(field)
    # The last second of its day, so that it is reported under that day.
    return moment - timedelta(seconds=1) if moment and is_whole_day else moment


def _estimate(row: Row, field: str) -> datetime | None:
    """A promise such as `5 dias úteis` is no date, and no reason to lose the order."""
    try:
        return row.moment(field)
    except Fault:
        return None


def _payment_method(row: Row, field: str) -> str:
    words = key(row.text(field)).split()
    return next(
        (kind for word, kind in vocabulary("payment_method").items() if word in words), "other"
    )


def _region(row: Row, field: str) -> str:
    return vocabulary("region").get(key(row.text(field))) or row.label(field)


def _currency(row: Row, field: str) -> str:
    if row.label(field).upper() not in ("BRL", "R$"):
        raise row.fault("foreign_currency", field)
    return "BRL"


def _intact(row: Row, field: str) -> str | None:
    """A value that a marketplace masked or a spreadsheet shortened identifies nothing."""
    text = row.text(field)
    return None if "*" in text or len(text) < 4 or row.is_damaged(field) else text[:200]


_READERS: dict[str, Callable[[Row, str], Any]] = {
    **dict.fromkeys(("price", "line_total", "item_cost", "subtotal", "total"), Row.cents),
    **dict.fromkeys(("status", "payment_status", "fulfilment_status"), Row.meaning),
    **dict.fromkeys(("email", "phone", "other_phone", "document", "tracking_code"), _intact),
    **dict.fromkeys(("sku", "other_sku"), Row.code),
    **dict.fromkeys(("region", "other_region"), _region),
    **dict.fromkeys(("discount", "item_discount"), _discount),
    "quantity": _quantity,
    "returned_quantity": lambda row, field: int(row.amount(field) or 0),
    "item_refund": lambda row, field: key(row.text(field)) in vocabulary("refund_granted"),
    "shipping": _shipping,
    "charges": Row.cents,
    "refunded": _deduction,
    "payment_due_at": _due,
    "estimated_delivery_at": _estimate,
    "payment_method": _payment_method,
    "currency": _currency,
    "tracking_url": Row.link,
}
