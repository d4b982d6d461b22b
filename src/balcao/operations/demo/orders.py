"""The demo's orders. Each day has its own seed, so a day always gives the same ones."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

from balcao.channels.whatsapp.demo_phone import SAMPLE_PHONE
from balcao.channels.widget.storefront import SAMPLE_BUYER, SAMPLE_ORDER
from balcao.commerce.models import PaymentMethod
from balcao.commerce.reports.periods import DAY, midnight
from balcao.commerce.schemas import Buyer, OrderIn, OrderItemIn, Shipment
from balcao.operations.demo.catalogue import variants

HOUR = timedelta(hours=1)
BUYERS = 2000
PAY_WITHIN: dict[PaymentMethod, timedelta] = {
    "pix": HOUR / 2,
    "credit_card": HOUR / 10,
    "boleto": 3 * DAY,
}
REGIONS = {"SP": 38, "RJ": 13, "MG": 12, "PR": 8, "RS": 7, "SC": 6, "BA": 6, "PE": 5, "DF": 5}
FREE_SHIPPING_FROM, SHIPPING = 29900, 1990


def recent_orders(moment: datetime, zone: ZoneInfo, days: int) -> Iterator[OrderIn]:
    """The orders of the last `days` days, as they stand at `moment`."""
    today = moment.astimezone(zone).date()
    for day in (today - back * DAY for back in range(days)):
        chance = Random(day.toordinal())
        hours = sorted(chance.triangular(0, 24, 15) for _order in range(chance.randint(12, 24)))
        # One just after midnight, so that today is never empty.
        for number, hour in enumerate([0, *hours], 1):
            placed_at = midnight(day, zone) + timedelta(minutes=int(hour * 60))
            if placed_at <= moment:
                yield _order(day, number, placed_at, moment)


def sample_order(moment: datetime) -> OrderIn:
    """The one that the storefront invites visitors to ask about. It is always on its way."""
    product = variants()[0].product
    return OrderIn(
        id=SAMPLE_ORDER,
        placed_at=moment - 3 * DAY,
        payment_method="pix",
        paid_at=moment - 3 * DAY,
        shipped_at=moment - 2 * DAY,
        estimated_delivery_at=moment + 2 * DAY,
        region="SP",
        shipments=[Shipment(code="DM123456785BR", carrier="Correios")],
        buyer=Buyer(email=SAMPLE_BUYER, phone=SAMPLE_PHONE),
        items=[OrderItemIn(sku=product.sku, name=product.name, price_cents=product.price_cents)],
    )


def _order(day: date, number: int, placed_at: datetime, moment: datetime) -> OrderIn:
    id = f"{day:%y%m%d}{number:02}"
    chance = Random(id)
    weights = [variant.popularity for variant in variants()]
    items = [
        OrderItemIn(product_id=each.id, sku=each.sku, name=each.name, price_cents=each.price_cents)
        for each, _weight in chance.choices(variants(), weights, k=chance.choice([1, 1, 2, 3]))
    ]
    subtotal = sum(item.price_cents for item in items)
    has_coupon = chance.random() < 0.15
    [method] = chance.choices(list(PAY_WITHIN), [5, 4, 1.5])
    due_at = placed_at + PAY_WITHIN[method]
    will_pay = chance.random() < (0.55 if method == "boleto" else 0.88)
    paid_at = placed_at + PAY_WITHIN[method] * chance.random()
    shipped_at = paid_at + (9 * DAY if chance.random() < 0.05 else chance.uniform(4, 30) * HOUR)
    delivered_at = shipped_at + chance.uniform(2, 8) * DAY

    def if_past(at: datetime) -> datetime | None:
        return at if will_pay and at <= moment else None

    lapsed = not will_pay and due_at <= moment
    return OrderIn(
        id=id,
        status="cancelled" if lapsed else "completed" if if_past(delivered_at) else "open",
        placed_at=placed_at,
        payment_method=method,
        payment_status=("failed" if method == "credit_card" else "expired") if lapsed else None,
        payment_due_at=due_at,
        paid_at=if_past(paid_at),
        shipped_at=if_past(shipped_at),
        delivered_at=if_past(delivered_at),
        region=chance.choices(list(REGIONS), list(REGIONS.values()))[0],
        coupon_code="BEMVINDO5" if has_coupon else None,
        discount_cents=subtotal // 20 if has_coupon else 0,
        shipping_cents=0 if subtotal >= FREE_SHIPPING_FROM else SHIPPING,
        items=items,
        buyer=Buyer(email=f"cliente{int(chance.triangular(0, BUYERS, 0))}@example.com"),
    )
