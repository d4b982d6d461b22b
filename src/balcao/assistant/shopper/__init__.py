"""Agents that answer shoppers."""
