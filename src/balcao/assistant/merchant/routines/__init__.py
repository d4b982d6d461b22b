"""Requests that the assistant answers on a schedule."""
