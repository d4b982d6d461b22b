import uuid
from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from sqlalchemy import (
    ColumnElement,
    ForeignKeyConstraint,
    Index,
    PrimaryKeyConstraint,
    Text,
    UniqueConstraint,
    false,
)
from sqlalchemy.orm import Mapped, mapped_column

from balcao.core.models import Base, Record, StoreOwned, now

SourceKind = Literal["text", "faq", "document", "catalog", "conversation"]
ImportKind = Literal["products", "services", "conversation"]
SourceStatus = Literal["queued", "indexing", "review", "ready", "failed"]
VersionStatus = Literal["queued", "indexing", "review", "ready", "failed", "superseded"]

#: A chunk's key is `version number * KEYS + ordinal`, so a run of versions is a range of keys.
KEYS = 2**28


class Source(Record, StoreOwned, Base):
    __tablename__ = "knowledge_sources"
    __table_args__ = (
        UniqueConstraint("store_id", "id"),
        Index(None, "store_id", "conversation_id"),
        Index(None, "store_id", "follows_store"),
    )

    name: Mapped[str]
    kind: Mapped[SourceKind] = mapped_column(Text)
    import_kind: Mapped[ImportKind | None] = mapped_column(Text)
    active: Mapped[bool] = mapped_column(default=True)
    revision: Mapped[int] = mapped_column(default=1)
    status: Mapped[SourceStatus] = mapped_column(Text, default="queued")
    last_error: Mapped[str | None]
    updated_at: Mapped[datetime] = mapped_column(default=now)
    pending_version_id: Mapped[UUID | None]
    last_number: Mapped[int] = mapped_column(default=0)
    conversation_id: Mapped[UUID | None]
    #: A hash of the path that `balcao add` read it from.
    origin: Mapped[str | None]

    # What search serves: the chunks written by versions `base_number` to `active_number`.
    active_version_id: Mapped[UUID | None]
    base_number: Mapped[int] = mapped_column(default=0)
    active_number: Mapped[int] = mapped_column(default=0)
    model: Mapped[str | None]
    transcribed_by_ai: Mapped[bool] = mapped_column(default=False)
    chunk_count: Mapped[int] = mapped_column(default=0)
    #: About how much of the search cache those chunks take.
    search_bytes: Mapped[int] = mapped_column(default=0)

    # Catalogues only.
    item_count: Mapped[int] = mapped_column(default=0)
    next_ordinal: Mapped[int] = mapped_column(default=0)
    #: It was switched off by losing its last item, rather than by a person.
    emptied: Mapped[bool] = mapped_column(default=False)
    follows_store: Mapped[bool] = mapped_column(default=False)


def _of_source() -> ForeignKeyConstraint:
    return ForeignKeyConstraint(
        ["store_id", "source_id"],
        ["knowledge_sources.store_id", "knowledge_sources.id"],
        ondelete="CASCADE",
    )


class Version(Record, StoreOwned, Base):
    """One state of a source. A superseded version keeps no text."""

    __tablename__ = "knowledge_versions"
    __table_args__ = (
        UniqueConstraint("store_id", "source_id", "number"),
        Index(None, "store_id", "file_id"),
        _of_source(),
    )

    source_id: Mapped[UUID]
    number: Mapped[int]
    status: Mapped[VersionStatus] = mapped_column(Text, default="queued")
    error: Mapped[str | None]
    model: Mapped[str | None]
    #: It holds only the catalogue items that changed, on top of the versions before it.
    is_delta: Mapped[bool] = mapped_column(default=False)
    chunk_count: Mapped[int | None]
    file_id: Mapped[UUID | None]
    file_name: Mapped[str | None]
    file_hash: Mapped[str | None]
    #: A person corrected what was read from the file, so the file is never read again.
    edited: Mapped[bool] = mapped_column(default=False, server_default=false())
    transcribed_by_ai: Mapped[bool] = mapped_column(default=False)
    #: The keys of the chunks that a delta replaced, as 64-bit integers, for caches to catch up.
    removed_keys: Mapped[bytes | None] = mapped_column(deferred=True)
    #: Scanned pages by number: their text once read, else null.
    scanned_pages: Mapped[dict[str, Any] | None] = mapped_column(deferred=True)
    #: Awaits a person's approval, and is shown in the console alone.
    draft: Mapped[str | None] = mapped_column(deferred=True)
    text: Mapped[str | None] = mapped_column(deferred=True)

    @property
    def file(self) -> dict[str, Any]:
        """The columns that give another version the same file."""
        return {"file_id": self.file_id, "file_name": self.file_name, "file_hash": self.file_hash}


class Chunk(StoreOwned, Base):
    """A passage. The row never changes."""

    __tablename__ = "knowledge_chunks"
    __table_args__ = (
        PrimaryKeyConstraint("store_id", "source_id", "key"),
        Index(None, "store_id", "source_id", "ordinal"),
        Index(None, "store_id", "vector_hash"),
        _of_source(),
    )

    source_id: Mapped[UUID]
    key: Mapped[int]
    ordinal: Mapped[int]
    #: Of the model and the text that it embedded: equal hashes have equal vectors.
    vector_hash: Mapped[int]
    vectors: Mapped[bytes]
    tokens: Mapped[bytes]
    page: Mapped[int | None]
    heading: Mapped[str | None]
    content: Mapped[str]


def chunk_id(source_id: UUID, key: int) -> UUID:
    return uuid.uuid5(source_id, str(key))


def written_by(source_id: UUID, first: int, last: int) -> ColumnElement[bool]:
    """The chunks of a source's versions `first` to `last`."""
    keys = Chunk.key.between(first * KEYS, (last + 1) * KEYS - 1)
    return (Chunk.source_id == source_id) & keys


class Space(StoreOwned, Base):
    """An embedding model that the store has vectors of, and the scale of its cosines."""

    __tablename__ = "knowledge_spaces"
    __table_args__ = (PrimaryKeyConstraint("store_id", "model"),)

    model: Mapped[str]
    dimension: Mapped[int]
    unrelated: Mapped[float]
    related: Mapped[float]


class Edition(StoreOwned, Base):
    """Changes whenever what search serves does, so that one read validates a cache."""

    __tablename__ = "knowledge_editions"
    __table_args__ = (PrimaryKeyConstraint("store_id"),)

    token: Mapped[UUID]


class CatalogItem(StoreOwned, Base):
    """An item as last received. A removed one keeps its id and time, to spot late events."""

    __tablename__ = "knowledge_items"
    __table_args__ = (
        PrimaryKeyConstraint("store_id", "source_id", "id"),
        Index(None, "store_id", "source_id", "ordinal"),
        Index(None, "store_id", "source_id", "changed_in", "ordinal"),
        _of_source(),
    )

    source_id: Mapped[UUID]
    id: Mapped[str]
    ordinal: Mapped[int]
    #: The number of the version that brings its last change to search.
    changed_in: Mapped[int]
    updated_at: Mapped[datetime]
    source_updated_at: Mapped[datetime | None]
    #: Null, like the texts, once it is removed.
    hash: Mapped[str | None]
    title: Mapped[str | None]
    gist: Mapped[str | None]
    content: Mapped[str | None]


class CatalogEvent(StoreOwned, Base):
    __tablename__ = "knowledge_events"
    __table_args__ = (
        PrimaryKeyConstraint("store_id", "source_id", "event_key"),
        Index(None, "store_id", "source_id", "created_at"),
        _of_source(),
    )

    source_id: Mapped[UUID]
    event_key: Mapped[str]
    integration: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=now)
    request_hash: Mapped[str]
    result: Mapped[dict[str, Any]]


class FeedMark(Record, StoreOwned, Base):
    """Products that changed since the catalogue that follows the store last read them."""

    __tablename__ = "knowledge_feed"
    __table_args__ = (Index(None, "store_id", "created_at"),)

    #: Null means all.
    product_ids: Mapped[list[str] | None]


class Service(Record, StoreOwned, Base):
    """Something that the store offers by appointment."""

    __tablename__ = "appointment_services"
    __table_args__ = (Index(None, "store_id", "created_at"),)

    revision: Mapped[int] = mapped_column(default=1)
    name: Mapped[str]
    description: Mapped[str | None]
    active: Mapped[bool]
    duration_minutes: Mapped[int]
    slot_minutes: Mapped[int]
    buffer_before_minutes: Mapped[int]
    buffer_after_minutes: Mapped[int]
    minimum_notice_minutes: Mapped[int]
    booking_horizon_days: Mapped[int]


class ProductEdit(StoreOwned, Base):
    """One of the latest writes to the products, by which each process's index catches up."""

    __tablename__ = "product_edits"
    __table_args__ = (PrimaryKeyConstraint("store_id", "number"),)

    #: From 1, with no gaps.
    number: Mapped[int]
    #: Null means all.
    product_ids: Mapped[list[str] | None]


class ProductVectors(StoreOwned, Base):
    """The embedding of a model's words, kept with one of its variants."""

    __tablename__ = "product_vectors"
    __table_args__ = (
        PrimaryKeyConstraint("store_id", "product_id"),
        ForeignKeyConstraint(
            ["store_id", "product_id"], ["products.store_id", "products.id"], ondelete="CASCADE"
        ),
    )

    product_id: Mapped[str]
    #: Of the embedding model and the text that it embedded.
    vector_hash: Mapped[int]
    vectors: Mapped[bytes]
