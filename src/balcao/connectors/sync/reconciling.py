"""Making the store's own copy agree with a page from the platform."""

from collections.abc import Collection, Sequence
from contextlib import nullcontext

from sqlalchemy import select, true

from balcao.commerce.bulk_sql import one_of
from balcao.commerce.catalog.categories import (
    category_tree,
    delete_category,
    in_category,
    upsert_categories,
)
from balcao.commerce.catalog.products import delete_products, upsert_products
from balcao.commerce.models import Coupon, Product, Promotion
from balcao.commerce.offer_coverage import is_live
from balcao.commerce.offers import delete_offers, sale_id, upsert_coupons
from balcao.commerce.orders import delete_orders, upsert_orders
from balcao.commerce.schemas import MAX_LINES, CategoryIn, CouponIn
from balcao.connectors.interface import ListedCoupon, ListedProduct, Page, Sale, Scope
from balcao.connectors.sync.adopting import adopt_coupons, adopt_orders, adopting_products
from balcao.connectors.sync.link import mark_stale
from balcao.connectors.sync.models import Connection
from balcao.connectors.sync.sale_prices import (
    drop_from_promotions,
    has_ended,
    promotions_on,
    sale_under,
    same_sale,
    save_own_sales,
)
from balcao.connectors.sync.sale_slots import observe
from balcao.core.db import TenantDb
from balcao.core.models import now
from balcao.text.folding import fold

MAX_LEFT_OUT = 100


async def save_page(
    db: TenantDb, connection: Connection, page: Page, *, but: Collection[str] = ()
) -> None:
    """The products or coupons in `but`, by our ids, stay as they are."""
    is_first = connection.synced_at is None
    match page.kind:
        case "category":
            await _categories(db, connection, page.categories)
        case "product":
            async with adopting_products(db, page) if is_first else nullcontext():
                await _products(db, connection, page, but)
        case "coupon":
            if is_first:
                await adopt_coupons(db, connection, page)
            await _coupons(db, connection, page, but)
        case "order":
            if is_first:
                await adopt_orders(db, page.orders)
            await upsert_orders(db, page.orders)
            await delete_orders(db, set(page.answers_for) - {order.id for order in page.orders})
    _note_left_out(connection, page)


def _note_left_out(connection: Connection, page: Page) -> None:
    read = {*page.answers_for, *(listed.product.id for listed in page.products)}
    read.update(each.id for each in page.left_out)
    kept = [e for e in connection.left_out if e["kind"] != page.kind or e["id"] not in read]
    new = [each._asdict() | {"kind": page.kind} for each in page.left_out]
    connection.left_out = [*kept, *new][:MAX_LEFT_OUT]


async def _categories(db: TenantDb, connection: Connection, found: Sequence[CategoryIn]) -> None:
    """A category that came from a file keeps its id, since rules name it."""
    tree, aliases = await category_tree(db), dict(connection.category_aliases)
    taken = {aliases.get(category.id, category.id) for category in found}
    free = {
        (tree.parents[id], fold(name)): id for id, name in tree.names.items() if id not in taken
    }
    rows: list[CategoryIn] = []
    level = [category for category in found if not category.parent_id]
    while level:
        for category in level:
            parent = category.parent_id and aliases.get(category.parent_id, category.parent_id)
            known = aliases.get(category.id, category.id) in tree.names
            if not known and (id := free.pop((parent, fold(category.name)), None)):
                aliases[category.id] = id
            ours = aliases.get(category.id, category.id)
            rows.append(CategoryIn(id=ours, name=category.name, parent_id=parent))
        above = {category.id for category in level}
        level = [category for category in found if category.parent_id in above]
    await upsert_categories(db, rows)
    if {row.id: row.parent_id for row in rows} != tree.parents:
        await _doubt_coupon_lists(db, connection)
    for id in tree.names.keys() - {row.id for row in rows}:
        await delete_category(db, id)
    connection.category_aliases = aliases


async def _products(db: TenantDb, connection: Connection, page: Page, but: Collection[str]) -> None:
    listed = [each for each in page.products if each.product.id not in but]
    if aliases := connection.category_aliases:
        for product, _sale in listed:
            product.category_ids = [aliases.get(id, id) for id in product.category_ids]
    placed = {each.product.id: each.product.category_ids for each in listed}
    before = select(Product.id, Product.category_ids).where(one_of(db, Product.id, placed))
    if placed != dict((await db.execute(before)).all()):
        await _doubt_coupon_lists(db, connection)
    await upsert_products(db, [each.product for each in listed], partial=True)
    # A variant may have the same number as some other product's group.
    ungrouped = one_of(db, Product.id, page.answers_for) & Product.group_id.is_(None)
    stored: set[str] = set()
    for answered in (ungrouped, one_of(db, Product.group_id, page.answers_for)):
        stored.update(await db.scalars(select(Product.id).where(answered)))
    if gone := list(stored - {each.product.id for each in page.products}):
        await delete_offers(db, Promotion, [sale_id(id) for id in gone])
        await delete_products(db, gone)
    if connection.capabilities.dated_sales:
        await _sales(db, listed)
    else:
        await observe(db, connection, {each.product.id: each.shelf for each in listed})


async def _doubt_coupon_lists(db: TenantDb, connection: Connection) -> None:
    """A product that is new or has moved may now be under a coupon that nobody edited."""
    theirs = {ours: id for id, ours in connection.coupon_aliases.items()}
    ids = await db.scalars(select(Coupon.id).where(Coupon.listed, is_live(Coupon, now())))
    await mark_stale(db, "coupon", [theirs.get(id, id) for id in ids])


async def _sales(db: TenantDb, listed: Sequence[ListedProduct]) -> None:
    """A sale price is one of our promotions while it is just what that promotion gives.

    An inactive promotion is left alone, so that its deactivation can be undone.
    """
    active = await promotions_on(
        db, [each.product.id for each in listed], Promotion.active == true()
    )
    own: dict[str, Sale | None] = {}
    lost: dict[str, list[str]] = {}
    for each in listed:
        (product, sale), own_id = each, sale_id(each.product.id)
        explained = sale is None
        for offer in active[product.id]:
            if offer.id == own_id:
                continue
            if not explained and same_sale(sale_under(offer, product.price_cents), sale):
                explained = True
            elif not has_ended(offer):
                lost.setdefault(offer.id, []).append(product.id)
        if not explained:
            own[product.id] = sale
        elif any(offer.id == own_id for offer in active[product.id]):
            own[product.id] = None
    await save_own_sales(db, own)
    await drop_from_promotions(db, lost)


async def _coupons(db: TenantDb, connection: Connection, page: Page, but: Collection[str]) -> None:
    aliases, room = connection.coupon_aliases, MAX_LINES
    coupons = []
    # Only Balcão knows which coupons its agents may offer.
    public = set(await db.scalars(select(Coupon.id).where(Coupon.public)))
    for listed in page.coupons:
        coupon = listed.coupon.model_copy()
        coupon.id = aliases.get(coupon.id, coupon.id)
        coupon.public = coupon.id in public
        if coupon.id in but:
            continue
        # Past the limit a coupon counts for the whole store, which hides no breach.
        if room > 0:
            await _aim(db, connection, coupon, listed)
            room -= len(coupon.product_ids or ())
        coupons.append(coupon)
    await upsert_coupons(db, coupons)
    gone = set(page.answers_for) - {listed.coupon.id for listed in page.coupons}
    await delete_offers(db, Coupon, [aliases.get(id, id) for id in gone])


async def _aim(
    db: TenantDb, connection: Connection, coupon: CouponIn, listed: ListedCoupon
) -> None:
    _coupon, covers, excludes = listed
    aliases = connection.category_aliases
    if not any(excludes) and not covers.ids and len(covers.category_ids) <= 1:
        coupon.category_id = next((aliases.get(id, id) for id in covers.category_ids), None)
        return
    tree = await category_tree(db)

    async def products_of(scope: Scope) -> set[str]:
        if not any(scope):
            return set()
        named = one_of(db, Product.id, scope.ids)
        if not connection.capabilities.variant_coupons:
            named &= Product.group_id.is_(None)
        inside = named | one_of(db, Product.group_id, scope.ids)
        for id in scope.category_ids:
            inside |= in_category(db, tree, aliases.get(id, id))
        return set(await db.scalars(select(Product.id).where(inside)))

    ids = await products_of(covers) if any(covers) else set(await db.scalars(select(Product.id)))
    coupon.product_ids = sorted(ids - await products_of(excludes))
