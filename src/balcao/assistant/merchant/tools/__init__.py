"""What the model can do in a merchant's turn."""
