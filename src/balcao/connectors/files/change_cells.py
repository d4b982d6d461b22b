"""The cells with which a platform's file says what a change sets."""

from collections import defaultdict
from datetime import datetime, time, timedelta, tzinfo

from balcao.commerce.catalog.descriptions import html_description
from balcao.connectors.files.change_values import Effect, NotAsFile, ProductValues
from balcao.connectors.files.layouts import Layout
from balcao.connectors.files.products import Sale
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.text.documents import Cell

_OPEN_END_YEARS = 10


class Cells:
    def __init__(self, layout: Layout, effect: Effect, zone: tzinfo, *, typed: bool) -> None:
        """`typed` is for a workbook, where amounts are numbers."""
        assert layout.writes
        self.dialect = layout.writes
        self._fields, self._zone, self._typed = layout.columns.keys(), zone, typed
        self._aspects = set(effect.aspects)
        if not self._fields & {"sale_price", "compare_at"}:
            if "price" not in self._aspects and "sale" in self._aspects:
                raise NotAsFile(_("This platform's file has no sale prices."))
            self._aspects.discard("sale")
        self._stocked = effect.moves_stock
        untracks = any(p.stock is None and p.id in self._stocked for p in effect.changed.values())
        if "tracker" in self._fields and "stock" in self._aspects and untracks:
            # An export leaves the stock out when there are several locations, though it is counted.
            raise NotAsFile(
                _("The earlier stock is not known here. Set it, or stop tracking it, in the shop.")
            )
        if "handle" in self._fields and "active" in self._aspects:
            _check_whole_products(effect)
        if "description" in self._aspects:
            _check_descriptions(layout, effect)

    def of(self, product: ProductValues) -> dict[str, Cell]:
        """The value of each field of the layout that the change touches."""
        cells = self._prices(product) if self._aspects & {"price", "sale"} else {}
        if product.description is not None:
            cells["description"] = html_description(product.description)
        if product.id in self._stocked:
            cells["stock"] = "" if product.stock is None else product.stock
            cells["tracker"] = "shopify"
        if "active" in self._aspects:
            cells["active"] = self.dialect.active[product.active]
            cells["published"] = str(product.active).lower()
            cells["visibility"] = "Visível" if product.active else "Oculto"
        return {field: cell for field, cell in cells.items() if field in self._fields}

    def _prices(self, product: ProductValues) -> dict[str, Cell]:
        sale, price = product.sale, self._money(product.price_cents)
        if sale and sale.starts_at and sale.starts_at > now() and "sale_starts" not in self._fields:
            if self._aspects == {"sale"}:
                raise NotAsFile(
                    _("This platform's file has no dates. Download it once the promotion starts.")
                )
            sale = None
        paid = self._money(sale.cents) if sale else ""
        if "compare_at" in self._fields:
            return {"price": paid or price, "compare_at": price if sale else ""}
        cells: dict[str, Cell] = {"price": price} if "price" in self._aspects else {}
        if "sale" in self._aspects:
            cells["sale_price"] = paid
            start, end = self._dates(sale) if sale else (None, None)
            cells["sale_starts"], cells["sale_ends"] = self._time(start), self._time(end, last=True)
        return cells

    def _dates(self, sale: Sale) -> tuple[datetime | None, datetime | None]:
        """WooCommerce may ignore an empty date, and a new sale would then keep an old one's."""
        if "price" in self._aspects:  # The shop has this sale already, and only its price moves.
            return sale.starts_at, sale.ends_at
        start = sale.starts_at or datetime.combine(now().astimezone(self._zone), time(), self._zone)
        year = max(start, now()).year + _OPEN_END_YEARS
        return start, sale.ends_at or datetime(year, 12, 31, 23, 59, 59, tzinfo=self._zone)

    def _money(self, cents: int) -> Cell:
        return (
            cents / 100 if self._typed else f"{cents // 100}{self.dialect.decimal}{cents % 100:02}"
        )

    def _time(self, moment: datetime | None, *, last: bool = False) -> str:
        if moment is None:
            return ""
        if last and moment.second == 0:  # An end at midnight belongs to the day before.
            moment -= timedelta(seconds=1)
        return f"{moment.astimezone(self._zone):%Y-%m-%d %H:%M:%S}"


def _check_descriptions(layout: Layout, effect: Effect) -> None:
    """Storefronts keep one description for all of a product's variants."""
    texts = defaultdict(set)
    for product in [*effect.changed.values(), *effect.siblings]:
        texts[product.group_id or product.id].add(product.description)
        is_variant = product.group_id and product.description is not None
        differs = "handle" in layout.columns and len(texts[product.group_id or product.id]) > 1
        if differs or (is_variant and layout.platform == "woocommerce"):
            raise NotAsFile(
                _(
                    "This platform's file cannot set the description of a variant. Paste it on "
                    "the product's page there: {name}.",
                    name=product.group_name,
                )
            )


def _check_whole_products(effect: Effect) -> None:
    states = defaultdict(set)
    for product in [*effect.changed.values(), *effect.siblings]:
        states[product.group_id].add(product.active)
        if len(states[product.group_id]) > 1:
            raise NotAsFile(
                _(
                    "This platform's file shows or hides a whole product, not one variant: {name}.",
                    name=product.group_name,
                )
            )
