"""Contacts, their conversations and messages, and handing over to a person."""
