"""The documents that answers come from."""
