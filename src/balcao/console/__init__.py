"""The merchant's console: server-rendered pages over the same services as the API."""
