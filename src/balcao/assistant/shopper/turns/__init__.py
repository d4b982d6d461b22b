"""What an agent is told, which tools it has, and how it writes one reply."""
