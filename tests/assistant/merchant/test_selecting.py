import pytest

from balcao.assistant.merchant.tools.changes import propose_prices
from balcao.assistant.merchant.tools.context import MerchantContext
from balcao.core.errors import Invalid
from tests.support.catalogue import Shop, in_days, product


@pytest.fixture
async def reprice(api, shop, stranger):
    for each in (api, stranger):
        await Shop(each).put(
            "categories",
            {"id": "shoes", "name": "Calçados"},
            {"id": "boots", "name": "Botas", "parent_id": "shoes"},
            {"id": "gifts", "name": "Presentes"},
        )
    await shop.put(
        "products",
        product("a", 100, sku="A", brand="Nike", stock=0, category_ids=["boots", "gifts"]),
        product("b", 200, sku="B", brand="Fila", stock=5, category_ids=["gifts"]),
        product("c", 300, sku="C"),
    )
    await Shop(stranger).put("products", product("c", category_ids=["shoes", "gifts"]))

    async def selected(**select):
        arguments = {"select": select, "percent": 10}
        result = await propose_prices.call(MerchantContext.of(api.actor), arguments)
        return "".join(item["sku"] for item in result.data["sample"])

    return selected


async def test_a_model_can_select_by_exception_stock_and_price(reprice):
    assert await reprice(all=True, except_brands=["NIKE"]) == "BC"
    assert await reprice(except_skus=["b"]) == "AC"
    assert await reprice(max_stock=0) == "A"
    assert await reprice(min_stock=1) == "BC"
    assert await reprice(min_stock=2) == "B"
    assert await reprice(min_price_cents=200) == "BC"
    assert await reprice(brand="Fila", max_price_cents=200) == "B"


async def test_an_excepted_category_spares_whatever_is_in_it_or_below(reprice):
    assert await reprice(all=True, except_category_ids=["shoes"]) == "BC"
    assert await reprice(category_id="gifts", except_category_ids=["boots"]) == "B"
    assert await reprice(except_category_ids=["shoes", "gifts"]) == "C"


async def test_on_sale_is_what_a_promotion_makes_cheaper_now(reprice, shop):
    tenth = {"name": "10%", "discount_pct": 10}
    await shop.put(
        "promotions",
        {"id": "running", "category_id": "shoes", **tenth},
        {"id": "to come", "starts_at": in_days(1), **tenth},
        {"id": "ended", "ends_at": in_days(-1), **tenth},
        {"id": "off", "active": False, **tenth},
        {"id": "lowers only c", "name": "Oferta", "price_cents": 200, "product_ids": ["b", "c"]},
    )
    await shop.put("coupons", {"id": "k", "code": "K", "discount_pct": 5})

    assert await reprice(on_sale=True) == "AC"
    assert await reprice(all=True, on_sale=False) == "B"
    assert await reprice(on_sale=True, except_brands=["nike"]) == "C"


async def test_unsold_needs_orders_that_cover_its_days(reprice, shop):
    def order(sku, days_ago, **fields):
        item = {"sku": sku, "price_cents": 100}
        return {"id": sku, "placed_at": in_days(-days_ago), "items": [item], **fields}

    await shop.put("orders", order("A", 40.5), order("C", 2, status="cancelled"), order("?", 2))
    with pytest.raises(Invalid, match="No sale of any product is on record in the last 30 days"):
        await reprice(unsold_days=30)

    await shop.put("orders", order("B", 10))
    assert await reprice(unsold_days=30) == "AC"
    assert await reprice(unsold_days=41) == "C"
    with pytest.raises(Invalid, match="go back only 41 days"):
        await reprice(unsold_days=90)


async def test_a_product_that_sold_before_it_was_imported_is_not_unsold(reprice, shop):
    items = [{"sku": sku, "price_cents": 100} for sku in ("A", "d")]
    await shop.put("orders", {"id": "1", "placed_at": in_days(-9.5), "items": items})
    await shop.put("products", product("d", sku="D"))

    assert await reprice(unsold_days=10) == "BC"


async def test_a_selection_never_widens_by_mistake(reprice):
    for select, refusal in [
        ({"all": True, "except_brands": ["Nikee"]}, "Did you mean Nike"),
        ({"all": True, "except_skus": ["Z"]}, "Not found in this store: Z"),
        ({"all": True, "except_category_ids": ["calcados"]}, r"Did you mean Calçados \(id shoes"),
        ({"all": True, "unsold_days": True}, "unsold_days: .* not true or false"),
        ({"all": True, "min_price_cents": 999}, "Nothing in the store matches"),
        ({"except_brands": []}, "The selection is empty"),
    ]:
        with pytest.raises(Invalid, match=refusal):
            await reprice(**select)
