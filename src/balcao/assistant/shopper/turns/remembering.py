"""The memory as an agent reads it, and proposes to it."""

from dataclasses import dataclass, field
from uuid import UUID

from pydantic import Field

from balcao.assistant.engine.tools import Arguments, ToolResult, tool
from balcao.assistant.shopper.turns.context import AgentContext
from balcao.core.db import TenantDb
from balcao.core.errors import Invalid
from balcao.memory.audience import memories_for_shopper
from balcao.memory.proposing import is_known, propose_entry
from balcao.memory.recall import Recall, recall
from balcao.memory.schemas import EntryText

MAX_PROPOSALS = 5


@dataclass(frozen=True)
class Remembered:
    recalled: Recall = field(default_factory=Recall)
    #: The text of each business memory for the agent's surface, by id.
    rules: dict[UUID, str] = field(default_factory=dict)

    @property
    def ids(self) -> list[UUID]:
        return [*self.recalled.ids, *self.rules]


async def remember(db: TenantDb, context: AgentContext, query: str) -> Remembered:
    if not context.config.memory_enabled:
        return Remembered()
    rules = await memories_for_shopper(db, context.config.surface)
    recalled = await recall(db, context.tenant.runtime.settings, query, context.contact_id)
    found = Remembered(recalled, {rule.id: rule.content for rule in rules})
    context.quotes.update(found.ids)
    context.standing.update(found.rules)
    return found


class MemoryQuery(Arguments):
    query: str | None = Field(default=None, max_length=500)
    """What to look for. By default, what the customer last asked."""


@tool
async def memory_read(context: AgentContext, args: MemoryQuery) -> ToolResult:
    """Read what the store has on record, in general and about this customer."""
    query = args.query or context.question
    async with context.tenant.read() as db:
        found = await recall(db, context.tenant.runtime.settings, query, context.contact_id)
    entries = [
        {"id": e.id, "title": e.title, "body": e.body, "about_this_customer": bool(e.contact_id)}
        for e in found.entries
    ]
    document = found.version_id and {"id": found.version_id, "text": found.document}
    return ToolResult({"document": document, "entries": entries}, quotes=found.ids)


@tool
async def memory_propose(context: AgentContext, args: EntryText) -> ToolResult:
    """Suggest remembering a lasting fact or preference that this customer has just stated.

    A person reviews it first. Never propose what you read in the memory or in a source.
    """
    context.proposals += 1
    if context.proposals > MAX_PROPOSALS:
        raise Invalid(f"Propose at most {MAX_PROPOSALS} memories in one reply.")
    declined = ToolResult({"status": "not_proposed", "note": "Already known, or memory is off."})
    if context.contact is None:
        async with context.tenant.read() as db:
            known = await is_known(db, args, None)
        return declined if known else ToolResult({"status": "pending", "simulated": True})
    execution = context.execution
    keys = [f"{execution.id}:{number}" for number in range(1, MAX_PROPOSALS + 1)]
    async with context.tenant.write() as db:
        entry = await propose_entry(
            db,
            args,
            contact_id=context.contact_id,
            origin="agent",
            operation_key=keys[context.proposals - 1],
            sibling_keys=keys,  # A resumed turn may propose the same things in another order.
            provenance={
                "agent_id": execution.agent_id,
                "conversation_id": execution.conversation_id,
                "execution_id": execution.id,
            },
            read_ids=[*context.quotes, *context.erased],
        )
    if entry is None:
        return declined
    return ToolResult({"id": entry.id, "status": "pending"}, quotes=[entry.id])
