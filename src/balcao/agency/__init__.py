"""For those who run many stores: one overview, and a new store copied from another."""
