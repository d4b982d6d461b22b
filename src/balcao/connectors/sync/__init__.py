"""Live stores: a platform's data is pulled in, and confirmed changes are written to it."""
