"""Who owes the next message of a conversation. Every change to that state is made here.

The widget, the badge, the lists and the API all read it as `Conversation.owed_by`. Each function
takes a conversation that is locked.
"""

from uuid import UUID

from sqlalchemy import ColumnElement, Select, case, select

from balcao.core.models import now
from balcao.inbox.models import Author, Conversation, OwedBy

_UNANSWERED = Conversation.asked_through > Conversation.answered_through


def owed_by(who: OwedBy) -> ColumnElement[bool]:
    """`Conversation.owed_by` as a condition."""
    if who == "team":
        return Conversation.waiting_since.is_not(None)
    others = case((_UNANSWERED & Conversation.closed_at.is_(None), "agent"), else_="nobody")
    return Conversation.waiting_since.is_(None) & (others == who)


def waiting_for_team() -> Select[UUID]:
    """The conversations in which a person owes the next message, the longest wait first."""
    return select(Conversation.id).where(owed_by("team")).order_by(Conversation.waiting_since)


def message_added(conversation: Conversation, author: Author) -> None:
    """An agent's message may be a notice that answers nothing, so its turn calls `answered`."""
    if author == "contact":
        conversation.asked_through = conversation.message_count
        if conversation.taken_over_at:
            wait_for_team(conversation)
    elif author == "person":
        conversation.answered_through = conversation.asked_through
        conversation.waiting_since = None


def answered(conversation: Conversation, position: int) -> None:
    """The contact's messages up to `position` have their answer, or need none."""
    conversation.answered_through = max(conversation.answered_through, position)
    called = conversation.handed_off_at and not conversation.taken_over_at
    if not called and not _has_open_question(conversation):
        conversation.waiting_since = None


def left_by_agent(conversation: Conversation, position: int) -> None:
    """The agent's turn for the message at `position` ended, and sent nothing."""
    if position > conversation.answered_through:
        wait_for_team(conversation)


def wait_for_team(conversation: Conversation) -> None:
    if not conversation.closed_at:
        conversation.waiting_since = conversation.waiting_since or now()


def take_over(conversation: Conversation) -> None:
    conversation.taken_over_at = conversation.taken_over_at or now()
    left_by_agent(conversation, conversation.asked_through)


def give_back(conversation: Conversation) -> None:
    """The agent answers the next message. A question that is open stays with the team."""
    conversation.handed_off_at = conversation.taken_over_at = conversation.handoff_reason = None
    if not _has_open_question(conversation):
        conversation.waiting_since = None


def end(conversation: Conversation) -> None:
    give_back(conversation)
    conversation.closed_at, conversation.waiting_since = now(), None


def reopen(conversation: Conversation) -> None:
    conversation.closed_at = None
    left_by_agent(conversation, conversation.asked_through)


def _has_open_question(conversation: Conversation) -> bool:
    return conversation.asked_through > conversation.answered_through
