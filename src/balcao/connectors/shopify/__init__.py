"""Shopify, through version 2026-10 of its GraphQL Admin API."""

from balcao.connectors.shopify.connector import Shopify

__all__ = ["Shopify"]
