"""Exact figures about a store, from fixed queries. A model only chooses their arguments."""
