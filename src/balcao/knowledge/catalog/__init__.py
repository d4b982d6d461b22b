"""Sources made of items that change one by one: products and services."""
