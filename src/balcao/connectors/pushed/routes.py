from typing import Annotated

from fastapi import Query

from balcao.accounts.auth import ChatUser, Manager
from balcao.commerce import buyers, offers, orders
from balcao.commerce.breaches import BreachReport
from balcao.commerce.catalog import categories, products
from balcao.commerce.models import Coupon, Order, Product, Promotion
from balcao.commerce.schemas import (
    MAX_BATCH,
    Buyer,
    CategoryIn,
    CouponIn,
    Listing,
    OrderIn,
    ProductIn,
    PromotionIn,
    Upserted,
)
from balcao.commerce.terms import SellingTerms, save_selling_terms, selling_terms
from balcao.connectors.pushed import reading, writing
from balcao.connectors.pushed.feed import read_feed
from balcao.connectors.pushed.reading import by_id, only
from balcao.connectors.pushed.schemas import (
    BuyerErased,
    Deleted,
    Feed,
    FeedQuery,
    Items,
    ListQuery,
    Mirrored,
    OrderQuery,
    ProductDetail,
    ProductOut,
)
from balcao.core.routing import MIB, venddor_router

router = venddor_router("/store", tag="Store data")

MAX_BATCH_BYTES = 32 * MIB
Filters = Annotated[ListQuery, Query()]


@router.put("/products", max_body_size=MAX_BATCH_BYTES)
async def mirror_products(actor: Manager, body: Items[ProductIn]) -> Mirrored:
    """Add or replace products by id. Prices that break a rule are reported, not refused."""
    return await writing.mirror_products(actor, body.items)


@router.get("/products")
async def list_products(actor: ChatUser, query: Filters) -> Listing[ProductOut]:
    async with actor.read() as db:
        return await reading.list_products(db, query)


# A platform's id may hold slashes, as Shopify's do.
@router.get("/products/{id:path}")
async def read_product(actor: ChatUser, id: str) -> ProductDetail:
    async with actor.read() as db:
        return await reading.read_product(db, id)


@router.delete("/products/{id:path}")
async def delete_product(actor: Manager, id: str) -> Deleted:
    async with actor.write() as db:
        await db.require(Product, id)
        await products.delete_products(db, [id])
    return Deleted()


@router.put("/categories")
async def mirror_categories(actor: Manager, body: Items[CategoryIn]) -> Upserted:
    async with actor.write() as db:
        return await categories.upsert_categories(db, body.items)


@router.get("/categories")
async def list_categories(actor: ChatUser, query: Filters) -> Listing[CategoryIn]:
    async with actor.read() as db:
        return await reading.list_categories(db, query)


@router.get("/categories/{id:path}")
async def read_category(actor: ChatUser, id: str) -> CategoryIn:
    async with actor.read() as db:
        return only(await reading.list_categories(db, by_id(id)))


@router.delete("/categories/{id:path}")
async def delete_category(actor: Manager, id: str) -> Deleted:
    async with actor.write() as db:
        await categories.delete_category(db, id)
    return Deleted()


@router.put("/promotions", max_body_size=MAX_BATCH_BYTES)
async def mirror_promotions(actor: Manager, body: Items[PromotionIn]) -> Mirrored:
    return await writing.mirror_offers(actor, Promotion, body.items)


@router.get("/promotions")
async def list_promotions(actor: ChatUser, query: Filters) -> Listing[PromotionIn]:
    async with actor.read() as db:
        return await reading.list_offers(db, Promotion, PromotionIn, query)


@router.get("/promotions/{id:path}")
async def read_promotion(actor: ChatUser, id: str) -> PromotionIn:
    async with actor.read() as db:
        return only(await reading.list_offers(db, Promotion, PromotionIn, by_id(id)))


@router.delete("/promotions/{id:path}")
async def delete_promotion(actor: Manager, id: str) -> Deleted:
    async with actor.write() as db:
        await db.require(Promotion, id)
        await offers.delete_offers(db, Promotion, [id])
    return Deleted()


@router.put("/coupons", max_body_size=MAX_BATCH_BYTES)
async def mirror_coupons(actor: Manager, body: Items[CouponIn]) -> Mirrored:
    return await writing.mirror_offers(actor, Coupon, body.items)


@router.get("/coupons")
async def list_coupons(actor: ChatUser, query: Filters) -> Listing[CouponIn]:
    async with actor.read() as db:
        return await reading.list_offers(db, Coupon, CouponIn, query)


@router.get("/coupons/{id:path}")
async def read_coupon(actor: ChatUser, id: str) -> CouponIn:
    async with actor.read() as db:
        return only(await reading.list_offers(db, Coupon, CouponIn, by_id(id)))


@router.delete("/coupons/{id:path}")
async def delete_coupon(actor: Manager, id: str) -> Deleted:
    async with actor.write() as db:
        await db.require(Coupon, id)
        await offers.delete_offers(db, Coupon, [id])
    return Deleted()


@router.put("/orders", max_body_size=MAX_BATCH_BYTES)
async def mirror_orders(actor: Manager, body: Items[OrderIn]) -> Upserted:
    return await writing.mirror_orders(actor, body.items)


@router.get("/orders")
async def list_orders(actor: ChatUser, query: Annotated[OrderQuery, Query()]) -> Listing[OrderIn]:
    async with actor.read() as db:
        return await reading.list_orders(db, query)


@router.get("/orders/{id:path}")
async def read_order(actor: ChatUser, id: str) -> OrderIn:
    async with actor.read() as db:
        return only(await reading.list_orders(db, by_id(id)))


@router.delete("/orders/{id:path}")
async def delete_order(actor: Manager, id: str) -> Deleted:
    async with actor.write() as db:
        await db.require(Order, id)
        await orders.delete_orders(db, [id])
    return Deleted()


@router.get("/selling-terms")
async def read_selling_terms(actor: ChatUser) -> SellingTerms:
    async with actor.read() as db:
        return await selling_terms(db)


@router.put("/selling-terms")
async def set_selling_terms(actor: Manager, body: SellingTerms) -> SellingTerms:
    """Replace the Pix discount, instalments and other terms that agents quote."""
    async with actor.write() as db:
        await save_selling_terms(db, body)
    return body


@router.post("/buyers/erase")
async def erase_buyer(actor: Manager, body: Buyer) -> BuyerErased:
    """Unlink a buyer from their orders, for good. Any one of the three values finds them."""
    async with actor.write() as db:
        return BuyerErased(orders=await buyers.erase_buyer(db, body))


@router.get("/breaches")
async def list_breaches(
    actor: ChatUser, limit: Annotated[int, Query(ge=1, le=MAX_BATCH)] = 100
) -> BreachReport:
    """The products that break one of the store's rules, or one of yours, as things are."""
    async with actor.read() as db:
        return await writing.report(db, actor, sample=limit)


@router.get("/feed")
async def read_change_feed(actor: ChatUser, query: Annotated[FeedQuery, Query()]) -> Feed:
    """What confirmed changes did, item by item, from a cursor on."""
    async with actor.read() as db:
        return await read_feed(db, query)
