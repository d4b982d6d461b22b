"""What the store has: the names and ids by which its products can be selected."""

from datetime import datetime

from pydantic import BaseModel
from sqlalchemy import func, select

from balcao.commerce.catalog.attributes import option_names, supplier_names, tag_names
from balcao.commerce.catalog.categories import category_tree
from balcao.commerce.models import Order, Product, ProductCategory
from balcao.commerce.reports.coverage import first_order_at
from balcao.core.db import TenantDb
from balcao.text.folding import fold

MOST = 40


class CategoryRow(BaseModel):
    id: str
    path: str


class Overview(BaseModel):
    products: int
    active_products: int
    products_with_unknown_cost: int
    first_order_at: datetime | None
    last_order_at: datetime | None
    option_names: list[str]
    tags: list[str]
    suppliers: list[str]
    brand_count: int
    products_by_brand: dict[str, int]
    category_count: int
    categories: list[CategoryRow]


async def overview(db: TenantDb, containing: str = "") -> Overview:
    """`containing` narrows the brands, categories, tags and suppliers by their names."""
    count, wanted = func.count(Product.id), fold(containing)
    totals = select(count, count.filter(Product.active), count.filter(Product.cost_cents.is_(None)))
    products, active, costless = (await db.execute(totals)).one()
    brands = (
        await db.execute(
            select(func.min(Product.brand), count)
            .where(Product.brand_key.contains(wanted, autoescape=True))
            .group_by(Product.brand_key)
            .order_by(count.desc(), Product.brand_key)
        )
    ).all()
    tree = await category_tree(db)
    ids = {*tree.names, *await db.scalars(select(ProductCategory.category_id).distinct())}
    paths = sorted((len(tree.lineage(id)), tree.path(id), id) for id in ids)
    categories = [CategoryRow(id=id, path=path) for _d, path, id in paths if wanted in fold(path)]
    return Overview(
        products=products,
        active_products=active,
        products_with_unknown_cost=costless,
        first_order_at=await first_order_at(db),
        last_order_at=await db.scalar(select(func.max(Order.placed_at))),
        option_names=(await option_names(db))[:MOST],
        tags=[tag for tag in await tag_names(db) if wanted in fold(tag)][:MOST],
        suppliers=[name for name in await supplier_names(db) if wanted in fold(name)][:MOST],
        brand_count=len(brands),
        products_by_brand={name: size for name, size in brands[:MOST] if name},
        category_count=len(categories),
        categories=categories[:MOST],
    )
