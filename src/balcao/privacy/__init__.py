"""What a store owes the people in its data: exports, receipts, and its own deletion."""
