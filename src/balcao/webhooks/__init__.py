"""Signed events, sent to the addresses that a store registers."""
