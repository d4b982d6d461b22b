"""The assistant: one turn engine, the merchant's chat, and the agents that talk to shoppers."""
