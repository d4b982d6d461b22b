from balcao.agents.models.agents import Agent, AgentVersion, OperationMode, Skill
from balcao.agents.models.contacts import Author, Contact, Conversation, Message, Stage
from balcao.agents.models.executions import (
    UNFINISHED,
    Execution,
    ExecutionMode,
    ExecutionStatus,
    Proposal,
    ProposalStatus,
    ProposalType,
)

__all__ = [
    "UNFINISHED",
    "Agent",
    "AgentVersion",
    "Author",
    "Contact",
    "Conversation",
    "Execution",
    "ExecutionMode",
    "ExecutionStatus",
    "Message",
    "OperationMode",
    "Proposal",
    "ProposalStatus",
    "ProposalType",
    "Skill",
    "Stage",
]
