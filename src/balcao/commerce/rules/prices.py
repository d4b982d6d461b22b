"""What a shopper pays for one product, by every route that is open."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from fractions import Fraction
from typing import NamedTuple

from balcao.commerce.rules.amounts import WHOLE


def move_by_ppm(cents: int, ppm: int) -> int:
    """A rise rounds half up. A cut rounds up, so that it never passes its own percentage."""
    return (cents * (WHOLE + ppm) + (WHOLE - 1 if ppm < 0 else WHOLE // 2)) // WHOLE


def with_ending(cents: int, ending: int) -> int:
    """The lowest price from `cents` up whose centavos are `ending`."""
    return cents + (ending - cents) % 100


class Discount(NamedTuple):
    """A percentage off, an amount off or a sale price: exactly one of the three."""

    ppm: int | None = None
    amount_cents: int | None = None
    price_cents: int | None = None
    #: A coupon's amount is shared by an order of at least this size, in proportion to price.
    min_order_cents: int = 0

    def apply(self, cents: int) -> int:
        if self.ppm is not None:
            return cents - cents * self.ppm // WHOLE
        _ppm, amount, price, min_order = self
        if amount is not None:
            return max(0, cents - (amount * cents // min_order if cents < min_order else amount))
        assert price is not None
        return min(cents, price)

    def apply_exactly(self, cents: Fraction) -> Fraction:
        """`apply` with no rounding."""
        ppm, amount, price, min_order = self
        if ppm is not None:
            return cents * (WHOLE - ppm) / WHOLE
        if amount is not None:
            share = amount * cents / min_order if cents < min_order else amount
            return max(Fraction(), cents - share)
        assert price is not None
        return min(cents, Fraction(price))


class Offer(NamedTuple):
    """A promotion or a coupon. It runs from `starts_at` until just before `ends_at`."""

    id: str
    is_coupon: bool
    discount: Discount
    starts_at: datetime | None = None
    ends_at: datetime | None = None
    #: Whether a coupon applies on top of a promotion.
    stacks: bool = False

    def at_price(self, cents: int | None) -> "Offer":
        """The offer as it is for a product that has this price of its own in it, if any."""
        if cents is None:
            return self
        return Offer(self.id, self.is_coupon, Discount(None, None, cents), *self[3:])

    def runs_at(self, moment: datetime) -> bool:
        start, end = self.starts_at, self.ends_at
        return (start is None or start <= moment) and (end is None or moment < end)

    def overlaps(self, other: "Offer") -> bool:
        return _in_order(self.starts_at, other.ends_at) and _in_order(other.starts_at, self.ends_at)


def _in_order(start: datetime | None, end: datetime | None) -> bool:
    return start is None or end is None or start < end


class Route(NamedTuple):
    """One way to buy a product: at its list price, under a promotion, with a coupon, or both."""

    promotion: Offer | None = None
    coupon: Offer | None = None

    @property
    def terms(self) -> tuple[Discount | None, ...]:
        """Equal for two routes that give every product the same price."""
        return tuple(offer.discount if offer else None for offer in self)

    def price(self, list_cents: int) -> int:
        promotion, coupon = self.promotion, self.coupon
        cents = promotion.discount.apply(list_cents) if promotion else list_cents
        return coupon.discount.apply(cents) if coupon else cents

    def exact_price(self, list_cents: int) -> Fraction:
        cents = Fraction(list_cents)
        for discount in filter(None, self.terms):
            cents = discount.apply_exactly(cents)
        return cents


def all_routes(offers: Sequence[Offer]) -> list[Route]:
    """Every route that `offers`, none of which has ended, leave open now or later."""
    routes = [Route()]
    promotions = [offer for offer in offers if not offer.is_coupon]
    for offer in offers:
        routes += routes_through(offer, promotions if offer.is_coupon else ())
    return _distinct(routes)


def routes_through(offer: Offer, others: Iterable[Offer]) -> list[Route]:
    """The routes that `offer` opens: alone, and stacked with each of `others` that it meets."""
    if offer.is_coupon:
        routes = [Route(None, offer)]
        if offer.stacks:
            routes += [Route(o, offer) for o in others if not o.is_coupon and o.overlaps(offer)]
    else:
        routes = [Route(offer)]
        routes += [Route(offer, o) for o in others if o.stacks and o.overlaps(offer)]
    return _distinct(routes)


def _distinct(routes: Iterable[Route]) -> list[Route]:
    """A thousand single-use coupons on the same terms are one route."""
    by_terms: dict[object, Route] = {}
    for route in routes:
        by_terms.setdefault(route.terms, route)
    return list(by_terms.values())


def best_promotion(list_cents: int, offers: Iterable[Offer], moment: datetime) -> Offer | None:
    """The running promotion that is best for the shopper, if any lowers the price."""
    running = [offer for offer in offers if not offer.is_coupon and offer.runs_at(moment)]
    best = min(running, key=lambda o: (o.discount.apply(list_cents), o.id), default=None)
    return best if best and best.discount.apply(list_cents) < list_cents else None


def lowest_price(list_cents: int, offers: Sequence[Offer], moment: datetime) -> int:
    """What a shopper pays at that moment, using the best of the offers that are running."""
    lowest, running = list_cents, [offer for offer in offers if offer.runs_at(moment)]
    for offer in running:
        if offer.is_coupon:  # Only then can two offers meet.
            return min(route.price(list_cents) for route in all_routes(running))
        lowest = min(lowest, offer.discount.apply(list_cents))
    return lowest
