"""The category tree."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from sqlalchemy import ColumnElement, delete, select

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.events import lock_catalogue, products_changed
from balcao.commerce.models import Category, Product, ProductCategory
from balcao.commerce.rules.rule import Rule
from balcao.commerce.schemas import CategoryIn, Upserted
from balcao.core.db import TenantDb, prepared
from balcao.core.errors import Invalid
from balcao.core.i18n import _

MAX_DEPTH = 20
_TREE = prepared(select(Category.id, Category.name, Category.parent_id))


class CategoryTree:
    """A product may name a category that was never mirrored: it stands alone, with no name."""

    def __init__(self, rows: Iterable[Sequence[str | None]]) -> None:
        self.names: dict[str, str] = {}
        self.parents: dict[str, str | None] = {}
        for id, name, parent_id in rows:
            assert id and name
            self.names[id], self.parents[id] = name, parent_id

    def lineage(self, id: str) -> list[str]:
        """The category, then its ancestors. It is cut one past the greatest depth allowed."""
        line = [id]
        while (parent := self.parents.get(line[-1])) and len(line) <= MAX_DEPTH:
            line.append(parent)
        return line

    def with_ancestors(self, ids: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(ancestor for id in ids for ancestor in self.lineage(id)))

    def with_descendants(self, *ids: str) -> list[str]:
        children = defaultdict(list)
        for child, parent in self.parents.items():
            children[parent].append(child)
        found = list(ids)
        for category in found:
            found += children[category]
        return found

    def path(self, id: str) -> str:
        """Such as `Calçados > Tênis`."""
        return " > ".join(self.names.get(step, step) for step in reversed(self.lineage(id)))

    def describe(self, rule: Rule) -> str:
        """The rule in plain words, with its category named."""
        id = rule.target.category_id
        return rule.describe(self.path(id) if id else None)


async def category_tree(db: TenantDb) -> CategoryTree:
    return CategoryTree(await db.execute(_TREE))


def in_category(db: TenantDb, tree: CategoryTree, id: str) -> ColumnElement[bool]:
    """Whether a product is in the category or below it."""
    inside = one_of(db, ProductCategory.category_id, tree.with_descendants(id))
    return Product.id.in_(select(ProductCategory.product_id).where(inside))


def outside_category(db: TenantDb, tree: CategoryTree, id: str) -> ColumnElement[bool]:
    """Not `~in_category`, which takes PostgreSQL quadratic time once it outgrows its memory."""
    inside = one_of(db, ProductCategory.category_id, tree.with_descendants(id))
    own = select(ProductCategory.product_id).where(ProductCategory.product_id == Product.id)
    return ~own.where(inside).exists()


async def upsert_categories(db: TenantDb, items: Sequence[CategoryIn]) -> Upserted:
    await lock_catalogue(db)
    tree = await category_tree(db)
    latest = {item.id: (item.name, item.parent_id or None) for item in items}
    created = len(latest.keys() - tree.names.keys())
    rows = []
    for id, (name, parent_id) in latest.items():
        if (tree.names.get(id), tree.parents.get(id)) != (name, parent_id):
            tree.names[id], tree.parents[id] = name, parent_id
            rows.append({"id": id, "name": name, "parent_id": parent_id})
    if rows:
        _check_depth(tree)
        await db.upsert_many(Category, rows, update=["name", "parent_id"])
        await products_changed.send(db, None)
    return Upserted(created=created, updated=len(rows) - created, unchanged=len(latest) - len(rows))


def _check_depth(tree: CategoryTree) -> None:
    for id in tree.parents:
        if len(tree.lineage(id)) > MAX_DEPTH:
            raise Invalid(
                _(
                    "Category {id} is inside itself, or more than {depth} levels deep.",
                    id=id,
                    depth=MAX_DEPTH,
                )
            )


async def delete_category(db: TenantDb, id: str) -> None:
    """Its children move up to its parent. Products keep the id until they are mirrored again."""
    await lock_catalogue(db)
    category = await db.require(Category, id)
    for child in await db.scalars(select(Category).filter_by(parent_id=id)):
        child.parent_id = category.parent_id
    await db.execute(delete(Category).filter_by(id=id))
    await products_changed.send(db, None)
