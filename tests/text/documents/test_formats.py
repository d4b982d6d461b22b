import io
import zipfile
from datetime import date

import pytest

from balcao.text.documents import Unreadable, check_file, split_passages
from tests.support.documents import docx_file, pdf_file, read_text, xls_file, xlsx_file, zip_file

TABLE = "| Descrição | Preço |\n| --- | --- |\n| Sofá de canto | 1.299,90 |\n| Pufe | 89,00 |"
ROWS = [["Descrição", "Preço"], ["Sofá de canto", "1.299,90"], ["Pufe", "89,00"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_text_in_any_common_encoding(encoding):
    text = "Devolução “grátis” – até 7 dias.\r\nAção já."

    assert read_text("a.txt", text.encode(encoding)) == text.replace("\r", "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "latin-1", "utf-16"])
@pytest.mark.parametrize("separator", [";", ",", "\t"])
def test_csv_keeps_every_row_and_cent(encoding, separator):
    text = 'Descrição;Preço\r\n"Sofá\r\nde canto";"1.299,90"\r\n\r\nPufe;"89,00"\r\n;\r\n'

    assert read_text("a.csv", text.replace(";", separator).encode(encoding)) == TABLE


def test_a_title_above_a_table_is_not_its_header():
    assert read_text(
        "a.csv",
        "Tabela 2026;;\n;;\n;Descrição;Preço\n;Sofá de canto;1.299,90\n;Pufe;89,00".encode(),
    ) == (f"Tabela 2026\n\n{TABLE}")


def test_a_row_of_data_is_not_taken_for_a_header_nor_weights_for_data():
    headless = read_text("a.csv", b"BDE;0;Entregue\nBDE;1;Ausente\n")
    weights = read_text("a.csv", "Região;1;5\nSul;19,90;39,90\n".encode())

    assert split_passages(headless)[0].text == "| BDE | 0 | Entregue |\n| BDE | 1 | Ausente |"
    assert weights.startswith("| Região | 1 | 5 |\n| ---")


@pytest.mark.parametrize(
    "top", ["Produto;Preço;;Cor\n;Varejo;Atacado;", ";Preço;;Cor\nProduto;Varejo;Atacado;Cor"]
)
def test_a_header_in_two_rows_becomes_one(top):
    assert read_text("a.csv", f"{top}\nPufe;89,00;70,00;azul".encode()).split("\n")[::2] == [
        "| Produto | Preço Varejo | Preço Atacado | Cor |",
        "| Pufe | 89,00 | 70,00 | azul |",
    ]


def test_a_first_row_of_words_under_an_empty_corner_stays_a_row():
    table = read_text("a.csv", ";Sul;Norte\nLeve;grátis;não enviamos\nPesado;19,90;39,90".encode())

    assert table.split("\n")[2] == "| Leve | grátis | não enviamos |"


def test_decimal_commas_are_no_separators_even_with_no_header():
    assert read_text("a.csv", b"Caneca;19,90\nPrato;29,90").endswith(
        "| Caneca | 19,90 |\n| Prato | 29,90 |"
    )


def test_a_second_table_on_a_sheet_has_its_own_header():
    rows = [*ROWS, [], ["Fretes"], ["Região", "Frete"], ["Sul", "19,90"]]

    assert read_text("a.xlsx", xlsx_file(rows)) == (
        f"{TABLE}\n\nFretes\n\n| Região | Frete |\n| --- | --- |\n| Sul | 19,90 |"
    )


def test_a_workbook_reads_as_excel_shows_it_in_brazil():
    rows = [
        ["Modelo", "Preço", "Desconto", "CEP", "Validade", "Peso", "NCM"],
        ["2.0", 1899.9, 0.125, 1310100, date(2026, 3, 4), 1.5, 84713012],
    ]
    formats = {1: '"R$" #,##0.00', 2: "0.0%", 3: "00000\\-000", 4: 14, 6: "0000\\.00\\.00"}

    assert read_text("a.xlsx", xlsx_file(rows, formats)).split("\n")[2] == (
        "| 2.0 | R$ 1.899,90 | 12,5% | 01310-100 | 2026-03-04 | 1,5 | 8471.30.12 |"
    )


def test_xls_and_what_erps_call_xls():
    cells = "".join("<tr>" + "".join(f"<td>{cell}" for cell in row) for row in ROWS)

    assert read_text("a.xls", xls_file(ROWS)) == TABLE
    assert read_text("a.xls", f"<table>{cells}</table>".encode("cp1252")) == TABLE
    assert read_text("a.xls", "\n".join(map("\t".join, ROWS)).encode()) == TABLE


def test_docx_keeps_headings_codes_and_tables():
    data = docx_file("# Preços", "Peça pelo código SOF_01*.", ROWS)

    assert [(p.heading, p.text) for p in split_passages(read_text("a.docx", data))] == [
        ("Preços", "Peça pelo código SOF_01*."),
        ("Preços", TABLE),
    ]


def test_docx_reads_as_word_shows_it():
    def run(text, setting=""):
        return f'<w:r><w:rPr>{setting}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'

    def paragraphs(*lines):
        return "".join(f"<w:p>{''.join(runs)}</w:p>" for runs in lines)

    up, hyphen = '<w:vertAlign w:val="superscript"/>', "<w:r><w:noBreakHyphen/></w:r>"
    body = paragraphs(
        [run("CAD"), hyphen, run("01"), run(" custo 5,00", "<w:vanish/>")],
        [run("R$ 19"), run("9", up), run("0", up), run(" ou R$ 29,"), run("90", up)],
        [run("1", up), run(" À vista", '<w:vanish w:val="0"/>')],
    )
    footer = paragraphs([run("Página 1")], [run("SAC 4002"), hyphen, run("8922")])
    namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    with zipfile.ZipFile(io.BytesIO(docx_file())) as empty:
        parts = {name: empty.read(name) for name in empty.namelist()}
    parts["word/document.xml"] = f"<w:document {namespace}><w:body>{body}</w:body></w:document>"
    parts["word/footer1.xml"] = parts["word/footer2.xml"] = f"<w:ftr {namespace}>{footer}</w:ftr>"

    assert read_text("a.docx", zip_file(parts)).split("\n\n") == [
        "CAD-01",
        "R$ 19⁹⁰ ou R$ 29,90",
        "1 À vista",
        "SAC 4002-8922",
    ]


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ('"a partir de R$" #,##0.00', "a partir de R$ 1.299,50"),
        ('"R$" #,##0.00 "por unidade"', "R$ 1.299,50 por unidade"),
        ('"R$" 0.00"/m2"', "R$ 1299,50/m2"),
        ('0.0 "un."', "1299,5 un."),
    ],
)
def test_the_words_of_a_number_format_do_not_change_its_notation(code, shown):
    data = xlsx_file([["Produto", "Preço"], ["Piso", 1299.5]], {1: code})

    assert read_text("a.xlsx", data).endswith(f"| Piso | {shown} |")


@pytest.mark.parametrize("struck", ["s", "strike", 'span style="text-decoration: line-through"'])
@pytest.mark.parametrize("around", ["<p>", "<table><tr><td>"])
def test_html_keeps_old_prices_and_raised_cents_apart(struck, around):
    page = f"{around}<{struck}>29,90</{struck.split()[0]}> <a>19</a><sup>90</sup> 9<sup>,90</sup>"

    assert read_text("a.html", page.encode()) == "~~29,90~~ 19⁹⁰ 9,90"


def test_html_keeps_the_content_alone():
    page = """<title>Loja</title><style>p{}</style><nav><a href=/>Início</a></nav>
    <script>alert(1)</script><table><tr><td><h1>Fretes</h1><p>Grátis &gt; R$&nbsp;199
    <img src="data:image/png;base64,AAAA"><table><tr><th>Região<th>Peso<th>Frete
    <tr><td rowspan=2>Sul<td>leve<td><s>15,00</s> 10,00
    <tr><td>muito<br>pesado<td>20,00</table></table>"""

    assert [(p.heading, p.text) for p in split_passages(read_text("a.html", page.encode()))] == [
        (
            "Fretes",
            "Grátis > R$ 199\n\n| Região | Peso | Frete |\n| --- | --- | --- |\n"
            "| Sul | leve | ~~15,00~~ 10,00 |\n| Sul | muito pesado | 20,00 |",
        ),
    ]


@pytest.mark.parametrize(
    ("name", "data", "mime_type", "code"),
    [
        ("a.exe", b"MZ", None, "unsupported_format"),
        ("a.pdf", b"text", None, "type_mismatch"),
        ("a.txt", b"%PDF-1.4", None, "type_mismatch"),
        ("a.csv", b"PK\x03\x04\x14\x00", None, "type_mismatch"),
        ("a.txt", b"text", "application/pdf", "type_mismatch"),
        ("a.txt", b"", None, "empty_document"),
        pytest.param("a.txt", b"a" * (21 << 20), None, "file_too_large", id="21 MiB"),
    ],
)
def test_the_quick_check_names_the_cause(name, data, mime_type, code):
    with pytest.raises(Unreadable) as refusal:
        check_file(name, data, mime_type)

    assert refusal.value.code == code


def test_the_quick_check_accepts_the_types_that_clients_declare():
    assert check_file("A.CSV", b"a;b", "application/vnd.ms-excel") == "csv"
    assert check_file("a.markdown", b"# a", "application/octet-stream") == "text"
    assert check_file("a.pdf", pdf_file("a"), "application/pdf") == "pdf"
