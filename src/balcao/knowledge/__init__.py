"""The knowledge base: sources, their versions and chunks, and search over them."""
