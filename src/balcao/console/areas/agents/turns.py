"""An agent's turn with what is behind it, for the team."""

from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from balcao.assistant.engine.tools import Citation
from balcao.assistant.shopper.executions.reading import explain_error
from balcao.assistant.shopper.executions.review import TracedExecution
from balcao.assistant.shopper.models import Execution
from balcao.console.areas.agents.tool_labels import tool_names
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


def turns_by_id(traced: Iterable[TracedExecution]) -> dict[UUID, Turn]:
    names = {id.replace(".", "_"): name for id, name in tool_names().items()}
    return {
        execution.id: Turn(
            execution, citations, list(dict.fromkeys(names.get(tool, tool) for tool in tools))
        )
        for execution, citations, tools in traced
    }
