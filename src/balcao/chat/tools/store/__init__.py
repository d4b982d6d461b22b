"""The tools that read the store's figures."""

from balcao.chat.tools.store.offers import find_offers
from balcao.chat.tools.store.orders import find_orders
from balcao.chat.tools.store.products import find_products, store_overview
from balcao.chat.tools.store.sales import sales_report

TOOLS = (sales_report, find_orders, find_products, find_offers, store_overview)
