"""An order from its rows: one for each item, with the order's own fields on at least one."""

from decimal import Decimal
from functools import cache
from typing import Any, get_args

from pydantic_core import PydanticCustomError

from balcao.commerce.models import FulfilmentStatus, OrderStatus, PaymentStatus
from balcao.commerce.schemas import MAX_ORDER_ITEMS, MAX_SHIPMENTS, Buyer, OrderIn, complete_order
from balcao.connectors.files.order_cells import RowReader, Values
from balcao.connectors.files.order_rows import is_package
from balcao.connectors.files.row_errors import Fault, validated
from balcao.connectors.files.sheets import Row, whole

_STATES = {
    "status": get_args(OrderStatus),
    "payment_status": get_args(PaymentStatus),
    "fulfilment_status": get_args(FulfilmentStatus),
}
_BLANK = {name: field.default for name, field in OrderIn.model_fields.items()}
_USUAL_NUMBER = 50
#: The fields that an order takes as they were read.
_COPIED = frozenset(
    ("placed_at", "payment_due_at", "estimated_delivery_at", "payment_method", "coupon_code")
) | {"payment_status", "fulfilment_status"}


class OrderBuilder:
    def __init__(self, number: str, rows: list[Row], reader: RowReader) -> None:
        self._number, self._rows, self._reader = number, rows, reader
        self._layout, self._fields = rows[0].sheet.layout, rows[0].sheet.mapping.columns
        #: The row being read, which is to blame for a fault.
        self.row = rows[0]
        #: The file's total and the sum of its parts, when they disagree.
        self.mismatch: tuple[int, int] | None = None
        #: The values in each row.
        self._lines: list[Values] = []
        #: Each row that is an item, with that item's fields.
        self._sold: list[tuple[Values, Values]] = []

    def build(self) -> Values:
        """The fields of a valid `OrderIn`, which is too slow to make for each. Raises `Fault`."""
        if not self._number.isalnum():
            self.row.code("number")
            self.row.sound("number")
        for row in self._rows:
            self.row = row
            self._lines.append(self._reader.read(row))
        given = self._shared()
        for row, line in zip(self._rows, self._lines, strict=True):
            self.row = row
            if item := self._item(line):
                self._sold.append((line, item))
        fields = {name: given[name] for name in _COPIED & given.keys()}
        order = {**_BLANK, **_implied(given.get("status", "")), **fields, **self._amounts(given)}
        self.row = self._rows[0]
        if "placed_at" not in given:
            raise self.row.fault("missing_value", "placed_at")
        self._add_details(order, given)
        self._complete(order)
        return order

    def _complete(self, order: Values) -> None:
        """Each cell was checked as it was read, which leaves what was worked out from several."""
        totals = [item["quantity"] * item["price_cents"] for item in order["items"]]
        if min(order["subtotal_cents"], *totals, 0) < 0:
            raise self.row.fault("invalid_amount", "total")
        is_long = len(totals) > MAX_ORDER_ITEMS or len(order["shipments"]) > MAX_SHIPMENTS
        if is_long or len(self._number) > _USUAL_NUMBER:
            with validated():
                OrderIn.model_validate(order)
        try:
            complete_order(order, totals)
        except PydanticCustomError as refusal:
            raise Fault("invalid_value", self.row.sheet.column("total"), refusal) from None

    def _shared(self) -> Values:
        """The order's own values. The rows that give one must agree."""
        if len(self._lines) == 1:
            return self._lines[0]
        given = dict(self._lines[0])
        for row, line in zip(self._rows[1:], self._lines[1:], strict=True):
            for field in self._reader.shared:
                if field in line and given.setdefault(field, line[field]) != line[field]:
                    self.row = row
                    if not self._layout.packages:
                        raise row.fault("conflicting_rows", field)
        if self._layout.packages and is_package(self._rows[0]):
            # A package stands as long as one of its items does.
            states = [line["status"] for line in self._lines[1:] if "status" in line]
            given["status"] = min(states or [""], key=lambda state: "cancelled" in state)
        return given

    def _item(self, line: Values) -> Values | None:
        sku, name = line.get("sku") or line.get("other_sku"), line.get("name")
        if not (sku or name or "price" in line) or (self._layout.packages and is_package(self.row)):
            return None
        count, price = line.get("quantity", 1), line.get("price")
        if price is None and "line_total" in line:
            price = round(line["line_total"] / count)
        if price is None and "price" not in self._fields and len(self._rows) == 1:
            price = None if "total" not in line else round(self._goods(line, line["total"]) / count)
        if price is None:
            raise self.row.fault("missing_value", "price")
        if name and "variation" in line:
            name = f"{name[:290]} ({line['variation']})"
        return {
            "product_id": None,
            "sku": sku,
            "name": name,
            "quantity": count,
            "price_cents": price,
            "cost_cents": line.get("item_cost") or None,
        }

    def _goods(self, given: Values, total: int) -> int:
        """What the items must have cost, for an order that gives only its total."""
        net: int = total - given.get("shipping", 0) - given.get("charges", 0)
        discount: int | Decimal = given.get("discount", 0)
        if isinstance(discount, int):
            return net + discount
        return whole(net / (1 - discount)) if discount < 1 else net

    def _amounts(self, given: Values) -> dict[str, int]:
        gross = [item["quantity"] * item["price_cents"] for _line, item in self._sold]
        on_items = 0
        if "item_discount" in self._fields:
            on_items = sum(map(_item_discount, (line for line, _item in self._sold), gross))
        subtotal = self._amount("subtotal", gross) if "subtotal" in self._fields else None
        total = self._amount("total", gross)
        if gross:
            goods = sum(gross)
        elif subtotal is not None:
            goods = subtotal
        elif total is not None:
            goods = self._goods(given, total)
        else:
            raise self.row.fault("missing_value", "total")
        discount = on_items + _cents(given.get("discount", 0), goods - on_items)
        shipping, charges = given.get("shipping", 0), given.get("charges", 0)
        if total is None and subtotal not in (None, goods, goods - on_items):
            assert subtotal is not None
            total = subtotal - discount + shipping + charges
        parts = goods - discount + shipping + charges
        total = parts if total is None else total
        # Taxes may be in the prices already, and a unit price may have been rounded.
        gap = min(abs(total - parts), abs(total - parts + charges))
        if gap and gap > self._units() // 2 + 1:
            self.mismatch = (total, parts)
        amounts = {
            "subtotal_cents": goods if subtotal is None else subtotal,
            "discount_cents": discount,
            "shipping_cents": shipping,
        }
        if total >= 0:  # Otherwise the order's own check names the cause.
            refunded = given.get("refunded") or self._returned(total)
            amounts |= {"total_cents": total, "refunded_cents": min(refunded, total)}
        return amounts

    def _amount(self, field: str, gross: list[int]) -> int | None:
        """None when the sheet gives each line's own amount under this name."""
        if len(self._lines) == 1:
            return self._lines[0].get(field)
        amounts: list[int | None] = [line.get(field) for line in self._lines]
        if amounts == gross:
            return None
        first = next((amount for amount in amounts if amount is not None), None)
        for row, amount in zip(self._rows, amounts, strict=True):
            if amount not in (None, first):
                self.row = row
                raise row.fault("conflicting_rows", field)
        return first

    def _units(self) -> int:
        return sum(item["quantity"] for _line, item in self._sold)

    def _returned(self, total: int) -> int:
        """The value of the items whose refund was granted, or `total` if that is all of them."""
        if "item_refund" not in self._fields:
            return 0
        back = [
            (line.get("returned_quantity") or item["quantity"], item)
            for line, item in self._sold
            if line.get("item_refund")
        ]
        units = sum(count for count, _item in back)
        if back and units >= self._units():
            return total
        return sum(count * item["price_cents"] for count, item in back)

    def _add_details(self, fields: dict[str, Any], given: Values) -> None:
        fields["id"], fields["items"] = self._number, [item for _line, item in self._sold]
        placed = given["placed_at"]
        for name in ("paid_at", "shipped_at", "delivered_at"):
            if moment := given.get(name):
                # A date with no time reads as midnight, which may be before the order was placed.
                fields[name] = placed if (placed - moment).days == 0 else moment
        if "cancelled_at" in given:
            fields["status"] = "cancelled"
        if region := given.get("region") or given.get("other_region"):
            fields["region"] = region
        if channel := given.get("channel") or self._layout.channel:
            fields["channel"] = self._layout.channels.get(channel, channel)
        phone = given.get("phone") or given.get("other_phone")
        if phone or "email" in given or "document" in given:
            email, document = given.get("email"), given.get("document")
            fields["buyer"] = Buyer(email=email, phone=phone, document=document)
        if "tracking_code" in self._fields:
            fields["shipments"] = self._shipments()

    def _shipments(self) -> list[Values]:
        parcels: dict[str, Values] = {}
        for line in self._lines:
            details = {"carrier": line.get("carrier"), "url": line.get("tracking_url")}
            for code in line.get("tracking_code", "").replace(";", ",").split(","):
                if code := code.strip():
                    parcels.setdefault(code, {"code": code} | details)
        return list(parcels.values())


def _cents(discount: int | Decimal, base: int) -> int:
    return discount if isinstance(discount, int) else whole(discount * base)


def _item_discount(line: Values, gross: int) -> int:
    return _cents(line.get("item_discount", 0), gross)


@cache
def _implied(meaning: str) -> dict[str, Any]:
    """One word may tell the state of the order, of its payment and of its shipment."""
    return {name: word for word in meaning.split() for name in _STATES if word in _STATES[name]}
