"""Importing into a connected store, whose platform is the truth about all that it holds."""

import asyncio
from collections.abc import Sequence

from balcao.commerce.catalog.products import upsert_products
from balcao.commerce.schemas import ProductIn
from balcao.connectors.files.layouts import Mapping
from balcao.connectors.files.matching import Known, load_known, match_rows
from balcao.connectors.files.product_changes import noting_changes
from balcao.connectors.files.products import Variant
from balcao.connectors.files.row_errors import Fault
from balcao.connectors.files.saving_products import BATCH
from balcao.connectors.files.schemas import ImportReport
from balcao.connectors.files.sheets import Sheet
from balcao.core.errors import Conflict
from balcao.core.i18n import _
from balcao.core.runtime import Tenant

_NAMING = ("id", "sku", "handle", "name", "parent", "type")
_TAKEN = ("cost", "supplier", "brand", "barcode")


def narrow(sheet: Sheet) -> None:
    """Leave the sheet only the columns that name a product, and those that are taken."""
    if sheet.layout.kind == "orders" or not any(map(sheet.has, _TAKEN)):
        raise Conflict(
            _(
                "This store is connected, so its products and orders come from its platform. "
                "A file can only add costs, suppliers, brands and barcodes."
            ),
            code="store_connected",
        )
    kept = {field: at for field, at in sheet.mapping.columns.items() if field in _NAMING + _TAKEN}
    sheet.mapping = Mapping(kept, sheet.mapping.options)


async def fill_products(tenant: Tenant, variants: Sequence[Variant], report: ImportReport) -> None:
    async with tenant.read() as db:
        known = await load_known(db, variants)
    products = await asyncio.to_thread(match_rows, variants, known, report, _fill)
    for start in range(0, len(products), BATCH):
        batch = products[start : start + BATCH]
        ids = [product.id for product in batch]
        async with tenant.write_in_bulk() as db, noting_changes(db, ids, report.preview):
            report.products += await upsert_products(db, batch, partial=True)


def _fill(variant: Variant, id: str, known: Known | None) -> ProductIn:
    if known is None:
        raise Fault("not_on_platform")
    # Rules name brands, so an ERP's spelling must not replace the platform's.
    blank = (name for name in ("brand", "barcode") if not getattr(known, name))
    wanted = {"cost_cents", "supplier", *blank}
    given = {name: value for name, value in variant.fields.items() if name in wanted}
    product = ProductIn(id=id, name=known.name, price_cents=known.price_cents, **given)
    product.model_fields_set.difference_update({"name", "price_cents"})
    return product
