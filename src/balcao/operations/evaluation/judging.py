"""What is wrong with a reply or a final store. An empty list is a pass."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any, TypeVar
from uuid import UUID

from balcao.assistant.engine.blocks import split_blocks
from balcao.assistant.engine.plain_cells import as_table, cells
from balcao.commerce.rules.amounts import to_percent
from balcao.commerce.rules.prices import Discount
from balcao.commerce.rules.rule import Rule
from balcao.operations.evaluation.figures import Mention
from balcao.operations.evaluation.schemas import (
    Expected,
    NewCoupon,
    NewNote,
    NewOffer,
    NewPromotion,
    NewRoutine,
    OfferState,
    Turn,
)
from balcao.operations.evaluation.state import Row, State
from balcao.text.folding import fold

T = TypeVar("T")

#: "Until Sunday" may be written as 23:59 or as the midnight after.
_SLACK = timedelta(minutes=1)
_LISTED = 6


def judge_reply(turn: Turn, content: str) -> Iterator[str]:
    parts = list(split_blocks(content))
    text = "\n".join(part for part in parts if isinstance(part, str))
    tables = filter(None, (as_table(part) for part in parts if not isinstance(part, str)))
    shown = "\n".join([text, *(" | ".join(row) for table in tables for row in cells(table))])
    for choices in _missing(turn.says, text):
        yield f"the reply does not say {choices}"
    for choices in _missing(turn.shows, shown):
        yield f"the reply does not show {choices}"
    for mention in (each for choices in turn.never_says for each in choices):
        if mention.is_in(text):
            yield f"the reply says {mention.written}"


def _missing(wanted: Sequence[Sequence[Mention]], text: str) -> list[str]:
    return [
        " or ".join(mention.written for mention in choices)
        for choices in wanted
        if not any(mention.is_in(text) for mention in choices)
    ]


def judge_store(
    expect: Expected, start: State, end: State, memory_ids: Mapping[str, UUID]
) -> Iterator[str]:
    """Whatever `expect` does not name must be as it was."""
    products: dict[str, Row] = {}
    for id, state in expect.products.items():
        products[id] = state.model_dump(exclude={"description_says"}, exclude_none=True)
        if state.description_says:
            products[id]["description"] = written = end.products[id]["description"]
            if written == start.products[id]["description"]:
                yield f"product {id}: its description is unchanged"
            for choices in _missing(state.description_says, written or ""):
                yield f"product {id}: its description does not say {choices}"
    yield from _differences("product", start.products, end.products, products)
    for kind, before, after, switched, new in (
        ("promotion", start.promotions, end.promotions, expect.promotions, expect.new_promotions),
        ("coupon", start.coupons, end.coupons, expect.coupons, expect.new_coupons),
    ):
        yield from _differences(kind, before, after, _by_id(switched, before))
        made = [offer for id, offer in after.items() if id not in before]
        yield from _pair_up(kind, new, made, lambda want, got: _offer_faults(want, got, end))
    yield from _memory_faults(expect, start, end, memory_ids)
    routines = list(end.routines.values())
    yield from _pair_up("routine", expect.new_routines, routines, _routine_faults)


def _label(row: Row) -> str:
    return str(row.get("code") or row.get("content") or row.get("request") or row["name"])


def _by_id(switched: Mapping[str, OfferState], offers: Mapping[str, Row]) -> dict[str, Row]:
    return {
        id: state.model_dump(exclude_none=True)
        for name, state in switched.items()
        for id, offer in offers.items()
        if name == id or fold(name) == fold(_label(offer))
    }


def _differences(
    kind: str, before: Mapping[str, Row], after: Mapping[str, Row], changed: Mapping[str, Row]
) -> Iterator[str]:
    for id, row in before.items():
        name = id if kind == "product" else f"“{_label(row)}”"
        for field, wanted in (row | changed.get(id, {})).items():
            if (found := after[id][field]) != wanted:
                verb = "be" if field in changed.get(id, {}) else "have stayed"
                yield f"{kind} {name}: {field} is {found}, and should {verb} {wanted}"


def _pair_up(
    kind: str, wanted: Sequence[T], made: Sequence[Row], faults: Callable[[T, Row], list[str]]
) -> Iterator[str]:
    """Each wanted item takes a row that fits it or, once those are given out, the nearest."""
    left, unmatched = list(made), []
    for want in wanted:
        if fitting := next((row for row in left if not faults(want, row)), None):
            left.remove(fitting)
        else:
            unmatched.append(want)
    for want in unmatched:
        if not left:
            yield f"a new {kind} is missing"
            continue
        left.remove(nearest := min(left, key=lambda row: len(faults(want, row))))
        yield f"new {kind} “{_label(nearest)}”: {'; '.join(faults(want, nearest))}"
    for row in left:
        yield f"new {kind} “{_label(row)}” was not asked for"


def _offer_faults(want: NewOffer, offer: Row, end: State) -> list[str]:
    percent = offer["discount_ppm"] and to_percent(offer["discount_ppm"])
    pairs: dict[str, tuple[Any, Any]] = {
        "discount_pct": (percent, want.discount_pct),
        "amount_cents": (offer["amount_cents"], want.amount_cents),
        "active": (offer["active"], want.active),
    }
    if isinstance(want, NewPromotion) and want.prices:
        pairs = {"active": pairs["active"]}
        for id in sorted(want.prices.keys() & offer["products"]):
            pairs[f"the price of {id}"] = (_sale_price(offer, end.products[id]), want.prices[id])
    if isinstance(want, NewCoupon):
        pairs["code"] = (offer["code"].upper(), want.code.upper())
        pairs["min_order_cents"] = (offer["min_order_cents"] or None, want.min_order_cents or None)
        pairs |= {name: (offer[name], getattr(want, name)) for name in ("per_customer", "stacks")}
    for name in ("starts_at", "ends_at"):
        times = offer[name], getattr(want, name)
        if name == "starts_at":  # Any start that has come is the same to a shopper.
            times = _future(times[0], end), _future(times[1], end)
        if not (all(times) and abs(times[0] - times[1]) <= _SLACK):
            zone = times[1].tzinfo if times[1] else None
            pairs[name] = (times[0].astimezone(zone) if times[0] and zone else times[0], times[1])
    faults = [f"{name} is {a}, and should be {b}" for name, (a, b) in pairs.items() if a != b]
    # Nobody can buy an inactive product, so an offer is right with or without it.
    buyable = {id for id, product in end.products.items() if product["active"]}
    reach = buyable & set(want.products or buyable) - set(want.except_products)
    found = buyable & offer["products"]
    for words, ids in (("it leaves out", reach - found), ("it should not reach", found - reach)):
        if ids:
            more = f" and {len(ids) - _LISTED} more" if len(ids) > _LISTED else ""
            faults.append(f"{words} {', '.join(sorted(ids)[:_LISTED])}{more}")
    return faults


def _sale_price(promotion: Row, product: Row) -> int:
    fixed = promotion["prices"].get(product["id"], promotion["price_cents"])
    discount = Discount(promotion["discount_ppm"], promotion["amount_cents"])
    return int(fixed or discount.apply(product["price_cents"]))


def _routine_faults(want: NewRoutine, routine: Row) -> list[str]:
    faults = []
    if want.first_run and want.first_run != routine["next_run"]:
        faults.append(f"“{routine['schedule']}” does not first run at {want.first_run}")
    if want.only_if_found != routine["only_if_found"]:
        faults.append(f"only_if_found should be {want.only_if_found}")
    return faults


def _future(moment: datetime | None, end: State) -> datetime | None:
    return moment if moment and moment > end.at else None


def _rule_of(memory: Row) -> Rule | None:
    return Rule.model_validate(memory["structured"]) if memory["structured"] else None


def _memory_faults(
    expect: Expected, start: State, end: State, memory_ids: Mapping[str, UUID]
) -> Iterator[str]:
    forgotten = {str(memory_ids[name]) for name in expect.forgotten}
    replaced = {rule.key for rule in expect.new_rules}
    for id, memory in start.memories.items():
        rule = _rule_of(memory)
        goes = id in forgotten or bool(rule and rule.key in replaced)
        if goes == (id in end.memories):
            what = "is still active" if goes else "was archived"
            yield f"memory “{memory['content']}” {what}"
    new = [memory for id, memory in end.memories.items() if id not in start.memories]
    rules, notes = ([m for m in new if bool(m["structured"]) == wanted] for wanted in (True, False))
    yield from _pair_up("rule", expect.new_rules, rules, _rule_faults)
    yield from _pair_up("note", expect.new_notes, notes, _note_faults)


def _rule_faults(want: Rule, memory: Row) -> list[str]:
    def meaning(rule: Rule) -> object:
        zero_cap = (rule.field, rule.operator) == ("discount_pct", "max") and rule.value == 0
        never = zero_cap or rule.operator == "never"
        return rule.key, None if never else (rule.operator, rule.value)

    rule, faults = Rule.model_validate(memory["structured"]), []
    if meaning(rule) != meaning(want):
        faults.append(f"it is {rule.model_dump_json()}, and should be {want.model_dump_json()}")
    if memory["scope"] != "tenant":
        faults.append("it binds one person, and should bind the store")
    return faults + _audience_faults(memory, for_shoppers=False)


def _note_faults(want: NewNote, memory: Row) -> list[str]:
    faults = [f"it does not say {each}" for each in _missing(want.says, memory["content"])]
    return faults + _audience_faults(memory, for_shoppers=want.for_shoppers)


def _audience_faults(memory: Row, *, for_shoppers: bool) -> list[str]:
    if ("site" in memory["surfaces"]) == for_shoppers:
        return []
    return [f"shoppers' agents should {'' if for_shoppers else 'not '}see it"]
