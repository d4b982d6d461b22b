"""A store fed by an export that ends on 28 December at 18:00, asked three days later."""

from datetime import date, timedelta

import pytest

from balcao.commerce.catalog.products import upsert_products
from balcao.commerce.orders import upsert_orders
from balcao.commerce.schemas import OrderIn, ProductIn
from tests.commerce.reports.conftest import column, local
from tests.support.catalogue import Shop

ENDS = "Os pedidos registrados vão até 28/12/2026 18:00."


@pytest.fixture
async def exported(api, travel):
    """Every day has a paid order at 9:00 and an unpaid Pix at 18:00, each of R$ 100."""
    travel(local("12-28T19:00"))
    days = [date(2026, 10, 20) + timedelta(days) for days in range(70)]
    orders = [
        OrderIn(
            id=f"{day} {time}",
            placed_at=local(f"{day:%m-%d}T{time}"),
            payment_method="pix",
            payment_status=status,
            items=[{"product_id": "a", "price_cents": 10000}],
        )
        for day in days
        for time, status in (("09:00", "paid"), ("18:00", "pending"))
    ]
    async with api.actor.write() as db:
        await upsert_products(db, [ProductIn(id="a", name="Anel", price_cents=10000, stock=20)])
        await upsert_orders(db, orders)
    travel(local("12-31T10:00"))


async def test_an_old_export_is_not_a_fall_in_sales(exported, ask_model, model_server):
    week, reply = await ask_model(
        "e a semana?", "sales_report", period="last_7_days", compare_with="previous", group_by="day"
    )
    assert week["period"] == "25/12/2026 a 28/12/2026, até 18:00"
    assert week["compared_with"]["period"] == "18/12/2026 a 21/12/2026, até 18:00"
    assert week["compared_with"]["revenue_change_pct"] == 0
    assert column(week["groups"], "orders", "earlier_orders") == [(2, 2)] * 4
    # The model wrote only "Pronto."
    assert ENDS in reply["content"]
    told = model_server.requests[-1].system
    assert "not connected" in told and "only until 2026-12-28 18:00" in told

    month, _ = await ask_model("e?", "sales_report", period="this_month", compare_with="previous")
    assert (month["totals"]["orders"], month["compared_with"]["totals"]["orders"]) == (56, 56)

    # The export holds only the last 12 days of October.
    options = {"period": "last_month", "compare_with": "previous"}
    november, reply = await ask_model("e novembro?", "sales_report", **options)
    assert "revenue_change_pct" not in november["compared_with"]
    assert "começam em 20/10/2026" in reply["content"] and ENDS not in reply["content"]

    stock, reply = await ask_model("vai acabar?", "find_products", runs_out_within_days=15)
    assert column(stock["products"], "days_of_stock") == [(9,)]
    assert "estoque são de 28/12/2026 19:00" in reply["content"] and ENDS in reply["content"]


async def test_payments_with_no_due_date_are_found_by_their_orders_day(exported, ask_model):
    lapsed = {"dated_by": "payment_due", "payment": "unpaid", "payment_methods": ["pix"]}
    found, _ = await ask_model("pix não pagos?", "find_orders", period="this_month", **lapsed)
    assert (found["count"], found["total"]) == (28, "R$ 2.800,00")
    assert found["dated_by_order_day_for_having_no_due_date"] == 28


async def test_with_no_model_a_day_past_the_data_has_no_figure(exported, chat):
    for request in ("quanto vendi ontem", "qtos pix e boleto venceram ontem sem pagar"):
        reply = (await chat.say(request))["content"]
        assert reply.count(ENDS) == 1 and "R$" not in reply


async def test_a_store_with_no_orders_says_so(chat, stranger):
    await Shop(stranger).put("orders", {"id": "1", "placed_at": local("01-01T10:00")})
    reply = (await chat.say("quanto vendi hoje"))["content"]
    assert "Nenhum pedido foi importado" in reply and "R$" not in reply


async def test_a_price_that_is_not_in_the_shop_comes_with_the_shops_own(
    exported, api, ask_model, balcao
):
    await Shop(api).apply("promotion.create", name="Natal", discount_pct=20)
    await balcao.settle()

    found, reply = await ask_model("já tá por 80 no site?", "find_products")

    prices = column(found["products"], "paid_price", "shop_still_charges")
    assert prices == [("R$ 80,00", "R$ 100,00")] and "não chegaram à loja" in reply["content"]


async def test_an_order_is_not_late_for_days_that_the_export_does_not_cover(exported, ask_model):
    late, reply = await ask_model("atrasados?", "find_orders", unshipped_over_business_days=2)

    # By Monday the 28th, after Christmas, an order of the 23rd had waited only two business days.
    assert late["orders"][0]["placed_at"] == "2026-12-22 09:00" and ENDS in reply["content"]
