"""What a visitor reads: their messages, who owes the next one, and word of each change."""

from collections.abc import AsyncIterator
from uuid import UUID

from sqlalchemy import bindparam, select

from balcao.channels.widget.schemas import ShownMessage, State, Transcript
from balcao.channels.widget.visits import Site, contact_of
from balcao.core.db import prepared
from balcao.core.errors import NotFound, RateLimited
from balcao.core.i18n import _
from balcao.core.models import now
from balcao.core.open_files import allow_many_open_files
from balcao.inbox.conversations import rate_reply
from balcao.inbox.hours import away_notice, service_hours
from balcao.inbox.live import Watcher
from balcao.inbox.models import Conversation, Message, OwedBy
from balcao.inbox.schemas import ReplyRating

MESSAGES_SHOWN = 100
STREAMS_A_VISITOR = 8
#: A widget that is refused a stream reads its messages, and asks again, after this many seconds.
ASK_AGAIN_SECONDS = 20

_STATES: dict[OwedBy, State] = {"team": "waiting", "agent": "answering", "nobody": "idle"}
_THEIRS = select(Conversation.id).filter_by(contact_id=bindparam("contact"))
_ACTIVE = prepared(select(Conversation).filter_by(contact_id=bindparam("contact"), closed_at=None))
_LATEST = prepared(
    select(Message)
    .where(Message.conversation_id.in_(_THEIRS))
    .order_by(Message.created_at.desc())
    .limit(MESSAGES_SHOWN)
)


async def transcript(site: Site, secret: str, *, after: UUID | None = None) -> Transcript:
    """The latest messages of all the visitor's conversations, past `after` if it is among them."""
    async with site.read() as db:
        contact_id = await contact_of(db, site, secret)
        if contact_id is None:
            return Transcript()
        rows = list(await db.scalars(_LATEST, {"contact": contact_id}))[::-1]
        active: Conversation | None = await db.scalar(_ACTIVE, {"contact": contact_id})
        hours = await service_hours(db) if active and active.waiting_since else None
        ids = [row.id for row in rows]
        start = ids.index(after) + 1 if after in ids else 0
        found = Transcript(
            messages=[_shown(row) for row in rows[start:]],
            whole=start == 0,
            state=_STATES[active.owed_by] if active else "idle",
            with_team=bool(active and active.is_with_team),
        )
    if hours:
        found.notice = await away_notice(hours, now().astimezone(site.store.zone))
    return found


def _shown(row: Message) -> ShownMessage:
    return ShownMessage(
        id=row.id,
        author=row.author,
        text=row.body,
        cards=row.cards,
        rating=row.rating,
        has_photo=row.has_file,
    )


async def rate(site: Site, secret: str, given: ReplyRating) -> None:
    async with site.write() as db:
        contact_id = _known(await contact_of(db, site, secret))
        await rate_reply(db, contact_id, given.message_id, given.rating)


async def changes(site: Site, secret: str) -> AsyncIterator[dict[str, str]]:
    """An event at once, and then whenever the visitor may have something new to read."""
    async with site.read() as db:
        contact_id = _known(await contact_of(db, site, secret))
    watcher = site.runtime.shared(Watcher)
    # Half of the process's connections are kept for all its other work.
    full = watcher.listening >= allow_many_open_files() // 2
    if full or watcher.listening_for(contact_id) >= STREAMS_A_VISITOR:
        raise RateLimited(ASK_AGAIN_SECONDS)

    async def follow() -> AsyncIterator[dict[str, str]]:
        with watcher.listen(contact_id) as changed:
            while True:
                yield {"event": "changed", "data": "{}"}
                await changed.wait()
                changed.clear()

    return follow()


def _known(contact_id: UUID | None) -> UUID:
    if contact_id is None:
        raise NotFound(_("Conversation not found."), code="no_conversation")
    return contact_id
