"""Portuguese text analysis and exact hybrid ranking. No I/O."""
