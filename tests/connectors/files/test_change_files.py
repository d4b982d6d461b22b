import io

import pytest
from python_calamine import CalamineWorkbook

from tests.support.catalogue import in_days, product
from tests.support.documents import xls_file
from tests.support.exports import BLING, NUVEMSHOP, SHOPIFY, TINY, WOOCOMMERCE


@pytest.fixture
def download(api):
    async def download(change, platform=None, *, export=None, reverse=False, expect=200):
        path = f"/admin/store/change-files/{change['id']}"
        if export:
            reply = await api.post(path, params={"reverse": reverse}, files={"file": export})
        else:
            reply = await api.get(path, params={"platform": platform, "reverse": reverse})
        assert reply.status_code == expect, reply.text
        return reply.content if reply.is_success else reply.json()["error"]

    return download


def lines(content, encoding="utf-8-sig"):
    return content.decode(encoding).replace('"', "").splitlines()


def cells(content):
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    return book.get_sheet_by_index(0, load_merged_cells=False).to_python()


async def test_nuvemshop_gets_its_own_rows_back_with_no_other_cell_touched(load, shop, download):
    await load(NUVEMSHOP)
    change = await shop.propose("product.reprice", {"ids": ["bota/39", "meia"]}, percent=10)
    assert "depois de aplicada" in await download(change, "nuvemshop", expect=409)
    await shop.do("confirm", change)
    fresh = NUVEMSHOP.replace(b"Bota Sert", b"+Bota Sert").replace(b"999.90", b"950.00")

    forth = await download(change, export=("a.csv", fresh))
    back = await download(change, export=("a.csv", forth), reverse=True)

    assert "exportação" in await download(change, "nuvemshop", expect=409)
    raised = fresh.replace(b"1,349.90", b"1484.89").replace(b"19.90", b"21.89")
    assert lines(forth, "latin-1") == lines(raised, "latin-1")
    assert lines(back, "latin-1") == lines(fresh.replace(b"1,349.90", b"1349.90"), "latin-1")
    assert "não foi importado" in await download(change, "woocommerce", expect=409)


async def test_a_file_gives_each_product_its_own_value(load, shop, download):
    export = (
        "Identificador URL;Nome;Nome da variação 1;Valor da variação 1;Preço;Preço promocional;"
        "Estoque;Descrição\nsaia;Saia;Cor;Azul;100.00;;4;Antiga\nsaia;;Cor;Rosa;50.00;;2;"
    )
    await load(export)
    each = [{"id": "saia/azul", "stock_delta": 10}, {"id": "saia/rosa", "stock": 7}]
    update = await shop.apply("product.update", {}, items=each, description="=Nova")
    sale = await shop.apply("promotion.create", name="x", discount_pct=15, ending=90)
    fresh = ("a.csv", export.replace(";4;", ";1;").encode())

    updated, reduced = [await download(change, export=fresh) for change in (update, sale)]

    assert lines(updated, "latin-1")[1:] == [
        "saia;Saia;Cor;Azul;100.00;;11;<p>=Nova</p>",
        "saia;;Cor;Rosa;50.00;;7;",
    ]
    assert [line.split(";")[5] for line in lines(reduced, "latin-1")[1:]] == ["85.90", "42.90"]
    await load(reduced)
    assert (await shop.read(sale))["in_shop"]


async def test_nuvemshop_hides_a_product_in_its_newer_column_too(load, shop, download):
    export = "Identificador URL;Nome;Preço;Exibir na loja;Visibilidade\nmeia;Meia;9.90;SIM;Visível"
    await load(export)
    hidden = await shop.apply("product.update", active=False)

    file = await download(hidden, export=("a.csv", export.encode()))

    assert lines(file, "latin-1")[1] == "meia;Meia;9.90;NÃO;Oculto"


async def test_shopify_keeps_its_drafts_variants_and_newer_values(load, shop, download):
    await load(SHOPIFY)
    sale = await shop.apply("promotion.create", {"ids": ["vale"]}, name="A", discount_pct=10)
    rise = await shop.apply("product.reprice", {"ids": ["anel/18"]}, percent=10)
    fresh = SHOPIFY.replace(b"79.90", b"75.00").replace(b"5,100.00,,", b"5,95.00,100.00,")
    fresh += b"anel,,,,,,14,AN-14,shopify,1,90.00,,,\n"

    assert "exportação" in await download(sale, "shopify", expect=409)
    assert lines(await download(sale, export=("a.csv", fresh)))[1:] == [
        "vale,Vale,,,true,Title,Default Title,,,0,45.00,50.00,,draft"
    ]
    dearer = ("a.csv", SHOPIFY.replace(b",50,40,", b",60,40,"))
    assert "outro preço" in await download(sale, export=dearer, expect=400)
    assert lines(await download(rise, export=("a.csv", fresh))) == [
        line.replace("95.00,100.00", "95.00,110.00")
        for line in lines(fresh)
        if not line.startswith("vale")
    ]


async def test_shopify_with_several_locations_never_stops_tracking(load, shop, download):
    export = b"Handle,Title,Variant Inventory Tracker,Variant Price\nanel,Anel,shopify,10.00\n"
    await load(export)
    change = await shop.apply("product.update", stock=5)

    assert "Inventory Qty" in await download(change, export=("a.csv", export), expect=400)
    assert "não é conhecido" in await download(
        change, export=("a.csv", export), reverse=True, expect=409
    )


async def test_added_stock_is_added_to_what_the_shop_has(load, shop, download):
    await load(SHOPIFY.replace(b"shopify,2,", b"shopify,4,"))
    change = await shop.apply("product.update", {"ids": ["anel/16"]}, stock_delta=10)
    fresh = SHOPIFY.replace(b"shopify,2,", b"shopify,1,")

    file = await download(change, export=("a.csv", fresh))

    assert ",shopify,11," in lines(file)[1]
    assert "exportação" in await download(change, "sheet", expect=409)
    await load(fresh)
    assert (await shop.prices("stock"))["anel/16"] == 11
    await load(file.replace(b'"11"', b'"10"'))  # One was sold after the upload.
    assert (await shop.prices("stock"))["anel/16"] == 10
    assert (await shop.read(change))["in_shop"]
    assert ",shopify,1," in lines(await download(change, export=("a.csv", file), reverse=True))[1]


async def test_an_open_ended_promotion_replaces_woocommerces_old_dates(
    load, shop, download, travel
):
    travel("2027-03-10T15:00:00-03:00")
    await load(WOOCOMMERCE)
    sale = await shop.apply("promotion.create", {"ids": ["13"]}, name="A", discount_pct=25)
    rise = await shop.apply("product.reprice", {"ids": ["12"]}, percent=10)

    assert lines(await download(sale, "woocommerce"))[1] == (
        "13,90.00,2027-03-10 00:00:00,2037-12-31 23:59:59"
    )
    assert lines(await download(rise, "woocommerce"))[1].startswith("12,132.00,98.89,2020")
    assert lines(await download(rise, "woocommerce", reverse=True))[1].startswith("12,120.00,89.90")


async def test_what_a_platforms_file_cannot_say_is_refused(load, shop, download):
    await load(SHOPIFY)
    one = {"ids": ["anel/16"]}
    future = await shop.apply(
        "promotion.create", one, name="B", discount_pct=50, starts_at=in_days(3)
    )
    stock = await shop.apply("product.update", one, stock=9)
    hidden = await shop.apply("product.update", one, active=False)
    coupon = await shop.apply("coupon.create", code="OI", discount_pct=5)

    for change, said in [(future, "datas"), (hidden, "inteiro"), (coupon, "cupons")]:
        assert said in await download(change, export=("a.csv", SHOPIFY), expect=409)
    fresh = SHOPIFY.replace(b"shopify,5,", b"shopify,4,")
    assert (
        lines(await download(stock, export=("a.csv", fresh)))
        == (lines(fresh.replace(b"shopify,2,", b"shopify,9,"))[:4])
    )


async def test_woocommerce_gets_sale_dates_and_follows_a_new_list_price(load, shop, download):
    await load(WOOCOMMERCE)
    days = {"starts_at": "2090-11-24", "ends_at": "2090-11-26"}
    sale = await shop.apply("promotion.create", {"ids": ["13"]}, name="BF", discount_pct=25, **days)
    raised = await shop.apply("product.reprice", {"ids": ["13"]}, price_cents=20000)
    ended = await shop.apply("promotion.deactivate", {"ids": ["sale:12"]})
    off = await shop.apply("product.update", {"ids": ["14"]}, active=False, stock=3)

    assert lines(await download(raised, "woocommerce")) == [
        "ID,Regular price,Sale price,Date sale price starts,Date sale price ends",
        "13,200.00,150.00,2090-11-24 00:00:00,2090-11-26 23:59:59",
    ]
    assert lines(await download(sale, "woocommerce", reverse=True))[1] == "13,,,"
    assert lines(await download(ended, "woocommerce"))[1] == "12,,,"
    assert lines(await download(ended, "woocommerce", reverse=True))[1].startswith("12,89.90,2020")
    assert lines(await download(off, "woocommerce")) == ["ID,Stock,Published", "14,3,0"]
    assert lines(await download(off, "woocommerce", reverse=True))[1] == "14,,1"


async def test_an_erp_gets_its_own_rows_back_with_only_the_price_changed(load, shop, download):
    await load(BLING)
    await load(xls_file(TINY), "tiny.xls")
    cap = await shop.apply("product.reprice", {"skus": ["BON"]}, price_cents=110050)
    pan = await shop.apply("product.reprice", {"skus": ["1234"]}, price_cents=6490)

    assert "exportação" in await download(cap, "bling", expect=409)
    assert lines(await download(cap, export=("b.csv", BLING))) == [
        lines(BLING)[0],
        "903;BON;Boné;6505;1100,50;Inativo;3,00;0,00;;",
    ]
    assert cells(await download(pan, export=("t.xls", xls_file(TINY)))) == [
        TINY[0],
        [*TINY[1][:3], 64.9, *TINY[1][4:]],
    ]
    assert "Panela" in await download(pan, export=("b.csv", BLING), expect=400)


async def test_a_plain_sheet_keeps_text_as_text_and_leaves_out_blocked_items(shop, download):
    await shop.put("products", product("1", sku="007", name="=1+1"), product("2", brand="Ipê"))
    await shop.rule("product", "price_cents", "never", brand="Ipê")
    change = await shop.apply("product.reprice", amount_cents=-1)

    assert cells(await download(change, "sheet")) == [
        ["ID", "SKU", "Nome", "Preço"],
        ["1", "007", "=1+1", 99.99],
    ]


async def test_a_promotion_that_comes_back_in_an_export_can_still_be_undone(load, shop, download):
    await load(NUVEMSHOP)
    before = await shop.prices("paid_cents")
    sale = await shop.apply("promotion.create", {"brand": "Ipê"}, name="A", discount_pct=50)
    reverse = await download(sale, export=("a.csv", NUVEMSHOP), reverse=True)
    on_the_platform = await download(sale, export=("a.csv", NUVEMSHOP))

    await load(on_the_platform)

    assert (await shop.read(sale))["in_shop"]
    assert await download(sale, export=("a.csv", NUVEMSHOP), reverse=True) == reverse
    undo = await shop.undo(sale)
    assert await shop.prices("paid_cents") == before

    await load(on_the_platform)  # The platform still sells at half price.

    assert await shop.prices("paid_cents") == before
    assert not (await shop.read(undo))["in_shop"]
    await load(await download(undo, export=("a.csv", on_the_platform)))
    assert (await shop.read(undo))["in_shop"]
    assert (await shop.prices("paid_cents"))["bota/39"] == 134990


async def test_a_sale_that_was_switched_off_can_return_after_an_import(load, shop, download):
    await load(NUVEMSHOP)
    off = await shop.apply("promotion.deactivate")
    await load(await download(off, export=("a.csv", NUVEMSHOP)))

    await shop.undo(off)

    assert (await shop.prices("paid_cents"))["bota/38"] == 99990


async def test_a_list_price_under_the_sale_price_ends_the_sale(load, shop, download):
    await load(NUVEMSHOP)
    cut = await shop.apply("product.reprice", {"ids": ["bota/38"]}, price_cents=90000)

    forth, back = [
        await download(cut, export=("a.csv", NUVEMSHOP), reverse=each) for each in (False, True)
    ]

    assert ";900.00;;" in lines(forth, "latin-1")[1]
    assert ";1299.90;999.90;" in lines(back, "latin-1")[1]
