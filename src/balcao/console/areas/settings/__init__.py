"""The store's settings, people, keys and connections."""
