"""A confirmed change as a file that the store's platform imports, and the file that reverses it."""

import asyncio
from contextlib import suppress
from datetime import tzinfo
from uuid import UUID

from balcao.accounts.access import Actor
from balcao.changes.history import get_change
from balcao.connectors.files.change_cells import Cells
from balcao.connectors.files.change_values import Effect, NotAsFile, ProductValues, effect_of
from balcao.connectors.files.layouts import Layout, Platform, product_layout
from balcao.connectors.files.matching import Known, Matcher, load_known
from balcao.connectors.files.products import NO_OPTION, Variant, read_products
from balcao.connectors.files.row_errors import Fault
from balcao.connectors.files.service import Export
from balcao.connectors.files.sheets import Row, Sheet
from balcao.connectors.files.writing import Download, guarded, write_csv, write_xlsx
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.text.documents import Cell

_OPTIONS = 3


async def change_file(actor: Actor, id: UUID, platform: Platform, *, reverse: bool) -> Download:
    """A file with only the columns that name the products and those that the change sets."""
    async with actor.read() as db:
        effect = await effect_of(db, await get_change(db, id), reverse=reverse)
    return await asyncio.to_thread(_write_new, product_layout(platform), effect, actor.store.zone)


async def patched_export(actor: Actor, id: UUID, export: Export, *, reverse: bool) -> Download:
    """The changed products' rows of a fresh export, with the change's values in them."""
    sheet = next((each for each in export.sheets if each.layout.kind == "products"), None)
    if sheet is None:
        raise Invalid(_("Send an export of products, not of orders."))
    variants = (await asyncio.to_thread(read_products, sheet)).variants
    async with actor.read() as db:
        effect = await effect_of(db, await get_change(db, id), reverse=reverse)
        known = await load_known(db, variants)
    return await asyncio.to_thread(_patch, sheet, variants, known, effect, actor.store.zone)


def _write_new(layout: Layout, effect: Effect, zone: tzinfo) -> Download:
    typed, grouped = layout.platform == "sheet", "handle" in layout.columns
    cells = Cells(layout, effect, zone, typed=typed)
    # Every variant is listed, and the stock known here of the others is already out of date.
    if cells.dialect.whole_rows or (grouped and "stock" in effect.aspects and effect.siblings):
        raise NotAsFile(
            _("This file needs current data from the platform. Send a fresh product export."),
            offer="send_export",
        )
    products = list(effect.changed.values())
    if grouped:  # A variant left out of its product's rows may be deleted.
        products = sorted([*products, *effect.siblings], key=lambda product: product.group_id or "")
    records = [
        _identity(layout, product)
        | {layout.columns[field][0]: cell for field, cell in cells.of(product).items()}
        for product in products
    ]
    if not records:
        raise NotAsFile(_("The products of this change no longer exist."))
    rows: list[list[Cell]] = [[*records[0]], *([*record.values()] for record in records)]
    return write_xlsx(rows) if typed else write_csv(rows, cells.dialect)


def _identity(layout: Layout, product: ProductValues) -> dict[str, Cell]:
    """The cells by which the platform finds the product."""
    header = {field: names[0] for field, names in layout.columns.items()}
    if layout.platform == "sheet":
        return {header["id"]: product.id, header["sku"]: product.sku, header["name"]: product.name}
    if layout.platform == "woocommerce" and product.id.isdecimal():
        return {header["id"]: product.id}
    options = list(product.options.items())
    handle = product.group_id or ""
    ours = "handle" in header and handle and product.id.startswith(handle[:150])
    if not (ours and product.group_name and len(options) <= _OPTIONS):
        raise NotAsFile(_("{name} was not imported from this platform.", name=product.name))
    if any(guarded(text) != text for text in (handle, *product.options, *product.options.values())):
        raise NotAsFile(
            _(
                "An option of {name} starts like a formula. Change it on the platform.",
                name=product.name,
            )
        )
    if layout.platform == "shopify":
        options = options or [NO_OPTION]
    cells: dict[str, Cell] = {header["handle"]: handle, header["name"]: product.group_name}
    for n, option in enumerate([*options, *[("", "")] * (_OPTIONS - len(options))], 1):
        cells |= zip((name.format(n=n) for name in layout.options[0]), option, strict=True)
    return cells


def _patch(
    sheet: Sheet, variants: list[Variant], known: list[Known], effect: Effect, zone: tzinfo
) -> Download:
    typed = bool(sheet.name)
    cells = Cells(sheet.layout, effect, zone, typed=typed)
    found = _find(variants, known)
    patched: dict[int, list[Cell]] = {}
    for id, product in effect.changed.items():
        if id not in found:
            raise Invalid(_("The export has no readable row for {name}.", name=product.name))
        patched[found[id].number] = _filled(found[id], cells.of(product))
    handles = {found[id].text("handle") for id in effect.changed} - {""}
    rows: list[list[Cell]] = [[*sheet.header]]
    for row in sheet.rows:
        if row.number in patched or row.text("handle") in handles:
            rows.append(patched.get(row.number, row.cells))
    return write_xlsx(rows) if typed else write_csv(rows, cells.dialect)


def _find(variants: list[Variant], known: list[Known]) -> dict[str, Row]:
    matcher, found = Matcher(variants, known), {}
    for variant in variants:
        # A row that is no single product matters only if the change needs it, and is named then.
        with suppress(Fault):
            found[matcher.match(variant)[0]] = variant.row
    return found


def _filled(row: Row, values: dict[str, Cell]) -> list[Cell]:
    sheet = row.sheet
    cells = row.cells + [""] * (len(sheet.header) - len(row.cells))
    # Shopify says in two columns whether a product shows, and older exports have only one.
    either = {"active", "published"} if sheet.has("active") or sheet.has("published") else set()
    for field, value in values.items():
        if sheet.has(field):
            cells[sheet.mapping.columns[field]] = value
        elif value != "" and field not in either:
            raise Invalid(_("The export has no column {name}.", name=sheet.column(field)))
    return cells
