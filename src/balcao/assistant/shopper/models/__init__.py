from balcao.assistant.shopper.models.agents import Agent, AgentVersion, OperationMode, Skill
from balcao.assistant.shopper.models.executions import (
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
    "Execution",
    "ExecutionMode",
    "ExecutionStatus",
    "OperationMode",
    "Proposal",
    "ProposalStatus",
    "ProposalType",
    "Skill",
]
