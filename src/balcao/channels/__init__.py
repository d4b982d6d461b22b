"""Where shoppers write. Each channel turns its wire format into the inbox's messages and back."""
