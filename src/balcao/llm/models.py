from datetime import date, datetime
from typing import Any, Literal
from uuid import UUID

from sqlalchemy import ForeignKey, Index, PrimaryKeyConstraint, Text
from sqlalchemy.orm import Mapped, mapped_column

from balcao.core.models import Base, Record, StoreOwned

Provider = Literal["openai", "anthropic", "google", "openai-compatible"]
Purpose = Literal[
    "default",
    "embedding",
    "vision",
    "compaction",
    "proposal",
    "learning_judge",
    "learning_distiller",
    "followup",
    "transcription",
    "guard",
    "evaluator",
    "classification",
    "case_chat",
    "commercial_proposal",
]
#: What a model is called for. Merchants' and shoppers' turns have no binding of their own.
Use = Purpose | Literal["chat", "agent"]
ValidationStatus = Literal["pending", "valid", "invalid"]


class Credential(Record, StoreOwned, Base):
    __tablename__ = "provider_credentials"
    __table_args__ = (Index(None, "store_id"),)

    provider: Mapped[Provider] = mapped_column(Text)
    label: Mapped[str]
    #: Never changes, so that nobody can send a saved key to another server.
    base_url: Mapped[str | None]
    encrypted_key: Mapped[str | None]
    last4: Mapped[str]
    revision: Mapped[int] = mapped_column(default=1)
    active: Mapped[bool] = mapped_column(default=True)
    validation_status: Mapped[ValidationStatus] = mapped_column(Text, default="pending")
    validated_at: Mapped[datetime | None]
    last_error: Mapped[str | None]
    models: Mapped[list[str]] = mapped_column(default=list)


class Binding(StoreOwned, Base):
    __tablename__ = "provider_bindings"
    __table_args__ = (PrimaryKeyConstraint("store_id", "purpose"),)

    purpose: Mapped[Purpose] = mapped_column(Text)
    model: Mapped[str]
    credential_id: Mapped[UUID] = mapped_column(
        ForeignKey("provider_credentials.id", ondelete="CASCADE"), index=True
    )
    fallback_model: Mapped[str | None]
    fallback_credential_id: Mapped[UUID | None] = mapped_column(
        ForeignKey("provider_credentials.id", ondelete="SET NULL"), index=True
    )


class Budget(StoreOwned, Base):
    __tablename__ = "provider_budgets"
    __table_args__ = (PrimaryKeyConstraint("store_id"),)

    monthly_centavos: Mapped[int | None]
    monthly_tokens: Mapped[int | None]
    #: The same two limits, as the account's owner set them. The store cannot raise these.
    quota_centavos: Mapped[int | None]
    quota_tokens: Mapped[int | None]
    #: By name, the `Price` that the store gave for each model that has no list price.
    prices: Mapped[dict[str, Any] | None]


class DailyUsage(StoreOwned, Base):
    __tablename__ = "provider_usage"
    __table_args__ = (PrimaryKeyConstraint("store_id", "day", "purpose", "provider", "model"),)

    #: In the store's time zone.
    day: Mapped[date]
    purpose: Mapped[str]
    provider: Mapped[str]
    model: Mapped[str]
    requests: Mapped[int]
    input_tokens: Mapped[int]
    output_tokens: Mapped[int]
    unpriced_tokens: Mapped[int]
    #: Millionths of a real.
    cost_micros: Mapped[int]
