import pytest

from balcao.chat.tools.changes import propose_prices
from balcao.chat.tools.context import MerchantContext
from balcao.core.errors import Invalid


@pytest.fixture
async def reprice(api):
    products = [
        {"id": "a", "sku": "A", "name": "A", "brand": "Nike", "price_cents": 100, "stock": 0},
        {"id": "b", "sku": "B", "name": "B", "brand": "Fila", "price_cents": 200, "stock": 5},
        {"id": "c", "sku": "C", "name": "C", "price_cents": 300},
    ]
    await api.call("PUT", "/admin/store/products", json={"items": products})

    async def selected(**select):
        arguments = {"select": select, "percent": 10}
        result = await propose_prices.call(MerchantContext.of(api.actor), arguments)
        return "".join(item["sku"] for item in result.data["sample"])

    return selected


async def test_a_model_can_select_by_exception_stock_and_price(reprice):
    assert await reprice(all=True, except_brands=["NIKE"]) == "BC"
    assert await reprice(except_skus=["b"]) == "AC"
    assert await reprice(max_stock=0) == "A"
    assert await reprice(min_price_cents=200) == "BC"
    assert await reprice(brand="Fila", max_price_cents=200) == "B"


async def test_a_selection_never_widens_by_mistake(reprice):
    for select, refusal in [
        ({"all": True, "except_brands": ["Nikee"]}, "Did you mean Nike"),
        ({"all": True, "except_skus": ["Z"]}, "Not found in this store: Z"),
        ({"all": True, "min_price_cents": 999}, "Nothing in the store matches"),
        ({"except_brands": []}, "The selection is empty"),
    ]:
        with pytest.raises(Invalid, match=refusal):
            await reprice(**select)
