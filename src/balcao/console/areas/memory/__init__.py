"""Rules, facts, the agents' memory, what awaits approval, and receipts of erasure."""
