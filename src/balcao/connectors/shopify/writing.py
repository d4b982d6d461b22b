"""Writing prices, stock and status, with many mutations in each request."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from uuid import uuid4

from balcao.connectors.interface import Edit, Rejected, Shelf
from balcao.connectors.interface.values import Json, money, readable
from balcao.connectors.shopify import queries
from balcao.connectors.shopify.catalogue import SELLING, prices_of
from balcao.connectors.shopify.client import MOST_ITEMS, Client, Mutation, gid, gids, id_of
from balcao.core.i18n import _

_GONE = Rejected("", is_gone=True)


class Writer:
    """One call's edits. An edit that is rejected at one step takes no further step."""

    def __init__(self, api: Client, edits: Sequence[Edit]) -> None:
        self._api, self._edits = api, edits
        self._shelves = {edit.id: edit.before for edit in edits if edit.before}
        self._rejected: dict[str, Rejected] = {}

    async def write(self) -> dict[str, Shelf | Rejected]:
        # A quantity is set before it is tracked, so that no failure leaves a product sold out.
        await self._set_quantities()
        await self._update_variants()
        await self._update_products()
        return {**self._shelves, **self._rejected}

    def _note(self, edit: Edit, **values: object) -> None:
        self._shelves[edit.id] = self._shelves[edit.id]._replace(**values)  # type: ignore[arg-type]

    async def _send(
        self,
        mutation: Mutation,
        groups: Iterable[Sequence[Edit]],
        arguments: Callable[[Sequence[Edit]], Json],
    ) -> list[tuple[Sequence[Edit], Json]]:
        """Each call is all or nothing, so a refused one is halved until the culprit is alone."""
        done = []
        due = [g[at : at + MOST_ITEMS] for g in groups for at in range(0, len(g), MOST_ITEMS)]
        while due:
            sent, due = due, []
            replies = await self._api.mutate(mutation, [arguments(group) for group in sent])
            for group, reply in zip(sent, replies, strict=True):
                if not isinstance(reply, Rejected):
                    done.append((group, reply))
                elif half := len(group) // 2:
                    due += [group[:half], group[half:]]
                else:
                    self._rejected[group[0].id] = reply
        return done

    async def _set_quantities(self) -> None:
        edits = {edit.id: edit for edit in self._edits if edit.stock is not None}
        rows = await self._api.nodes(queries.LEVELS, gids("ProductVariant", edits))
        found = dict(
            readable(lambda row: (id_of(row), _quantity(edits[id_of(row)], row)), row)
            for row in rows
        )
        quantities = {id: each for id, each in found.items() if not isinstance(each, Rejected)}
        self._rejected |= dict.fromkeys(edits.keys() - found.keys(), _GONE)
        self._rejected |= {id: each for id, each in found.items() if isinstance(each, Rejected)}

        def arguments(group: Sequence[Edit]) -> Json:
            listed = [quantities[edit.id] for edit in group]
            given = {"name": "available", "reason": "correction", "quantities": listed}
            return {"input": given, "key": str(uuid4())}

        due = [edits[id] for id in quantities]
        for group, _payload in await self._send(queries.SET_QUANTITIES, [due], arguments):
            for edit in group:
                self._note(edit, stock=edit.stock)

    async def _update_variants(self) -> None:
        def arguments(group: Sequence[Edit]) -> Json:
            variants = [{"id": gid("ProductVariant", e.id)} | _update(e) for e in group]
            return {"productId": gid("Product", str(group[0].group_id)), "variants": variants}

        due = (edit for edit in self._edits if edit.id not in self._rejected and _update(edit))
        for group, payload in await self._send(queries.UPDATE_VARIANTS, _groups(due), arguments):
            prices = readable(_prices, payload)
            for edit in group:
                if edit.id in prices:
                    self._note(edit, **prices[edit.id], stock=edit.after.stock)

    async def _update_products(self) -> None:
        """All of a product's variants are switched together, so one failure stops them all."""
        due = []
        for group in _groups(edit for edit in self._edits if edit.active is not None):
            if failure := next(
                (self._rejected[e.id] for e in group if e.id in self._rejected), None
            ):
                self._rejected |= {edit.id: failure for edit in group}
            else:
                due.append(group)
        calls = [{"product": _product_update(group)} for group in due]
        replies = await self._api.mutate(queries.UPDATE_PRODUCT, calls)
        for group, reply in zip(due, replies, strict=True):
            for edit in group:
                if isinstance(reply, Rejected):
                    self._rejected[edit.id] = reply
                else:
                    status = readable(lambda payload: payload["product"]["status"], reply)
                    self._note(edit, active=status in SELLING)


async def describe(api: Client, html: Mapping[str, str]) -> dict[str, str | Rejected]:
    products = [{"id": gid("Product", id), "descriptionHtml": body} for id, body in html.items()]
    replies = await api.mutate(queries.UPDATE_PRODUCT, [{"product": each} for each in products])
    return {
        id: reply if isinstance(reply, Rejected) else readable(_description, reply)
        for id, reply in zip(html, replies, strict=True)
    }


def _description(payload: Json) -> str:
    return str(payload["product"]["descriptionHtml"] or "")


def _groups(edits: Iterable[Edit]) -> list[list[Edit]]:
    groups = defaultdict(list)
    for edit in edits:
        groups[edit.group_id].append(edit)
    return list(groups.values())


def _product_update(group: Sequence[Edit]) -> Json:
    status = "ACTIVE" if group[0].active else "DRAFT"
    return {"id": gid("Product", str(group[0].group_id)), "status": status}


def _update(edit: Edit) -> Json:
    """Both prices always go together, or an old `compareAtPrice` could turn a cut into a sale."""
    update: Json = {}
    after, was_tracked = edit.after, edit.before and edit.before.stock is not None
    if edit.fields & {"price_cents", "sale"}:
        update["price"] = money(after.sale.cents if after.sale else after.price_cents)
        update["compareAtPrice"] = money(after.price_cents) if after.sale else None
    if (after.stock is not None) != was_tracked:
        update["inventoryItem"] = {"tracked": not was_tracked}
    return update


def _prices(payload: Json) -> dict[str, Json]:
    return {
        id_of(variant): dict(zip(("price_cents", "sale"), prices_of(variant), strict=True))
        for variant in payload["productVariants"]
    }


def _quantity(edit: Edit, variant: Json) -> Json | Rejected:
    """For its first location. Shopify refuses it if a unit was sold since it was read."""
    assert edit.stock is not None and edit.before
    item = variant["inventoryItem"]
    if not (levels := item["inventoryLevels"]["nodes"]):
        return Rejected(_("It is not stocked at any location."))
    first, *others = (level["quantities"][0]["quantity"] for level in levels)
    if others and edit.stock < sum(others):
        return Rejected(
            _(
                "Its other locations hold {count}, and Balcão changes only the stock of the "
                "first. Set it on Shopify.",
                count=sum(others),
            )
        )
    known = edit.before.stock
    return {
        "inventoryItemId": item["id"],
        "locationId": levels[0]["location"]["id"],
        "quantity": edit.stock - sum(others),
        "changeFromQuantity": first if known is None else known - sum(others),
    }
