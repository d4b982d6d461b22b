"""Drafting, publishing and operating agents."""
