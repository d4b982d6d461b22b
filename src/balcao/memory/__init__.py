"""What a store has asked to be remembered: business memories, the document and entries."""
