"""Language and embedding models: which one a store uses, its keys, and what it spends."""
