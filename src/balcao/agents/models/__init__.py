from balcao.agents.models.agents import Agent, AgentVersion, OperationMode, Skill
from balcao.agents.models.contacts import Author, Contact, Conversation, Message, Stage
from balcao.agents.models.executions import Execution, ExecutionStatus, Proposal

__all__ = [
    "Agent",
    "AgentVersion",
    "Author",
    "Contact",
    "Conversation",
    "Execution",
    "ExecutionStatus",
    "Message",
    "OperationMode",
    "Proposal",
    "Skill",
    "Stage",
]
