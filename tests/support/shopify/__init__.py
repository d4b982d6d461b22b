"""A stand-in for Shopify, which executes each query on the schema that Shopify publishes."""

from tests.support.shopify.store import ShopifyStore

__all__ = ["ShopifyStore"]
