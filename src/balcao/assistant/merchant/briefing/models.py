from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import PrimaryKeyConstraint, Text
from sqlalchemy.orm import Mapped, mapped_column

from balcao.core.i18n import Language
from balcao.core.models import Base, StoreOwned


class SavedSurvey(StoreOwned, Base):
    """A large store's latest survey, in one language."""

    __tablename__ = "saved_surveys"
    __table_args__ = (PrimaryKeyConstraint("store_id", "id"),)

    id: Mapped[UUID]
    language: Mapped[Language] = mapped_column(Text)
    #: When someone last wanted a newer one. It is kept up to date for a week from then.
    asked_at: Mapped[datetime]
    #: These three are None until the first survey ends.
    as_of: Mapped[datetime | None]
    #: What the data was like then. See `saving.data_stamp`.
    stamp: Mapped[str | None]
    briefing: Mapped[dict[str, Any] | None]
