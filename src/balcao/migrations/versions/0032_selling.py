"""Keep what agents sell with: terms, products' vectors, stock notices and failed look-ups."""

import sqlalchemy as sa
from alembic import op

revision = "0032"
down_revision = "0031"


def _of(table: str, column: str, parent: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{column}")
    return sa.ForeignKeyConstraint([column], [f"{parent}.id"], name=name, ondelete="CASCADE")


def _of_product(table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        ["store_id", "product_id"],
        ["products.store_id", "products.id"],
        name=op.f(f"fk_{table}_store_id_product_id"),
        ondelete="CASCADE",
    )


def _create(table: str, key: list[str], *parts: sa.schema.SchemaItem) -> None:
    op.create_table(
        table,
        sa.Column("store_id", sa.Uuid(), nullable=False),
        *parts,
        _of(table, "store_id", "stores"),
        sa.PrimaryKeyConstraint(*key, name=op.f(f"pk_{table}")),
    )


def _index(table: str, *columns: str) -> None:
    op.create_index(op.f(f"ix_{table}_{'_'.join(columns)}"), table, list(columns))


def upgrade() -> None:
    _create(
        "selling_terms",
        ["store_id"],
        sa.Column("pix_discount_ppm", sa.BigInteger()),
        sa.Column("max_instalments", sa.BigInteger()),
        sa.Column("min_instalment_cents", sa.BigInteger()),
        sa.Column("return_days", sa.BigInteger(), nullable=False),
        sa.Column("cart_url", sa.Text()),
    )
    _create(
        "product_edits",
        ["store_id", "number"],
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("product_ids", sa.JSON(none_as_null=True)),
    )
    _create(
        "product_vectors",
        ["store_id", "product_id"],
        sa.Column("product_id", sa.Text(), nullable=False),
        sa.Column("vector_hash", sa.BigInteger(), nullable=False),
        sa.Column("vectors", sa.LargeBinary(), nullable=False),
        _of_product("product_vectors"),
    )
    _create(
        "failed_order_lookups",
        ["id"],
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("contact_id", sa.Uuid(), nullable=False),
        sa.Column("number_hash", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        _of("failed_order_lookups", "contact_id", "contacts"),
    )
    _index("failed_order_lookups", "contact_id")
    _index("failed_order_lookups", "store_id", "created_at")
    _create(
        "stock_notices",
        ["id"],
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("product_id", sa.Text(), nullable=False),
        sa.Column("contact_id", sa.Uuid(), nullable=False),
        sa.Column("agent_id", sa.Uuid(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        _of("stock_notices", "contact_id", "contacts"),
        _of("stock_notices", "agent_id", "agents"),
        _of_product("stock_notices"),
        sa.UniqueConstraint(
            "store_id",
            "product_id",
            "contact_id",
            name=op.f("uq_stock_notices_store_id_product_id_contact_id"),
        ),
    )
    _index("stock_notices", "contact_id")
    _index("stock_notices", "agent_id")
