"""Nuvemshop, through version 2025-03 of its REST API."""

from balcao.connectors.nuvemshop.connector import Nuvemshop

__all__ = ["Nuvemshop"]
