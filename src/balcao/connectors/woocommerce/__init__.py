"""WooCommerce, through its REST API v3."""

from balcao.connectors.woocommerce.connector import WooCommerce

__all__ = ["WooCommerce"]
