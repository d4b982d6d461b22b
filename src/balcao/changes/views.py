"""Changes as people read them. Codes become words here, in the reader's language."""

from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import func, null, select

from balcao.accounts.models import User
from balcao.changes.actions import action_of
from balcao.changes.history import find_changes, undone_among
from balcao.changes.models import Change, ChangeItem
from balcao.changes.reasons import causes_of, reason_in_words, warning_of
from balcao.changes.schemas import (
    ChangeOut,
    ChangeWarning,
    HistoryQuery,
    ItemOut,
    ItemQuery,
    Person,
    ShownState,
    Violation,
)
from balcao.commerce.breaches import explain_reference_price
from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.models import Coupon, Product
from balcao.commerce.rules.rule import Rule
from balcao.commerce.schemas import Listing
from balcao.commerce.waiting import count_waiting
from balcao.core.db import TenantDb
from balcao.core.i18n import _, ngettext
from balcao.core.paging import KeyedList, Slice

SAMPLE = 10
_PRICING = ("product.reprice", "promotion.create", "coupon.create")


async def show_change(db: TenantDb, change: Change) -> ChangeOut:
    undos = select(Change.id).where(Change.undo_of == change.id, Change.applied > 0)
    copied = ("id", "action", "params", "total", "blocked", "applied", "skipped", "failed")
    times = ("created_at", "expires_at", "confirmed_at", "finished_at")
    waiting = (await count_waiting(db, [change.id])).get(change.id)
    return ChangeOut.model_validate(
        {name: getattr(change, name) for name in (*copied, *times, "undo_of", "session_id")}
        | {
            "select": change.select,
            "status": _status(change),
            "summary": summary_of(change),
            "in_shop": bool(change.applied) and change.status != "running" and waiting is None,
            "waiting": waiting or 0,
            "undone": (await undone_among(db, [change])).get(change.id),
            "warnings": [*_above_recent_price(change), *await _low_prices(db, change)],
            "violations": await violations_of(db, change),
            "sample": (await _items(db, change, ItemQuery(limit=SAMPLE))).rows,
            "offer_id": created_offer(change),
            "undone_by": list(await db.scalars(undos.order_by(Change.created_at))),
            "has_follow_up": change.follow_up is not None,
            "proposed_by": await _person(db, change.proposed_by),
            "confirmed_by": await _person(db, change.confirmed_by),
        }
    )


async def show_original(db: TenantDb, undo: Change) -> ChangeOut | None:
    """The change that this one undoes, if any."""
    return await show_change(db, await db.require(Change, undo.undo_of)) if undo.undo_of else None


async def list_changes(db: TenantDb, query: HistoryQuery) -> Listing[ChangeOut]:
    page, total = await find_changes(db, query)
    shown = [await show_change(db, change) for change in page.rows]
    last = str(shown[-1].id) if page.has_next else None
    return Listing(items=shown, total=total, next=last)


async def list_items(db: TenantDb, change: Change, query: ItemQuery) -> Listing[ItemOut]:
    page = await _items(db, change, query)
    totals = {
        state: getattr(change, state) for state in ("blocked", "applied", "skipped", "failed")
    }
    totals.setdefault(_unreached(change), change.remaining)
    total = totals.get(query.state, 0) if query.state else change.total
    return Listing(
        items=list(page.rows), total=total, next=page.rows[-1].id if page.has_next else None
    )


def summary_of(change: Change) -> str:
    text, chosen = action_of(change).summary(), change.select
    if named := [chosen[name] for name in ("brand", "text") if name in chosen]:
        text += f" ({', '.join(named)})"
    return _("{change}, undoing an earlier change", change=text) if change.undo_of else text


def created_offer(change: Change) -> str | None:
    return str(change.id) if change.action.endswith(".create") and change.applied else None


async def violations_of(db: TenantDb, change: Change) -> list[Violation]:
    rules = await _rules_in_words(db, change)
    return [
        Violation(message=reason_in_words(violation["reason"], rule), **violation)
        for violation, rule in zip(change.violations, rules, strict=True)
    ]


def _above_recent_price(change: Change) -> list[ChangeWarning]:
    if not change.warned:
        return []
    message = _(
        "The discount would be announced from a price above the one that shoppers recently "
        "paid, which can mislead them."
    )
    return [ChangeWarning(code="above_recent_price", message=message, count=change.warned)]


async def _low_prices(db: TenantDb, change: Change) -> list[ChangeWarning]:
    if change.action not in _PRICING or change.status != "pending":
        return []
    paid = func.coalesce(ChangeItem.after_paid, ChangeItem.after_cents)
    falls_below_cost = (paid < Product.cost_cents) & (
        ChangeItem.after_cents < ChangeItem.before_cents
    )
    counts = select(
        func.count().filter(ChangeItem.after_paid < ChangeItem.after_cents),
        func.count().filter(falls_below_cost),
    )
    counts = counts.select_from(ChangeItem).join(Product, Product.id == ChangeItem.id)
    counts = counts.where(ChangeItem.change_id == change.id, ChangeItem.state == "pending")
    (cheaper, at_a_loss), warnings = (await db.execute(counts)).one(), []
    if cheaper and change.action == "promotion.create":
        message = _(
            "Another promotion gives a lower price, which shoppers will pay while it lasts."
        )
        warnings.append(ChangeWarning(code="already_cheaper", message=message, count=cheaper))
    if at_a_loss:
        message = ngettext(
            "{n} product would sell for less than it costs.",
            "{n} products would sell for less than they cost.",
            at_a_loss,
        )
        warnings.append(ChangeWarning(code="below_cost", message=message, count=at_a_loss))
    return warnings


async def _rules_in_words(db: TenantDb, change: Change) -> list[str]:
    """The rule of each violation, or nothing where no rule is the cause."""
    if not change.violations:
        return []
    tree = await category_tree(db)
    rules = [violation["rule"] for violation in change.violations]
    return [tree.describe(Rule.model_validate(rule)) if rule else "" for rule in rules]


def _status(change: Change) -> str:
    return "expired" if change.is_overdue else change.status


def _unreached(change: Change) -> ShownState:
    """How an item that is stored as pending is shown."""
    ended: dict[str, ShownState] = {
        "cancelled": "cancelled",
        "expired": "expired",
        "failed": "failed",
    }
    return ended.get(_status(change), "pending")


async def _items(db: TenantDb, change: Change, query: ItemQuery) -> Slice[ItemOut]:
    unreached = _unreached(change)
    found = select(ChangeItem).where(ChangeItem.change_id == change.id)
    if query.state:
        stored = {query.state} - {"pending"} | ({"pending"} if query.state == unreached else set())
        found = found.where(ChangeItem.state.in_(stored))
    page = await KeyedList(found, (ChangeItem.id,)).page(db, (query.after,), query.limit)
    action, rules = action_of(change), await _rules_in_words(db, change)
    labels = await _labels(db, change, page.rows)
    causes, shown = await causes_of(db, change, page.rows), []
    for item in page.rows:
        before, after = action.values(item)
        if item.after_paid is not None:
            before["paid_cents"], after["paid_cents"] = item.before_paid, item.after_paid
        cause = causes.get(item.id) or None
        sku, name = labels.get(item.id, (None, None))
        rule = "" if item.violation is None else rules[item.violation]
        reason = item.reason and reason_in_words(item.reason, rule, item.paid_cents, item.detail)
        shown.append(
            ItemOut(
                id=item.id,
                sku=sku,
                name=name,
                before=before,
                after=after,
                state=unreached if item.state == "pending" else item.state,
                reason=reason
                and " ".join(filter(None, [reason, cause])) + _about_its_high(change, item),
                cause=cause,
                warning=warning_of(item),
                reason_code=item.reason,
            )
        )
    return Slice(shown, page.has_next)


def _about_its_high(change: Change, item: ChangeItem) -> str:
    if item.reason != "rule" or item.violation is None or not item.high_cents:
        return ""
    rule = Rule.model_validate(change.violations[item.violation]["rule"])
    return explain_reference_price(
        rule, max(item.before_cents or 0, item.after_cents or 0), item.high_cents
    )


async def _labels(
    db: TenantDb, change: Change, items: Sequence[ChangeItem]
) -> dict[str, tuple[str | None, str]]:
    model = action_of(change).subject
    sku = Product.sku if model is Product else null()
    name = Coupon.code if issubclass(model, Coupon) else model.name
    query = select(model.id, sku, name).where(one_of(db, model.id, [item.id for item in items]))
    return {id: (sku, name) for id, sku, name in await db.execute(query)}


async def _person(db: TenantDb, id: UUID | None) -> Person | None:
    user = await db.get(User, id) if id else None
    return Person.model_validate(user) if user else None
