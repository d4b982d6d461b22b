"""The merchant's chat with the assistant."""
