"""Saved questions about the store's figures."""

from balcao.assistant.merchant.tools.shortcut import Shortcut
from balcao.assistant.merchant.tools.store.offers import find_offers
from balcao.assistant.merchant.tools.store.orders import find_orders
from balcao.assistant.merchant.tools.store.products import find_products
from balcao.assistant.merchant.tools.store.sales import sales_report
from balcao.core.i18n import _

SHORTCUTS = (
    Shortcut(
        "orders_today",
        lambda: _("How many orders came in today?"),
        sales_report,
        {"period": "today"},
        also=("quanto vendi hoje", "qto vendi hoje", "pedidos de hoje", "vendas de hoje"),
    ),
    Shortcut(
        "best_sellers",
        lambda: _("What are this month's 10 best sellers, compared with last month?"),
        sales_report,
        {"period": "this_month", "group_by": "product", "compare_with": "previous"},
        also=(
            "quais os 10 mais vendidos do mês? compara com o mês passado",
            "quais os 10 mais vendidos do mês",
            "mais vendidos do mês",
        ),
    ),
    Shortcut(
        "late_shipments",
        lambda: _("Which paid orders have waited over 2 business days to ship?"),
        find_orders,
        {"unshipped_over_business_days": 2, "sort": "oldest", "limit": 20},
        also=("tem pedido pago parado sem enviar a mais de 2 dias úteis",),
    ),
    Shortcut(
        "running_out",
        lambda: _("What will run out in the next 7 days?"),
        find_products,
        {"runs_out_within_days": 7, "active": True, "limit": 20},
        also=("o que vai acabar essa semana", "oq vai acabar essa semana"),
    ),
    Shortcut(
        "below_cost",
        lambda: _("Am I selling anything below cost?"),
        find_products,
        {"margin_below_pct": 0, "active": True, "limit": 20},
        also=("tem algo q to vendendo abaixo do custo", "produtos abaixo do custo"),
    ),
    Shortcut(
        "sales_by_day",
        lambda: _("How were sales in the last 30 days?"),
        sales_report,
        {"period": "last_30_days", "group_by": "day"},
        also=("vendas dos últimos 30 dias",),
    ),
    Shortcut(
        "orders_yesterday",
        lambda: _("How many orders came in yesterday?"),
        sales_report,
        {"period": "yesterday"},
        also=("quanto vendi ontem", "qto vendi ontem", "pedidos de ontem", "vendas de ontem"),
    ),
    Shortcut(
        "weekend_paid",
        lambda: _("How much did I sell at the weekend, paid orders only?"),
        sales_report,
        {"period": "weekend", "paid_only": True},
        also=("qto vendi no fds? só o q foi pago",),
    ),
    Shortcut(
        "lapsed_payments",
        lambda: _("How many Pix and boleto payments lapsed yesterday?"),
        find_orders,
        {
            "period": "yesterday",
            "dated_by": "payment_due",
            "payment": "unpaid",
            "payment_methods": ["pix", "boleto"],
        },
        also=("qtos pix e boleto venceram ontem sem pagar",),
    ),
    Shortcut(
        "last_7_days",
        lambda: _("How do the last 7 days compare with the 7 before?"),
        sales_report,
        {"period": "last_7_days", "compare_with": "previous"},
        also=("quanto vendi nos últimos 7 dias comparado com os 7 anteriores",),
    ),
    Shortcut(
        "profit_last_month",
        lambda: _("What was my profit last month?"),
        sales_report,
        {"period": "last_month", "include": ["profit", "freight"]},
        also=("qual foi meu lucro no mês passado", "lucro do mês passado"),
    ),
    Shortcut(
        "stock_value",
        lambda: _("What is my stock worth?"),
        find_products,
        {"min_stock": 1, "sort": "stock_cost"},
        also=("valor do estoque", "quanto tenho em estoque"),
    ),
    Shortcut(
        "reorder",
        lambda: _("What should I order from suppliers for the next 30 days?"),
        find_products,
        {"runs_out_within_days": 30, "active": True, "sort": "supplier", "limit": 20},
        also=("o que eu preciso repor", "o que preciso repor", "lista de reposição"),
    ),
    Shortcut(
        "running_coupons",
        lambda: _("Which coupons are active?"),
        find_offers,
        {"kind": "coupon", "state": "running", "limit": 20},
        also=("cupons ativos",),
    ),
)
