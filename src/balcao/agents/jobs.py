from balcao.agents.learning.compaction import compact_conversation
from balcao.agents.running.starting import watch_execution

__all__ = ["compact_conversation", "watch_execution"]
