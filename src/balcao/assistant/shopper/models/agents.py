import uuid
from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from sqlalchemy import ForeignKey, Index, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from balcao.core.models import Base, Record, StoreOwned, now

OperationMode = Literal["automatic", "assisted"]


class Agent(Record, StoreOwned, Base):
    __tablename__ = "agents"
    __table_args__ = (Index(None, "store_id", "created_at"),)

    name: Mapped[str]
    description: Mapped[str]
    published_version_id: Mapped[UUID | None]
    operation_mode: Mapped[OperationMode] = mapped_column(Text, default="automatic")
    operation_revision: Mapped[int] = mapped_column(default=1)
    paused: Mapped[bool] = mapped_column(default=False)
    archived: Mapped[bool] = mapped_column(default=False)
    updated_at: Mapped[datetime] = mapped_column(default=now, onupdate=now)


class AgentVersion(Record, StoreOwned, Base):
    """An agent's settings. Only the newest version can be a draft, and only a draft changes."""

    __tablename__ = "agent_versions"
    __table_args__ = (UniqueConstraint("store_id", "agent_id", "number"),)

    agent_id: Mapped[UUID] = mapped_column(ForeignKey("agents.id", ondelete="CASCADE"), index=True)
    number: Mapped[int]
    #: What the agent calls itself. `Agent.name` is the latest, by which the team knows it.
    name: Mapped[str] = mapped_column(server_default="")
    #: Counts the saves of the agent, across its versions.
    revision: Mapped[int]
    config: Mapped[dict[str, Any]]
    published_at: Mapped[datetime | None]
    created_by: Mapped[UUID | None] = mapped_column(ForeignKey("users.id", ondelete="SET NULL"))

    @property
    def status(self) -> Literal["draft", "published"]:
        return "published" if self.published_at else "draft"


class Skill(Record, StoreOwned, Base):
    __tablename__ = "skills"
    __table_args__ = (Index(None, "store_id", "created_at"),)

    name: Mapped[str]
    description: Mapped[str]
    body: Mapped[str]
    keywords: Mapped[list[str]]
    #: The text files that came in its package, by path.
    files: Mapped[dict[str, Any]] = mapped_column(default=dict)
    active: Mapped[bool] = mapped_column(default=True)
    revision: Mapped[int] = mapped_column(default=1)
    #: Changes whenever the content does.
    version_id: Mapped[UUID] = mapped_column(default=uuid.uuid4)
    updated_at: Mapped[datetime] = mapped_column(default=now, onupdate=now)
