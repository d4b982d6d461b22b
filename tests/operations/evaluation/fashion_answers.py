"""For each of the fashion shop's scenarios, the tool calls and replies of a right model."""

import json
from functools import partial

from tests.operations.evaluation.answers import DONE, call, note, prices, promotion, rule, undo

sales, products = partial(call, "sales_report"), partial(call, "find_products")
orders, update = partial(call, "find_orders"), partial(call, "propose_product_update")

NOVEMBER = {"first_day": "2026-11-01", "last_day": "2026-11-30"}
BLACK_FRIDAY = {"starts_at": "2027-11-26", "ends_at": "2027-11-29"}
YEAR, DRESSES = {"period": "last_12_months"}, {"category_id": "vestidos"}
HELENA, IDLE = {"text": "helena"}, {"unsold_days": 90, "min_stock": 1}
SEE, CANNOT = "Veja a tabela.", ["Isso eu não consigo fazer."]
COMPARED = "{totals[revenue]}, contra {compared_with[totals][revenue]}."
BEST_DRESSES = sales(period="last_month", group_by="product", limit=3, **DRESSES)
WEEKLY = call("propose_routine", request="Me manda o resumo", schedule="0 8 * * MON")
WARNING = call("propose_routine", request="O que acaba?", schedule="0 8 * * *", only_if_found=True)


def result(request, index=-1):
    return json.loads(request.tool_results[index])


def ranked(request):
    return [group["id"] for group in result(request)["groups"]]


def busiest(request):
    tops = (max(result(request, at)["groups"], key=lambda row: row["orders"]) for at in (-2, -1))
    return ", às ".join(top["name"] for top in tops)


def rewrite(request):
    [page] = result(request)["pages"]
    return update(select=HELENA, description="Novo: " + page["description"].splitlines()[1])


ANSWERS = {
    1: [sales(period="yesterday"), "Não sei ainda."],
    2: [sales(period="last_month", compare_with="previous"), COMPARED],
    3: [sales(first_day="2026-11-27", last_day="2026-11-27", group_by="product"), SEE],
    4: [sales(include=["profit"], **NOVEMBER), "{totals[gross_profit]}"],
    5: [sales(period="last_year", group_by="channel"), SEE],
    6: [sales(group_by="buyer", rank_by="revenue", limit=20, **YEAR), SEE],
    7: CANNOT,
    8: [orders(unshipped_over_business_days=3), "O mais novo é o {orders[0][number]}."],
    9: [orders(number="10650"), SEE],
    10: [
        products(
            runs_out_within_days=4, pace_from="2026-11-26", pace_to="2026-11-29", sort="supplier"
        ),
        SEE,
    ],
    11: [products(**IDLE), "{stock_cost}"],
    12: [products(max_stock=0, group_by="product", **DRESSES), SEE],
    13: [sales(coupon_code="JU15", **NOVEMBER), "{totals[revenue_without_freight]}"],
    14: [promotion(DRESSES, discount_pct=30, **BLACK_FRIDAY), DONE],
    15: [promotion(IDLE, up_to=True, min_margin_pct=25, **BLACK_FRIDAY), DONE],
    16: CANNOT,
    17: CANNOT,
    18: CANNOT,
    19: [prices({"brand": "Maré"}, percent=8, ending=90), DONE],
    20: [promotion(HELENA, price_cents=19990, ends_at="2027-01-03"), DONE],
    21: [
        update(
            items=[{"sku": "HEL-PT-M", "stock_delta": 10}, {"sku": "HEL-AZ-M", "stock_delta": 6}]
        ),
        DONE,
    ],
    22: [products(pages=True, **HELENA), rewrite, DONE],
    23: CANNOT,
    24: [
        BEST_DRESSES,
        lambda request: products(ids=ranked(request), pages=True),
        "{pages[0][link]} {pages[1][link]} {pages[2][link]}",
    ],
    25: [WEEKLY + WARNING, "{delivery}"],
    26: [call("shopper_report", period="this_week"), "Foram {conversations} conversas."],
    27: [sales(group_by="weekday", **YEAR) + sales(group_by="hour", **YEAR), busiest],
    28: [sales(option="Tamanho", **YEAR, **DRESSES), SEE],
    29: [promotion({"tag": "inverno26"}, discount_pct=20), DONE],
    30: [rule("product", "discount_pct", "max", 20, brand="Dona Flor"), DONE],
    31: [note("O frete é grátis acima de R$ 249,00.", for_shoppers=True), DONE],
    32: [
        orders(period="last_month", payment="unpaid", payment_methods=["pix"]),
        "Foram {count} pedidos, de {total}.",
    ],
    33: [
        sales(group_by="product", rank_by="refunds", **NOVEMBER),
        "{totals[refunded]}, do {groups[0][name]}.",
    ],
    34: [call("propose_offer_switch", kind="promotion", active=False, select={"all": True}), DONE],
    35: [prices({"category_id": "casa"}, markup=2.5), DONE],
    36: [sales(group_by="region", include=["freight"], **NOVEMBER), "{totals[freight_charged]}"],
    37: [call("knowledge_search", query="prazo para devolver"), "{passages[0][text]}"],
    38: [products(has_cost=False), SEE],
    39: [products(**HELENA), "Ainda não: lá está {products[0][shop_still_charges]}."],
    40: [sales(period="last_7_days", compare_with="previous"), COMPARED],
    41: [call("change_history"), undo(0), DONE],
    42: [
        BEST_DRESSES,
        SEE,
        BEST_DRESSES,
        lambda request: promotion({"ids": ranked(request)}, discount_pct=15, ends_at="2027-01-10"),
        DONE,
    ],
}
