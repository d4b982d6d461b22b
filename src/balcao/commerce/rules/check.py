"""Whether a product's prices keep to the rules, and whether a change makes that worse.

Every route is judged on its own, even while a better promotion hides it. So ending an offer
never uncovers a breach, and neither does the passing of time.
"""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from balcao.commerce.rules.amounts import WHOLE, to_ppm
from balcao.commerce.rules.prices import Discount, Route, move_by_ppm
from balcao.commerce.rules.rule import Rule
from balcao.commerce.rules.targets import ByTarget
from balcao.text.folding import fold


class Standing(NamedTuple):
    """The figures of one product that its prices are measured against."""

    list_cents: int
    #: The highest list price of the last 30 days, today's included.
    high_cents: int
    cost_cents: int | None
    #: A promotion that has a new fixed price, and that price.
    moved_sale: tuple[str, int] | None = None

    def on(self, route: Route) -> Route:
        """The route with that new price, if it goes through that promotion."""
        if self.moved_sale and route.promotion and route.promotion.id == self.moved_sale[0]:
            discount = Discount(price_cents=self.moved_sale[1])
            return route._replace(promotion=route.promotion._replace(discount=discount))
        return route


class Breach(NamedTuple):
    rule: Rule
    #: `unknown_cost`: a margin that cannot be known would move the wrong way.
    reason: Literal["rule", "unknown_cost"]
    route: Route
    paid_cents: int
    #: The price from which `paid_cents` is a discount.
    full_cents: int


Test = Callable[[int, Standing], bool]


class Limit:
    """A rule, made ready to judge many prices."""

    def __init__(self, rule: Rule) -> None:
        self.rule = rule
        #: Whether it forbids a movement rather than a level.
        self.freezes = rule.operator == "never" and rule.field != "discount_pct"
        #: Whether it keeps the price up, rather than down.
        self.is_floor = rule.operator != ("min" if rule.field == "discount_pct" else "max")
        #: Whether a paid price is certainly within the rule.
        self.holds = _test(rule)

    def covers(self, route: Route) -> bool:
        if self.rule.entity == "promotion":
            return route.promotion is not None and route.coupon is None
        return self.rule.entity == "product" or route.coupon is not None

    def breach(self, route: Route, paid: int, standing: Standing) -> Breach:
        unknown = self.rule.field == "margin_pct" and standing.cost_cents is None
        from_high = (self.rule.entity, self.rule.field) == ("product", "discount_pct")
        full = standing.high_cents if from_high else standing.list_cents
        return Breach(self.rule, "unknown_cost" if unknown else "rule", route, paid, full)

    def needs_movement(self, standing: Standing) -> bool:
        """Whether a price can be judged only against an earlier one."""
        return self.freezes or (self.rule.field == "margin_pct" and standing.cost_cents is None)

    def moved_wrongly(self, old: int, before: Standing, new: int, after: Standing) -> bool:
        if self.rule.field == "price_cents":
            return new != old
        if before.cost_cents is None or after.cost_cents is None:
            return new < old if self.is_floor else new > old
        return self._is_worse(old, before, new, after)

    def worsens(self, route: Route, before: Standing, after: Standing, paid: int) -> bool:
        """Whether `paid`, which does not hold, is a step away from the rule."""
        old = before.on(route).price(before.list_cents)
        if self.needs_movement(after) or self.needs_movement(before):
            return self.moved_wrongly(old, before, paid, after)
        if self.holds(old, before):
            return True
        # Rounding alone must not stop a price from moving under a promotion that stays the same.
        was, becomes = before.on(route), after.on(route)
        exact = becomes.exact_price(after.list_cents)
        if was != becomes and self._yardstick(before) != self._yardstick(after):
            exact += 1 if self.is_floor else -1  # A moved sale price was rounded to the cent.
        return self._is_worse(old, before, paid, after) and self._is_worse(
            was.exact_price(before.list_cents), before, exact, after
        )

    def _is_worse(
        self, old: int | Fraction, before: Standing, new: int | Fraction, after: Standing
    ) -> bool:
        old_level, new_level = old * self._yardstick(after), new * self._yardstick(before)
        return new_level < old_level if self.is_floor else new_level > old_level

    def _yardstick(self, standing: Standing) -> int:
        """What the paid price is in proportion to."""
        if self.rule.field == "margin_pct":
            return standing.cost_cents or 0
        if self.rule.field == "price_cents":
            return 1
        return standing.high_cents if self.rule.entity == "product" else standing.list_cents


def _test(rule: Rule) -> Test:
    if rule.field == "discount_pct":
        return _discount_test(rule)
    if rule.operator == "never" or rule.value is None:
        return lambda paid, standing: False
    if rule.field == "price_cents":
        cents = int(rule.value)
        if rule.operator == "min":
            return lambda paid, standing: paid >= cents
        return lambda paid, standing: paid <= cents
    share = WHOLE - to_ppm(rule.value)
    if rule.operator == "min":
        return lambda paid, s: s.cost_cents is not None and paid * share >= s.cost_cents * WHOLE
    return lambda paid, s: s.cost_cents is not None and paid * share <= s.cost_cents * WHOLE


def _discount_test(rule: Rule) -> Test:
    ppm = 0 if rule.operator == "never" or rule.value is None else to_ppm(rule.value)
    share, from_high = WHOLE - ppm, rule.entity == "product"

    def at_most(paid: int, s: Standing) -> bool:
        return paid * WHOLE >= (s.high_cents if from_high else s.list_cents) * share

    def at_least(paid: int, s: Standing) -> bool:
        full = s.high_cents if from_high else s.list_cents
        # The full price is no discount, and the rule's own percentage counts however it rounds.
        return paid >= full or paid <= move_by_ppm(full, -ppm)

    return at_least if rule.operator == "min" else at_most


def index_rules(rules: Iterable[Rule]) -> ByTarget[Limit]:
    return ByTarget(
        (fold(rule.target.brand or "") or None, rule.target.category_id or None, Limit(rule))
        for rule in rules
    )


def standing_breaches(
    limits: Sequence[Limit], routes: Sequence[Route], standing: Standing
) -> list[Breach]:
    """For each rule that is broken as things are, its worst route."""
    if all_hold(limits, routes, standing):
        return []
    priced = sorted(((route.price(standing.list_cents), route) for route in routes), key=_paid)
    found = []
    for limit in limits:
        for paid, route in priced if limit.is_floor else reversed(priced):
            if not limit.freezes and limit.covers(route) and not limit.holds(paid, standing):
                found.append(limit.breach(route, paid, standing))
                break
    return found


def _paid(priced: tuple[int, Route]) -> int:
    return priced[0]


def all_hold(limits: Sequence[Limit], routes: Sequence[Route], standing: Standing) -> bool:
    """A short cut for the usual case: only floors, and the lowest price clears them all."""
    lowest = list_cents = standing.list_cents
    for route in map(standing.on, routes) if standing.moved_sale else routes:
        if (paid := route.price(list_cents)) < lowest:
            lowest = paid
    for limit in limits:  # noqa: SIM110 (a generator would take as long as the tests)
        if not (limit.is_floor and limit.holds(lowest, standing)):
            return False
    return True


def check_reprice(
    limits: Sequence[Limit],
    routes: Sequence[Route],
    before: Standing,
    after: Standing,
    restores: Callable[[Limit, Route, int], bool] | None = None,
) -> Breach | None:
    """The first breach that a new list price makes or worsens, unless `restores` excuses it."""
    for route in routes:
        paid = after.on(route).price(after.list_cents)
        for limit in limits:
            if (
                not limit.holds(paid, after)
                and limit.covers(route)
                and limit.worsens(route, before, after, paid)
                and not (restores and restores(limit, route, paid))
            ):
                return limit.breach(route, paid, after)
    return None


def check_offer(
    limits: Sequence[Limit], opened: Sequence[Route], standing: Standing
) -> Breach | None:
    """The first breach on the routes that a promotion or coupon would open."""
    for route in opened:
        paid = route.price(standing.list_cents)
        for limit in limits:
            if limit.holds(paid, standing) or not limit.covers(route):
                continue
            if not limit.needs_movement(standing) or limit.moved_wrongly(
                standing.list_cents, standing, paid, standing
            ):
                return limit.breach(route, paid, standing)
    return None
