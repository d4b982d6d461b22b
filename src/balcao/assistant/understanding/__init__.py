"""Turns a message into tool calls with no language model, or into one question when unsure."""
