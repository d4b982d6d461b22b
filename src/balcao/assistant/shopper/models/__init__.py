from balcao.assistant.shopper.models.agents import Agent, AgentVersion, OperationMode, Skill
from balcao.assistant.shopper.models.executions import (
    UNFINISHED,
    Execution,
    ExecutionMode,
    ExecutionStatus,
    LearningProposal,
    ProposalStatus,
    ProposalType,
    Subject,
)
from balcao.assistant.shopper.models.selling import FailedLookup, StockNotice

__all__ = [
    "UNFINISHED",
    "Agent",
    "AgentVersion",
    "Execution",
    "ExecutionMode",
    "ExecutionStatus",
    "FailedLookup",
    "LearningProposal",
    "OperationMode",
    "ProposalStatus",
    "ProposalType",
    "Skill",
    "StockNotice",
    "Subject",
]
