"""What merchants have said about their files."""

from datetime import datetime
from typing import Any

from sqlalchemy import PrimaryKeyConstraint
from sqlalchemy.orm import Mapped

from balcao.core.models import Base, StoreOwned


class ImportMapping(StoreOwned, Base):
    """The choices for one header, which the next sheet with that header gets by itself."""

    __tablename__ = "import_mappings"
    __table_args__ = (PrimaryKeyConstraint("store_id", "id"),)

    #: A hash of `header`.
    id: Mapped[str]
    #: The columns' names as they are compared, in alphabetical order.
    header: Mapped[list[str]]
    choices: Mapped[dict[str, Any]]
    updated_at: Mapped[datetime]
