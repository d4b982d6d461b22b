"""A table keeps what gives its numbers meaning, in every format."""

import io
from html import escape

import pytest
import xlsxwriter

from balcao.text.documents import split_passages
from tests.support.documents import new_pdf, read_text, word_file

#: In a grid, these cells are merged with the one on their left, and the one above.
LEFT, UP = "<", "^"


def cells(rows):
    """Each cell that is not covered by another, with its place and how far it spans."""
    for y, row in enumerate(rows):
        for x, text in enumerate(row):
            if text not in (LEFT, UP):
                across = next(n for n, cell in enumerate([*row[x + 1 :], ""], 1) if cell != LEFT)
                under = ["".join(other[x : x + 1]) for other in rows[y + 1 :]]
                down = next(n for n, cell in enumerate([*under, ""], 1) if cell != UP)
                yield y, x, text, across, down


def flat(row):
    return ["" if cell in (LEFT, UP) else cell for cell in row]


def write_csv(blocks):
    rows = [row for b in blocks for row in ([[b]] if isinstance(b, str) else [*b, []])]
    return "\r\n".join(";".join(flat(row)) for row in rows).encode("utf-8-sig")


def write_xlsx(blocks):
    rows = [row for b in blocks for row in ([[b]] if isinstance(b, str) else [*b, []])]
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        for y, x, text, across, down in cells(rows):
            if across * down > 1:
                sheet.merge_range(y + 1, x + 1, y + down, x + across, text)
            else:
                sheet.write(y + 1, x + 1, text)
    return file.getvalue()


def write_md(blocks):
    def table(rows):
        lines = [rows[0], ["---"] * len(rows[0]), *rows[1:]]
        return "\n".join("| " + " | ".join(flat(row)) + " |" for row in lines)

    return "\n\n".join(b if isinstance(b, str) else table(b) for b in blocks).encode()


def write_html(blocks):
    def table(rows):
        tags = (
            f"{'<tr>' * (x == min(at for at, c in enumerate(rows[y]) if c != UP))}"
            f"<td colspan={across} rowspan={down}>{escape(text)}"
            for y, x, text, across, down in cells(rows)
        )
        return f"<table>{''.join(tags)}</table>"

    return "".join(f"<p>{b}</p>" if isinstance(b, str) else table(b) for b in blocks).encode()


def write_docx(blocks):
    def paragraph(text):
        return f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>"

    def table(rows):
        lines = [[UP if cell == UP else "" for cell in row] for row in rows]
        for y, x, text, across, down in cells(rows):
            merge = '<w:vMerge w:val="restart"/>' * (down > 1)
            span = f'<w:tcPr><w:gridSpan w:val="{across}"/>{merge}</w:tcPr>'
            lines[y][x] = f"<w:tc>{span}{paragraph(text)}</w:tc>"
        xml = "".join(f"<w:tr>{''.join(line)}</w:tr>" for line in lines)
        return (
            f"<w:tbl>{xml.replace(UP, '<w:tc><w:tcPr><w:vMerge/></w:tcPr><w:p/></w:tc>')}</w:tbl>"
        )

    return word_file("".join(paragraph(b) if isinstance(b, str) else table(b) for b in blocks))


def write_pdf(blocks, borders="ALL", align="LEFT"):
    pdf = new_pdf()
    pdf.add_page()
    for block in blocks:
        if isinstance(block, str):
            pdf.cell(0, 16, block, new_x="LMARGIN", new_y="NEXT")
            continue
        options = {"first_row_as_headings": False, "line_height": 6, "text_align": align}
        with pdf.table(borders_layout=borders, **options) as table:
            rows = [table.row() for _row in block]
            for y, _x, text, across, down in cells(block):
                rows[y].cell(text, colspan=across, rowspan=down)
    return bytes(pdf.output())


WRITERS = {
    "a.csv": write_csv,
    "a.xlsx": write_xlsx,
    "a.md": write_md,
    "a.html": write_html,
    "a.docx": write_docx,
    "a.pdf": write_pdf,
    "borderless.pdf": lambda blocks: write_pdf(blocks, "NONE"),
    "centred.pdf": lambda blocks: write_pdf(blocks, "NONE", "CENTER"),
}
every_format = pytest.mark.parametrize("name", WRITERS)


def row_line(row):
    return "| " + " | ".join(row) + " |"


def read_rows(name, *blocks):
    """Each row, after the titles and the header of the passage that holds it."""
    found = []
    for passage in split_passages(read_text(name, WRITERS[name](blocks))):
        titles, _gap, table = passage.text.rpartition("\n\n")
        header, _rule, *rows = table.split("\n")
        found += [(titles, header, row) for row in rows]
    return found


def expected(titles, header, rows):
    return [(titles, row_line(header), row_line(row)) for row in rows]


@every_format
def test_every_passage_has_its_own_tables_title_and_header(name):
    rings = [["Aro", "Diâmetro", "Preço"], *([f"{n}", f"{n + 4} mm", f"{n},90"] for n in range(60))]
    chains = [
        ["Modelo", "Fecho", "Prazo"],
        ["Veneziana", "Mola", "3 dias"],
        ["Elo", "Ímã", "5 dias"],
    ]

    assert read_rows(name, "Anéis", rings, "Correntes", chains) == [
        *expected("Anéis", rings[0], rings[1:]),
        *expected("Correntes", chains[0], chains[1:]),
    ]


@every_format
@pytest.mark.parametrize("rest", [LEFT, ""])
def test_a_section_row_reaches_all_its_rows_and_no_others(name, rest):
    header = ["Peso", "Frete", "Prazo"]
    south = [[f"Até {n} kg", f"R$ {n},50", "2 dias"] for n in range(1, 50)]
    north = [["Retirada", "Grátis", "Imediato"], *([row[0], "R$ 99,00", "8 dias"] for row in south)]
    table = [header, ["Sul", rest, rest], *south, ["Norte", rest, rest], *north]

    assert read_rows(name, "Fretes", table) == [
        *expected("Fretes\nSul", header, south),
        *expected("Fretes\nNorte", header, north),
    ]


@every_format
def test_a_deep_header_names_each_column_in_full(name):
    top = [
        ["Item", "Loja", LEFT, LEFT, LEFT, "Site", LEFT],
        [UP, "Varejo", LEFT, "Atacado", LEFT, "Varejo", LEFT],
        [UP, "Pix", "1x", "Pix", "3x", "Pix", "6x"],
    ]
    rows = [[f"Vaso {n}", *(f"{n},{cents}0" for cents in range(6))] for n in range(50)]
    header = ["Item", "Loja Varejo Pix", "Loja Varejo 1x", "Loja Atacado Pix", "Loja Atacado 3x"]

    assert read_rows(name, top + rows) == expected(
        "", [*header, "Site Varejo Pix", "Site Varejo 6x"], rows
    )


@pytest.mark.parametrize("name", ["a.xlsx", "a.html", "a.docx", "a.pdf"])
def test_a_merged_cell_stands_under_every_column_that_it_spans(name):
    header = ["Bairro", "Moto", "Carro", "Van"]
    rows = [["Centro", "Grátis", LEFT, LEFT], ["Lago", "9,00", "12,00", LEFT], ["Sé", *"123"]]

    assert read_rows(name, [header, *rows]) == expected(
        "", header, [["Centro", *["Grátis"] * 3], ["Lago", "9,00", "12,00", "12,00"], rows[2]]
    )


def test_a_product_with_no_price_is_no_section_and_a_gap_opens_no_table():
    text = "Produto;Preço\nVaso;9,00\nTapete;\nCesto;7,00\n\nPufe;Sob consulta\nBanco;5,00"

    (passage,) = split_passages(read_text("a.csv", text.encode()))

    assert passage.text.startswith("| Produto | Preço |") and passage.text.count("\n") == 6


def test_a_first_section_above_the_header_does_not_name_the_next():
    first, second = [["P", "10,00"], ["M", "12,00"]], [["P", "20,00"], ["M", "22,00"]]
    header = ["Tamanho", "Preço"]

    assert read_rows("a.csv", "Algodão", [header, *first, ["Linho", ""], *second]) == [
        *expected("Algodão", header, first),
        *expected("Linho", header, second),
    ]


def test_a_note_stays_with_the_table_above_it():
    text = "Cor;Preço\nAzul;9,00\nObs: só na loja\n\nKits\nKit;Preço\nDuplo;15,00"

    first, second = split_passages(read_text("a.csv", text.encode()))

    assert "só na loja" in first.text and second.text.startswith("Kits\n\n| Kit |")


@pytest.mark.parametrize("second", [68, 110])
def test_columns_a_space_apart_are_told_by_their_alignment(second):
    rows = [["Ref", "Nome do item", "Valor", "Medida"]]
    rows += [["7", "Fio de lã", "8,50", "rolo"], ["1203", "Fita de cetim", "112,00", "m"]]
    rows += [["88", "Botão", "0,40", "dúzia"]]
    pdf = new_pdf()
    pdf.add_page()
    for at, row in enumerate(rows):
        for edge, (figure, words) in ((30, row[:2]), (second, row[2:])):
            pdf.text(edge - pdf.get_string_width(figure), 60 + 6 * at, figure)
            pdf.text(edge + 1.4, 60 + 6 * at, words)

    lines = read_text("a.pdf", bytes(pdf.output())).split("\n")

    assert [lines[2], *lines[4:]] == list(map(row_line, rows))


def test_an_empty_row_before_a_shorter_row_opens_no_table():
    text = "Item;De;Por\nRede;R$ 90,00;R$ 80,00\n;;\nVaso;R$ 30,00 cada;\nCesto;R$ 20,00;"

    assert len(split_passages(read_text("a.csv", text.encode()))) == 1


def test_nested_sections_may_stand_in_any_column():
    header, rows = ["Ref", "Nome", "Preço"], [[f"{n}", "Liso", f"{n},00"] for n in range(3)]
    house, pots, mats, garden = (["", name, ""] for name in ("Casa", "Vasos", "Tapetes", "Jardim"))
    table = [header, house, pots, rows[0], mats, rows[1], garden, pots, rows[2]]

    assert [titles for titles, _header, _row in read_rows("a.xlsx", table)] == [
        "Casa\nVasos",
        "Casa\nTapetes",
        "Jardim\nVasos",
    ]
