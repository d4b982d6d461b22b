"""The messages of merchants' chats that an erased subject reached."""

from collections.abc import Collection
from uuid import UUID

from sqlalchemy import Select, exists, select
from sqlalchemy.orm import aliased

from balcao.assistant.engine.traces import traces_naming, traces_quoting
from balcao.assistant.merchant.models import ChatMessage, ChatSession
from balcao.erasure.leftovers import Findings, batches

_TABLE = ChatMessage.__tablename__
_BY_MODEL = select(ChatMessage.id).where(ChatMessage.details["mode"].as_string() == "model")


async def find_readers(findings: Findings) -> None:
    db, earlier = findings.db, aliased(ChatMessage)
    for subjects in batches(findings.subject_ids):
        read = select(ChatMessage.id).where(ChatMessage.id.in_(traces_naming(subjects)))
        findings.add(_TABLE, await db.scalars(read), "read")
    for ids in batches(findings.in_table(_TABLE)):
        findings.add(ChatSession.__tablename__, await db.scalars(sessions_opened_by(ids)), "read")
        later = _BY_MODEL.join(earlier, earlier.session_id == ChatMessage.session_id).where(
            earlier.id.in_(ids), earlier.position < ChatMessage.position
        )
        findings.add(_TABLE, await db.scalars(later.distinct()), "exposed")
    for subjects in batches(findings.subject_ids):
        told = _BY_MODEL.where(ChatMessage.id.in_(await traces_quoting(db, subjects)))
        findings.add(_TABLE, await db.scalars(told), "exposed")


def sessions_opened_by(message_ids: Collection[UUID]) -> Select[UUID]:
    """A session is named after its first message, so its title may be a part of that."""
    earlier = aliased(ChatMessage)
    has_earlier = exists().where(
        earlier.session_id == ChatMessage.session_id, earlier.position < ChatMessage.position
    )
    return select(ChatMessage.session_id).where(ChatMessage.id.in_(message_ids), ~has_earlier)
