from dataclasses import dataclass
from uuid import UUID

from balcao.accounts.access import Actor
from balcao.assistant.engine.tools import ToolContext


@dataclass(kw_only=True)
class MerchantContext(ToolContext):
    actor: Actor
    #: The session and the reply being written. A caller outside the chat has neither.
    session_id: UUID | None = None
    message_id: UUID | None = None

    @classmethod
    def of(
        cls, actor: Actor, session_id: UUID | None = None, message_id: UUID | None = None
    ) -> "MerchantContext":
        return cls(
            tenant=actor,
            store=actor.store,
            actor=actor,
            session_id=session_id,
            message_id=message_id,
        )
