"""Products and categories, and the ways to select them."""
