"""Why a row is rejected."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from pydantic import ValidationError

from balcao.connectors.files.fields import word_labels
from balcao.core.i18n import _

Code = Literal[
    "ambiguous_amount",
    "ambiguous_date",
    "ambiguous_sku",
    "conflicting_rows",
    "damaged_code",
    "duplicate",
    "extra_cells",
    "foreign_currency",
    "formula_error",
    "id_taken",
    "invalid_amount",
    "invalid_date",
    "invalid_value",
    "missing_value",
    "not_on_platform",
    "not_positive",
    "number_taken",
    "order_rejected",
    "unknown_product",
    "unknown_word",
]


class Fault(Exception):
    def __init__(self, code: Code, column: str = "", value: object = "", field: str = "") -> None:
        self.code, self.column, self.value, self.field = code, column, str(value)[:100], field

    def reason(self) -> str:
        return _reason(self.code, self.column, self.value, self.field)


@contextmanager
def validated() -> Iterator[None]:
    """Turn what the store's own shapes refuse into a fault."""
    try:
        yield
    except ValidationError as invalid:
        problem = invalid.errors()[0]
        field = str(problem["loc"][0]) if problem["loc"] else "-"
        raise Fault("invalid_value", field, problem["msg"]) from None


def _reason(code: Code, column: str, value: str, field: str) -> str:
    at = {"column": column, "value": value}
    match code:
        case "ambiguous_amount":
            return _(
                "{column}: {value} may be thousands or decimals. "
                "Write it with two decimal places, as in 1.299,00.",
                **at,
            )
        case "ambiguous_date":
            return _("{column}: {value} does not tell day from month. Write YYYY-MM-DD.", **at)
        case "ambiguous_sku":
            return _("Several products in the store match {value}. Add an ID column.", **at)
        case "conflicting_rows":
            return _("{column}: {value} differs from an earlier row of the same order.", **at)
        case "damaged_code":
            return _(
                "{column}: the spreadsheet shortened this code to {value}. "
                "Export again, and format the column as text.",
                **at,
            )
        case "duplicate":
            return _("Row {value} is already this product.", **at)
        case "extra_cells":
            return _("The row has more cells than the header. Quote values that hold a separator.")
        case "foreign_currency":
            return _("{column}: only BRL is supported, not {value}.", **at)
        case "formula_error":
            return _("{column}: a formula gave the error {value}. Fix it or empty the cell.", **at)
        case "id_taken":
            return _("In the store, this ID is another product: {value}.", **at)
        case "invalid_amount":
            return _("{column}: {value} is not a valid number.", **at)
        case "invalid_date":
            return _("{column}: {value} is not a valid date. Write YYYY-MM-DD.", **at)
        case "invalid_value":
            return _("{column} was refused: {value}", **at)
        case "missing_value":
            return _("{column} is empty or missing.", **at)
        case "not_on_platform":
            return _("The connected store has no such product. Add it on the platform first.")
        case "not_positive":
            return _("{column}: {value} must be above zero.", **at)
        case "number_taken":
            return _(
                "An order of another day, from another platform's file, already has the number "
                "{value}. Add a prefix to the numbers of one file.",
                **at,
            )
        case "order_rejected":
            return _("Row {value} of the same order was rejected.", **at)
        case "unknown_product":
            return _("The store has no product {value}. A new one needs a name and a price.", **at)
        case "unknown_word":
            return _(
                "{column}: {value} is not a known value. Say which it means: {words}.",
                words=", ".join(word_labels(field).values()),
                **at,
            )
