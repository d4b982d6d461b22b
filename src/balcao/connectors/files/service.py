"""Importing a file. It is saved in batches, and running it again finishes an interrupted one."""

import asyncio
from dataclasses import dataclass

from balcao.accounts import stores
from balcao.accounts.access import Actor
from balcao.accounts.permissions import Permission
from balcao.commerce.orders import upsert_orders
from balcao.connectors.files import connected
from balcao.connectors.files.orders import read_orders
from balcao.connectors.files.products import Variant, read_products
from balcao.connectors.files.saving_products import BATCH, save_products
from balcao.connectors.files.schemas import ImportReport
from balcao.connectors.files.sheets import Sheet, find_sheets
from balcao.connectors.sync.link import get_connection
from balcao.core.errors import Conflict, Invalid
from balcao.core.i18n import _
from balcao.text.documents import read_sheets

EXTENSIONS = (".csv", ".tsv", ".txt", ".xlsx", ".xls")
MAX_ROWS = 300_000


class DemoStore(Conflict):
    code = "demo_store"

    def __init__(self) -> None:
        super().__init__(
            _("This store holds demo data. Import into a new store, so that the two never mix."),
            offer="new_store",
        )


@dataclass(frozen=True)
class Export:
    """A file in which products or orders were recognised."""

    sheets: list[Sheet]
    ignored_sheets: list[str]

    @property
    def has_products(self) -> bool:
        return any(sheet.layout.kind == "products" for sheet in self.sheets)


async def open_export(actor: Actor, data: bytes, file_name: str) -> Export:
    if not file_name.strip().lower().endswith(EXTENSIONS):
        raise Invalid(_("Send the export as csv, xlsx or xls."), code="unsupported_format")
    grids = await read_sheets(data, file_name)
    if sum(map(len, grids.values())) > MAX_ROWS:
        raise Invalid(_("The file has over 300,000 rows. Split it."), code="too_many_rows")
    sheets = await asyncio.to_thread(find_sheets, grids, actor.store.zone)
    read = {sheet.name for sheet in sheets}
    return Export(sheets, [name for name, rows in grids.items() if rows and name not in read])


async def add_store(actor: Actor, name: str) -> Actor:
    """A store for the import, in the actor's account. The caller checks the right to add one."""
    owner = actor.user if actor.user.is_owner else None
    return await stores.create_store(
        actor.runtime, name, account_id=actor.store.account_id, owner=owner
    )


async def import_export(actor: Actor, export: Export) -> ImportReport:
    actor.require(Permission.MANAGE_SETTINGS)
    if actor.store.demo:
        raise DemoStore
    async with actor.read() as db:
        is_connected = await get_connection(db) is not None
    for sheet in export.sheets if is_connected else ():
        connected.narrow(sheet)
    summaries = [sheet.summary() for sheet in export.sheets]
    report = ImportReport(
        store_id=actor.store_id, sheets=summaries, ignored_sheets=export.ignored_sheets
    )
    # Products first, so that the items of orders find them.
    if variants := await _read_variants(export, report):
        save = connected.fill_products if is_connected else save_products
        await save(actor, variants, report)
    for sheet in export.sheets:
        if sheet.layout.kind == "orders":
            await _import_orders(actor, sheet, report)
    report.rejected.sort(key=lambda rejection: (rejection.sheet or "", rejection.row))
    return report


async def _read_variants(export: Export, report: ImportReport) -> list[Variant]:
    variants = []
    for sheet in export.sheets:
        if sheet.layout.kind == "products":
            read = await asyncio.to_thread(read_products, sheet)
            variants += read.variants
            report.rejected += read.rejected
            report.skipped += read.skipped
    return variants


async def _import_orders(actor: Actor, sheet: Sheet, report: ImportReport) -> None:
    read = await asyncio.to_thread(read_orders, sheet)
    report.rejected += read.rejected
    report.skipped += read.skipped
    for start in range(0, len(read.orders), BATCH):
        async with actor.write() as db:
            report.orders += await upsert_orders(db, read.orders[start : start + BATCH])
