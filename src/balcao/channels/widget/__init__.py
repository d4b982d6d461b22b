"""The chat that one script tag puts on a shop's site."""
