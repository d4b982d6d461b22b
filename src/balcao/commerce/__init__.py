"""The store's own data: its catalogue, offers and orders, its price rules and its reports."""
