"""How far an outgoing message has got. Its state never moves backwards."""

from dataclasses import asdict, dataclass
from datetime import timedelta
from typing import Self
from uuid import UUID

from balcao.channels.whatsapp.faults import IN_DOUBT, PASSING, PAUSING
from balcao.inbox.models import Message, Status

#: With waits that double, the last is made about half an hour after the first.
MAX_ATTEMPTS = 12
TEST_TRACKER = "test"

_ORDER: tuple[Status, ...] = (
    "queued",
    "sending",
    "unconfirmed",
    "sent",
    "failed",
    "delivered",
    "read",
)


@dataclass(frozen=True)
class Tracker:
    """Names one request to Meta, which gives it back with each status."""

    message_id: UUID
    attempt: int
    piece: int

    def __str__(self) -> str:
        return f"{self.message_id}.{self.attempt}.{self.piece}"

    @classmethod
    def parse(cls, text: str) -> Self | None:
        try:
            id, attempt, piece = text.split(".")
            return cls(UUID(id), int(attempt), int(piece))
        except ValueError:
            return None


@dataclass
class Progress:
    """It is kept in the message's `details`. A long text goes in several pieces."""

    attempt: int = 0
    pieces: int = 1
    pieces_sent: int = 0
    #: Refusals in a row, from which the next wait follows.
    refusals: int = 0
    #: WhatsApp refused its picture or its buttons, so it goes as text.
    plain: bool = False

    @classmethod
    def of(cls, message: Message) -> Self:
        return cls(**(message.details or {}).get("progress", {}))

    def save(self, message: Message) -> None:
        message.details = (message.details or {}) | {"progress": asdict(self)}


def advance(message: Message, tracker: Tracker, wamid: str, status: Status) -> None:
    """Meta has accepted, delivered or shown one piece. The last piece speaks for the message."""
    progress = Progress.of(message)
    if tracker.attempt != progress.attempt and status == "sent" and message.status != "unconfirmed":
        return  # That attempt has failed since.
    is_news = tracker.piece >= progress.pieces_sent
    progress.pieces_sent = max(progress.pieces_sent, tracker.piece + 1)
    progress.save(message)
    if tracker.piece + 1 < progress.pieces:
        if is_news and message.status != "failed":
            message.status, message.error_code = "queued", None
    elif _ORDER.index(status) > _ORDER.index(message.status):
        message.status, message.error_code, message.external_id = status, None, wamid


def fall_short(message: Message, tracker: Tracker, code: str) -> timedelta | None:
    """Record a refusal or a doubt. Gives the wait when the message is to be sent again."""
    progress = Progress.of(message)
    if tracker.attempt != progress.attempt or message.status in ("failed", "delivered", "read"):
        return None
    if code in IN_DOUBT:
        if message.status == "sending":
            message.status, message.error_code = "unconfirmed", code
        return None
    message.error_code, message.cost_micros = code, None
    goes_plain = code == "form_refused" and not progress.plain
    may_pass = code in PASSING and progress.refusals + 1 < MAX_ATTEMPTS
    if not (goes_plain or may_pass or code in PAUSING):
        message.status = "failed"
        return None
    progress.plain |= goes_plain
    progress.refusals += may_pass
    progress.pieces_sent = min(progress.pieces_sent, tracker.piece)
    queue_again(message, progress)
    return timedelta(seconds=2 ** (progress.refusals - 1) if may_pass else 0)


def queue_again(message: Message, progress: Progress) -> None:
    """As a new attempt, so that a repeated word of the last one's failure changes nothing."""
    progress.attempt += 1
    progress.save(message)
    message.status, message.external_id = "queued", None
