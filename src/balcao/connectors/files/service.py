"""Importing a file. It is saved in batches, and running it again finishes an interrupted one."""

import asyncio
from collections.abc import Sequence
from uuid import uuid4

from pydantic import ValidationError
from pydantic_core import from_json

from balcao.accounts import stores
from balcao.accounts.access import Actor
from balcao.accounts.permissions import Permission
from balcao.commerce.order_links import link_items
from balcao.connectors.files import connected
from balcao.connectors.files.dry_run import DryRun
from balcao.connectors.files.products import Variant, read_products
from balcao.connectors.files.recognition import Export, recognise_file
from balcao.connectors.files.remembering import load_remembered, remember
from balcao.connectors.files.saving_orders import save_orders
from balcao.connectors.files.saving_products import save_products
from balcao.connectors.files.schemas import CHOICES, Choices, ImportReport, Preview
from balcao.connectors.sync.link import get_connection
from balcao.core.errors import Conflict, Invalid
from balcao.core.i18n import _
from balcao.core.runtime import Tenant
from balcao.text.documents import read_sheets

EXTENSIONS = (".csv", ".tsv", ".txt", ".xlsx", ".xls")


class DemoStore(Conflict):
    code = "demo_store"

    def __init__(self) -> None:
        super().__init__(
            _("This store holds demo data. Import into a new store, so that the two never mix."),
            offer="new_store",
        )


def parse_mapping(text: str | None) -> list[Choices]:
    """JSON with the choices for every sheet, or a list of those for each."""
    try:
        given = from_json(text or "[]")
        return CHOICES.validate_python(given if isinstance(given, list) else [given])
    except ValidationError as error:
        problem = error.errors()[0]
        cause = " ".join(
            [*map(str, problem["loc"][1:]), problem["msg"].removeprefix("Value error, ")]
        )
    except ValueError as error:
        cause = str(error)
    raise Invalid(_("The mapping was refused: {cause}", cause=cause), code="invalid_mapping")


async def read_export(
    actor: Actor, data: bytes, file_name: str, mapping: Sequence[Choices] = ()
) -> Export:
    """What is known of the file, even if that is not enough to import it."""
    if not file_name.strip().lower().endswith(EXTENSIONS):
        raise Invalid(_("Send the export as csv, xlsx or xls."), code="unsupported_format")
    grids = await read_sheets(data, file_name)
    async with actor.read() as db:
        earlier = await load_remembered(db)
    return await asyncio.to_thread(recognise_file, grids, actor.store.zone, mapping, earlier)


async def open_export(
    actor: Actor, data: bytes, file_name: str, mapping: Sequence[Choices] = ()
) -> Export:
    """Raises `Invalid` unless it is known what the file holds."""
    export = await read_export(actor, data, file_name, mapping)
    if export.refusal:
        raise export.refusal
    return export


async def add_store(actor: Actor, name: str) -> Actor:
    """A store for the import, in the actor's account. The caller checks the right to add one."""
    owner = actor.user if actor.user.is_owner else None
    return await stores.create_store(
        actor.runtime, name, account_id=actor.store.account_id, owner=owner
    )


async def import_export(actor: Actor, export: Export) -> ImportReport:
    _check(actor, export)
    report = await _run(actor, export, preview=None)
    if chosen := [part for part in export.parts if part.is_chosen]:
        async with actor.write() as db:
            for part in chosen:
                await remember(db, part.table.header, part.choices)
    if export.has_products:
        await link_items(actor)
    return report


async def preview_export(actor: Actor, export: Export, *, in_new_store: bool) -> ImportReport:
    """The report that the import would give, with a sample of its changes. Nothing is saved."""
    _check(actor, export, in_new_store=in_new_store)
    store = DryRun(actor.runtime, actor.store_id)
    if in_new_store:
        store = DryRun(actor.runtime, uuid4(), actor.store.account_id)
    report = await _run(store, export, Preview())
    return report.model_copy(update={"store_id": actor.store_id})


def _check(actor: Actor, export: Export, *, in_new_store: bool = False) -> None:
    actor.require(Permission.MANAGE_SETTINGS)
    if actor.store.demo and not in_new_store:
        raise DemoStore
    if export.refusal:
        raise export.refusal


async def _run(tenant: Tenant, export: Export, preview: Preview | None) -> ImportReport:
    async with tenant.read() as db:
        is_connected = await get_connection(db) is not None
    for sheet in export.sheets if is_connected else ():
        connected.narrow(sheet)
    report = ImportReport(
        store_id=tenant.store_id,
        dry_run=preview is not None,
        preview=preview,
        sheets=[sheet.summary() for sheet in export.sheets],
        ignored_sheets=export.ignored_sheets,
    )
    # Products first, so that the items of orders find them.
    if variants := await _read_variants(export, report):
        save = connected.fill_products if is_connected else save_products
        await save(tenant, variants, report)
    for sheet in export.sheets:
        if sheet.layout.kind == "orders":
            await save_orders(tenant, sheet, report)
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
