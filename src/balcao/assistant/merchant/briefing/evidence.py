"""Which findings the store's data is recent and long enough to support."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from balcao.assistant.merchant.briefing.schemas import Finding, Item
from balcao.commerce.browsing import has_more_products_than
from balcao.commerce.reports.coverage import Coverage
from balcao.commerce.reports.wording import time_text
from balcao.core.db import TenantDb
from balcao.core.i18n import _

#: Data older than this supports no finding.
ORDERS_LAST = timedelta(days=2)
STOCK_LASTS = timedelta(days=3)
PRICES_LAST = timedelta(days=14)
#: A connected store syncs every 15 minutes, so a silence this long is a fault.
SYNC_LASTS = timedelta(hours=6)


@dataclass(frozen=True)
class Evidence:
    coverage: Coverage
    has_products: bool
    #: Each check adds here what it could not look at.
    missing: list[str] = field(default_factory=list)

    @classmethod
    async def of(cls, db: TenantDb, coverage: Coverage) -> "Evidence":
        return cls(coverage, await has_more_products_than(db, 0))

    def _is_within(self, at: datetime | None, age: timedelta) -> bool:
        return at is not None and self.coverage.moment - at <= age

    @property
    def has_orders(self) -> bool:
        return self.coverage.start is not None

    @property
    def knows_orders(self) -> bool:
        return self.has_orders and self._is_within(self.coverage.end, ORDERS_LAST)

    @property
    def knows_stock(self) -> bool:
        at = self.coverage.freshness.products_at
        return self.has_products and self._is_within(at, STOCK_LASTS)

    @property
    def knows_prices(self) -> bool:
        at = self.coverage.freshness.products_at
        return self.has_products and self._is_within(at, PRICES_LAST)

    def has_history(self, days: int) -> bool:
        start, end = self.coverage.start, self.coverage.end
        return start is not None and end is not None and end - start > timedelta(days=days - 1)

    def gaps(self) -> list[str]:
        """What is left unchecked for want of any recent data."""
        gaps = []
        if not self.has_orders:
            gaps.append(
                _("No orders have come yet, so sales, shipping and stock were not checked.")
            )
        elif not self.knows_orders:
            gaps.append(
                _("The orders are out of date, so sales, shipping and stock were not checked.")
            )
        if not self.has_products:
            gaps.append(_("No products have come yet, so prices and stock were not checked."))
        elif not self.knows_prices:
            gaps.append(_("The catalogue is out of date, so prices and stock were not checked."))
        elif not self.knows_stock:
            gaps.append(_("The stock is out of date, so it was not checked."))
        return gaps


def stale_data(evidence: Evidence) -> Finding | None:
    coverage, fed_by = evidence.coverage, evidence.coverage.freshness.fed_by
    end, items = coverage.end, []
    is_silent = fed_by == "connected" and end and coverage.moment - end > SYNC_LASTS

    def last_came(name: str, at: datetime | None) -> Item:
        when = time_text(at, coverage.zone)
        note = _("Known until {when}", when=when) if when else _("Their date is not on record")
        return Item(name=name, note=note)

    if is_silent or (evidence.has_orders and not evidence.knows_orders):
        items.append(last_came(_("Orders"), end))
    if is_silent or (evidence.has_products and not evidence.knows_stock):
        items.append(last_came(_("Prices and stock"), coverage.freshness.products_at))
    if not items:
        return None
    remedy = {
        "connected": _("Check the connection to your platform."),
        "pushed": _("Check that your system still sends them."),
    }.get(fed_by, _("Import new exports, or connect your platform."))
    limits = _(
        "Findings need orders from the last {orders} days, and stock from the last {stock}.",
        orders=ORDERS_LAST.days,
        stock=STOCK_LASTS.days,
    )
    return Finding(
        kind="stale_data",
        title=_("Your store's data is out of date"),
        count=len(items),
        items=items,
        basis=f"{limits} {remedy}",
        request=_("Is my data up to date?"),
        action=_("Import files") if fed_by == "files" else _("See the connection"),
        page="/store/import" if fed_by == "files" else "/store/connection",
    )
