"""How a store's data arrives and leaves: pushed by API, in files, or synced with a platform."""
