import html
import re

from tests.support.catalogue import CHANGES, Shop, in_days, product
from tests.support.console import words
from tests.support.exports import BLING, NUVEMSHOP
from tests.support.memories import cap, remember

NEW = "/store/changes/new"


def link(page, rel):
    found = re.search(rf'rel="{rel}" href="(.*?)"', page.text)
    return found and html.unescape(found[1])


async def walk(console, path, pattern):
    """What each page lists, after checking that the way back shows the same."""
    pages = [await console.open(path)]
    while address := link(pages[-1], "next"):
        pages.append(await console.open(address))
    listed = [re.findall(pattern, words(page)) for page in pages]
    back = [await console.open(link(page, "prev")) for page in pages[1:]]
    assert [re.findall(pattern, words(page)) for page in back] == listed[:-1]
    assert link(pages[0], "prev") is None
    return listed


async def test_an_import_reports_its_rows_and_a_change_goes_back_as_a_file(
    console, shop, member, open_console
):
    assert "Nenhum produto ainda" in words(await console.open("/store"))
    export = {"file": ("produtos.csv", NUVEMSHOP + b"luva;<b>Luva</b>;;;;barata;;1;LUV;SIM;;;\n")}
    await (await open_console(member)).submit("/store/import", files=export, expect=403)
    refused = await console.submit("/store/import", files={"file": ("a.pdf", b"x")}, expect=422)
    assert "Arquivo : " in words(refused)

    await console.submit("/store/import", files=export)
    report = await console.submit("/store/import", step="import")
    assert "menos 1 linha" in words(report) and "Produtos 3 0 0" in words(report)
    assert "barata" in words(report) and "<b>Luva" not in report.text

    found = words(await console.open("/store", q="SERTA 38"))
    assert "R$ 999,90" in found and "R$ 1.349,90" not in found
    assert "Margem 40%" in words(await console.open("/store/product", id="bota/38"))

    page = await console.submit(NEW, kind="price", price="1.400,00", product_id="bota/39")
    path = page.url.path
    early = await console.submit(f"{path}/file", platform="nuvemshop", expect=409)
    assert early.headers["content-type"].startswith("text/html")
    await console.submit(f"{path}/confirm")
    assert (await shop.prices())["bota/39"] == 140_000
    forward = await console.submit(f"{path}/file", platform="export", reverse="false", files=export)
    reverse = await console.submit(f"{path}/file", platform="export", reverse="true", files=export)
    assert b"1400.00" in forward.content and b"1349.90" in reverse.content
    assert "R$ 1.349,90 R$ 1.400,00" in words(await console.open("/store/product", id="bota/39"))


async def test_a_file_for_a_demo_store_goes_into_a_new_store(balcao, open_console):
    demo = await balcao.new_store("Loja Demo", demo=True)
    console, export = await open_console(demo), {"file": ("bling.csv", BLING)}
    await console.submit(
        "/store/import", files={"file": ("a.csv", b"a\n")}, new_store="Erro", expect=422
    )
    preview = await console.submit("/store/import", files=export, new_store="Loja Real")
    assert "Produtos 2 0 0" in words(preview) and console.hidden["_store"] == demo.store_id
    report = await console.submit("/store/import", step="import")

    assert console.hidden["_store"] != demo.store_id and "Erro" not in words(report)
    products = words(await console.open("/store"))
    assert "Boné" in products and "R$ 1.045,00" in products
    assert (await demo.call("GET", "/admin/store/products", params={"skus": "BON"}))["total"] == 0


async def test_long_lists_page_both_ways_and_stay_within_the_store(
    console, shop, stranger, open_console
):
    ids = [f"a/../{n:02}&" for n in range(60)]
    await shop.put("products", *(product(id, name=f"Item{n:02}") for n, id in enumerate(ids)))
    days = [in_days(-n) for n in range(3)]
    orders = [
        {"id": f"{n:03}", "placed_at": days[n % 3], "items": [{"sku": "x", "price_cents": 990}]}
        for n in range(60)
    ]
    await shop.put("orders", *orders)
    change = await shop.propose("product.reprice", percent=5)

    names = [f"Item{n:02}" for n in range(60)]
    in_pages = [names[:25], names[25:50], names[50:]]
    assert await walk(console, "/store?q=item", r"Item\d\d") == in_pages
    assert await walk(console, f"/store/changes/{change['id']}", r"Item\d\d") == in_pages
    numbers = [n for page in await walk(console, "/store/orders", r"#(\d+)") for n in page]
    assert numbers == sorted((order["id"] for order in orders), key=lambda n: (int(n) % 3, -int(n)))
    assert "R$ 9,90" in words(await console.open("/store/order", id="007"))
    assert re.findall(r"#\d+", words(await console.open("/store/orders", q="#007"))) == ["#007"]
    first = re.search(r'href="(/store/product\?.*?)"', (await console.open("/store")).text)[1]
    assert "Item00" in words(await console.open(first))

    other = await open_console(stranger)
    for path in (first, "/store/order?id=007", f"/store/changes/{change['id']}"):
        await other.open(path, expect=404)
    await other.submit(f"/store/changes/{change['id']}/confirm", expect=404)
    assert "Item" not in words(await other.open("/store"))


async def test_a_form_proposes_what_the_rules_check_and_only_an_administrator_confirms(
    api, console, shop, member, stranger, open_console
):
    await shop.put("products", product("n", brand="Nike"), product("f", brand="Fila"))
    await remember(api, structured=cap(15, brand="Nike"))
    await Shop(stranger).put("products", product("o", brand="Adidas"), product("p", brand="Gap"))
    offered = re.search("<datalist.*?</datalist>", (await console.open(NEW)).text)[0]
    assert re.findall('value="(.*?)"', offered) == ["Fila", "Nike"]

    lower = {"kind": "lower", "unit": "percent"}
    for wrong, named in [
        ({"value": "100"}, "De quanto"),
        ({"value": "-5"}, "De quanto"),
        ({"value": "R$ 5"}, "De quanto"),
        ({"value": "5", "brand": "Nikee"}, "Marca"),
        ({"kind": "promotion", "value": "150", "name": "x"}, "De quanto"),
        ({"kind": "coupon", "value": "5", "code": "A", "ends_at": "2020-01-01"}, "Último dia"),
        ({"kind": "stock", "stock": "2,5"}, "Unidades em estoque"),
    ]:
        refused = await console.submit(NEW, expect=422, **lower | wrong)
        assert f"{named} :" in words(refused)
        assert f'value="{[*wrong.values()][-1]}"' in refused.text
    assert (await api.call("GET", CHANGES))["total"] == 0

    colleague = await open_console(member)
    page = await colleague.submit(NEW, value="20,5%", **lower)
    path = page.url.path
    assert "1 item será alterado · 1 bloqueado" in words(page) and "15%" in words(page)
    await colleague.submit(f"{path}/confirm", expect=403)
    await console.submit(f"{path}/confirm")
    assert await shop.prices() == {"f": 7950, "n": 10_000}
    assert "Produto f" not in words(await console.open(path, state="blocked"))

    undo = await console.submit(f"{path}/undo")
    await console.submit(f"{undo.url.path}/confirm")
    assert await shop.prices() == {"f": 10_000, "n": 10_000}
    history = words(await console.open("/store/changes"))
    assert f"proposta por {member.actor.user.name} · confirmada por Admin" in history
    assert "Desfeita" in history


async def test_offers_are_listed_and_switched_and_what_breaks_a_rule_is_shown(api, console, shop):
    await shop.put("products", product("n", brand="Nike"), product("f", brand="Fila"))
    assert "Nenhuma regra de preço" in words(await console.open("/store/breaches"))
    terms = {"value": "30", "unit": "money", "min_order": "50", "stacks": "true"}
    page = await console.submit(NEW, kind="coupon", code="VOLTA", brand="nike", **terms)
    await console.submit(f"{page.url.path}/confirm")
    await shop.put("promotions", {"id": "p", "name": "Liquida", "discount_pct": 12.5})
    await remember(api, structured=cap(15))

    assert "12,5% de desconto · Loja toda" in words(await console.open("/store/offers"))
    assert "Liquida" not in words(await console.open("/store/offers", state="expired"))
    coupons = words(await console.open("/store/offers", kind="coupon", q="vol"))
    assert "VOLTA Em vigor R$ 30,00 de desconto" in coupons and "a partir de R$ 50,00" in coupons
    breaches = words(await console.open("/store/breaches"))
    assert "1 produto descumpre" in breaches and "R$ 57,50" in breaches

    [coupon] = (await shop.get("coupons"))["items"]
    page = await console.submit("/store/offers", id=coupon["id"], action="coupon.deactivate")
    await console.submit(f"{page.url.path}/confirm")
    assert "Nenhum produto descumpre" in words(await console.open("/store/breaches"))


async def test_a_large_store_is_checked_against_its_rules_after_the_page_opens(
    balcao, api, console, shop
):
    await shop.put("products", *(product(f"p{n:03}") for n in range(501)))
    await shop.apply("promotion.create", name="Liquida", discount_pct=30, ends_at="2099-03-15")
    await balcao.settle()  # A rule saved while the change runs would block its last batch.
    await remember(api, structured=cap(15))

    [address] = re.findall(r'data-refresh="(.*?)"', (await console.open("/store/breaches")).text)
    report = await console.open(address)
    assert "501 produtos descumprem" in words(report) and "data-refresh" not in report.text
    assert "até 15/03/2099" in words(await console.open("/store/offers"))


async def test_a_partial_undo_is_finished_from_its_card(console, shop):
    await shop.put("products", product("a"), product("b"))
    rise = await shop.apply("product.reprice", percent=10)
    await shop.put("products", product("b", 11_500))
    undo = await shop.undo(rise)
    card = f"/chat/cards/changes/{rise['id']}"

    assert "Desfeita em parte" in words(await console.open(card))
    assert "1 item não voltou" in words(await console.open(f"/store/changes/{undo['id']}"))
    rest = await console.submit(f"{card}/overwrite", change_id=rise["id"])
    assert "R$ 115,00 R$ 100,00" in words(rest)
    pending = re.search(r'name="change_id" value="(.*?)"', rest.text)[1]
    assert "em parte" not in words(await console.submit(f"{card}/confirm", change_id=pending))
    assert set((await shop.prices()).values()) == {10_000}


async def test_a_rule_is_listed_as_guarding_nothing_until_a_product_matches(api, console, shop):
    await shop.put("products", product("f", brand="Fila"))
    await remember(api, structured=cap(15, brand="Nike"))
    listed = words(await console.open("/memory"))
    assert "Ainda não protege nada" in listed and "Bloqueia alterações" not in listed

    await shop.put("products", product("n", brand="Nike"))

    assert "Bloqueia alterações" in words(await console.open("/memory"))
