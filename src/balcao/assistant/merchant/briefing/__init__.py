"""The store's figures and what needs attention, worked out by code with no model."""
