"""Contacts, their conversations and their place in the funnel."""
