"""An agent's replies when there is no language model, or it cannot be used.

Memory, skills and instructions are written for the agent and not for the shopper. With no model
to tell what in them may be said, they are left unread.
"""
