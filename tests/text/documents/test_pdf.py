import io

import pytest
from PIL import Image

from balcao.text.documents import ocr_available, ocr_pages, read_file, render_pages, split_passages
from balcao.text.documents.convert import convert
from tests.support.documents import add_scanned_page, new_pdf, pdf_file

HEADER = ["Cidade", "Prazo", "Frete"]
FREIGHT = [[f"Cidade {n} do Sul", f"{n % 9 + 1} dias", f"R$ 1.{n:03},90"] for n in range(200)]


def passages(pdf):
    return split_passages(convert(bytes(pdf.output()), "pdf")["text"])


def row(cells):
    return "| " + " | ".join(cells) + " |"


def add_header_and_footer(pdf):
    def header():
        pdf.text(10, 10, "Loja Aurora - uso interno")
        pdf.set_y(25)

    pdf.header = header
    pdf.footer = lambda: pdf.text(10, pdf.h - 8, f"Página {pdf.page_no()} de 9")


@pytest.mark.parametrize("borders", ["ALL", "NONE", "HORIZONTAL_LINES", "NO_HORIZONTAL_LINES"])
@pytest.mark.parametrize("repeat_header", [0, 1])
def test_a_long_table_keeps_whole_rows_and_its_header_on_every_page(borders, repeat_header):
    pdf = new_pdf()
    add_header_and_footer(pdf)
    pdf.add_page()
    with pdf.table(borders_layout=borders, repeat_headings=repeat_header, line_height=6) as table:
        for cells in [HEADER, *FREIGHT]:
            table.row(cells)

    found = passages(pdf)

    assert {passage.text.split("\n")[0] for passage in found} == {row(HEADER)}
    rows = [line for passage in found for line in passage.text.split("\n")[2:]]
    assert rows == [row(cells) for cells in FREIGHT]
    assert (found[0].page, found[-1].page) == (1, pdf.page_no())


@pytest.mark.parametrize("borders", ["ALL", "NONE"])
@pytest.mark.parametrize("align", ["TOP", "MIDDLE", "BOTTOM"])
def test_a_wrapped_name_stays_with_its_price(borders, align):
    long = "Cadeira ergonômica de escritório com apoio lombar e braços reguláveis em altura"
    rows = [["Produto", "Preço"], ["Mesa", "450,00"], [long, "1.299,90"], ["Banco", "89,00"]]
    pdf = new_pdf()
    pdf.add_page()
    with pdf.table(
        borders_layout=borders, v_align=align, line_height=5, padding=1.5, text_align="LEFT"
    ) as table:
        for cells in rows:
            table.row(cells)

    (passage,) = passages(pdf)

    assert passage.text.split("\n")[2:] == [row(cells) for cells in rows[1:]]


def test_striped_tables_keep_their_rows_and_their_own_headings():
    long = "Cadeira ergonômica de escritório com apoio lombar e braços reguláveis em altura"
    rows = [
        ["Produto", "Preço"],
        ["Mesa", "R$\n450,00"],
        [long, "R$\n1.299,90"],
        ["Banco", "89,00"],
    ]
    pdf = new_pdf()
    pdf.add_page()
    for title in ("Varejo", "Atacado"):
        pdf.set_font_size(15)
        pdf.cell(0, 12, title, new_x="LMARGIN", new_y="NEXT")
        pdf.set_font_size(11)
        stripes = {"cell_fill_color": 230, "cell_fill_mode": "ROWS", "borders_layout": "NONE"}
        with pdf.table(**stripes, line_height=4.5, padding=1.5, text_align=("L", "R")) as table:
            table.row({"text": name, "align": "L"} for name in rows[0])
            for cells in rows[1:]:
                table.row(cells)

    expected = [row(cells).replace("\n", " ") for cells in rows[1:]]
    assert [(p.heading, p.text.split("\n")[2:]) for p in passages(pdf)] == [
        ("Varejo", expected),
        ("Atacado", expected),
    ]


@pytest.mark.parametrize("align", ["LEFT", "JUSTIFY"])
@pytest.mark.parametrize("columns", [2, 3])
def test_columns_are_read_one_after_the_other(align, columns):
    paragraphs = [
        f"Regra {n}: o cliente pode pedir a troca do produto em qualquer loja da rede, desde que "
        "apresente a nota fiscal e a embalagem original sem sinais de uso ou de avaria."
        for n in range(45)
    ]
    pdf = new_pdf()
    pdf.add_page()
    pdf.set_font_size(20)
    pdf.cell(0, 14, "Política de trocas e devoluções da loja", new_x="LMARGIN", new_y="NEXT")
    pdf.set_font_size(11)
    with pdf.text_columns(ncols=columns, gutter=6, text_align=align, line_height=1.2) as text:
        text.write("\n\n".join(paragraphs))

    found = passages(pdf)

    assert [line for p in found for line in p.text.split("\n") if line] == paragraphs
    assert {passage.heading for passage in found} == {"Política de trocas e devoluções da loja"}


def test_an_article_crosses_a_page_without_its_header_footer_or_hidden_text():
    pdf = new_pdf()
    add_header_and_footer(pdf)
    pdf.add_page()
    pdf.text(10, 200, "Art. 7º O cliente pode desistir da compra em sete dias, contados do recebi-")
    with pdf.rect_clip(0, 0, 5, 5):
        pdf.text(50, 200.5, "rascunho")
    pdf.add_page()
    pdf.text(10, 50, "mento do produto.")
    pdf.text(10, 56, "Parágrafo único. O valor volta de imediato.")
    pdf.text(10, 62, "Art. 8º A garantia é de noventa dias.")

    assert [(passage.page, passage.text) for passage in passages(pdf)] == [
        (
            1,
            "Art. 7º O cliente pode desistir da compra em sete dias, contados do recebimento do "
            "produto.\n\nParágrafo único. O valor volta de imediato.",
        ),
        (2, "Art. 8º A garantia é de noventa dias."),
    ]


@pytest.mark.parametrize("hidden", ["Fre", "te", "iro"])
def test_a_word_drawn_in_parts_loses_only_the_hidden_one(hidden):
    pdf, x, parts = new_pdf(), 20, ["Fre", "te", "iro"]
    pdf.add_page()
    pdf.text(x, 50, "Tabela")  # A font that is first set under a clip would end with it.
    for part in parts:
        with pdf.rect_clip(0, 0, *((5, 5) if part == hidden else (pdf.w, pdf.h))):
            pdf.text(x, 100, part)
        x += pdf.get_string_width(part)

    (passage,) = passages(pdf)

    assert "".join(passage.text.split()) == "TabelaFreteiro".replace(hidden, "")


def test_old_prices_and_raised_cents_stay_apart_from_the_price():
    pdf = new_pdf()
    pdf.add_page()
    pdf.set_y(100)
    pdf.write_html("De <s>29,90</s> por R$ 19<sup>90</sup> ou <u>18,90</u> ou 1<b>7,90</b>")

    assert [p.text for p in passages(pdf)] == ["De ~~29,90~~ por R$ 19⁹⁰ ou 18,90 ou 17,90"]


def test_a_sideways_table_is_read_and_a_watermark_is_not():
    pdf = new_pdf()
    pdf.add_page()
    with pdf.rotation(90, 105, 148), pdf.table(width=120) as table:
        pdf.set_y(120)
        for cells in [HEADER, *FREIGHT[:3]]:
            table.row(cells)
    with pdf.rotation(45, 100, 150):
        pdf.text(80, 150, "CONFIDENCIAL")

    (passage,) = passages(pdf)

    assert passage.text.split("\n") == [row(r) for r in [HEADER, ["---"] * 3, *FREIGHT[:3]]]


def test_a_line_that_every_page_repeats_in_its_body_is_kept():
    pages = [f"Produto {name}.\nGarantia: 12 meses." for name in "ABC"]

    assert convert(pdf_file(*pages), "pdf")["text"].count("Garantia: 12 meses.") == 3


def test_a_back_cover_with_a_logo_is_not_taken_for_a_scan():
    pdf = new_pdf()
    pdf.add_page()
    pdf.text(10, 100, "Trocas em até 30 dias.")
    pdf.add_page()
    pdf.add_page()
    for at in range(100):
        pdf.circle(50 + at, 250, 5)

    assert convert(bytes(pdf.output()), "pdf")["scanned_pages"] == []


@pytest.mark.anyio
async def test_scanned_pages_are_named_rendered_and_put_back_in_place():
    pdf = new_pdf()
    pdf.add_page()
    pdf.text(10, 100, "Primeira página.")
    add_scanned_page(pdf, "Assinado.")
    pdf.text(10, 290, "Digitalizado com o celular")
    pdf.add_page()
    pdf.add_page()
    pdf.text(10, 100, "Última página.")
    data = bytes(pdf.output())

    reading = await read_file(data, "contrato.pdf")
    (image,) = await render_pages(data, reading.scanned_pages)

    assert (reading.page_count, reading.scanned_pages) == (4, [2])
    picture = Image.open(io.BytesIO(image))
    assert (picture.format, picture.convert("L").getextrema()[0] < 100) == ("PNG", True)
    draft = reading.with_pages({2: "Assinado.\n<!-- page 9 -->"})
    assert [(passage.page, passage.text) for passage in split_passages(draft)] == [
        (1, "Primeira página."),
        (2, "Assinado."),
        (4, "Última página."),
    ]


@pytest.mark.anyio
@pytest.mark.skipif(not ocr_available(), reason="needs the ocr extra")
async def test_local_ocr_reads_accents_and_prices():
    text = "A devolução é gratuita e o reembolso de R$ 1.299,90 sai em três dias úteis."

    assert await ocr_pages(pdf_file("Capa", text, scanned=[2]), [2]) == {2: text}
