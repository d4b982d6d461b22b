"""WooCommerce's products and coupons in our shapes, and ours in its."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any

from balcao.commerce.catalog.descriptions import plain_description
from balcao.commerce.rules.amounts import MAX_CENTS
from balcao.commerce.schemas import CategoryIn, CouponIn, ProductIn
from balcao.connectors.interface import Edit, ListedCoupon, ListedProduct, Page, Sale, Scope, Shelf
from balcao.connectors.interface.values import (
    Json,
    cents,
    instant,
    leave_out,
    link,
    money,
    reading,
    text,
    variant_name,
)
from balcao.text.folding import fold

_SOLD = (
    "id,status,sku,global_unique_id,permalink,regular_price,sale_price,date_on_sale_from_gmt,"
    "date_on_sale_to_gmt,manage_stock,stock_quantity,stock_status,attributes,cost_of_goods_sold"
)
PRODUCT_FIELDS = f"{_SOLD},name,type,description,short_description,categories,brands,images,tags"
VARIATION_FIELDS = f"{_SOLD},parent_id,image"
#: Not `used_by` or `email_restrictions`, which name buyers.
COUPON_FIELDS = (
    "id,code,status,amount,discount_type,date_created_gmt,date_expires_gmt,usage_count,"
    "usage_limit,usage_limit_per_user,product_ids,excluded_product_ids,product_categories,"
    "excluded_product_categories,exclude_sale_items,minimum_amount,free_shipping"
)
#: The key in a coupon's `meta_data` that holds the change which made it.
MARK = "balcao_change"
#: A WooCommerce sale includes its last second.
_SECOND = timedelta(seconds=1)


def gmt(moment: datetime | None) -> str:
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S") if moment else ""


def category_page(rows: Sequence[Json]) -> Page:
    ids = {row["id"] for row in rows}
    categories = [
        CategoryIn(
            id=row["id"],
            name=text(row["name"]) or row["id"],
            parent_id=row["parent"] if row["parent"] in ids else None,
        )
        for row in rows
    ]
    return Page("category", categories=categories)


def has_variations(row: Json) -> bool:
    return str(row.get("type")).startswith("variable")


def product_page(rows: Sequence[Json], variations: Mapping[int, Sequence[Json]]) -> Page:
    page = Page("product", [str(row["id"]) for row in rows])
    for row in rows:
        if row.get("type") == "grouped":
            continue
        with reading(page, row["id"], row.get("name")):
            shared = _shared(row)
            page.descriptions[str(row["id"])] = description_of(row)
            for sold in variations.get(row["id"], ()) if has_variations(row) else [row]:
                with reading(page, sold["id"], shared["name"]):
                    _add_product(page, sold, row, shared)
    return page


def description_of(row: Json) -> str:
    return str(row["description"] or "")


def _shared(row: Json) -> dict[str, Any]:
    description = plain_description(row["description"] or row["short_description"])
    shared = {
        "name": text(row["name"], 500) or str(row["id"]),
        "category_ids": [category["id"] for category in row["categories"][:100]],
        "description": description.replace("\0", "") or None,
        "image_url": next((link(image["src"]) for image in row.get("images") or ()), None),
        "tags": [text(tag["name"]) for tag in row.get("tags") or ()][:250],
    }
    # Stores from before WooCommerce had brands keep them in an attribute.
    brands = [brand["name"] for brand in row.get("brands") or ()]
    for attribute in row["attributes"]:
        if fold(attribute["name"]) in ("marca", "brand") and len(attribute["options"]) == 1:
            brands += attribute["options"]
    return shared | ({"brand": text(brands[0])} if brands else {})


def _add_product(page: Page, sold: Json, parent: Json, shared: Mapping[str, Any]) -> None:
    shelf = shelf_of(sold)
    fields: dict[str, Any] = {**shared, "group_id": None, "group_name": None, "options": {}}
    if sold is not parent:
        options = {text(each["name"]): text(each["option"]) for each in sold["attributes"]}
        fields |= {"name": variant_name(shared["name"], options), "options": options}
        fields["image_url"] = link((sold.get("image") or {}).get("src")) or shared["image_url"]
        fields |= {"group_id": parent["id"], "group_name": shared["name"]}
    if shelf.price_cents <= 0:
        leave_out(page, sold["id"], fields["name"], "no_price")
        return
    # A cost that nobody entered is given as zero. Left unset, one from an ERP's file stays.
    if cost := cents((sold.get("cost_of_goods_sold") or {}).get("total_value")):
        fields["cost_cents"] = cost
    if barcode := text(sold.get("global_unique_id")):
        fields["barcode"] = barcode
    product = ProductIn(
        id=sold["id"],
        sku=text(sold["sku"]),
        price_cents=shelf.price_cents,
        stock=shelf.stock,
        active=shelf.active and parent["status"] == "publish",
        permalink=sold["permalink"] or None,
        **fields,
    )
    page.products.append(ListedProduct(product, shelf.sale))


def shelf_of(row: Json) -> Shelf:
    price, sale_price, sale = cents(row["regular_price"]), row["sale_price"], None
    if sale_price not in ("", None) and 0 <= cents(sale_price) < min(price, MAX_CENTS):
        starts, last = instant(row["date_on_sale_from_gmt"]), instant(row["date_on_sale_to_gmt"])
        if not (starts and last and last < starts):
            sale = Sale(cents(sale_price), starts, last and last + _SECOND)
    # A variation that draws on its parent's stock says "parent", and has no count of its own.
    if row["manage_stock"] is True:
        stock: int | None = int(row["stock_quantity"] or 0)
    else:
        stock = 0 if row["stock_status"] == "outofstock" else None
    return Shelf(price, sale, stock, row["status"] == "publish")


def product_update(edit: Edit) -> Json:
    update: Json = {"id": int(edit.id)}
    if edit.price_cents is not None:
        update["regular_price"] = money(edit.price_cents)
    if "sale" in edit.fields:
        _cents, starts, ends = edit.sale or Sale(0)
        update["sale_price"] = money(edit.sale.cents) if edit.sale else ""
        update["date_on_sale_from_gmt"] = gmt(starts)
        update["date_on_sale_to_gmt"] = gmt(ends and ends - _SECOND)
    if edit.stock is not None:
        update |= {"manage_stock": True, "stock_quantity": edit.stock}
    elif "stock" in edit.fields:
        update |= {"manage_stock": False, "stock_status": "instock"}
    if edit.active is not None:
        update["status"] = "publish" if edit.active else "private" if edit.group_id else "draft"
    return update


def coupon_page(rows: Sequence[Json]) -> Page:
    page = Page("coupon", [str(row["id"]) for row in rows])
    for row in rows:
        with reading(page, row["id"], row.get("code")):
            if cents(row["amount"]) or row.get("free_shipping"):
                page.coupons.append(coupon_of(row))
    return page


def coupon_of(row: Json) -> ListedCoupon:
    terms: dict[str, Any] = {"min_order_cents": cents(row["minimum_amount"]) or None}
    match row["discount_type"] if cents(row["amount"]) else None:
        case "percent":
            terms["discount_pct"] = Decimal(row["amount"])
        case "fixed_cart":
            terms["amount_cents"] = cents(row["amount"])
        case "fixed_product":  # Each unit gets it whole, however large the order must be.
            terms = {"amount_cents": cents(row["amount"])}
    coupon = CouponIn(
        id=row["id"],
        code=text(row["code"]),
        active=is_usable(row),
        starts_at=instant(row["date_created_gmt"]) if row.get("status") == "future" else None,
        ends_at=instant(row["date_expires_gmt"]),
        per_customer=row["usage_limit_per_user"] or None,
        stacks=not row["exclude_sale_items"],
        max_uses=row["usage_limit"] or None,
        free_shipping=bool(row.get("free_shipping")),
        **terms,
    )
    covers = _scope(row["product_ids"], row["product_categories"])
    excludes = _scope(row["excluded_product_ids"], row["excluded_product_categories"])
    return ListedCoupon(coupon, covers, excludes)


def is_usable(row: Json) -> bool:
    used_up = row["usage_limit"] and row["usage_count"] >= row["usage_limit"]
    return row.get("status", "publish") in ("publish", "future") and not used_up


def _scope(ids: Sequence[int], category_ids: Sequence[int]) -> Scope:
    return Scope(frozenset(map(str, ids)), frozenset(map(str, category_ids)))


def new_coupon(coupon: CouponIn) -> Json:
    """Every default is spelled out: WooCommerce's own is an amount, on top of sale prices."""
    percent = coupon.discount_pct
    return {
        "code": coupon.code,
        "discount_type": "percent" if percent else "fixed_cart",
        "amount": f"{percent:f}" if percent else money(coupon.amount_cents or 0),
        "product_ids": [int(id) for id in coupon.product_ids or ()],
        "minimum_amount": money(coupon.min_order_cents or 0),
        "usage_limit_per_user": coupon.per_customer or 0,
        "usage_limit": coupon.max_uses or 0,
        "free_shipping": coupon.free_shipping,
        "exclude_sale_items": not coupon.stacks,
        # The rules were checked for one coupon at a time.
        "individual_use": True,
        # `date_expires_gmt` is ignored on a write.
        "date_expires": f"{gmt(coupon.ends_at)}Z" if coupon.ends_at else "",
        "meta_data": [{"key": MARK, "value": coupon.id}],
    }
