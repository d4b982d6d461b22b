"""The merchant's sessions with the assistant."""
