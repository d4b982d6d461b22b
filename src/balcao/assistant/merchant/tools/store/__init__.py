"""The tools that read the store's figures."""

from balcao.assistant.merchant.tools.store.offers import find_offers
from balcao.assistant.merchant.tools.store.orders import find_orders
from balcao.assistant.merchant.tools.store.products import find_products, store_overview
from balcao.assistant.merchant.tools.store.sales import sales_report

TOOLS = (sales_report, find_orders, find_products, find_offers, store_overview)
