"""The first page: the store's figures, what needs attention, and routines."""
