"""What agents do for a buyer: finding their order, and telling them when an item is back."""
