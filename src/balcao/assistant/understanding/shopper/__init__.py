"""Understanding what a shopper writes."""
