"""Searching the store's own products, with no source to set up."""
