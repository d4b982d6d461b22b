from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from sqlalchemy import ForeignKey, Index, PrimaryKeyConstraint, Text, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from balcao.core.models import Base, Record, StoreOwned, now

Scope = Literal["tenant", "user"]
Kind = Literal["rule", "preference", "fact"]
Source = Literal["user_explicit", "vi_suggested", "ledger_derived"]
Status = Literal["active", "archived"]
Surface = Literal["admin", "seller", "site"]
SuggestionStatus = Literal["pending", "accepted", "rejected", "withdrawn"]
EntryStatus = Literal["active", "pending", "archived"]
EntrySource = Literal["manual", "proposal"]
EntryAction = Literal["archived", "reactivated", "approved"]


class _Statement(Record, StoreOwned):
    scope: Mapped[Scope] = mapped_column(Text)
    kind: Mapped[Kind] = mapped_column(Text)
    content: Mapped[str]
    structured: Mapped[dict[str, Any] | None]
    source: Mapped[Source] = mapped_column(Text)
    surfaces: Mapped[list[str]]
    #: Made with a token that someone else issued for its user. Such tokens see no other.
    delegated: Mapped[bool] = mapped_column(default=False, server_default=false())


class BusinessMemory(_Statement, Base):
    __tablename__ = "business_memories"
    __table_args__ = (Index(None, "store_id", "status"),)

    #: The owner of a personal memory.
    user_id: Mapped[UUID | None] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), index=True
    )
    status: Mapped[Status] = mapped_column(Text)
    superseded_by: Mapped[UUID | None]
    #: Deleted, but not for good: archived and out of the listings.
    deleted: Mapped[bool] = mapped_column(default=False)
    #: False while it has all three surfaces only because nobody named any.
    surfaces_chosen: Mapped[bool] = mapped_column(default=True, server_default=false())


class Suggestion(_Statement, Base):
    """A memory that waits for a person. Accepting it makes a memory with the same id."""

    __tablename__ = "memory_suggestions"
    __table_args__ = (
        Index(None, "store_id", "status", "created_at"),
        Index(None, "store_id", "fingerprint"),
        Index(None, "store_id", "session_id"),
        Index(None, "store_id", "message_id"),
    )

    #: Who was chatting. A suggestion drawn from the history of changes has nobody.
    user_id: Mapped[UUID | None] = mapped_column(
        ForeignKey("users.id", ondelete="CASCADE"), index=True
    )
    action: Mapped[Literal["remember", "forget"]] = mapped_column(Text)
    #: The memory that accepting this archives.
    replaces_id: Mapped[UUID | None]
    reason: Mapped[str | None]
    status: Mapped[SuggestionStatus] = mapped_column(Text)
    #: Knows a repeat after the text is gone.
    fingerprint: Mapped[str | None]
    session_id: Mapped[UUID | None]
    message_id: Mapped[UUID | None]
    decided_by: Mapped[UUID | None]


class MemoryDocument(StoreOwned, Base):
    """The store's switch, and which version of its document is current."""

    __tablename__ = "memory_documents"
    __table_args__ = (PrimaryKeyConstraint("store_id"),)

    enabled: Mapped[bool]
    revision: Mapped[int]
    version_id: Mapped[UUID | None]


class MemoryVersion(Record, StoreOwned, Base):
    __tablename__ = "memory_versions"
    __table_args__ = (UniqueConstraint("store_id", "revision"),)

    revision: Mapped[int]
    content: Mapped[str]


class Entry(Record, StoreOwned, Base):
    __tablename__ = "memory_entries"
    __table_args__ = (
        UniqueConstraint("store_id", "source", "operation_key"),
        Index(None, "store_id", "contact_id", "status", "created_at"),
        Index(None, "store_id", "status", "created_at"),
    )

    title: Mapped[str]
    body: Mapped[str]
    #: Contacts belong to a feature above this one, which confirms them through a signal.
    contact_id: Mapped[UUID | None]
    source: Mapped[EntrySource] = mapped_column(Text)
    proposal_id: Mapped[UUID | None]
    provenance: Mapped[dict[str, Any]]
    status: Mapped[EntryStatus] = mapped_column(Text)
    revision: Mapped[int] = mapped_column(default=1)
    updated_at: Mapped[datetime] = mapped_column(default=now, onupdate=now)
    operation_key: Mapped[str | None]
    #: A digest of the request that used the key, since the entry may be edited afterwards.
    request_digest: Mapped[str | None]
    #: The local model's embedding of the text, once `meaning` has made it.
    vector: Mapped[bytes | None] = mapped_column(deferred=True)


class EntryTerm(StoreOwned, Base):
    """One posting of the index in `lookup`."""

    __tablename__ = "memory_entry_terms"
    __table_args__ = (PrimaryKeyConstraint("store_id", "key", "created_at", "entry_id"),)

    key: Mapped[int]
    created_at: Mapped[datetime]
    entry_id: Mapped[UUID] = mapped_column(
        ForeignKey("memory_entries.id", ondelete="CASCADE"), index=True
    )


class EntryEvent(Record, StoreOwned, Base):
    __tablename__ = "memory_entry_events"
    __table_args__ = (UniqueConstraint("store_id", "entry_id", "entry_revision"),)

    entry_id: Mapped[UUID] = mapped_column(
        ForeignKey("memory_entries.id", ondelete="CASCADE"), index=True
    )
    action: Mapped[EntryAction] = mapped_column(Text)
    from_status: Mapped[EntryStatus] = mapped_column(Text)
    to_status: Mapped[EntryStatus] = mapped_column(Text)
    entry_revision: Mapped[int]
    actor_user_id: Mapped[UUID | None]
    actor_api_key_id: Mapped[UUID | None]


class EntryPurge(StoreOwned, Base):
    """The audit of a purge, with the automatic origins that may not write the entry again."""

    __tablename__ = "memory_entry_purges"
    __table_args__ = (
        UniqueConstraint("store_id", "entry_id"),
        Index(None, "store_id", "operation_key"),
        Index(None, "store_id", "proposal_id"),
    )

    #: Also the id of the erasure's receipt.
    id: Mapped[UUID] = mapped_column(primary_key=True)
    entry_id: Mapped[UUID]
    scope: Mapped[Literal["customer", "contact"]] = mapped_column(Text)
    actor_user_id: Mapped[UUID | None]
    actor_api_key_id: Mapped[UUID | None]
    purged_at: Mapped[datetime]
    operation_key: Mapped[str | None]
    proposal_id: Mapped[UUID | None]
    blocked_attempts: Mapped[int] = mapped_column(default=0)
