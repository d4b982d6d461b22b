"""Values that a change set here, and that a shop fed by files does not have yet.

The catalogue holds the new values, so that rules and later changes count them. The steps kept
here lead to each of them from the value that the shop still has.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import Select, delete, func, select

from balcao.commerce.bulk_sql import insert_rows, one_of
from balcao.commerce.events import lock_catalogue, products_changed, stopped_waiting
from balcao.commerce.models import WaitingField, WaitingValue
from balcao.core.db import TenantDb

IS_WAITING = ~WaitingValue.taken_back


class Place(NamedTuple):
    """One value of one product or coupon."""

    id: str
    field: WaitingField
    #: The promotion, for the fields `promotion` and `sale_price`.
    offer_id: str = ""


class Step(NamedTuple):
    change_id: UUID
    before: int | None
    after: int | None
    #: It adds to a stock, whatever the shop has by then.
    relative: bool = False


#: Each place's steps, oldest first.
Steps = dict[Place, list[Step]]


async def load_steps(db: TenantDb, ids: Collection[str]) -> Steps:
    columns = [getattr(WaitingValue, name) for name in (*Place._fields, *Step._fields)]
    query = select(*columns).where(one_of(db, WaitingValue.id, ids), IS_WAITING)
    steps = defaultdict(list)
    for row in await db.execute(query.order_by(WaitingValue.position)):
        steps[Place(*row[:3])].append(Step(*row[3:]))
    return dict(steps)


async def save_steps(db: TenantDb, old: Steps, changed: Steps) -> None:
    """Replace some of the steps that were loaded, and tell those who show what the shop has."""
    ids = {place.id for place, steps in changed.items() if steps != old.get(place, [])}
    if ids:
        await db.execute(delete(WaitingValue).where(one_of(db, WaitingValue.id, ids), IS_WAITING))
        rewritten = {place: steps for place, steps in (old | changed).items() if place.id in ids}
        await _insert(db, rewritten, taken_back=False)
        if products := {place.id for place in rewritten if place.field != "coupon"}:
            await products_changed.send(db, list(products))
        if gone := {
            id for at in changed.keys() & old.keys() for id in _ids(old[at]) - _ids(changed[at])
        }:
            await stopped_waiting.send(db, gone)


def _ids(steps: Iterable[Step]) -> set[UUID]:
    return {step.change_id for step in steps}


async def _insert(db: TenantDb, places: Steps, *, taken_back: bool) -> None:
    rows = [
        (*place, *step, position, taken_back)
        for place, steps in places.items()
        for position, step in enumerate(steps)
    ]
    await _insert_rows(db, rows)


async def _insert_rows(db: TenantDb, rows: Iterable[tuple[object, ...]]) -> None:
    names = (*Place._fields, *Step._fields, "position", "taken_back")
    await insert_rows(db, WaitingValue, [dict(zip(names, row, strict=True)) for row in rows])


async def add_steps(db: TenantDb, new: Mapping[Place, Step]) -> None:
    """A step back to an earlier value takes back the steps since then.

    The caller goes on to write the new values, and announces the products.
    """
    old = await load_steps(db, {place.id for place in new})
    changed, taken_back, added = Steps(), Steps(), []
    for place, step in new.items():
        steps = old.get(place, [])
        values = [each.before for each in steps]
        if step.after in values:
            back_to = values.index(step.after)
            taken_back[place], kept = steps[back_to:], steps[:back_to]
            changed[place] = [*kept, step._replace(before=step.after)] if kept else []
        else:
            added.append((*place, *step, len(steps), False))
    await save_steps(db, old, changed)
    await _insert(db, taken_back, taken_back=True)
    await _insert_rows(db, added)


async def give_up_steps(db: TenantDb, steps: Steps) -> None:
    """Record steps that no longer wait, and that will never reach the shop."""
    await _insert(db, steps, taken_back=True)


async def note_uploaded(db: TenantDb, change_id: UUID, ids: Collection[str]) -> None:
    """The shop now has what the change set on these products or coupons."""
    await lock_catalogue(db)
    old, changed = await load_steps(db, ids), Steps()
    for place, steps in old.items():
        for at, step in enumerate(steps):
            if step.change_id != change_id:
                continue
            if step.relative and at:  # Earlier steps are still to be made.
                shop = (steps[0].before or 0) + (step.after or 0) - (step.before or 0)
                changed[place] = starting_from(shop, [*steps[:at], *steps[at + 1 :]])
            else:
                changed[place] = steps[at + 1 :]
    await save_steps(db, old, changed)


def moved_stock(stock: int, delta: int) -> int:
    """Taking units away stops at zero."""
    return max(min(0, stock), stock + delta)


def starting_from(value: int | None, steps: Iterable[Step]) -> list[Step]:
    """The same steps, taken from another value."""
    moved = []
    for step in steps:
        after = step.after
        if step.relative:
            after = None if value is None else moved_stock(value, (after or 0) - (step.before or 0))
        moved.append(step._replace(before=value, after=after))
        value = after
    return moved


async def waiting_ids(db: TenantDb, change_id: UUID) -> list[str]:
    query = select(WaitingValue.id).filter_by(change_id=change_id).where(IS_WAITING).distinct()
    return sorted(await db.scalars(query))


async def count_waiting(db: TenantDb, change_ids: Collection[UUID]) -> dict[UUID, int]:
    """For each of these changes that is not in the shop, its products or coupons that wait.

    It is zero for a change that was taken back before it got there.
    """
    count = func.count(WaitingValue.id.distinct()).filter(IS_WAITING)
    query = select(WaitingValue.change_id, count).where(WaitingValue.change_id.in_(change_ids))
    return dict((await db.execute(query.group_by(WaitingValue.change_id))).all())


def waiting_change_ids() -> Select[UUID]:
    return select(WaitingValue.change_id).where(IS_WAITING)
