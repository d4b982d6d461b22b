from balcao.assistant.merchant.readers import find_readers
from balcao.assistant.merchant.sessions import session_of_user
from balcao.changes.events import change_proposed
from balcao.changes.models import Change
from balcao.core.db import TenantDb
from balcao.erasure.leftovers import finding_readers

finding_readers.connect(find_readers)


@change_proposed.connect
async def check_session(db: TenantDb, change: Change) -> None:
    """A follow-up speaks in its session, so only the session's user may leave one."""
    if change.session_id:
        await session_of_user(db, change.proposed_by, change.session_id, lock=True)
