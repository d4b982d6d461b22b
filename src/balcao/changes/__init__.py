"""Bulk changes to a store: proposed, previewed, checked, confirmed, applied and undone."""
