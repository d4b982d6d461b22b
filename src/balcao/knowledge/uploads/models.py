from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import Index
from sqlalchemy.orm import Mapped

from balcao.core.models import Base, Record, StoreOwned

URL_LIFETIME = timedelta(minutes=15)
#: For a transfer that began just before its URL expired.
_GRACE = timedelta(minutes=5)


class Upload(Record, StoreOwned, Base):
    __tablename__ = "uploads"
    __table_args__ = (Index(None, "store_id", "result_id"),)

    kind: Mapped[str]
    name: Mapped[str]
    file_name: Mapped[str]
    mime_type: Mapped[str]
    byte_size: Mapped[int]
    sha256: Mapped[str]
    skill_id: Mapped[UUID | None]
    expected_revision: Mapped[int | None]
    expires_at: Mapped[datetime]
    #: The source or skill that it became.
    result_id: Mapped[UUID | None]

    @property
    def deadline(self) -> datetime:
        """The last moment to complete it."""
        return self.expires_at + _GRACE

    def forget_file(self) -> None:
        """Keep nothing that could outlive an erased source."""
        self.name = self.file_name = self.sha256 = ""


def staging_key(upload_id: UUID) -> str:
    return f"uploads/{upload_id}"
