"""Habits in the history of changes, put forward as memories for a person to accept."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from uuid import UUID

from sqlalchemy import select

from balcao.accounts.models import Store
from balcao.changes.models import Change
from balcao.commerce.rules.amounts import format_percent
from balcao.commerce.rules.rule import Entity, Rule, Target
from balcao.core.i18n import _, use_language
from balcao.core.jobs import job
from balcao.core.runtime import Tenant
from balcao.memory.business_schemas import Draft
from balcao.memory.suggestions import suggest
from balcao.text.folding import fold

RECENT = 100
#: How many changes in a row make a habit of a price ending, and how many of a discount cap.
ENDINGS, DISCOUNTS = 3, 5
HABIT_FORMING = ("product.reprice", "promotion.create", "coupon.create")


@job("changes.find_habits")
async def find_habits(tenant: Tenant, store_id: UUID) -> None:
    undone = select(Change.undo_of).where(Change.undo_of.is_not(None), Change.applied > 0)
    kept = (
        select(Change)
        .where(Change.status == "applied", Change.applied > 0, Change.action.in_(HABIT_FORMING))
        .where(Change.undo_of.is_(None), Change.id.not_in(undone))
        .order_by(Change.created_at.desc())
    )
    async with tenant.read() as db:
        store = await db.get(Store, store_id)
        history = (await db.scalars(kept.limit(RECENT))).all()
    with use_language(store.language if store else None):
        habits = [
            *_price_ending(history),
            *_discount_caps(history, "promotion"),
            *_discount_caps(history, "coupon"),
        ]
    for draft, reason in habits:
        async with tenant.write() as db:
            await suggest(db, draft, reason=reason)


def _price_ending(history: Sequence[Change]) -> Iterator[tuple[Draft, str]]:
    endings = [each.params.get("ending") for each in history if each.action == "product.reprice"]
    if endings[:ENDINGS] == endings[:1] * ENDINGS and endings and endings[0] is not None:
        ending = f"{endings[0]:02}"
        content = _("When prices change, end them in .{ending}.", ending=ending)
        yield (
            Draft(kind="preference", content=content, source="ledger_derived"),
            _("The last {count} price changes used this ending.", count=ENDINGS),
        )


def _discount_caps(history: Sequence[Change], entity: Entity) -> Iterator[tuple[Draft, str]]:
    """The greatest percentage of the store's offers, and of each brand that gets less."""
    offers = [each for each in history if each.action == f"{entity}.create"]
    by_brand = defaultdict(list)
    for offer in offers:
        if brand := offer.select.get("brand"):
            by_brand[fold(brand)].append(offer)
    # One brand's offers say nothing of the rest of the store.
    mixed = all(len(group) < len(offers) for group in by_brand.values())
    overall = _greatest_percent(offers) if mixed else None
    if overall:
        yield _cap(entity, overall, None, len(offers))
    for group in by_brand.values():
        if (greatest := _greatest_percent(group)) and greatest != overall:
            yield _cap(entity, greatest, group[0].select["brand"], len(group))


def _greatest_percent(offers: Sequence[Change]) -> Decimal | None:
    percents = [
        None if offer.params.keys() & {"items", "up_to"} else offer.params.get("discount_pct")
        for offer in offers
    ]
    if len(percents) < DISCOUNTS or None in percents:
        return None
    return max(Decimal(str(percent)) for percent in percents)


def _cap(entity: Entity, percent: Decimal, brand: str | None, count: int) -> tuple[Draft, str]:
    rule = Rule(
        entity=entity,
        field="discount_pct",
        operator="max",
        value=percent,
        target=Target(brand=brand),
    )
    return (
        Draft(kind="rule", content=rule.describe(), structured=rule, source="ledger_derived"),
        _(
            "None of the last {count} such discounts went past {percent}.",
            count=count,
            percent=format_percent(percent),
        ),
    )
