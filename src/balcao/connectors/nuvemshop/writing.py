"""Writing variants in as few requests as Nuvemshop allows.

`PATCH /products/{id}/variants` takes every field, but for one product.
`PATCH /products/stock-price` takes 50 variants of any products, but says little of what it did,
and its reference does not list `promotional_price`. So what goes through it is read back, and what
it did not keep goes through the other. `PUT /products/{id}/variants` is never used, because it
deletes the variants that are left out.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress

from balcao.connectors.interface import Edit, Rejected, Shelf
from balcao.connectors.interface.values import Json, money, readable
from balcao.connectors.nuvemshop.catalogue import shelf_of
from balcao.connectors.nuvemshop.client import IDS_AT_ONCE, Client, Refused, rows_of
from balcao.core.i18n import _

BULK = 50

_GONE = Rejected("", is_gone=True)


class Writer:
    def __init__(self, api: Client) -> None:
        self._api = api
        #: By variant, as they were last read.
        self._levels: dict[str, list[Json]] = {}
        #: Whether `stock-price` keeps a sale price. None until it has been tried.
        self._bulk_takes_sales: bool | None = None

    def note_levels(self, products: Sequence[Json]) -> None:
        self._levels = {
            str(variant["id"]): variant.get("inventory_levels") or []
            for product in products
            for variant in product.get("variants") or ()
        }

    async def write(self, edits: Sequence[Edit]) -> dict[str, Shelf | Rejected]:
        results: dict[str, Shelf | Rejected] = {}
        updates = {}
        for edit in edits:
            if isinstance(update := self._update(edit), Rejected):
                results[edit.id] = update
            elif update:
                updates[edit.id] = update
        due = [edit for edit in edits if edit.id in updates]
        results |= await self._in_bulk(due, updates)
        for group in _by_product(edit for edit in due if edit.id not in results).values():
            results |= await self._patch(group, updates)
        switched = (edit for edit in edits if edit.active is not None)
        for id, group in _by_product(switched).items():
            # All of a product's variants are switched together, so one failure stops them all.
            failure = next((r for e in group if isinstance(r := results.get(e.id), Rejected)), None)
            results |= {e.id: failure for e in group} if failure else await self._publish(id, group)
        return results

    def _update(self, edit: Edit) -> Json | Rejected:
        """An empty text removes a sale price or a limit to the stock. A null is ignored."""
        update: Json = {}
        if edit.price_cents is not None:
            update["price"] = money(edit.price_cents)
        if "sale" in edit.fields and not (edit.before and edit.before.sale == edit.sale):
            update["promotional_price"] = money(edit.sale.cents) if edit.sale else ""
        if "stock" in edit.fields:
            stock, levels = "" if edit.stock is None else edit.stock, self._levels.get(edit.id)
            if not levels:
                return update | {"stock": stock}
            stocks: list[int | str] = [stock] * len(levels)
            if edit.stock is not None:
                others = [level["stock"] or 0 for level in levels[1:]]
                if edit.stock < sum(others):
                    return Rejected(
                        _(
                            "Its other locations hold {count}, and Balcão changes only the stock "
                            "of the first. Set it on Nuvemshop.",
                            count=sum(others),
                        )
                    )
                stocks = [edit.stock - sum(others), *others]
            update["inventory_levels"] = [
                {"location_id": level["location_id"], "stock": each}
                for level, each in zip(levels, stocks, strict=True)
            ]
        return update

    async def _in_bulk(self, edits: Sequence[Edit], updates: dict[str, Json]) -> dict[str, Shelf]:
        """Gives the variants that now hold their edits."""
        plain = [e for e in edits if updates[e.id].keys() <= {"price", "inventory_levels"}]
        sales = [e for e in edits if "promotional_price" in updates[e.id]]
        sales = [e for e in sales if "stock" not in updates[e.id]]
        kept: dict[str, Shelf] = {}
        # The trial changes no list price, which must not move unless its sale price does.
        trial = [e for e in sales if e.price_cents is None][:BULK]
        if self._bulk_takes_sales is None and trial and _saves_requests(sales):
            kept = await self._send_in_bulk(trial, updates)
            self._bulk_takes_sales = bool(kept)
            sales = [e for e in sales if e not in trial]
        rest = [*plain, *sales] if self._bulk_takes_sales else plain
        return kept | (await self._send_in_bulk(rest, updates) if _saves_requests(rest) else {})

    async def _send_in_bulk(
        self, edits: Sequence[Edit], updates: dict[str, Json]
    ) -> dict[str, Shelf]:
        for start in range(0, len(edits), BULK):
            products = [
                {"id": int(id), "variants": [{"id": int(e.id)} | updates[e.id] for e in group]}
                for id, group in _by_product(edits[start : start + BULK]).items()
            ]
            with suppress(Refused):  # The other route says which variant is at fault.
                await self._api.call("PATCH", "products/stock-price", products)
        shelves = readable(_shelves, await self._api.products(_by_product(edits)))
        return {
            edit.id: shelf
            for edit in edits
            if (shelf := shelves.get(edit.id))
            and all(getattr(edit, n) == getattr(shelf, n) for n in edit.fields - {"active"})
        }

    async def _patch(
        self, edits: Sequence[Edit], updates: dict[str, Json]
    ) -> dict[str, Shelf | Rejected]:
        """Of one product. A refusal is of the whole request, so each variant is then sent alone."""
        variants = [{"id": int(edit.id)} | updates[edit.id] for edit in edits]
        try:
            reply = await self._api.call(
                "PATCH", f"products/{edits[0].group_id}/variants", variants
            )
        except Refused as error:
            if len(edits) == 1 or error.rejected.is_gone:
                return {edit.id: error.rejected for edit in edits}
            alone = [await self._patch([edit], updates) for edit in edits]
            return {id: result for each in alone for id, result in each.items()}
        product = {"variants": rows_of(reply.body), "published": edits[0].after.active}
        return _results(edits, product)

    async def _publish(self, id: str, edits: Sequence[Edit]) -> dict[str, Shelf | Rejected]:
        try:
            reply = await self._api.call("PUT", f"products/{id}", {"published": edits[0].active})
        except Refused as error:
            return {edit.id: error.rejected for edit in edits}
        return _results(edits, reply.body)


def _by_product(edits: Iterable[Edit]) -> dict[str, list[Edit]]:
    groups = defaultdict(list)
    for edit in edits:
        groups[str(edit.group_id)].append(edit)
    return groups


def _saves_requests(edits: Collection[Edit]) -> bool:
    products = len(_by_product(edits))
    return math.ceil(len(edits) / BULK) + math.ceil(products / IDS_AT_ONCE) < products


def _shelves(products: Sequence[Json]) -> dict[str, Shelf]:
    return {
        str(variant["id"]): shelf_of(variant, product["published"])
        for product in products
        for variant in product["variants"]
    }


def _results(edits: Sequence[Edit], product: Json) -> dict[str, Shelf | Rejected]:
    shelves = readable(_shelves, [product])
    return {edit.id: shelves.get(edit.id, _GONE) for edit in edits}
