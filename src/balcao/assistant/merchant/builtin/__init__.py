"""The merchant's replies when there is no language model, or it cannot be used."""
