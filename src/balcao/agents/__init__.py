"""Agents that answer shoppers, and the contacts and conversations that they serve."""
