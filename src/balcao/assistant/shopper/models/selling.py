from uuid import UUID

from sqlalchemy import ForeignKey, ForeignKeyConstraint, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from balcao.core.models import Base, Record, StoreOwned


class FailedLookup(Record, StoreOwned, Base):
    """A try at an order with a proof that did not fit. What was typed is not kept."""

    __tablename__ = "failed_order_lookups"
    __table_args__ = (Index(None, "store_id", "created_at"),)

    contact_id: Mapped[UUID] = mapped_column(
        ForeignKey("contacts.id", ondelete="CASCADE"), index=True
    )
    #: A keyed hash of the order's number, whether or not there is such an order.
    number_hash: Mapped[str]


class StockNotice(Record, StoreOwned, Base):
    """A contact's wish to hear when a product is back. It goes once they have been told."""

    __tablename__ = "stock_notices"
    __table_args__ = (
        UniqueConstraint("store_id", "product_id", "contact_id"),
        ForeignKeyConstraint(
            ["store_id", "product_id"], ["products.store_id", "products.id"], ondelete="CASCADE"
        ),
    )

    product_id: Mapped[str]
    contact_id: Mapped[UUID] = mapped_column(
        ForeignKey("contacts.id", ondelete="CASCADE"), index=True
    )
    agent_id: Mapped[UUID] = mapped_column(ForeignKey("agents.id", ondelete="CASCADE"), index=True)
