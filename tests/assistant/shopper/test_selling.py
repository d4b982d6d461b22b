"""Finding products, checking offers, quoting a cart and telling when an item is back."""

import pytest
from sqlalchemy import select

from balcao.knowledge.models import ProductVectors
from balcao.text.postcodes import place_of, places_in
from tests.support.agents import messages_of
from tests.support.catalogue import in_days, product

SEARCH = "catalog_products_search"


def model(name, cents, colours, sizes, **fields):
    key = name.split()[-1].upper()
    return [
        product(f"{key}-{colour}-{size}", cents, name=f"{name} {colour} {size}", stock=4)
        | {"group_id": key, "group_name": name, "options": {"Cor": colour, "Tamanho": size}}
        | {"sku": f"{key}-{colour}-{size}", "permalink": f"https://loja.example/{key.lower()}"}
        | fields
        for colour in colours
        for size in sizes
    ]


HELENA = model("Vestido Helena", 28_990, ["Preto", "Azul marinho"], "PMG")
IARA = model("Vestido de Linho Iara", 11_990, ["Areia"], "MG")
OTHERS = [
    *model("Sandália Lia", 9_990, ["Preto", "Caramelo"], ["36", "37"]),
    product("box", 2_990, name="Porta-joias em forma de vestido"),
    product("tee", 4_990, name="Camiseta Preta G"),
    product("flask", 8_990, name="Garrafa térmica", description="Mantém o café quente."),
]


def names(told):
    return [each["name"] for each in told["products"]]


def skus(told):
    return [variant["sku"] for variant in told["products"][0]["variants"]]


async def test_search_groups_filters_sorts_and_forgives(balcao, shop, use):
    await shop.put("products", *HELENA, *IARA, *OTHERS)
    await balcao.settle()

    assert skus(await use(SEARCH, query="vestdo helena azul M")) == ["HELENA-Azul marinho-M"]
    assert skus(await use(SEARCH, query="sandália 37 preta")) == ["LIA-Preto-37"]
    await shop.put("products", OTHERS[1] | {"stock": 0})
    [lia] = (await use(SEARCH, query="sandália 37 preta", in_stock=True))["products"]
    assert lia["missing_words"] == ["37", "preta"]
    lia = (await use(SEARCH, query="lia caramelo 37"))["products"][0]
    assert lia["also_in_stock"] == {"Caramelo": ["36"], "Preto": ["36"]}
    assert skus(await use(SEARCH, query="iara-areia-g")) == ["IARA-Areia-G"]
    cheap = await use(SEARCH, query="vestido", max_price_cents=15_000, options={"tamanho": "g"})
    assert (names(cheap), skus(cheap)) == (["Vestido de Linho Iara"], ["IARA-Areia-G"])
    by_price = await use(SEARCH, query="vestidos", sort="price_asc")
    assert names(by_price) == ["Vestido de Linho Iara", "Vestido Helena"]
    black = await use(SEARCH, options={"Cor": "preta", "Tamanho": "G"}, sort="price_desc")
    assert names(black) == ["Vestido Helena", "Camiseta Preta G"]
    none = await use(SEARCH, query="sandália", max_price_cents=5_000)
    assert not names(none) and none["cheapest_without_the_filters"][0]["name"] == "Sandália Lia"
    by_meaning = (await use(SEARCH, query="thermos bottle"))["products"][0]
    assert by_meaning["name"] == "Garrafa térmica" and by_meaning["missing_words"]


async def test_a_price_or_stock_counts_at_once_and_embeds_nothing(balcao, api, shop, use):
    async def vectors():
        await balcao.settle()
        async with api.actor.read() as db:
            return sorted(await db.scalars(select(ProductVectors.vector_hash)))

    await shop.put("products", *HELENA, *IARA)
    before = await vectors()
    sale = {"id": "s", "name": "Verão", "discount_pct": 70, "product_ids": ["HELENA-Preto-M"]}
    await shop.put("promotions", sale)
    await shop.put("products", *(each | {"stock": 0} for each in IARA))

    told = await use(SEARCH, query="vestido", max_price_cents=15_000, in_stock=True)
    assert told == await use(SEARCH, on_sale=True) and skus(told) == ["HELENA-Preto-M"]
    assert told["products"][0]["variants"][0]["price"] == "R$ 86,97"
    assert len(before) == 2 and await vectors() == before

    await shop.put("products", *(each | {"active": False} for each in HELENA))
    await shop.put("products", *(each | {"group_name": "Saída de Praia"} for each in IARA))
    assert names(await use(SEARCH, query="vestido praia helena")) == ["Saída de Praia"]


async def test_only_public_offers_are_listed_and_a_code_is_never_guessed(shop, use):
    welcome = {"id": "1", "code": "BEMVINDA10", "discount_pct": 10, "min_order_cents": 19_900}
    coupons = [
        welcome | {"public": True},
        {"id": "2", "code": "VIP50", "discount_pct": 50},
        {"id": "3", "code": "BLACK40", "discount_pct": 40, "starts_at": in_days(5), "public": True},
    ]
    await shop.put("coupons", *coupons)
    later = {"id": "b", "name": "Black", "discount_pct": 30, "starts_at": in_days(5)}
    await shop.put("promotions", {"id": "a", "name": "Verão", "discount_pct": 15}, later)

    listed = str(await use("offers_check"))
    assert "BEMVINDA10" in listed and "R$ 199,00" in listed and "Verão: 15%" in listed
    assert not any(secret in listed for secret in ("VIP", "BLACK", "Black"))
    assert await use("offers_check", code="VIP50") == await use("offers_check", code="VIP60")
    assert "50%" in str(await use("offers_check", said="tenho o vip50", code="VIP50"))
    early = await use("offers_check", said="e o BLACK40?", code="black40")
    assert early["coupon"]["state"] == "not_started" and "40%" not in str(early)


async def test_a_coupon_that_lists_every_product_is_for_the_whole_store(shop, use):
    await shop.put("products", product("a"))
    coupon = {"id": "1", "code": "OI10", "discount_pct": 10, "public": True, "product_ids": ["a"]}
    await shop.put("coupons", coupon)
    assert "em toda a loja" in str(await use("offers_check"))

    await shop.put("products", product("b"))
    assert "produtos selecionados" in str(await use("offers_check"))


async def test_a_quote_follows_the_stock_the_coupon_and_the_terms(api, shop, use):
    await shop.put("products", *HELENA, *IARA)
    coupon = {"id": "1", "code": "DEZ", "discount_pct": 10, "min_order_cents": 19_900}
    await shop.put("coupons", coupon | {"public": True})
    terms = {"pix_discount_pct": 5, "max_instalments": 6, "min_instalment_cents": 5_000}
    terms["cart_url"] = "https://loja.example/cart/{items}?discount={coupon}"
    await api.call("PUT", "/admin/store/selling-terms", json=terms)

    small = await use("cart_quote", items=[{"sku": "iara-areia-m"}], coupon="dez")
    assert "faltam R$ 79,10" in small["coupon_not_applied"]
    assert small["pix"].startswith("R$ 113,91") and "2x R$ 59,95" in small["instalments"]
    items = [{"sku": "HELENA-Preto-M", "quantity": 3}, {"sku": "HELENA-Preto-M", "quantity": 2}]
    large = await use("cart_quote", items=items, coupon="dez")
    assert large["items"][0]["only_in_stock"] == 4
    assert (large["discount"], large["total_before_freight"]) == ("R$ 115,96", "R$ 1.043,64")
    assert large["link"] == "https://loja.example/cart/HELENA-Preto-M:4?discount=DEZ"

    await shop.put("promotions", {"id": "a", "name": "Verão", "discount_pct": 15})
    assert "promoção" in (await use("cart_quote", items=items, coupon="dez"))["coupon_not_applied"]
    assert "NADA" in (await use("cart_quote", items=[{"sku": "NADA"}]))["error"]


async def test_the_terms_are_set_in_the_console_and_give_links(console, shop, use):
    await shop.put("products", product("boné azul", name="Boné"))
    reach = {"tool_ids": ["catalog.products.search"]}
    [issue] = (await shop.api.ai("POST", "/knowledge/coverage", **reach))["issues"]
    assert "não têm links" in issue
    typed = {"pix_discount_pct": "7,5", "min_instalment_cents": "R$ 30", "max_instalments": "6"}
    typed["product_url"] = "https://loja.example/produtos/{handle}/"
    await console.submit("/settings/selling", **typed)

    assert (await shop.api.ai("POST", "/knowledge/coverage", **reach))["issues"] == []
    assert 'value="7,5"' in (await console.open("/settings/selling")).text
    assert (await shop.get("selling-terms"))["min_instalment_cents"] == 3000
    told = await use("cart_quote", items=[{"sku": "SKU-boné azul"}])
    assert told["pix"].startswith("R$ 92,50") and "3x R$ 33,34" in told["instalments"]
    assert told["items"][0]["link"] == "https://loja.example/produtos/bon%C3%A9%20azul/"
    for wrong in ({"return_days": 3}, {"cart_url": "javascript:{items}"}, {"pix": 5}):
        await shop.api.call("PUT", "/admin/store/selling-terms", json=wrong, expect=400)


async def test_a_notice_is_sent_once_when_the_item_is_back(balcao, api, shop, use):
    sold_out = [each | {"stock": 0} for each in IARA]
    await shop.put("products", *sold_out, *HELENA)
    assert (await use("stock_notify", sku="HELENA-Preto-M"))["result"] == "in_stock"
    for sku in ("IARA-Areia-M", "IARA-Areia-M", "IARA-Areia-G"):
        assert (await use("stock_notify", sku=sku))["result"] == "noted"
    await use("stock_notify", sku="IARA-Areia-G", cancel=True)
    exported = await api.call("GET", f"/contacts/{use.clerk.contact_id}/export")
    assert [each["product_id"] for each in exported["data"]["stock_notices"]] == ["IARA-Areia-M"]

    for products in (IARA, sold_out, IARA):
        await shop.put("products", *products)
        await balcao.settle()
    said = await messages_of(api, use.execution["conversation_id"])
    assert [text for _author, text in said if "voltou" in text] == [
        "Você pediu para avisar: Vestido de Linho Iara Areia M voltou ao estoque, por R$ 119,90."
        "\nhttps://loja.example/iara"
    ]


@pytest.mark.parametrize(
    ("text", "states"),
    [
        ("quanto fica pro 40140-110?", ["BA"]),
        ("frete pro cep 01310100 ou 69.301-000", ["RR"]),
        ("meu cep é 73700000", ["GO"]),
        ("pedido 40140110, tel 98888-1234, cpf 390.533.447-05", []),
    ],
)
def test_a_cep_gives_its_state(text, states):
    assert [place.state_code for place in places_in(text)] == states
    assert place_of("00999-999") is None and place_of("99999999").region == "Sul"
