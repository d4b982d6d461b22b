"""The store's own data: products, categories, promotions, coupons and orders."""
