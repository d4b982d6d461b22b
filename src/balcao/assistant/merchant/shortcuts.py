"""Ready-made requests, for buttons. Each is sent as a message, and understood like any other."""

from balcao.assistant.merchant.schemas import ShortcutOut
from balcao.core.i18n import _


def list_shortcuts() -> list[ShortcutOut]:
    texts = {
        "orders_today": _("How many orders came in today?"),
        "best_sellers": _("What are this month's 10 best sellers, compared with last month?"),
        "late_shipments": _("Which paid orders have waited over 2 business days to ship?"),
        "running_out": _("What will run out in the next 7 days?"),
        "below_cost": _("Am I selling anything below cost?"),
        "sales_by_day": _("How were sales by day in the last 30 days?"),
        "orders_yesterday": _("How many orders came in yesterday?"),
        "weekend_paid": _("How much did I sell at the weekend, paid orders only?"),
        "lapsed_payments": _("How many Pix and boleto payments lapsed yesterday?"),
        "last_7_days": _("How do the last 7 days compare with the 7 before?"),
        "profit_last_month": _("What was my profit last month?"),
        "stock_value": _("What is my stock worth?"),
        "reorder": _("What should I order from suppliers for the next 30 days?"),
        "running_coupons": _("Which coupons are active?"),
        "deactivate_expired_promotions": _("Deactivate the expired promotions"),
        "memories": _("What do you remember about the store?"),
    }
    return [ShortcutOut(id=id, text=text) for id, text in texts.items()]
