import io

import pytest
import xlsxwriter

from balcao.accounts.users import issue_token
from tests.support.catalogue import product
from tests.support.documents import xls_file, xlsx_file
from tests.support.exports import BLING, NUVEMSHOP, SHOPIFY, TINY, WOOCOMMERCE


async def products(shop, *fields):
    return {p["id"]: tuple(p[f] for f in fields) for p in (await shop.get("products"))["items"]}


async def sales(shop):
    return {p["id"]: p["price_cents"] for p in (await shop.get("promotions"))["items"]}


def rejections(report):
    return {row["row"]: row["code"] for row in report["rejected"]}


async def test_each_platform_arrives_to_the_cent_and_a_second_import_changes_nothing(load, shop):
    files = {
        "nuvemshop.csv": NUVEMSHOP,
        "shopify.csv": SHOPIFY,
        "woocommerce.csv": WOOCOMMERCE,
        "bling.csv": BLING,
        "tiny.xls": xls_file(TINY),
    }
    for name, data in files.items():
        report = await load(data, name)
        assert (report["sheets"][0]["platform"], report["rejected"]) == (name.split(".")[0], [])

    fields = ("name", "sku", "brand", "price_cents", "cost_cents", "stock", "active")
    assert await products(shop, *fields) == {
        "bota/38": ("Bota Sertão - 38", "BOT", "Ipê", 129990, 60000, 4, True),
        "bota/39": ("Bota Sertão - 39", "BOT", "Ipê", 134990, None, None, True),
        "meia": ("=Meia", "007", None, 1990, None, 0, False),
        "anel/16": ("Anel - 16", "AN-16", "Prata Fina", 10000, None, 2, True),
        "anel/18": ("Anel - 18", "AN-18", "Prata Fina", 10000, None, 5, True),
        "vale": ("Vale", "", None, 5000, None, None, False),
        "12": ("Lençol - Azul", "", "Sono", 12000, None, -2, True),
        "13": ("Lençol - Cru", "LEN-C", "Sono", 12000, None, 0, False),
        "14": ("Garantia", "+GAR", None, 999, None, None, True),
        "902": ("Camiseta - Azul / P", "CAM-P", "Algodoeira", 5990, 2135, 1200, True),
        "903": ("Boné", "BON", None, 104500, None, 3, False),
        "700100200": ("Panela", "1234", None, 5970, None, 7, True),
    }
    assert await sales(shop) == {"sale:bota/38": 99990, "sale:anel/16": 7990, "sale:12": 8990}
    assert (await shop.get("promotions/sale:12"))["ends_at"].startswith("2099-02-01T03:00")
    more = await products(shop, "category_ids", "options", "description", "barcode")
    assert more["bota/39"] == (
        ["calcados>botas", "inverno"],
        {"Tamanho": "39"},
        'Couro; "raiz"\n& sola',
        None,
    )
    assert more["700100200"] == (["casa>cozinha"], {}, None, "7891234567895")
    assert [more[id][0] for id in ("meia", "anel/18", "13")] == [
        ["calcados"],
        ["joias, finas"],
        ["cama, mesa>quarto"],
    ]

    for name, data in files.items():
        again = await load(data, name)
        for kind in ("products", "categories", "promotions"):
            assert again[kind]["created"] == again[kind]["updated"] == 0
        assert again["products"]["unchanged"] > 0 == again["promotions_removed"]


async def test_a_later_export_ends_a_sale_and_a_cost_sheet_updates_by_sku(load, shop):
    await load(NUVEMSHOP)

    costs = await load("SKU;Custo\n007;8,50\nBOT;700,00\nNOVO;1,00")
    sized = await load("SKU;Tamanho;Custo\nBOT;39;710,00")
    numbered = await load("ID;SKU;Nome;Preço\nmeia;X1;Outro;5,00")
    later = await load(NUVEMSHOP.replace(b";999.90", b";"))

    assert rejections(costs) == {3: "ambiguous_sku", 4: "unknown_product"}
    assert rejections(numbered) == {2: "id_taken"}
    assert sized["products"] == {"created": 0, "updated": 1, "unchanged": 0}
    assert (later["promotions_removed"], await sales(shop)) == (1, {})
    assert await products(shop, "name", "price_cents", "cost_cents") == {
        "bota/38": ("Bota Sertão - 38", 129990, 60000),
        "bota/39": ("Bota Sertão - 39", 134990, 71000),
        "meia": ("=Meia", 1990, 850),
    }


async def test_a_plain_sheet_as_people_save_it(load, shop):
    await shop.put("categories", {"id": "7", "name": "Móveis"})
    await shop.put("products", product("p1", sku="MES", cost_cents=100))
    rows = [
        ["Tabela de março"],
        [],
        ["", "Marca", " CÓDIGO ", "Descrição", "Preço (R$)", "Categoria", "Obs"],
        ["", "Total", "SOF", "Sofá\nretrátil", "R$ 1.299,90", "MOVEIS", "x"],
        [],
        ["", "", "mes", "Mesa", 450, "", ""],
        ["", "", "", "Total", 1749.9],
    ]
    text = "\r\n".join(";".join(f'"{cell}"' for cell in row) for row in rows)

    report = await load(text.encode("latin-1"))
    same = await load(xlsx_file(rows), "tabela.xlsx")

    assert (report["skipped"], report["sheets"][0]["ignored_columns"]) == (1, ["Obs"])
    assert same["products"] == {"created": 0, "updated": 0, "unchanged": 2}
    assert await products(shop, "name", "brand", "price_cents", "cost_cents", "category_ids") == {
        "SOF": ("Sofá retrátil", "Total", 129990, None, ["7"]),
        "p1": ("Produto p1", None, 45000, 100, []),
    }


async def test_each_bad_row_is_named_and_the_others_arrive(load, shop):
    report = await load(
        "sku,nome,preço,ativo\nA,Bom,10,sim\n\nB,Ambíguo,1.299,\nC,Zero,0,\nD,Negativo,-5,\n"
        "E,Texto,a combinar,\nF,,10,\nA,Repetido,11,\nG,Vírgula,19,90,sim\n7.89E+12,Curto,5,\n"
        f"H,Talvez,5,quem sabe\nI,Enorme,99999999999999,\nJ,{'x' * 501},5,\nK,Sem preço,,"
    )

    assert rejections(report) == {
        4: "ambiguous_amount",
        5: "not_positive",
        6: "not_positive",
        7: "invalid_amount",
        8: "missing_value",
        9: "duplicate",
        10: "extra_cells",
        11: "damaged_code",
        12: "unknown_word",
        13: "invalid_value",
        14: "invalid_value",
        15: "missing_value",
    }
    assert report["rejected"][0]["item"] == "B"
    assert report["rejected"][0]["reason"].startswith("preço: não dá para saber se 1.299 tem")
    assert await shop.prices() == {"A": 1000}


async def test_a_file_that_is_no_export_changes_nothing(load, shop, member):
    for data, name, said in [
        ("a;b\n1;2", "a.csv", "cabeçalho"),
        ("nome;preço;Preço\nMesa;1,00;2,00", "a.csv", "duas colunas"),
        (b"%PDF-1.4", "a.pdf", "csv, xlsx"),
        (b"PK\x03\x04junk", "a.xlsx", "danificado"),
    ]:
        assert said in (await load(data, name, expect=400))["error"]
    await load(BLING, by=member, expect=403)

    assert await shop.prices() == {}


async def test_a_demo_store_offers_a_new_store(balcao, cli, load, tmp_path):
    demo = await balcao.new_store("Demo", demo=True)
    (path := tmp_path / "bling.csv").write_bytes(BLING + b'"9";"X";"Mau";"";"abc"\n')
    command = ("import", path, "--store", demo.store_id)

    assert (await load(BLING, by=demo, expect=409))["offer"] == "new_store"
    await load(BLING, by=demo, new_store="Real", expect=403)
    assert "--new-store" in (await cli.run(*command, expect=1)).stderr
    done = await cli.run(*command, "--new-store", "Real", expect=1)
    assert "Products: 2 created" in done.stdout
    assert "Row 5 (X): Preço: abc is not a valid number." in done.stdout

    async with demo.actor.write() as db:
        _, token = await issue_token(db, demo.actor.user, demo.actor.permissions, store_id=None)
    owner = balcao.client(token)
    owner.headers["X-Balcao-Store"] = demo.store_id
    report = await load(BLING, by=owner, new_store="Outra")
    assert (await owner.call("GET", "/admin/store/products?skus=BON"))["total"] == 0
    owner.headers["X-Balcao-Store"] = report["store_id"]
    assert (await owner.call("GET", "/admin/store/products"))["total"] == 2


async def test_an_erp_does_not_take_a_product_out_of_its_rules(load, shop):
    await load(NUVEMSHOP.replace(b";4;BOT;", b";4;BOT-38;"))

    await load(
        "ID;Código;Descrição;Preço de custo;Marca;Categoria do produto\n"
        "1;BOT-38;BOTA;650,00;IPE CALCADOS LTDA;Revenda\n2;007;MEIA;5,00;Lupo;Revenda\n"
    )

    found = await products(shop, "cost_cents", "brand", "category_ids")
    assert found["bota/38"] == (65000, "Ipê", ["calcados>botas", "inverno"])
    assert found["meia"] == (500, "Lupo", ["calcados"])


async def test_a_sku_whose_zeros_a_spreadsheet_dropped_is_the_same_product(load, shop):
    await load("SKU;Nome;Preço\n007;Meia;19,90\n012;Caneta azul;5,00")

    await load("SKU;Nome;Preço\n7;Meia;21,90\n12;Caneta;3,00")
    await load("SKU;Custo\n7;9,00")

    assert await products(shop, "sku", "price_cents", "cost_cents") == {
        "007": ("007", 2190, 900),
        "012": ("012", 500, None),
        "12": ("12", 300, None),
    }


async def test_an_export_that_excel_put_in_one_column_is_refused_whole(load, shop):
    rows = SHOPIFY.decode().splitlines()
    resaved = ['"' + row.replace('"', '""') + '"' if '"' in row else row for row in rows]
    files = {"a.csv": "\r\n".join(resaved), "a.xls": xls_file([[row] for row in rows])}

    for name, data in files.items():
        assert "em uma só célula" in (await load(data, name, expect=400))["error"]

    assert await shop.prices() == {}


@pytest.mark.parametrize("column", ["Marca", "Estoque", "Preço promocional"])
@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
async def test_a_failed_formula_is_no_value_and_no_empty_cell(load, shop, name, column):
    def saved(cells):
        if name == "a.csv":
            return "\n".join(";".join(map(str, row)) for row in (cells, cells.values()))
        file = io.BytesIO()
        with xlsxwriter.Workbook(file) as book:
            sheet = book.add_worksheet()
            sheet.write_row(0, 0, cells)
            for at, value in enumerate(cells.values()):
                sheet.write_formula(1, at, "=Z9", value="#N/A" if value == "#N/D" else value)
        return file.getvalue()

    cells = {"Identificador URL": "bota", "Nome": "Bota", "Marca": "Ipê", "Estoque": 4}
    cells |= {"Preço": 100, "Preço promocional": 90, "Anotação": "#N/D"}
    assert (await load(saved(cells), name))["rejected"] == []

    report = await load(saved(cells | {column: "#N/D"}), name)

    assert rejections(report) == {2: "formula_error"}
    assert report["rejected"][0]["reason"].startswith(column)
    assert await products(shop, "brand", "stock", "paid_cents") == {"bota": ("Ipê", 4, 9_000)}


async def test_a_variant_does_not_take_a_failed_formula_from_its_first_row(load):
    header = "Identificador URL;Nome;Marca;Nome da variação 1;Valor da variação 1;Preço"
    report = await load(f"{header}\nbota;Bota;#REF!;Tamanho;38;10\nbota;;;Tamanho;39;10")

    assert rejections(report) == {2: "formula_error", 3: "formula_error"}


async def test_a_cell_merged_over_rows_holds_for_each_product(load, shop):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["Nome", "Marca", "Preço"])
        sheet.write_column("A2", ["Bota", "Meia", None, "Cinto"])
        sheet.merge_range("B2:B4", "Ipê")
        sheet.merge_range("C2:C9", 100)
        sheet.merge_range("F2:G3", "")

    assert (await load(file.getvalue(), "a.xlsx"))["rejected"] == []
    assert await products(shop, "brand", "price_cents") == {
        "bota": ("Ipê", 10_000),
        "meia": ("Ipê", 10_000),
        "cinto": (None, 10_000),
    }
