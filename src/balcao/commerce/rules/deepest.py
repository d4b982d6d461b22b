"""The lowest sale price that the rules allow."""

from bisect import bisect_left
from collections.abc import Sequence

from balcao.commerce.rules.check import Limit, Standing, check_offer
from balcao.commerce.rules.prices import Route


def deepest_price(
    limits: Sequence[Limit], opened: Sequence[Route], standing: Standing, prices: range
) -> int:
    """The first of the rising `prices` at which a promotion breaks no floor, or else the last.

    `opened` are the routes through that promotion. A higher price never breaks a floor that a
    lower one keeps, and never mends a ceiling, so ceilings are left to the usual check.
    """
    floors = [limit for limit in limits if limit.is_floor]

    def is_allowed(cents: int) -> bool:
        routes = [Route(sale and sale.at_price(cents), coupon) for sale, coupon in opened]
        return check_offer(floors, routes, standing) is None

    if is_allowed(prices[0]):
        return prices[0]
    return prices[bisect_left(prices, True, hi=len(prices) - 1, key=is_allowed)]
