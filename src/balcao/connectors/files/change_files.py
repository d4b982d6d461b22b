"""A confirmed change as a file that the store's platform imports, and the file that reverses it."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from datetime import tzinfo
from uuid import UUID

from balcao.accounts.access import Actor
from balcao.changes.history import get_change
from balcao.commerce.catalog.batches import in_batches
from balcao.commerce.reconciling import note_shop_stock
from balcao.commerce.waiting import moved_stock
from balcao.connectors.files.change_cells import Cells
from balcao.connectors.files.change_values import Effect, NotAsFile, ProductValues, effect_of
from balcao.connectors.files.layouts import Layout, Platform, product_layout
from balcao.connectors.files.matching import Known, Matcher, load_known
from balcao.connectors.files.products import SHOWING, Variant, read_products
from balcao.connectors.files.recognition import Export
from balcao.connectors.files.row_errors import Fault
from balcao.connectors.files.sheets import Row, Sheet
from balcao.connectors.files.writing import Download, write_csv, write_xlsx
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.text.documents import Cell


async def change_file(actor: Actor, id: UUID, platform: Platform, *, reverse: bool) -> Download:
    """A file with only the columns that name the products and those that the change sets."""
    async with actor.read() as db:
        effect = await effect_of(db, await get_change(db, id), reverse=reverse)
    return await asyncio.to_thread(_write_new, product_layout(platform), effect, actor.store.zone)


async def patched_export(actor: Actor, id: UUID, export: Export, *, reverse: bool) -> Download:
    """The changed products' rows of a fresh export, with the change's values in them."""
    sheet = next((each for each in export.sheets if each.layout.writes), None)
    if sheet is None:
        raise Invalid(_("Send an export of products, not of orders."))
    variants = (await asyncio.to_thread(read_products, sheet)).variants
    async with actor.read() as db:
        effect = await effect_of(db, await get_change(db, id), reverse=reverse)
        known = await load_known(db, variants)
    found = await asyncio.to_thread(_find, variants, known)
    file = await asyncio.to_thread(_patch, sheet, found, effect, actor.store.zone)
    # The next export is then recognised as having the stock that this file gives.
    for ids in () if reverse else in_batches(list(effect.adds_stock)):
        async with actor.write() as db:
            await note_shop_stock(db, id, {each: found[each].fields["stock"] for each in ids})
    return file


def _needs_export() -> NotAsFile:
    return NotAsFile(
        _("This file needs current data from the platform. Send a fresh product export."),
        offer="send_export",
    )


def _write_new(layout: Layout, effect: Effect, zone: tzinfo) -> Download:
    typed = layout.platform == "sheet"
    cells = Cells(layout, effect, zone, typed=typed)
    # Where a handle names the product, its rows also replace its title, status and variants.
    if cells.dialect.whole_rows or "handle" in layout.columns or effect.adds_stock:
        raise _needs_export()
    records = [
        _identity(layout, product)
        | {layout.columns[field][0]: cell for field, cell in cells.of(product).items()}
        for product in effect.changed.values()
    ]
    if not records:
        raise NotAsFile(_("The products of this change no longer exist."))
    if any(record.keys() != records[0].keys() for record in records):
        raise _needs_export()  # An empty cell would erase what the change leaves alone.
    rows: list[list[Cell]] = [[*records[0]], *([*record.values()] for record in records)]
    return write_xlsx(rows) if typed else write_csv(rows, cells.dialect)


def _identity(layout: Layout, product: ProductValues) -> dict[str, Cell]:
    """The cells by which the platform finds the product."""
    header = {field: names[0] for field, names in layout.columns.items()}
    if layout.platform == "sheet":
        return {header["id"]: product.id, header["sku"]: product.sku, header["name"]: product.name}
    if not product.id.isdecimal():
        raise NotAsFile(_("{name} was not imported from this platform.", name=product.name))
    return {header["id"]: product.id}


def _patch(sheet: Sheet, found: dict[str, Variant], effect: Effect, zone: tzinfo) -> Download:
    typed = bool(sheet.name)
    cells = Cells(sheet.layout, effect, zone, typed=typed)
    patched: dict[int, list[Cell]] = {}
    for id, product in effect.changed.items():
        if id not in found:
            raise Invalid(_("The export has no readable row for {name}.", name=product.name))
        row = found[id].row
        patched[row.number] = _filled(row, _cells_over(found[id], product, effect, cells))
    handles = {found[id].row.text("handle") for id in effect.changed} - {""}
    rows: list[list[Cell]] = [[*sheet.header]]
    for row in sheet.rows:
        if row.number in patched or row.text("handle") in handles:
            rows.append(patched.get(row.number, row.cells))
    # The cells are the export's own, amounts, fixed words or HTML, so none needs an apostrophe.
    return write_xlsx(rows) if typed else write_csv(rows, cells.dialect, guard=False)


def _cells_over(
    fresh: Variant, product: ProductValues, effect: Effect, cells: Cells
) -> dict[str, Cell]:
    """The change's cells for one row. What it does not set is taken from the export."""
    if product.id in effect.adds_stock and fresh.row.sheet.has("stock"):
        if (stock := fresh.fields.get("stock")) is None:
            raise Invalid(_("The export has no stock for {name} to add to.", name=product.name))
        product = replace(product, stock=moved_stock(stock, effect.adds_stock[product.id]))
    if effect.aspects == {"sale"}:
        _check_list_price(fresh, product)
    keeps_sale = "price" in effect.aspects and product.id not in effect.moved_sales
    if keeps_sale:
        still_lower = fresh.sale and fresh.sale.cents < product.price_cents
        product = replace(product, sale=fresh.sale if still_lower else None)
    values = cells.of(product)
    kept = ["sale_price", "sale_starts", "sale_ends"] if keeps_sale else []
    if fresh.row.text("tracker"):  # It may name a fulfilment service.
        kept.append("tracker")
    if fresh.row.text("handle") and not fresh.row.text("name"):  # Only the first row has both.
        kept.append("description")
    return {field: value for field, value in values.items() if field not in kept}


def _check_list_price(fresh: Variant, product: ProductValues) -> None:
    """A sale price is worked out from the list price, which some files must state again."""
    matters = product.sale or fresh.row.sheet.has("compare_at")
    if matters and fresh.fields.get("price_cents", product.price_cents) != product.price_cents:
        raise Invalid(
            _(
                "The export has another price for {name}. First import it here, and take any "
                "price change that waits to the shop.",
                name=product.name,
            )
        )


def _find(variants: list[Variant], known: list[Known]) -> dict[str, Variant]:
    matcher, found = Matcher(variants, known), {}
    for variant in variants:
        # A row that is no single product matters only if the change needs it, and is named then.
        with suppress(Fault):
            found[matcher.match(variant)[0]] = variant
    return found


def _filled(row: Row, values: dict[str, Cell]) -> list[Cell]:
    sheet = row.sheet
    cells = row.cells + [""] * (len(sheet.header) - len(row.cells))
    # A platform may say in two columns whether a product shows, and an export may have only one.
    either = SHOWING if any(map(sheet.has, SHOWING)) else ()
    for field, value in values.items():
        if sheet.has(field):
            cells[sheet.mapping.columns[field]] = value
        elif (value != "" or field == "stock") and field not in either:
            raise Invalid(_("The export has no column {name}.", name=sheet.column(field)))
    return cells
