"""Struck-out text, tracked changes, symbols and links survive in every format."""

import io

import pytest
import xlsxwriter

from tests.support.documents import new_pdf, read_text, word_file

ADDRESS = "https://loja.example/guia"


def test_a_workbook_keeps_strokes_symbols_and_links():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        book.add_worksheet("Custos").write(0, 0, "Segredo", book.add_format({"font_strikeout": 1}))
        sheet = book.add_worksheet("Preços")
        sheet.activate()
        book.get_worksheet_by_name("Custos").hide()
        old = book.add_format({"font_strikeout": True, "num_format": '"R$" #,##0.00'})
        tick = book.add_format({"font_name": "Wingdings"})
        sheet.write_row("B3", ["Item", "Preço", "Pronto", "Guia"])
        sheet.write_row("B4", ["Rede", 1250.5], old)
        sheet.write("D4", "û", tick)
        sheet.write_url("E4", ADDRESS, string="Medidas")
        sheet.write_row("B5", ["Oculto", 1], old)
        sheet.set_row(4, options={"hidden": True})
        sheet.write("B6", "Vaso")
        sheet.write_rich_string("C6", old, "30,00", " 25,00")
        sheet.write("D6", "ü", tick)
        sheet.write_formula("E6", f'=HYPERLINK("{ADDRESS}","Ver")', None, "Ver")

    assert read_text("a.xlsx", file.getvalue()).split("\n")[-2:] == [
        f"| ~~Rede~~ | ~~R$ 1.250,50~~ | ✗ | [Medidas]({ADDRESS}) |",
        f"| Vaso | ~~30,00~~ 25,00 | ✓ | [Ver]({ADDRESS}) |",
    ]


@pytest.mark.parametrize("around", ["<p>", "<table><tr><td>"])
@pytest.mark.parametrize(
    ("html", "shown"),
    [
        ('<span class="era">R$ 30,00</span> R$ 25,00', "~~R$ 30,00~~ R$ 25,00"),
        ('<span class="era vale">30,00</span>', "30,00"),
        ('<span class="sm line-through">R$ <u>30,00</u></span>25,00', "~~R$ 30,00~~ 25,00"),
        ('<font style="TEXT-DECORATION: line-through"><s>30,00</s></font>', "~~30,00~~"),
        ('<span class="hover:line-through">30,00</span>', "30,00"),
        ("Em <del>30</del><ins>7</ins> dias", "Em ~~30~~ 7 dias"),
        ("R$ 1<del>4</del><ins>5</ins>9,90", "R$ ~~149,90~~ 159,90"),
        ("R$ 1<ins>5</ins><del>4</del>9,90", "R$ ~~149,90~~ 159,90"),
        ("<input type=checkbox>Sim <input type=checkbox checked>Não", "☐ Sim ☑ Não"),
        ('<font face="Wingdings">ü</font> <img alt="Pix">', "✓ Pix"),
        (f'<a href="{ADDRESS}">Guia</a>', f"[Guia]({ADDRESS})"),
    ],
)
def test_a_web_page_reads_as_a_browser_shows_it(around, html, shown):
    style = "p::x, ?{text-decoration:line-through} .era{text-decoration:red line-through}"
    page = f"<style>{style} .era.vale{{text-decoration:none}}</style>{around}{html}"

    assert read_text("a.html", page.encode()) == shown


def test_a_web_table_keeps_its_icons_and_struck_rows():
    page = """<table><tr><th>Plano<th>Frete<tr><td>Ouro<td><i class="fa fa-check"></i>
    <tr style="text-decoration:line-through"><td>Prata<td><svg aria-label="Não"></svg></table>"""

    assert read_text("a.html", page.encode()).split("\n")[2:] == [
        "| Ouro | ✓ |",
        "| ~~Prata~~ | ~~Não~~ |",
    ]


def test_word_keeps_symbols_and_strokes():
    def run(text, setting=""):
        return f'<w:r><w:rPr>{setting}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'

    runs = [
        '<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox><w:default w:val="0"/>'
        "<w:checked/></w:checkBox></w:ffData></w:fldChar></w:r>"
        "<w:r><w:instrText>FORMCHECKBOX</w:instrText></w:r>"
        '<w:r><w:fldChar w:fldCharType="end"/></w:r>',
        run(" Cartão "),
        '<w:r><w:sym w:font="Wingdings 2" w:char="F052"/></w:r>',
        run(" Pix "),
        run("o", '<w:rFonts w:ascii="Wingdings"/>'),
        run(" Boleto "),
        '<w:r><w:sym w:font="Symbol" w:char="F0B3"/></w:r>',
        run("3", "<w:dstrike/>"),
        run("0", "<w:b/><w:strike/>"),
        run("25"),
    ]

    assert read_text("a.docx", word_file(f"<w:p>{''.join(runs)}</w:p>")) == (
        "☑ Cartão ☑ Pix ☐ Boleto ≥~~30~~ 25"
    )


@pytest.mark.parametrize(
    ("html", "shown"),
    [
        ("Troca em <s>30</s><u>7</u> dias", "Troca em ~~30~~ 7 dias"),
        ("Por R$ 1<s>4</s><u>5</u>9,90", "Por R$ ~~149,90~~ 159,90"),
        ("Frete <s>grátis para todos</s> pago", "Frete ~~grátis para todos~~ pago"),
        (f'Leia <a href="{ADDRESS}">o nosso guia</a>.', f"Leia [o nosso guia]({ADDRESS})."),
        (f'Leia <a href="{ADDRESS}">{ADDRESS}</a>', f"Leia {ADDRESS}"),
    ],
)
def test_a_pdf_keeps_tracked_changes_and_links(html, shown):
    pdf = new_pdf()
    pdf.add_page()
    pdf.set_y(100)
    pdf.write_html(html)

    assert read_text("a.pdf", bytes(pdf.output())).split("\n")[2:] == [shown]


def test_a_pdf_keeps_ticks_and_a_reviewers_stroke_but_not_a_drawings():
    pdf = new_pdf()
    pdf.add_page()
    pdf.text(20, 40, "Cuidados")
    pdf.line(5, 39, 200, 39)
    pdf.set_xy(20, 60)
    with pdf.highlight("", type="StrikeOut"):
        pdf.cell(text="Secar ao sol")
    for y, row in zip((90, 96, 102), [("Tecido", "Ferro", "Cloro"), "A37", "B77"], strict=True):
        for x, cell in zip((20, 60, 100), row, strict=True):
            pdf.set_font("ZapfDingbats" if cell.isdigit() else "Helvetica")
            pdf.text(x, y, cell)

    lines = [line for line in read_text("a.pdf", bytes(pdf.output())).split("\n") if line]

    assert lines[1:3] == ["Cuidados", "~~Secar ao sol~~"]
    assert lines[-2:] == ["| A | ✓ | ✗ |", "| B | ✗ | ✗ |"]
