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


async def test_nuvemshop_gets_the_new_prices_and_the_reverse_file_restores_them(
    load, shop, download
):
    await load(NUVEMSHOP)
    before = await shop.prices()
    change = await shop.propose("product.reprice", {"ids": ["bota/39", "meia"]}, percent=10)
    assert "depois de aplicada" in await download(change, "nuvemshop", expect=409)
    await shop.do("confirm", change)

    header, *rows = lines(await download(change, "nuvemshop"), "latin-1")

    assert header.startswith("Identificador URL;Nome;Nome da variação 1;Valor da variação 1;")
    assert header.endswith("Valor da variação 3;Preço")
    assert sorted(rows) == [
        "bota;Bota Sertão;Tamanho;38;;;;;1299.90",
        "bota;Bota Sertão;Tamanho;39;;;;;1484.89",
        "meia;'=Meia;;;;;;;21.89",
    ]
    await load(await download(change, "nuvemshop", reverse=True))
    assert await shop.prices() == before
    assert "não foi importado" in await download(change, "woocommerce", expect=409)


async def test_shopify_gets_every_variant_and_the_price_that_shoppers_pay(load, shop, download):
    await load(SHOPIFY)
    sale = await shop.apply(
        "promotion.create", {"ids": ["anel/18", "vale"]}, name="A", discount_pct=10
    )

    header, *rows = lines(await download(sale, "shopify"))
    undone = lines(await download(sale, "shopify", reverse=True))[1:]

    assert header.endswith("Option3 Value,Variant Price,Variant Compare At Price")
    assert sorted(rows) == [
        "anel,Anel,Aro,16,,,,,79.90,100.00",
        "anel,Anel,Aro,18,,,,,90.00,100.00",
        "vale,Vale,Title,Default Title,,,,,45.00,50.00",
    ]
    assert sorted(undone)[1:] == [
        "anel,Anel,Aro,18,,,,,100.00,",
        "vale,Vale,Title,Default Title,,,,,50.00,",
    ]


async def test_what_a_platforms_file_cannot_say_is_refused(load, shop, download):
    await load(SHOPIFY)
    one = {"ids": ["anel/16"]}
    future = await shop.apply(
        "promotion.create", one, name="B", discount_pct=50, starts_at=in_days(3)
    )
    stock = await shop.apply("product.update", one, stock=9)
    hidden = await shop.apply("product.update", one, active=False)
    coupon = await shop.apply("coupon.create", code="OI", discount_pct=5)

    for change, said in [
        (future, "datas"),
        (stock, "exportação"),
        (hidden, "inteiro"),
        (coupon, "cupons"),
    ]:
        assert said in await download(change, "shopify", expect=409)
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
    reverse = await download(sale, "nuvemshop", reverse=True)
    on_the_platform = await download(sale, export=("a.csv", NUVEMSHOP))

    await load(on_the_platform)

    assert await download(sale, "nuvemshop", reverse=True) == reverse
    undo = await shop.undo(sale)
    assert await shop.prices("paid_cents") == before

    await load(on_the_platform)  # The platform still sells at half price.

    assert (await shop.prices("paid_cents"))["bota/39"] == 67495
    assert lines(await download(undo, "nuvemshop"), "latin-1")[1:] == [
        "bota;Bota Sertão;Tamanho;38;;;;;",
        "bota;Bota Sertão;Tamanho;39;;;;;",
    ]


async def test_a_sale_that_was_switched_off_can_return_after_an_import(load, shop, download):
    await load(NUVEMSHOP)
    off = await shop.apply("promotion.deactivate")
    await load(await download(off, export=("a.csv", NUVEMSHOP)))

    await shop.undo(off)

    assert (await shop.prices("paid_cents"))["bota/38"] == 99990


async def test_a_list_price_under_the_sale_price_ends_the_sale(load, shop, download):
    await load(NUVEMSHOP)
    cut = await shop.apply("product.reprice", {"ids": ["bota/38"]}, price_cents=90000)

    forth, back = [await download(cut, "nuvemshop", reverse=each) for each in (False, True)]

    assert lines(forth, "latin-1")[1].endswith(";900.00;")
    assert lines(back, "latin-1")[1].endswith(";1299.90;999.90")
