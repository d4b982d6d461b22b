"""Saving a sheet's orders, a few at a time. Rows that were imported before are not read again."""

import asyncio
import hashlib
from datetime import timedelta
from operator import itemgetter

from pydantic_core import to_json
from sqlalchemy import select

from balcao.commerce.bulk_sql import fetch_rows, one_of
from balcao.commerce.catalog.batches import in_batches
from balcao.commerce.models import Order
from balcao.commerce.orders import SoldProducts, upsert_order_rows
from balcao.commerce.schemas import Upserted
from balcao.connectors.files.layouts import edition
from balcao.connectors.files.order_cells import RowReader, Values
from balcao.connectors.files.order_rows import NO_NUMBER, TOTALS, grouped_rows
from balcao.connectors.files.orders import OrderBuilder
from balcao.connectors.files.row_errors import Fault
from balcao.connectors.files.schemas import SAMPLE, ImportReport, Mismatch, OrderRead
from balcao.connectors.files.sheets import Row, Sheet
from balcao.core.i18n import _, format_money
from balcao.core.pacing import give_way, paced
from balcao.core.runtime import Tenant

#: Ends the origin of an order whose total disagrees with its parts.
_MISMATCHED = "!"
#: On SQLite, every other writer waits while these are saved.
_ORDERS_A_WRITE = 750

Groups = dict[str, list[Row]]


async def save_orders(tenant: Tenant, sheet: Sheet, report: ImportReport) -> None:
    async with tenant.read() as db:
        reading = _Reading(sheet, report, secret=db.keyed_hash("order rows", ""))
    await give_way()
    batches, sold = grouped_rows(sheet), SoldProducts()
    while (groups := await asyncio.to_thread(next, batches, None)) is not None:
        await give_way()
        async with tenant.read() as db:
            named = one_of(db, Order.id, groups) & Order.origin.is_not(None)
            stored = dict(await fetch_rows(db, (Order.id, Order.origin), named))
        batch = await asyncio.to_thread(reading.new_orders, groups, stored)
        batch = await _without_namesakes(tenant, batch, groups, stored, report)
        if report.preview:
            shown = report.preview.orders
            shown += map(OrderRead.model_validate, batch[: SAMPLE - len(shown)])
        for part in in_batches(batch, _ORDERS_A_WRITE):
            async with tenant.write_in_bulk() as db:
                report.orders += await upsert_order_rows(db, part, sold)


class _Reading:
    def __init__(self, sheet: Sheet, report: ImportReport, secret: str) -> None:
        self._sheet, self._report, self._reader = sheet, report, RowReader(sheet)
        columns = sheet.mapping.columns
        self._read_cells = itemgetter(*columns.values())
        how = [edition(), str(sheet.zone), sheet.words, sorted(sheet.dates.orders)]
        how.append([(name, sheet.column(name)) for name in columns])
        # Keyed, since the cells may hold a buyer's e-mail.
        self._hash = hashlib.blake2b(to_json(how), key=secret.encode()[:64], digest_size=12)

    def new_orders(self, groups: Groups, stored: dict[str, str]) -> list[Values]:
        """An order with a bad row is rejected whole, since a part of it has a wrong total."""
        report, batch, unchanged = self._report, [], 0
        report.skipped += len(groups.pop(TOTALS, ()))
        for row in groups.pop(NO_NUMBER, ()):
            report.rejected.append(row.rejected(row.fault("missing_value", "number")))
        for number, rows in paced(groups.items()):
            origin, before = self._origin(rows), stored.get(number)
            if before == origin:
                unchanged += 1
            elif before == origin + _MISMATCHED and len(report.warnings) >= SAMPLE:
                unchanged += 1
                report.mismatched_totals += 1
            elif order := self._build(number, rows, origin):
                batch.append(order)
        report.orders += Upserted(unchanged=unchanged)
        return batch

    def _origin(self, rows: list[Row]) -> str:
        """The platform, and a hash of the cells that are read and of how they are read."""
        digest = self._hash.copy()
        digest.update(to_json([self._read_cells(row.cells) for row in rows]))
        return f"{self._sheet.layout.platform}:{digest.hexdigest()}"

    def _build(self, number: str, rows: list[Row], origin: str) -> Values | None:
        builder = OrderBuilder(number, rows, self._reader)
        try:
            order = builder.build()
        except Fault as fault:
            _reject(rows, builder.row, fault, self._report)
            return None
        order["origin"] = origin + _MISMATCHED if builder.mismatch else origin
        if builder.mismatch:
            self._report.mismatched_totals += 1
            if len(self._report.warnings) < SAMPLE:
                self._report.warnings.append(_mismatch(number, rows[0], *builder.mismatch))
        return order


def _mismatch(number: str, row: Row, total: int, parts: int) -> Mismatch:
    return Mismatch(
        sheet=row.sheet.name or None,
        row=row.number,
        item=number,
        total_cents=total,
        parts_cents=parts,
        reason=_(
            "The total is {total}, but items, discounts and shipping add up to {parts}.",
            total=format_money(total),
            parts=format_money(parts),
        ),
    )


def _reject(rows: list[Row], culprit: Row, fault: Fault, report: ImportReport) -> None:
    others = Fault("order_rejected", value=culprit.number)
    report.rejected += [row.rejected(fault if row is culprit else others) for row in rows]


async def _without_namesakes(
    tenant: Tenant,
    batch: list[Values],
    groups: Groups,
    stored: dict[str, str],
    report: ImportReport,
) -> list[Values]:
    """Each platform counts from its own start, so its order 501 may not be another's 501."""
    foreign = {
        order["id"]: order["placed_at"]
        for order in batch
        if order["id"] in stored
        and stored[order["id"]].partition(":")[0] != order["origin"].partition(":")[0]
    }
    if not foreign:
        return batch
    async with tenant.read() as db:
        named = one_of(db, Order.id, foreign)
        placed = await db.execute(select(Order.id, Order.placed_at).where(named))
    taken = {id for id, moment in placed if abs(moment - foreign[id]) > timedelta(days=1)}
    for id in taken:
        _reject(groups[id], groups[id][0], Fault("number_taken", value=id), report)
    return [order for order in batch if order["id"] not in taken]
