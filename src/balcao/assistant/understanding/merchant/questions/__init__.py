"""The reader of each kind of question that a merchant may ask."""

from balcao.assistant.understanding.fitting import Reader
from balcao.assistant.understanding.merchant.questions.orders import read_order, read_orders
from balcao.assistant.understanding.merchant.questions.products import read_products, read_what_if
from balcao.assistant.understanding.merchant.questions.records import (
    read_history,
    read_offers,
    read_shoppers,
)
from balcao.assistant.understanding.merchant.questions.sales import read_sales, read_takings
from balcao.assistant.understanding.merchant.questions.terms import for_today

READERS: dict[str, Reader] = {
    "sales": read_sales,
    "takings": read_takings,
    "order": read_order,
    "orders": read_orders,
    "order_list": read_orders,
    "products": read_products,
    "what_if": read_what_if,
    "offers": read_offers,
    "history": read_history,
    "briefing": for_today,
    "thanks": for_today,
    "shoppers": read_shoppers,
}
