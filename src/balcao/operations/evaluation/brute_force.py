"""A second, slow calculation of prices and breaches. It shares no code with the rule engine.

Products, offers and rules are plain dicts. Every combination of a promotion and a coupon is
tried at every moment at which an offer starts or ends.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from fractions import Fraction
from math import ceil
from typing import Any

Plain = Mapping[str, Any]
#: The ids of the promotion and the coupon with which a product is bought.
Way = tuple[str | None, str | None]
Exact = Fraction | int


def exact_price(cents: Exact, offer: Plain) -> Exact:
    if offer.get("pct") is not None:
        return cents * (1 - Fraction(offer["pct"]) / 100)
    if offer.get("sale") is not None:
        return min(Fraction(cents), Fraction(offer["sale"]))
    order = max(cents, offer.get("min_order") or 0)
    left = cents - Fraction(offer["amount"] * cents, order) if cents else 0
    return left if left > 0 else 0


def runs(offer: Plain, moment: datetime) -> bool:
    started = offer["starts"] is None or offer["starts"] <= moment
    return started and (offer["ends"] is None or moment < offer["ends"])


def purchases(
    list_cents: int, offers: Sequence[Plain], now: datetime
) -> dict[Way, tuple[int, Exact]]:
    """The paid price and its unrounded value, by (promotion id, coupon id)."""
    edges = {offer[edge] for offer in offers for edge in ("starts", "ends")} - {None}
    found = {}
    for moment in {now, *(edge for edge in edges if edge > now)}:
        running = [offer for offer in offers if runs(offer, moment)]
        for promotion in [None, *(offer for offer in running if not offer["coupon"])]:
            for coupon in [None, *(offer for offer in running if offer["coupon"])]:
                way = (promotion["id"] if promotion else None, coupon["id"] if coupon else None)
                if way not in found and (not promotion or not coupon or coupon["stacks"]):
                    paid = list_cents
                    exact: Exact = list_cents
                    for offer in filter(None, (promotion, coupon)):
                        paid, exact = ceil(exact_price(paid, offer)), exact_price(exact, offer)
                    found[way] = (paid, exact)
    return found


def covers(rule: Plain, way: Way) -> bool:
    promotion, coupon = way
    guarded = {"product": True, "promotion": promotion and not coupon, "coupon": coupon}
    return bool(guarded[rule["entity"]])


def reference(rule: Plain, product: Plain) -> int:
    return int(product["high" if rule["entity"] == "product" else "list"])


def figure(rule: Plain, product: Plain, paid: Exact) -> Exact | float:
    if rule["field"] == "price_cents":
        return paid
    if rule["field"] == "discount_pct":
        return 100 - Fraction(100 * paid, reference(rule, product))
    if paid == 0:
        return float("-inf") if product["cost"] else 100
    return Fraction(100 * (paid - product["cost"]), paid)


def excess(rule: Plain, product: Plain, paid: Exact) -> Exact | float:
    """How far past the rule a price is. Zero or less is within it."""
    limit = 0 if rule["operator"] == "never" else Fraction(rule["value"])
    value = figure(rule, product, paid)
    return limit - value if rule["operator"] == "min" else value - limit


def is_about_movement(rule: Plain, product: Plain) -> bool:
    if rule["field"] == "margin_pct" and product["cost"] is None:
        return True
    return bool(rule["operator"] == "never" and rule["field"] != "discount_pct")


def breaks(rule: Plain, product: Plain, paid: int) -> bool:
    if (rule["field"], rule["operator"]) == ("discount_pct", "min"):
        full = reference(rule, product)
        return ceil(exact_price(full, {"pct": rule["value"]})) < paid < full
    if rule["field"] == "margin_pct" and paid == product["cost"] == 0:
        return False
    return excess(rule, product, paid) > 0


def moves_wrongly(rule: Plain, product: Plain, old: int, new: int) -> bool:
    if rule["field"] == "price_cents":
        return new != old
    if product["cost"] is None:
        return new > old if rule["operator"] == "max" else new < old
    return figure(rule, product, new) < figure(rule, product, old)


def new_breaches(
    rules: Sequence[Plain], before: Plain, after: Plain, now: datetime
) -> list[tuple[Plain, Way]]:
    """The (rule, way) pairs that one product's passage from `before` to `after` makes worse."""
    was = purchases(before["list"], before["offers"], now)
    found = []
    for way, (paid, exact) in purchases(after["list"], after["offers"], now).items():
        old_paid, old_exact = was.get(way, (before["list"], before["list"]))
        for rule in rules:
            if not covers(rule, way):
                continue
            if is_about_movement(rule, after):
                worse = moves_wrongly(rule, after, old_paid, paid)
            elif way in was and breaks(rule, before, old_paid):
                worse = breaks(rule, after, paid) and all(
                    excess(rule, after, new) > excess(rule, before, old)
                    for old, new in ((old_paid, paid), (old_exact, exact))
                )
            else:
                worse = breaks(rule, after, paid)
            if worse:
                found.append((rule, way))
    return found
