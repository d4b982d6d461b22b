import io
import json
from zoneinfo import ZoneInfo

import pytest
import xlsxwriter

from balcao.connectors.files.recognition import recognise_file
from balcao.core.errors import Invalid
from balcao.text.documents import SheetRows
from tests.support.documents import xls_file, xlsx_file

CATALOGUE = "SKU;Nome;Preço;Estoque\nRED;Rede;120,00;9\nGAN;Gancho;15,00;40"


def outcome(text):
    rows = SheetRows.of(enumerate((line.split(";") for line in text.splitlines()), 1))
    try:
        export = recognise_file({"": rows}, ZoneInfo("UTC"), [], [])
    except Invalid as error:
        return error.code, error.details["row"]
    return export.refusal.code if export.refusal else export.sheets[0].layout.kind


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Data;Produto;Qtd;Preço\n09/03/2026;Rede;2;120,00", "unsure_layout"),
        ("Quando;SKU;Preço\n09/03/2026;RED;120,00", "unsure_layout"),
        ("Comprador;SKU;Preço;Estoque\nAna;RED;120,00;1", "unsure_layout"),
        ("Produto;Quantidade;Valor\nRede;2;240,00", "unsure_layout"),
        ("SKU;Preço;Quantidade\nRED;120,00;2\nRED;120,00;1", "unsure_layout"),
        ("SKU;Unidades vendidas;Preço\nRED;2;120,00", "unsure_layout"),
        ("Produto;Defeito;Custo\nRede;Rasgo;30,00", "unsure_layout"),
        ("Número;Data;Problema;Valor\n1;09/03/2026;Rasgo;30,00", "unsure_layout"),
        ("Pedido;Data;Produto;Preço;Vlr frete\n1;09/03/2026;Rede;9,00;5,00", "unsure_layout"),
        ("Pedido;Data;Total;Status atual\n1;09/03/2026;9,00;Cancelado", "unsure_layout"),
        ("SKU;Número;Preço;Estoque;Data\nBOT;38;9,00;2;09/03/2026", "unsure_layout"),
        ("ID;Código (SKU);Descrição;Cliente;Preço\n1;RED;Rede;Ana;9,00", "unsure_layout"),
        ("Pedido;Data;Cliente\n1;09/03/2026;Ana", "missing_column"),
        (f"{CATALOGUE}\nPedido;Data;Total;Frete\n1;09/03/2026;9,00;1", ("mixed_tables", 4)),
        ("Pedido;Data;Total\n1;25/03/2026;1\n2;03/26/2026;1", ("mixed_dates", 3)),
        (f"{CATALOGUE}\n{CATALOGUE}", "products"),
        ("SKU;Nome;Preço;Quantidade;Obs\nRED;Rede;120,00;9;x", "products"),
        ("SKU;Custo;Data de atualização\nRED;40,00;09/03/2026", "products"),
        ("SKU;Estoque;Custo;Total\nRED;2;40,00;80,00", "products"),
        ("Nº da venda;Data;Valor total\n1;09/03/2026;9,00", "orders"),
    ],
)
def test_a_sheet_is_read_only_when_it_is_clear_what_it_is(text, expected):
    assert outcome(text) == expected


async def test_an_unclear_file_changes_nothing_until_it_is_mapped_once(load, shop):
    await load(CATALOGUE)
    sales = (
        "Ref. externa;Data;Cliente;Etapa;Produto;Quantidade;Valor\n{};09/03/2026;Ana;{};Rede;2;9,00"
    )
    mapping = {"columns": {"Ref. externa": "number", "Etapa": "status"}}

    refusal = await load(sales.format("A", "No tear"), expect=400)
    unknown = await load(sales.format("A", "No tear"), mapping=json.dumps(mapping), dry_run=True)
    await load(sales.format("A", "No tear"), expect=400)
    mapping["words"] = {"status": {"No tear": "paid"}}
    await load(sales.format("A", "No tear"), mapping=json.dumps(mapping))
    later = await load(sales.format("B", "NO TEAR").replace("Valor", "Valor;Obs"))

    assert refusal["row"] == 1 and "número do pedido" in refusal["error"]
    assert unknown["sheets"][0]["unknown_words"] == {"status": ["No tear"]}
    assert "entregue" in unknown["rejected"][0]["reason"]
    assert later["sheets"][0]["remembered"]
    assert [each["payment_status"] for each in (await shop.get("orders"))["items"]] == ["paid"] * 2
    assert await shop.prices() == {"RED": 12000, "GAN": 1500}
    for bad in ("{", '{"columns": {"SKU": "x"}}', '{"words": {"status": {"a": "b"}}}'):
        await load(CATALOGUE, mapping=bad, expect=400)


async def test_a_dry_run_reports_what_the_import_then_does(load, shop, api, cli, tmp_path):
    await load(CATALOGUE)
    newer = CATALOGUE.replace("120,00;9", "130,00;8") + "\nCOR;Corda;5,00;1"
    (path := tmp_path / "novo.csv").write_text(newer)

    dry = await load(newer, dry_run=True)
    printed = await cli.run("import", path, "--store", api.store_id, "--dry-run")
    assert await shop.prices() == {"RED": 12000, "GAN": 1500}
    real = await load(newer)

    assert dry["products"] == real["products"] == {"created": 1, "updated": 1, "unchanged": 1}
    assert dry["preview"]["changed_fields"] == {"price_cents": 1, "stock": 1}
    assert "Rede: price_cents 12000 -> 13000, stock 9 -> 8" in printed.stdout


async def test_codes_keep_their_format_and_hidden_sheets_are_skipped(load, shop):
    rows = [["SKU", "Nome", "Preço", "EAN"], [42, "Rede", 120, 12345678905]]
    await load(xlsx_file(rows, {0: "00000", 3: "0" * 13}), "a.xlsx")
    await load(xls_file(rows, {0: '"R"000\\-00'}), "a.xls")
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        for sku in ("VISTO", "OCULTO"):
            sheet = book.add_worksheet()
            sheet.write_row(0, 0, rows[0])
            sheet.write_row(1, 0, [sku, sku, 1])
        sheet.hide()
    await load(file.getvalue(), "b.xlsx")

    assert {each["sku"]: each["barcode"] for each in (await shop.get("products"))["items"]} == {
        "00042": "0012345678905",
        "R000-42": "12345678905",
        "VISTO": None,
    }


async def test_feeds_and_exports_bring_barcodes_images_tags_and_availability(load, shop):
    feed = (
        "id\ttitle\tavailability\tprice\tproduct_type\timage_link\n"
        "r1\tRede\tout_of_stock\t120.00 BRL\tCasa > Redes\thttps://loja.example/r.jpg"
    )
    await load(feed, "feed.tsv")
    await load(
        "Title,Handle,Tags,Variant Barcodes,Option1 name,Option1 value,Price,Product image URL\n"
        'Anel,anel,"prata, novo",111; 222,Aro,16,50.00,https://loja.example/1.jpg\n'
        ",anel,,333,,18,50.00,https://loja.example/2.jpg"
    )

    found = {each["id"]: each for each in (await shop.get("products"))["items"]}
    assert (found["r1"]["stock"], found["r1"]["category_ids"]) == (0, ["casa>redes"])
    assert [(each["barcode"], each["tags"], each["image_url"][-5:]) for each in found.values()] == [
        ("111", ["prata", "novo"], "1.jpg"),
        ("333", ["prata", "novo"], "1.jpg"),
        (None, [], "r.jpg"),
    ]
    await load(feed.replace("out_of_stock", "in stock"), "feed.tsv")
    assert (await shop.get("products/r1"))["stock"] is None


async def test_input_past_a_limit_is_refused_and_blank_rows_do_not_count(load, api):
    padded = await load(CATALOGUE + "\n;;;" * 300_001 + "\nX;Mau;abc;1")
    too_long = await load(CATALOGUE + "\nA;B" * 300_000, expect=400)

    assert (padded["products"]["created"], padded["rejected"][0]["row"]) == (2, 300_005)
    assert "300.000" in too_long["error"]
    headers = {"Content-Type": "application/json"}
    for start, said in ((b'{"items":[', "5,000"), (b'{"other":[', "too many values")):
        # The end is missing, so reading it all would give another error.
        body = start + b"{}," * 1_000_000
        reply = await api.call(
            "PUT", "/admin/store/products", content=body, headers=headers, expect=400
        )
        assert said in reply["detail"]
