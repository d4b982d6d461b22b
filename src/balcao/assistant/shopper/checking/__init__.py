"""The price check: a reply states only the offers that its turn read from the store."""
