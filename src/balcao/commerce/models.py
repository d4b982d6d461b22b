"""A store's data, keyed by its platform's own string ids."""

from datetime import datetime
from decimal import Decimal
from typing import Any, Literal
from uuid import UUID

from sqlalchemy import ForeignKeyConstraint, Index, PrimaryKeyConstraint, Text, false, text
from sqlalchemy.orm import Mapped, mapped_column

from balcao.commerce.rules.amounts import to_percent
from balcao.core.models import Base, StoreOwned

OrderStatus = Literal["open", "completed", "cancelled"]
PaymentMethod = Literal["pix", "boleto", "credit_card", "debit_card", "voucher", "other"]
PaymentStatus = Literal["pending", "paid", "expired", "failed", "refunded"]
FulfilmentStatus = Literal["unfulfilled", "shipped", "delivered", "returned"]
#: `products` came by any means. The next two came through `PUT`. The last two say when anything
#: was last written, which outdates a saved briefing.
ArrivalKind = Literal[
    "products", "pushed_catalogue", "pushed_orders", "edited_catalogue", "edited_orders"
]
#: The first five are values of a product. The last two say whether an offer is switched on.
WaitingField = Literal[
    "price_cents", "sale_price", "stock", "active", "description", "promotion", "coupon"
]

# SQLite then keeps the rows in key order, as one B-tree instead of two.
CLUSTERED = {"sqlite_with_rowid": False}


def _belongs_to(table: str, column: str) -> ForeignKeyConstraint:
    return ForeignKeyConstraint(
        ["store_id", column], [f"{table}.store_id", f"{table}.id"], ondelete="CASCADE"
    )


class Arrival(StoreOwned, Base):
    """When some kind of data last came in."""

    __tablename__ = "data_arrivals"
    __table_args__ = (PrimaryKeyConstraint("store_id", "kind"), CLUSTERED)

    kind: Mapped[ArrivalKind] = mapped_column(Text)
    at: Mapped[datetime]


class StoredTerms(StoreOwned, Base):
    """See `commerce.terms.SellingTerms`."""

    __tablename__ = "selling_terms"
    __table_args__ = (PrimaryKeyConstraint("store_id"),)

    pix_discount_ppm: Mapped[int | None]
    max_instalments: Mapped[int | None]
    min_instalment_cents: Mapped[int | None]
    return_days: Mapped[int]
    product_url: Mapped[str | None]
    cart_url: Mapped[str | None]


class Category(StoreOwned, Base):
    __tablename__ = "categories"
    __table_args__ = (PrimaryKeyConstraint("store_id", "id"), CLUSTERED)

    id: Mapped[str]
    name: Mapped[str]
    parent_id: Mapped[str | None]


class Product(StoreOwned, Base):
    """One sellable variant."""

    __tablename__ = "products"
    __table_args__ = (
        PrimaryKeyConstraint("store_id", "id"),
        Index(None, "store_id", "sku_key"),
        Index(None, "store_id", "brand_key", "id"),
        Index(None, "store_id", "group_id"),
        # A search by words reads this, not the table. It stays empty on PostgreSQL, which would
        # refuse a product whose words pass 2,704 bytes.
        Index(None, "store_id", "id", "search_text", postgresql_where=false()),
        # The same, in the order of a list by name.
        Index(None, "store_id", "search_text", "id", postgresql_where=false()),
    )

    id: Mapped[str]
    #: The list price.
    price_cents: Mapped[int]
    #: None is unknown, which is not zero.
    cost_cents: Mapped[int | None]
    #: None is untracked.
    stock: Mapped[int | None]
    active: Mapped[bool]
    brand_key: Mapped[str | None]
    category_ids: Mapped[list[str]]
    sku: Mapped[str]
    sku_key: Mapped[str]
    name: Mapped[str]
    brand: Mapped[str | None]
    #: The platform's parent product, which the variants of one model share.
    group_id: Mapped[str | None]
    group_name: Mapped[str | None]
    #: Such as {"Tamanho": "M", "Cor": "Preta"}.
    options: Mapped[dict[str, Any]]
    barcode: Mapped[str | None]
    permalink: Mapped[str | None]
    search_text: Mapped[str]
    updated_at: Mapped[datetime]
    description: Mapped[str | None]
    image_url: Mapped[str | None]
    tags: Mapped[list[str]] = mapped_column(server_default="[]")
    supplier: Mapped[str | None]


class ProductCategory(StoreOwned, Base):
    """`Product.category_ids` as rows, for joins."""

    __tablename__ = "product_categories"
    __table_args__ = (
        PrimaryKeyConstraint("store_id", "product_id", "category_id"),
        _belongs_to("products", "product_id"),
        Index(None, "store_id", "category_id", "product_id"),
        CLUSTERED,
    )

    product_id: Mapped[str]
    category_id: Mapped[str]


class PriceChange(StoreOwned, Base):
    """One move of a list price."""

    __tablename__ = "price_history"
    __table_args__ = (
        PrimaryKeyConstraint("store_id", "product_id", "changed_at"),
        _belongs_to("products", "product_id"),
        CLUSTERED,
    )

    product_id: Mapped[str]
    changed_at: Mapped[datetime]
    old_cents: Mapped[int]
    new_cents: Mapped[int]
    #: The confirmed change that made it. None when it came from the platform or a file.
    change_id: Mapped[UUID | None]
    #: The old price was undone or soon taken back, so it does not count towards the 30-day high.
    undone: Mapped[bool]


class WaitingValue(StoreOwned, Base):
    """One step of an applied change that has not reached the shop. See `commerce.waiting`."""

    __tablename__ = "waiting_values"
    __table_args__ = (
        PrimaryKeyConstraint("store_id", "id", "field", "offer_id", "change_id"),
        Index(None, "store_id", "change_id", "taken_back"),
        CLUSTERED,
    )

    #: A product's id, or for the field `coupon`, a coupon's.
    id: Mapped[str]
    field: Mapped[WaitingField] = mapped_column(Text)
    offer_id: Mapped[str]
    change_id: Mapped[UUID]
    #: Its place among the steps of the same value. The first starts from what the shop has.
    position: Mapped[int]
    before: Mapped[int | None]
    after: Mapped[int | None]
    relative: Mapped[bool]
    #: A later change reversed it first, so it neither waits nor is in the shop.
    taken_back: Mapped[bool]


class OfferRow(StoreOwned):
    """What promotions and coupons share.

    One reaches the products that match all of `brand`, `category_id` and, when `listed`, its
    list of products. With none of the three it reaches the whole store.
    """

    id: Mapped[str]
    active: Mapped[bool]
    discount_ppm: Mapped[int | None]
    amount_cents: Mapped[int | None]
    starts_at: Mapped[datetime | None]
    ends_at: Mapped[datetime | None]
    brand: Mapped[str | None]
    brand_key: Mapped[str | None]
    category_id: Mapped[str | None]
    listed: Mapped[bool]
    search_text: Mapped[str]
    updated_at: Mapped[datetime]

    @property
    def discount_pct(self) -> Decimal | None:
        return None if self.discount_ppm is None else to_percent(self.discount_ppm)


class Promotion(OfferRow, Base):
    __tablename__ = "promotions"
    __table_args__ = (
        PrimaryKeyConstraint("store_id", "id"),
        Index(None, "store_id", "listed", "active"),
    )

    name: Mapped[str]
    #: A fixed sale price. With no discount and no price here, each listed product has its own.
    price_cents: Mapped[int | None]


class Coupon(OfferRow, Base):
    __tablename__ = "coupons"
    __table_args__ = (
        PrimaryKeyConstraint("store_id", "id"),
        Index(None, "store_id", "listed", "active"),
        Index(None, "store_id", "code_key"),
    )

    code: Mapped[str]
    code_key: Mapped[str]
    min_order_cents: Mapped[int | None]
    #: How many times one customer may use it.
    per_customer: Mapped[int | None]
    stacks: Mapped[bool]
    #: Whether agents may offer it unasked.
    public: Mapped[bool] = mapped_column(server_default=false())
    #: How many times it may be used in all.
    max_uses: Mapped[int | None]
    #: Such a coupon may have no discount on the products.
    free_shipping: Mapped[bool] = mapped_column(server_default=false())


class OfferProduct(StoreOwned):
    """A product on an offer's list. It may be listed before the product itself is mirrored."""

    offer_id: Mapped[str]
    product_id: Mapped[str]


class PromotionProduct(OfferProduct, Base):
    __tablename__ = "promotion_products"
    __table_args__ = (
        PrimaryKeyConstraint("store_id", "offer_id", "product_id"),
        _belongs_to("promotions", "offer_id"),
        Index(None, "store_id", "product_id", "offer_id"),
        CLUSTERED,
    )

    #: Its sale price, in a promotion that has a price for each product.
    price_cents: Mapped[int | None]


class CouponProduct(OfferProduct, Base):
    __tablename__ = "coupon_products"
    __table_args__ = (
        PrimaryKeyConstraint("store_id", "offer_id", "product_id"),
        _belongs_to("coupons", "offer_id"),
        Index(None, "store_id", "product_id", "offer_id"),
        CLUSTERED,
    )


_SALES_COLUMNS = ("status", "payment_status", "total_cents", "refunded_cents")
_HAS_PHONE = text("buyer_phone_hash IS NOT NULL")


class Order(StoreOwned, Base):
    """An order. Nothing in it names or reaches the buyer."""

    __tablename__ = "orders"
    __table_args__ = (
        PrimaryKeyConstraint("store_id", "id"),
        # These two answer a period's count and revenue without reading the table.
        Index("ix_orders_sales_by_placed_at", "store_id", "placed_at", *_SALES_COLUMNS),
        Index("ix_orders_sales_by_paid_at", "store_id", "paid_at", *_SALES_COLUMNS),
        Index(None, "store_id", "fulfilment_status", "payment_status"),
        Index(None, "store_id", "payment_due_at"),
        Index(None, "store_id", "number"),
        Index(
            None,
            "store_id",
            "buyer_phone_hash",
            sqlite_where=_HAS_PHONE,
            postgresql_where=_HAS_PHONE,
        ),
        CLUSTERED,
    )

    id: Mapped[str]
    #: What the merchant and the buyer call it.
    number: Mapped[str]
    status: Mapped[OrderStatus] = mapped_column(Text)
    placed_at: Mapped[datetime]
    payment_method: Mapped[PaymentMethod | None] = mapped_column(Text)
    payment_status: Mapped[PaymentStatus] = mapped_column(Text)
    payment_due_at: Mapped[datetime | None]
    paid_at: Mapped[datetime | None]
    fulfilment_status: Mapped[FulfilmentStatus] = mapped_column(Text)
    shipped_at: Mapped[datetime | None]
    delivered_at: Mapped[datetime | None]
    #: The state or province that it ships to.
    region: Mapped[str | None]
    #: In capitals.
    coupon_code: Mapped[str | None]
    subtotal_cents: Mapped[int]
    discount_cents: Mapped[int]
    shipping_cents: Mapped[int]
    total_cents: Mapped[int]
    #: Of the order and its items as last received, to tell when nothing changed.
    digest: Mapped[int]
    #: The part of the total that was given back.
    refunded_cents: Mapped[int] = mapped_column(server_default="0")
    #: Where it was sold, such as the site or a marketplace.
    channel: Mapped[str | None]
    estimated_delivery_at: Mapped[datetime | None]
    #: Each has a tracking `code`, a `carrier` and a `url`.
    shipments: Mapped[list[dict[str, Any]]] = mapped_column(server_default="[]")
    #: These three are keyed hashes, which `commerce.buyers` makes and compares.
    buyer_email_hash: Mapped[str | None]
    buyer_phone_hash: Mapped[str | None]
    buyer_document_hash: Mapped[str | None]
    #: Which rows of a file it was read from, so that an import can pass over them next time.
    origin: Mapped[str | None]


class ErasedBuyer(StoreOwned, Base):
    """The hash of an erased buyer's e-mail, phone or document, or of one of their orders' ids."""

    __tablename__ = "erased_buyers"
    __table_args__ = (PrimaryKeyConstraint("store_id", "hash"), CLUSTERED)

    hash: Mapped[str]


class OrderItem(StoreOwned, Base):
    __tablename__ = "order_items"
    __table_args__ = (
        PrimaryKeyConstraint("store_id", "order_id", "position"),
        _belongs_to("orders", "order_id"),
        Index(None, "store_id", "product_id"),
        CLUSTERED,
    )

    order_id: Mapped[str]
    position: Mapped[int]
    #: None, or an id that is no longer in the catalogue, when the product is unknown.
    product_id: Mapped[str | None]
    sku: Mapped[str | None]
    name: Mapped[str | None]
    quantity: Mapped[int]
    #: Of one unit.
    price_cents: Mapped[int]
    #: Of one unit, as the order gave it or as the product had it when the order first arrived.
    cost_cents: Mapped[int | None]
