"""Create the store tables."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "categories",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("parent_id", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["store_id"], ["stores.id"], name=op.f("fk_categories_store_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("store_id", "id", name=op.f("pk_categories")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "coupons",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("code_key", sa.Text(), nullable=False),
        sa.Column("min_order_cents", sa.BigInteger(), nullable=True),
        sa.Column("per_customer", sa.BigInteger(), nullable=True),
        sa.Column("stacks", sa.Boolean(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("active", sa.Boolean(), nullable=False),
        sa.Column("discount_ppm", sa.BigInteger(), nullable=True),
        sa.Column("amount_cents", sa.BigInteger(), nullable=True),
        sa.Column("starts_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("ends_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("brand", sa.Text(), nullable=True),
        sa.Column("brand_key", sa.Text(), nullable=True),
        sa.Column("category_id", sa.Text(), nullable=True),
        sa.Column("listed", sa.Boolean(), nullable=False),
        sa.Column("search_text", sa.Text(), nullable=False),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["store_id"], ["stores.id"], name=op.f("fk_coupons_store_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("store_id", "id", name=op.f("pk_coupons")),
    )
    op.create_index(
        op.f("ix_coupons_store_id_code_key"), "coupons", ["store_id", "code_key"], unique=False
    )
    op.create_index(
        op.f("ix_coupons_store_id_listed_active"),
        "coupons",
        ["store_id", "listed", "active"],
        unique=False,
    )
    op.create_table(
        "orders",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("number", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("placed_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("payment_method", sa.Text(), nullable=True),
        sa.Column("payment_status", sa.Text(), nullable=False),
        sa.Column("payment_due_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("paid_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("fulfilment_status", sa.Text(), nullable=False),
        sa.Column("shipped_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("delivered_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("region", sa.Text(), nullable=True),
        sa.Column("coupon_code", sa.Text(), nullable=True),
        sa.Column("subtotal_cents", sa.BigInteger(), nullable=False),
        sa.Column("discount_cents", sa.BigInteger(), nullable=False),
        sa.Column("shipping_cents", sa.BigInteger(), nullable=False),
        sa.Column("total_cents", sa.BigInteger(), nullable=False),
        sa.Column("digest", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["store_id"], ["stores.id"], name=op.f("fk_orders_store_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("store_id", "id", name=op.f("pk_orders")),
        sqlite_with_rowid=False,
    )
    op.create_index(
        op.f("ix_orders_store_id_fulfilment_status_payment_status"),
        "orders",
        ["store_id", "fulfilment_status", "payment_status"],
        unique=False,
    )
    op.create_index(
        op.f("ix_orders_store_id_number"), "orders", ["store_id", "number"], unique=False
    )
    op.create_index(
        op.f("ix_orders_store_id_paid_at_status_payment_status_total_cents"),
        "orders",
        ["store_id", "paid_at", "status", "payment_status", "total_cents"],
        unique=False,
    )
    op.create_index(
        op.f("ix_orders_store_id_payment_due_at"),
        "orders",
        ["store_id", "payment_due_at"],
        unique=False,
    )
    op.create_index(
        op.f("ix_orders_store_id_placed_at_status_payment_status_total_cents"),
        "orders",
        ["store_id", "placed_at", "status", "payment_status", "total_cents"],
        unique=False,
    )
    op.create_table(
        "products",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("price_cents", sa.BigInteger(), nullable=False),
        sa.Column("cost_cents", sa.BigInteger(), nullable=True),
        sa.Column("stock", sa.BigInteger(), nullable=True),
        sa.Column("active", sa.Boolean(), nullable=False),
        sa.Column("brand_key", sa.Text(), nullable=True),
        sa.Column("category_ids", sa.JSON(), nullable=False),
        sa.Column("sku", sa.Text(), nullable=False),
        sa.Column("sku_key", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("brand", sa.Text(), nullable=True),
        sa.Column("group_id", sa.Text(), nullable=True),
        sa.Column("group_name", sa.Text(), nullable=True),
        sa.Column("options", sa.JSON(), nullable=False),
        sa.Column("barcode", sa.Text(), nullable=True),
        sa.Column("permalink", sa.Text(), nullable=True),
        sa.Column("search_text", sa.Text(), nullable=False),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("description", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["store_id"], ["stores.id"], name=op.f("fk_products_store_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("store_id", "id", name=op.f("pk_products")),
    )
    op.create_index(
        op.f("ix_products_store_id_brand_key_id"),
        "products",
        ["store_id", "brand_key", "id"],
        unique=False,
    )
    op.create_index(
        op.f("ix_products_store_id_group_id"), "products", ["store_id", "group_id"], unique=False
    )
    op.create_index(
        op.f("ix_products_store_id_sku_key"), "products", ["store_id", "sku_key"], unique=False
    )
    op.create_table(
        "promotions",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("price_cents", sa.BigInteger(), nullable=True),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("active", sa.Boolean(), nullable=False),
        sa.Column("discount_ppm", sa.BigInteger(), nullable=True),
        sa.Column("amount_cents", sa.BigInteger(), nullable=True),
        sa.Column("starts_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("ends_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("brand", sa.Text(), nullable=True),
        sa.Column("brand_key", sa.Text(), nullable=True),
        sa.Column("category_id", sa.Text(), nullable=True),
        sa.Column("listed", sa.Boolean(), nullable=False),
        sa.Column("search_text", sa.Text(), nullable=False),
        sa.Column("updated_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["store_id"], ["stores.id"], name=op.f("fk_promotions_store_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("store_id", "id", name=op.f("pk_promotions")),
    )
    op.create_index(
        op.f("ix_promotions_store_id_listed_active"),
        "promotions",
        ["store_id", "listed", "active"],
        unique=False,
    )
    op.create_table(
        "coupon_products",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("offer_id", sa.Text(), nullable=False),
        sa.Column("product_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["store_id", "offer_id"],
            ["coupons.store_id", "coupons.id"],
            name=op.f("fk_coupon_products_store_id_offer_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["store_id"],
            ["stores.id"],
            name=op.f("fk_coupon_products_store_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint(
            "store_id", "offer_id", "product_id", name=op.f("pk_coupon_products")
        ),
        sqlite_with_rowid=False,
    )
    op.create_index(
        op.f("ix_coupon_products_store_id_product_id_offer_id"),
        "coupon_products",
        ["store_id", "product_id", "offer_id"],
        unique=False,
    )
    op.create_table(
        "order_items",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("order_id", sa.Text(), nullable=False),
        sa.Column("position", sa.BigInteger(), nullable=False),
        sa.Column("product_id", sa.Text(), nullable=True),
        sa.Column("sku", sa.Text(), nullable=True),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("quantity", sa.BigInteger(), nullable=False),
        sa.Column("price_cents", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["store_id", "order_id"],
            ["orders.store_id", "orders.id"],
            name=op.f("fk_order_items_store_id_order_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["store_id"], ["stores.id"], name=op.f("fk_order_items_store_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("store_id", "order_id", "position", name=op.f("pk_order_items")),
        sqlite_with_rowid=False,
    )
    op.create_index(
        op.f("ix_order_items_store_id_product_id"),
        "order_items",
        ["store_id", "product_id"],
        unique=False,
    )
    op.create_table(
        "price_history",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("product_id", sa.Text(), nullable=False),
        sa.Column("changed_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("old_cents", sa.BigInteger(), nullable=False),
        sa.Column("new_cents", sa.BigInteger(), nullable=False),
        sa.Column("change_id", sa.Uuid(), nullable=True),
        sa.Column("undone", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["store_id", "product_id"],
            ["products.store_id", "products.id"],
            name=op.f("fk_price_history_store_id_product_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["store_id"], ["stores.id"], name=op.f("fk_price_history_store_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint(
            "store_id", "product_id", "changed_at", name=op.f("pk_price_history")
        ),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "product_categories",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("product_id", sa.Text(), nullable=False),
        sa.Column("category_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["store_id", "product_id"],
            ["products.store_id", "products.id"],
            name=op.f("fk_product_categories_store_id_product_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["store_id"],
            ["stores.id"],
            name=op.f("fk_product_categories_store_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint(
            "store_id", "product_id", "category_id", name=op.f("pk_product_categories")
        ),
        sqlite_with_rowid=False,
    )
    op.create_index(
        op.f("ix_product_categories_store_id_category_id_product_id"),
        "product_categories",
        ["store_id", "category_id", "product_id"],
        unique=False,
    )
    op.create_table(
        "promotion_products",
        sa.Column("store_id", sa.Uuid(), nullable=False),
        sa.Column("offer_id", sa.Text(), nullable=False),
        sa.Column("product_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["store_id", "offer_id"],
            ["promotions.store_id", "promotions.id"],
            name=op.f("fk_promotion_products_store_id_offer_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["store_id"],
            ["stores.id"],
            name=op.f("fk_promotion_products_store_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint(
            "store_id", "offer_id", "product_id", name=op.f("pk_promotion_products")
        ),
        sqlite_with_rowid=False,
    )
    op.create_index(
        op.f("ix_promotion_products_store_id_product_id_offer_id"),
        "promotion_products",
        ["store_id", "product_id", "offer_id"],
        unique=False,
    )
