"""Accounts, stores, users and tokens: who is calling, and what they may reach."""
