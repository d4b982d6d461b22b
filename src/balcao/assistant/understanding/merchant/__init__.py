"""Understanding what a merchant writes."""
