"""The agents that talk to shoppers, and their conversations."""
