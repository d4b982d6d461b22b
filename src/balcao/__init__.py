"""A self-hosted AI assistant for online stores."""
