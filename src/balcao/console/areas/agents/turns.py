"""An agent's turn with what is behind it, for the team."""

from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import ColumnElement, select

from balcao.assistant.engine.models import Trace
from balcao.assistant.engine.tools import Citation
from balcao.assistant.shopper.executions.reading import explain_error
from balcao.assistant.shopper.models import Execution
from balcao.console.areas.agents.tool_labels import tool_names
from balcao.core.db import TenantDb
from balcao.llm.cost import to_centavos


@dataclass(frozen=True)
class Turn:
    execution: Execution
    citations: list[Citation]
    steps: list[str]

    @property
    def error(self) -> str | None:
        """Why there was no reply. That a person is answering needs no saying."""
        code = self.execution.error_code
        return explain_error(code) if code and code != "handed_off" else None

    @property
    def cost_cents(self) -> int:
        return to_centavos(self.execution.cost_micros or 0)


async def load_turns(db: TenantDb, *conditions: ColumnElement[bool]) -> dict[UUID, Turn]:
    names = {id.replace(".", "_"): name for id, name in tool_names().items()}
    query = select(Execution, Trace.citations, Trace.calls).where(*conditions)
    rows = await db.execute(query.outerjoin(Trace, Trace.id == Execution.id))
    return {
        execution.id: Turn(
            execution,
            [Citation(**found) for found in cited or ()],
            list(dict.fromkeys(names.get(call["name"], call["name"]) for call in calls or ())),
        )
        for execution, cited, calls in rows
    }
