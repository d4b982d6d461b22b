from collections.abc import Sequence

from balcao.assistant.merchant.readers import find_readers
from balcao.assistant.merchant.routine_runs.scheduling import keep_time
from balcao.assistant.merchant.routines.models import Routine
from balcao.assistant.merchant.routines.service import routine_scheduled
from balcao.assistant.merchant.sessions import session_of_user
from balcao.changes.events import change_proposed
from balcao.changes.models import Change
from balcao.commerce.events import products_changed
from balcao.commerce.freshness import note_arrival
from balcao.core.db import TenantDb
from balcao.erasure.leftovers import finding_readers

finding_readers.connect(find_readers)


@change_proposed.connect
async def check_session(db: TenantDb, change: Change) -> None:
    """A follow-up speaks in its session, so only the session's user may leave one."""
    if change.session_id:
        await session_of_user(db, change.proposed_by, change.session_id, lock=True)


@routine_scheduled.connect
async def start_keeping_time(db: TenantDb, routine: Routine) -> None:
    await keep_time.enqueue(db, routine.id)


@products_changed.connect
async def outdate_briefing(db: TenantDb, product_ids: Sequence[str] | None) -> None:
    await note_arrival(db, "edited_catalogue")
