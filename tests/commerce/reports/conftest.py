"""A small store on Wednesday 4 November 2026, at 22:45 in São Paulo. Monday was a holiday."""

import json

import pytest

from balcao.commerce import freshness, offers, orders
from balcao.commerce.catalog import categories, products
from balcao.commerce.schemas import CategoryIn, CouponIn, OrderIn, ProductIn, PromotionIn
from tests.support.model_server import Reply

PRODUCTS = [
    # id, name, brand, category, price, cost, stock, group, size
    ("t38", "Tênis Leve 38", "Nike", "tenis", 40000, 20000, 1, "t", "38"),
    ("t40", "Tênis Leve 40", "Nike", "tenis", 40000, 37000, 50, "t", "40"),
    ("cad-erg-01", "Cadeira Ergonômica Preta", "Flex", "moveis", 90000, None, 7, None, None),
    ("cad-erg-010", "Cadeira Ergonômica Preta Alta", "Flex", "moveis", 99000, 1, 3, None, None),
    ("meia", "Meia", None, "calcados", 2000, 2500, None, None, None),
]
ORDERS = [
    # number, placed, method, payment, item, quantity, other fields
    ("1", "11-04T22:30", "pix", "paid", "t38", 2, {"shipping_cents": 1500}),
    ("2", "11-04T00:00", "boleto", "pending", "meia", 1, {"payment_due_at": "11-07T23:59"}),
    ("3", "11-04T09:00", "pix", "paid", "t40", 1, {"status": "cancelled"}),
    ("4", "11-03T23:59", "pix", "expired", "t40", 1, {"payment_due_at": "11-03T23:59"}),
    ("5", "10-31T10:00", "credit_card", "paid", "t38", 3, {"coupon_code": "volta10"}),
    ("6", "11-01T23:30", "credit_card", "paid", "meia", 5, {"shipped_at": "11-03T10:00"}),
    ("7", "10-31T12:00", "boleto", "pending", "meia", 1, {"payment_due_at": "11-03T23:00"}),
    ("8", "10-30T08:00", "pix", "paid", "cad-erg-01", 1, {}),
    ("9", "10-29T23:00", "pix", "paid", "t40", 1, {}),
    ("10", "09-01T12:00", "pix", "pending", "meia", 1, {}),
]


def local(moment):
    return f"2026-{moment}:00-03:00"


async def fill(db):
    tree = [
        ("calcados", "Calçados", None),
        ("tenis", "Tênis", "calcados"),
        ("moveis", "Móveis", ""),
    ]
    await categories.upsert_categories(
        db, [CategoryIn(id=id, name=name, parent_id=parent) for id, name, parent in tree]
    )
    catalogue = {
        id: ProductIn(
            id=id,
            sku=id.upper(),
            name=name,
            brand=brand,
            category_ids=[category],
            price_cents=price,
            cost_cents=cost,
            stock=stock,
            group_id=group,
            group_name=group and "Tênis Leve",
            options={"Tamanho": size} if size else {},
        )
        for id, name, brand, category, price, cost, stock, group, size in PRODUCTS
    }
    await products.upsert_products(db, list(catalogue.values()))
    await offers.upsert_promotions(
        db,
        [
            PromotionIn(id="a", name="Semana Nike", discount_pct=10, brand="nike"),
            PromotionIn(id="b", name="Meias", amount_cents=100, product_ids=["meia"]),
            PromotionIn(id="c", name="Cadeira", price_cents=80000, product_ids=["cad-erg-01"]),
            PromotionIn(id="d", name="Inverno", discount_pct=50, ends_at=local("08-01T00:00")),
        ],
    )
    coupon = CouponIn(id="v", code="VOLTA10", discount_pct=10, min_order_cents=19900)
    await offers.upsert_coupons(db, [coupon])
    await orders.upsert_orders(
        db,
        [
            OrderIn(
                id=number,
                placed_at=local(placed),
                payment_method=method,
                payment_status=payment,
                paid_at=local(placed) if payment == "paid" else None,
                items=[
                    {"sku": item, "quantity": units, "price_cents": catalogue[item].price_cents}
                ],
                **{name: local(v) if name.endswith("_at") else v for name, v in other.items()},
            )
            for number, placed, method, payment, item, units, other in ORDERS
        ],
    )


@pytest.fixture
async def shop(api, stranger, travel):
    travel(local("11-04T22:45"))
    for each in (api, stranger):  # The same ids in another store must not count.
        async with each.actor.write() as db:
            await fill(db)
            await freshness.note_arrival(db, "pushed_orders")


@pytest.fixture
def ask_model(chat, model_server):
    """Send a request that the model answers with one call. Gives what it read, and the reply."""

    async def send(request, tool, **arguments):
        model_server.script(Reply(calls=[(tool, arguments)]), "Pronto.")
        reply = await chat.say(request)
        return json.loads(model_server.requests[-1].tool_results[-1]), reply

    return send


@pytest.fixture
def ask(shop, ask_model):
    return ask_model


def column(rows, *names):
    return [tuple(row.get(name) for name in names) for row in rows]
