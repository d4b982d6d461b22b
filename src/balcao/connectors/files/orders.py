"""Rows of an order sheet: one for each item, with the order's own fields on at least one."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, TypeVar, get_args

from balcao.commerce.models import FulfilmentStatus, OrderStatus, PaymentStatus
from balcao.commerce.schemas import OrderIn
from balcao.connectors.files.layouts import key, vocabulary
from balcao.connectors.files.row_errors import Fault, validated
from balcao.connectors.files.schemas import Rejection
from balcao.connectors.files.sheets import Row, Sheet

T = TypeVar("T")
_FORMATTED = re.compile(r"([1-9]\d{0,2}(?:[., ]\d{3})+|\d+)(?:[.,]0{1,2})?")
_STATES = {
    "status": get_args(OrderStatus),
    "payment_status": get_args(PaymentStatus),
    "fulfilment_status": get_args(FulfilmentStatus),
}


@dataclass
class Orders:
    orders: list[OrderIn] = field(default_factory=list)
    rejected: list[Rejection] = field(default_factory=list)
    skipped: int = 0


def read_orders(sheet: Sheet) -> Orders:
    """An order with a bad row is rejected whole, since a part of it would have a wrong total."""
    read = Orders()
    by_number: dict[str, list[Row]] = defaultdict(list)
    last = ""
    for row in sheet.rows:
        if row.is_total():
            read.skipped += 1
            continue
        # An item's row may leave even the number blank, as merged cells do.
        number = _number(row, "number") or (
            "" if row.text("placed_at") or not _is_item(row) else last
        )
        if last := number:
            by_number[number].append(row)
        else:
            read.rejected.append(row.rejected(row.fault("missing_value", "number")))
    for rows in by_number.values():
        order = _Order(rows)
        try:
            read.orders.append(order.build())
        except Fault as fault:
            others = Fault("order_rejected", value=order.row.number)
            read.rejected += [row.rejected(fault if row is order.row else others) for row in rows]
    return read


def _number(row: Row, name: str) -> str:
    """Order 1001 stays the same order when a spreadsheet has formatted it as `1.001`."""
    found = _FORMATTED.fullmatch(text := row.label(name))
    return re.sub("[., ]", "", found[1]) if found else text


def _checked_number(row: Row, name: str) -> str:
    return row.code(name) and _number(row, name)


def _is_item(row: Row) -> bool:
    return bool(row.text("name") or row.text("sku") or row.text("price"))


class _Order:
    def __init__(self, rows: list[Row]) -> None:
        self._rows = rows
        #: The row being read, which is to blame for a fault.
        self.row = rows[0]

    def build(self) -> OrderIn:
        items = [item for row in self._rows if (item := self._item(row))]
        fields = {
            "id": self._one("number", _checked_number),
            "region": self._one("region", Row.label),
            "coupon_code": self._one("coupon_code", Row.label),
            "payment_method": self._one("payment_method", _payment_method),
            "payment_due_at": self._one("payment_due_at", _due),
            **self._moments(),
            **self._states(),
            **self._amounts(items),
        }
        if (self._one("currency", Row.label) or "BRL").upper() not in ("BRL", "R$"):
            raise self.row.fault("foreign_currency", "currency")
        self.row = self._rows[0]
        if fields["placed_at"] is None:
            raise self.row.fault("missing_value", "placed_at")
        with validated():
            given = {name: value for name, value in fields.items() if value is not None}
            return OrderIn.model_validate(given | {"items": items})

    def _one(self, name: str, read: Callable[[Row, str], T]) -> T | None:
        """The order's value. The rows that give it must agree."""
        found = None
        for row in self._rows:
            if row.text(name):
                self.row = row
                value = read(row, name)
                if found is not None and value is not None and value != found:
                    raise row.fault("conflicting_rows", name)
                found = found if value is None else value
        return found

    def _item(self, row: Row) -> dict[str, Any] | None:
        self.row = row
        row.check_width()
        row.check_formulas()
        if not _is_item(row):
            return None
        quantity = row.amount("quantity")
        if quantity is not None and (quantity <= 0 or quantity != int(quantity)):
            raise row.fault("invalid_amount", "quantity")
        count, price = int(quantity or 1), row.cents("price")
        if price is None and not row.sheet.has("price") and (total := row.cents("total")):
            if len(self._rows) > 1:
                raise row.fault("missing_value", "price")
            goods = total - (row.cents("shipping") or 0) + (_discount(row, "discount") or 0)
            price = round(goods / count)
        if price is None:
            raise row.fault("missing_value", "price")
        sku, name = row.code("sku") or None, row.label("name") or None
        return {"sku": sku, "name": name, "quantity": count, "price_cents": price}

    def _moments(self) -> dict[str, Any]:
        placed = self._one("placed_at", Row.moment)
        moments = {"placed_at": placed}
        for name in ("paid_at", "shipped_at", "delivered_at"):
            moment = self._one(name, Row.moment)
            # A date with no time reads as midnight, which may be before the order was placed.
            same_day = moment and placed and (placed - moment).days == 0
            moments[name] = placed if same_day else moment
        return moments

    def _states(self) -> dict[str, str | None]:
        states: dict[str, str | None] = {}
        for implied in (self._one("status", Row.meaning) or "").split():
            name = next(name for name in _STATES if implied in _STATES[name])
            states[name] = implied
        for name in ("payment_status", "fulfilment_status"):
            states[name] = self._one(name, Row.meaning) or states.get(name)
        if self._one("cancelled_at", Row.moment):
            states["status"] = "cancelled"
        return states

    def _amounts(self, items: list[dict[str, Any]]) -> dict[str, int | None]:
        discount, shipping = self._one("discount", _discount), self._one("shipping", Row.cents)
        amounts = {"discount_cents": discount, "shipping_cents": shipping}
        lines = [item["quantity"] * item["price_cents"] for item in items]
        for name in ("subtotal", "total"):
            # Some sheets give each line's own amount under this name.
            by_line = len(lines) > 1 and lines == [self._cents(row, name) for row in self._rows]
            amounts[f"{name}_cents"] = None if by_line else self._one(name, Row.cents)
        if not items and amounts["subtotal_cents"] is None:
            if (total := amounts["total_cents"]) is None:
                raise self.row.fault("missing_value", "total")
            amounts["subtotal_cents"] = total + (discount or 0) - (shipping or 0)
        return amounts

    def _cents(self, row: Row, name: str) -> int | None:
        self.row = row
        return row.cents(name)


def _discount(row: Row, name: str) -> int | None:
    cents = row.cents(name, signed=True)
    return cents and abs(cents)


def _due(row: Row, name: str) -> datetime | None:
    moment = row.moment(name, end_of_day=True)
    # The last second of its day, so that it is reported under that day.
    return moment if moment is None or ":" in row.text(name) else moment - timedelta(seconds=1)


def _payment_method(row: Row, name: str) -> str:
    words = key(row.text(name)).split()
    return next(
        (kind for word, kind in vocabulary("payment_method").items() if word in words), "other"
    )
