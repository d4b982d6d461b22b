"""Prices and the rules that guard them. Pure: nothing here reads or writes."""
