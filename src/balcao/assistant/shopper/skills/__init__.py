"""Skills: written procedures that an agent follows. They are text, and are never run."""
