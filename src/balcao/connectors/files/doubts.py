"""Why a header that fits a layout is still not enough to say what the sheet is."""

from collections.abc import Collection

from balcao.connectors.files.layouts import (
    Layout,
    Mapping,
    header_key,
    key,
    plain_layout,
    vocabulary,
)
from balcao.connectors.files.notation import is_date
from balcao.connectors.files.tables import Table
from balcao.core.i18n import _
from balcao.text.documents.markup import is_number


def lack(layout: Layout, mapping: Mapping) -> str | None:
    """What the sheet must have to be read as this kind at all."""
    has = mapping.columns.keys()
    if layout.kind == "products":
        if not has & {"id", "sku", "name", "handle"}:
            return _("products need a column for the name or the SKU.")
        if layout.needs and not all(has & fields for fields in layout.needs):
            return _("products need a column for price, cost, stock or supplier.")
    elif "number" not in has:
        return _("orders need a column with the order number, such as Pedido.")
    elif "placed_at" not in has:
        return _("orders need a column with the date, such as Data.")
    elif not has & {"price", "line_total", "total", "subtotal"}:
        return _("orders need a column with the total or the unit price.")
    return None


def doubt(table: Table, layout: Layout, mapping: Mapping, settled: Collection[str]) -> str | None:
    """`settled` holds the keys of the headers that the merchant has already answered for."""
    unread = {
        at: set(key(name).split())
        for at, name in enumerate(table.header)
        if name and at not in mapping.used and header_key(name) not in settled
    }
    vague_number = _is_vague(table, mapping, "number", "vague_numbers")
    if layout.platform == "sheet" and (layout.kind == "products" or vague_number):
        for at, words in unread.items():
            if words & vocabulary("of_other_records").keys():
                return _(
                    "the column {column} suggests that this is neither a catalogue nor orders.",
                    column=table.header[at],
                )
    if layout.platform == "sheet" and vague_number:
        for at, words in unread.items():
            if words & vocabulary("of_catalogues").keys():
                return _(
                    "with the column {column}, this may be a catalogue and not a list of orders.",
                    column=table.header[at],
                )
    if layout.kind == "orders":
        # A marketplace's other amounts are its own fees.
        return None if layout.channel else _unread_part(table, mapping, unread)
    if not layout.joins_by_sku:  # Only a storefront's catalogue has such a header.
        return None
    sign = _sign_of_sales(table, mapping, unread)
    if sign is None and not settled and layout.platform == "sheet":
        sign = _vague_column(table, mapping, unread)
    if sign is None:
        return None
    cause = _(
        "with the column {column}, this may be a list of sales or something else, so it was not "
        "read as products.",
        column=table.header[sign],
    )
    missing = lack(*plain_layout("orders", table.header))
    return f"{cause} {missing[0].upper()}{missing[1:]}" if missing else cause


def _is_vague(table: Table, mapping: Mapping, field: str, words: str) -> bool:
    """Whether the field's header is one that any kind of sheet could have."""
    vague = map(header_key, vocabulary(words))
    return field in mapping.columns and header_key(table.header[mapping.columns[field]]) in vague


def _tells_stock(table: Table, mapping: Mapping) -> bool:
    return "stock" in mapping.columns and not _is_vague(table, mapping, "stock", "vague_stock")


def _sign_of_sales(table: Table, mapping: Mapping, unread: dict[int, set[str]]) -> int | None:
    """A count of stock may have dates and totals too, but no buyers or payments."""
    for at, words in unread.items():
        if words & vocabulary("of_upkeep").keys():
            continue
        dated = any(map(is_date, table.examples(at)))
        if words & vocabulary("of_sales").keys() or (
            (dated or words & vocabulary("of_sales_or_stock").keys())
            and not _tells_stock(table, mapping)
        ):
            return at
    return None


def _vague_column(table: Table, mapping: Mapping, unread: Collection[int]) -> int | None:
    """`Quantidade` and `Valor` are stock and price only among columns that a catalogue has."""
    columns = mapping.columns
    vague_price = _is_vague(table, mapping, "price", "vague_prices")
    counted = _is_vague(table, mapping, "stock", "vague_stock")
    if counted:
        naming = [columns[field] for field in ("id", "sku", "name") if field in columns]
        naming += [at for _name, at in mapping.options]
        names = [tuple(row[at] for at in naming if at < len(row)) for row in table.sample]
        if len(set(names)) < len(names):
            return columns["stock"]
    if _tells_stock(table, mapping) or columns.keys() & {"cost", "sale_price", "supplier"}:
        return None
    if "price" in columns and not vague_price:
        return None
    if counted:
        return columns["stock"]
    return None if "sku" in columns else next(iter(unread), None)


def _unread_part(table: Table, mapping: Mapping, unread: dict[int, set[str]]) -> str | None:
    """A column under an unknown header, without which the order's value would be wrong."""
    has = mapping.columns.keys()
    missing = set() if "total" in has else {"shipping", "discount", "total"} - has
    missing |= {"quantity"} - has if "price" in has else set()
    for at, words in unread.items():
        fields, examples = set(map(vocabulary("unread").get, words)), table.examples(at)
        amounts = (text for text in examples if text.strip("R$0., %") and not is_date(text))
        if (fields & missing and any(map(is_number, amounts))) or (
            "status" in fields and examples and not has & {"status", "payment_status"}
        ):
            return _(
                "the column {column} is not known, and the orders could be wrong without it.",
                column=table.header[at],
            )
    return None
