"""The store's products, offers and orders, and the changes made to them."""
