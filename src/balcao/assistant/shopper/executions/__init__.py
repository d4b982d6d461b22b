"""Executions: a turn from its request to its delivery or approval."""
