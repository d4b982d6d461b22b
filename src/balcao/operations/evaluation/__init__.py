"""Scores a model on scenarios, each played in a store made for it."""
