from balcao.assistant.merchant.models import ChatSession
from balcao.changes.events import change_proposed
from balcao.changes.models import Change
from balcao.core.db import TenantDb
from balcao.core.errors import NotFound


@change_proposed.connect
async def check_session(db: TenantDb, change: Change) -> None:
    """A follow-up speaks in its session, so only the session's user may leave one."""
    if change.session_id:
        missing = "session not found"
        session = await db.require(ChatSession, change.session_id, lock=True, missing=missing)
        if session.user_id != change.proposed_by:
            raise NotFound(missing)
