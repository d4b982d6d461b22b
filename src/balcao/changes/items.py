"""The rows of a change, written and read a batch at a time."""

from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import ColumnElement, Uuid, and_, bindparam, insert, literal, select, update

from balcao.changes.models import Change, ChangeItem, ItemState, Reason
from balcao.commerce.bulk_sql import as_columns, one_of
from balcao.commerce.rules.check import Breach
from balcao.commerce.rules.rule import Rule
from balcao.core.db import TenantDb


class Item(NamedTuple):
    """What a change does to one thing. See `ChangeItem`."""

    id: str
    before_cents: int = 0
    after_cents: int = 0
    high_cents: int = 0
    cost_cents: int | None = None
    before_paid: int | None = None
    after_paid: int | None = None
    before_sale: int | None = None
    after_sale: int | None = None
    recent_cents: int | None = None
    overwrites: int | None = None
    before_stock: int | None = None
    after_stock: int | None = None
    before_active: int | None = None
    after_active: int | None = None
    terms: int | None = None
    stock_delta: int | None = None
    before_text: str | None = None
    after_text: str | None = None


class Refusal(NamedTuple):
    """Why an item is not applied."""

    state: ItemState
    reason: Reason
    breach: Breach | None = None
    detail: str | None = None


Refusals = dict[str, Refusal]

DELETED = Refusal("skipped", "deleted")
EDITED = Refusal("skipped", "edited")
UNCHANGED = Refusal("skipped", "unchanged")

_OUTCOME = ("state", "reason", "violation", "paid_cents", "full_cents", "promotion_id", "coupon_id")
#: Those columns, then `detail`, which no preview has.
Outcome = tuple[int | str | None, ...]


def count_refusals(
    change: Change, refusals: Refusals, rules: Mapping[UUID, Rule]
) -> dict[str, Outcome]:
    """Add them to the change's counts and violations, and give each item's columns."""
    violations = [dict(violation) for violation in change.violations]
    places: dict[tuple[str, int], int] = {}
    outcomes: dict[str, Outcome] = {}
    counts = dict.fromkeys(("blocked", "skipped", "failed"), 0)
    for item_id, (state, reason, breach, detail) in refusals.items():
        place, rule = None, breach.rule if breach else None
        if state == "blocked":
            if (place := places.get((reason, id(rule)))) is None:
                place = places[reason, id(rule)] = _place(violations, reason, rule, rules)
            violations[place]["count"] += 1
        counts[state] += 1
        outcomes[item_id] = (state, reason, place, *_priced(breach), detail)
    change.violations = violations
    change.blocked += counts["blocked"]
    change.skipped += counts["skipped"]
    change.failed += counts["failed"]
    return outcomes


def _priced(breach: Breach | None) -> Outcome:
    if breach is None:
        return (None,) * 4
    offers = (offer.id if offer else None for offer in breach.route)
    return (breach.paid_cents, breach.full_cents, *offers)


def _place(
    violations: list[dict[str, Any]], reason: Reason, rule: Rule | None, rules: Mapping[UUID, Rule]
) -> int:
    memory_id = next((str(key) for key, each in rules.items() if each is rule), None)
    cause = {"reason": reason, "rule": rule and rule.model_dump(), "memory_id": memory_id}
    for place, violation in enumerate(violations):
        if cause.items() <= violation.items():
            return place
    violations.append(cause | {"count": 0})
    return len(violations) - 1


async def insert_items(
    db: TenantDb,
    change: Change,
    columns: Sequence[str],
    items: Sequence[Item],
    outcomes: Mapping[str, Outcome],
) -> None:
    async def add(names: Sequence[str], values: Sequence[ColumnElement[Any]]) -> None:
        source = select(literal(db.store_id, Uuid), literal(change.id, Uuid), *values)
        names = ["store_id", "change_id", "id", *columns, *names]
        await (await db.connection()).execute(insert(ChangeItem).from_select(names, source))

    row = itemgetter(*map(Item._fields.index, ("id", *columns)))
    types = [str, *(str if name.endswith("_text") else int for name in columns)]
    if pending := [row(item) for item in items if item.id not in outcomes]:
        await add(["state"], [*as_columns(db, pending, types), literal("pending")])
    if refused := [row(item) + outcomes[item.id] for item in items if item.id in outcomes]:
        await add(_OUTCOME, as_columns(db, refused, [*types, str, str, int, int, int, str, str]))


async def load_items(
    db: TenantDb, change_id: UUID, state: ItemState, columns: Sequence[str], after: str, limit: int
) -> list[Item]:
    """The next items in that state, in the order of their ids."""
    last = max(map(Item._fields.index, columns))
    query = (
        select(*(getattr(ChangeItem, name) for name in Item._fields[: last + 1]))
        .where(ChangeItem.change_id == change_id, ChangeItem.id > after, ChangeItem.state == state)
        .order_by(ChangeItem.id)
        .limit(limit)
    )
    return [Item(*row) for row in (await db.execute(query)).all()]


async def replace_items(
    db: TenantDb, change: Change, columns: Sequence[str], items: Sequence[Item]
) -> None:
    if items:
        one = update(ChangeItem).where(of_change(change), ChangeItem.id == bindparam("item"))
        rows = [
            {name: getattr(each, name) for name in columns} | {"item": each.id} for each in items
        ]
        await (await db.connection()).execute(one, rows)


async def already_undone(db: TenantDb, change_id: UUID, items: Sequence[Item]) -> set[str]:
    """Those of a change's items that an undo has put back."""
    undos = select(Change.id).where(Change.undo_of == change_id, Change.applied > 0)
    if not (ids := list(await db.scalars(undos))):
        return set()
    query = select(ChangeItem.id).where(
        ChangeItem.change_id.in_(ids), ChangeItem.state == "applied"
    )
    return set(await db.scalars(query.where(one_of(db, ChangeItem.id, [i.id for i in items]))))


def span(change: Change, first_id: str, last_id: str, state: ItemState) -> ColumnElement[bool]:
    """The change's items in that state, from one id to another."""
    return and_(
        of_change(change), ChangeItem.id.between(first_id, last_id), ChangeItem.state == state
    )


def of_change(change: Change) -> ColumnElement[bool]:
    return (ChangeItem.store_id == change.store_id) & (ChangeItem.change_id == change.id)


async def mark_items(
    db: TenantDb, change: Change, items: Sequence[Item], outcomes: Mapping[str, Outcome]
) -> None:
    """Give the refused items their outcomes, and mark the rest of the batch as applied."""
    connection = await db.connection()
    if outcomes:
        one = update(ChangeItem).where(of_change(change), ChangeItem.id == bindparam("item"))
        names = (*_OUTCOME, "detail")
        rows = [dict(zip(names, row, strict=True), item=id) for id, row in outcomes.items()]
        await connection.execute(one, rows)
    rest = span(change, items[0].id, items[-1].id, "pending")
    await connection.execute(update(ChangeItem).where(rest).values(state="applied"))
