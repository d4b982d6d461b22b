from balcao.assistant.shopper.models.agents import Agent, AgentVersion, OperationMode, Skill
from balcao.assistant.shopper.models.executions import (
    UNFINISHED,
    Execution,
    ExecutionMode,
    ExecutionStatus,
    LearningProposal,
    ProposalStatus,
    ProposalType,
)

__all__ = [
    "UNFINISHED",
    "Agent",
    "AgentVersion",
    "Execution",
    "ExecutionMode",
    "ExecutionStatus",
    "LearningProposal",
    "OperationMode",
    "ProposalStatus",
    "ProposalType",
    "Skill",
]
