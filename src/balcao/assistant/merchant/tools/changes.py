"""Tools that propose changes to the store and read their history. None applies anything."""

from datetime import date, datetime, time, timedelta
from typing import Annotated, Any, Literal
from uuid import UUID

from pydantic import Field, WithJsonSchema

from balcao.accounts.permissions import Permission
from balcao.assistant.engine.blocks import Confirm
from balcao.assistant.engine.plain_cells import plain
from balcao.assistant.engine.prompts import shorten
from balcao.assistant.engine.tool_schemas import naming_only
from balcao.assistant.engine.tools import Arguments, ToolResult, tool
from balcao.assistant.merchant.tools.change_results import results_text
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.assistant.merchant.tools.selecting import OfferSelect, ProductSelect, Select
from balcao.assistant.merchant.tools.store.wording import for_model
from balcao.changes import preview
from balcao.changes.history import get_change
from balcao.changes.models import ActionName, Change, Status
from balcao.changes.params import Items, NewCoupon, NewPromotion, Proposal, Reprice, Update
from balcao.changes.results import results_of
from balcao.changes.schemas import ChangeOut, HistoryQuery, ItemOut
from balcao.changes.views import list_changes, show_change
from balcao.core.errors import Invalid
from balcao.core.i18n import _, ngettext

_SAMPLE = 5
_HISTORY = 20

FollowUp = Annotated[str | None, Field(max_length=1000)]
Day = Annotated[date, Field(ge=date(1971, 1, 1), lt=date(8999, 1, 1))]


class _Selecting(Arguments):
    select: Select
    follow_up: FollowUp = None


def _select_naming(*names: str) -> WithJsonSchema:
    usual = ("all", "brand", "category_id", "text", "skus", "ids")
    return naming_only(ProductSelect, *usual, *names, others="Or any filter of propose_prices.")


def _each_with(**types: str) -> WithJsonSchema:
    """An item takes any of the change's values. The schema names only the usual, to stay short."""
    fields = {name: {"type": kind} for name, kind in {"sku": "string", **types}.items()}
    return WithJsonSchema({"type": "array", "items": {"type": "object", "properties": fields}})


class _OnProductsOrItems(_Selecting):
    select: ProductSelect = ProductSelect()


class PriceChange(Reprice, _OnProductsOrItems):
    items: Annotated[Items, _each_with(percent="number", price_cents="integer")] = None


@tool
async def propose_prices(context: MerchantContext, args: PriceChange) -> ToolResult:
    """Propose lasting new prices. For "X% off", or a discount that will end, use propose_promotion.
    In any proposal, items (by sku or id) give a value to each."""
    return await _propose(context, "product.reprice", args)


class ProductUpdate(Update, _Selecting):
    select: Annotated[ProductSelect, _select_naming("max_stock")] = ProductSelect()
    items: Annotated[Items, _each_with(stock="integer", stock_delta="integer")] = None


@tool
async def propose_product_update(context: MerchantContext, args: ProductUpdate) -> ToolResult:
    """Propose stock, a plain-text description, or hiding (active false) or showing products.
    "Chegaram mais 10" is stock_delta. Products cannot be created."""
    return await _propose(context, "product.update", args)


class PromotionProposal(NewPromotion, _OnProductsOrItems):
    items: Annotated[Items, _each_with(discount_pct="number", price_cents="integer")] = None


@tool
async def propose_promotion(context: MerchantContext, args: PromotionProposal) -> ToolResult:
    """Propose a promotion on each product, never "leve 3 pague 2". Make up a name if needed. Dates
    are 2027-03-31 or 2027-03-31T18:00. Blocked products are left out."""
    return await _propose(context, "promotion.create", args)


class CouponProposal(NewCoupon, _Selecting):
    select: Annotated[ProductSelect, _select_naming("except_brands")]


@tool
async def propose_coupon(context: MerchantContext, args: CouponProposal) -> ToolResult:
    """Propose a coupon, for all unless products were named. amount_cents is off the order.
    Set stacks only if told that it adds to promotions. It cannot depend on region or payment."""
    return await _propose(context, "coupon.create", args)


class OfferSwitch(_Selecting):
    select: OfferSelect
    kind: Literal["promotion", "coupon"]
    active: bool


@tool
async def propose_offer_switch(context: MerchantContext, args: OfferSwitch) -> ToolResult:
    """Propose to switch existing promotions or coupons off or on. "Desativa as vencidas" is select
    {expired: true, active: true} with active false. An offer's terms cannot be edited: switch it
    off, and put the new one in follow_up."""
    action = f"{args.kind}.{'activate' if args.active else 'deactivate'}"
    try:
        return await _propose(context, action, args, params={})
    except Invalid as refusal:
        if refusal.code != "nothing_selected":
            raise
        none = _("No such promotion or coupon was found, so there is nothing to change.")
        return ToolResult({"selected": 0, "status": "nothing_matches"}, text=none)


class Undo(Arguments):
    change_id: UUID
    follow_up: FollowUp = None


@tool
async def propose_undo(context: MerchantContext, args: Undo) -> ToolResult:
    """Propose to take back an applied change, restoring the exact earlier values. Always use this
    to go back, never an opposite percentage. Items edited since are left alone. When several
    changes touched the same items, undo the newest first, with the next in follow_up."""
    context.progress(_("Checking each item against the store's rules"))
    change = await preview.propose_undo(
        context.actor,
        args.change_id,
        session_id=context.session_id,
        message_id=context.message_id,
        follow_up=args.follow_up,
    )
    return await _proposed(context, change)


class History(Arguments):
    since: Day | None = None
    """Of the proposal."""
    until: Day | None = None
    """Included."""
    action: ActionName | None = None
    status: Status | None = None
    id: UUID | None = None


@tool
async def change_history(context: MerchantContext, args: History) -> ToolResult:
    """The changes made through Balcão, not on the platform, newest first: what, when, by whom, and
    whether undone. For "deu certo?", give id, to get its sales."""

    def midnight(day: date | None, days_later: int) -> datetime | None:
        zone = context.store.zone
        return datetime.combine(day + timedelta(days_later), time(), zone) if day else None

    async with context.actor.read() as db:
        if args.id:
            change = await get_change(db, args.id)
            shown, results = await show_change(db, change), await results_of(db, change)
            sales = for_model({"sales": results}, context.store.zone) if change.applied else {}
            return ToolResult(
                _record(context, shown) | _details(shown) | sales,
                text=results_text(shown.summary, results, context.store.zone),
                notice=results.note if results.after else "",
            )
        query = HistoryQuery(
            since=midnight(args.since, 0),
            until=midnight(args.until, 1),
            action=args.action,
            status=args.status,
            limit=_HISTORY,
        )
        found = await list_changes(db, query)
    return ToolResult(
        {"total": found.total, "changes": [_record(context, shown) for shown in found.items]}
    )


async def _propose(
    context: MerchantContext, action: str, args: _Selecting, params: dict[str, Any] | None = None
) -> ToolResult:
    if params is None:
        params = args.model_dump(
            mode="json", exclude=set(_Selecting.model_fields), exclude_none=True, exclude_unset=True
        )
    async with context.actor.read() as db:
        chosen = await args.select.selection(db)
    proposal = Proposal.model_validate(
        {
            "action": action,
            "select": chosen,
            "params": params,
            "session_id": context.session_id,
            "follow_up": args.follow_up,
        }
    )
    context.progress(_("Checking each item against the store's rules"))
    change = await preview.propose(
        context.actor, proposal, message_id=context.message_id, progress=context.progress
    )
    return await _proposed(context, change)


async def _proposed(context: MerchantContext, change: Change) -> ToolResult:
    async with context.actor.read() as db:
        shown = await show_change(db, change)
    pending = shown.status == "pending"
    data = {
        "id": shown.id,
        "summary": shown.summary,
        "status": "awaiting_confirmation" if pending else "nothing_can_be_applied",
        "selected": shown.total,
        "would_change": change.remaining,
        "blocked": shown.blocked,
        "skipped": shown.skipped,
    }
    block = Confirm(change_id=shown.id, **shown.model_dump(include=set(Confirm.model_fields)))
    return ToolResult(
        data | _details(shown), text=_told(context, shown, change.remaining), blocks=[block]
    )


def _record(context: MerchantContext, shown: ChangeOut) -> dict[str, Any]:
    def local(instant: datetime | None) -> str | None:
        return f"{instant.astimezone(context.store.zone):%Y-%m-%d %H:%M}" if instant else None

    kept = {"id", "action", "summary", "status", "total", "applied", "undo_of", "undone_by"}
    record = shown.model_dump(include=kept | {"blocked", "skipped", "failed"}) | {
        "proposed_at": local(shown.created_at),
        "proposed_by": shown.proposed_by and shown.proposed_by.name,
        "confirmed_at": local(shown.confirmed_at),
        "confirmed_by": shown.confirmed_by and shown.confirmed_by.name,
    }
    record |= {"undone": shown.undone, "not_in_shop_yet": shown.waiting}
    return {name: value for name, value in record.items() if value or name == "applied"}


def _details(shown: ChangeOut) -> dict[str, Any]:
    sample = shown.sample[:_SAMPLE]
    warnings = [{"warning": w.message, "items": w.count} for w in shown.warnings]
    return ({"warnings": warnings} if warnings else {}) | {
        "why_blocked": [{"reason": v.message, "items": v.count} for v in shown.violations[:10]],
        "sample": [_sampled(item) for item in sample],
    }


def _sampled(item: ItemOut) -> dict[str, Any]:
    row = item.model_dump(exclude={"id", "reason_code", "cause"}, exclude_none=True)
    for values in (row["before"], row["after"]):
        if text := values.get("description"):
            values["description"] = shorten(text, 100)
    return row


def _told(context: MerchantContext, shown: ChangeOut, remaining: int) -> str:
    if remaining:
        outcome = ngettext(
            "{n} item will change once this is confirmed.",
            "{n} items will change once this is confirmed.",
            remaining,
        )
    else:
        outcome = _("No item can be changed.")
    parts = [f"**{plain(shown.summary)}**. {outcome}"]
    for violation in shown.violations:
        count = ngettext("{n} item is blocked.", "{n} items are blocked.", violation.count)
        parts.append(f"{count} {plain(violation.message)}")
    parts += [plain(warning.message) for warning in shown.warnings]
    if remaining and not context.actor.can(Permission.MANAGE_SETTINGS):
        parts.append(_("Someone who manages the store's settings has to confirm it."))
    return "\n\n".join(parts)
