"""Builds the files that merchants bring."""

import io
import zipfile
from xml.sax.saxutils import escape

from balcao.text.documents import check_file
from balcao.text.documents.convert import convert


def read_text(name, data):
    """A file as Markdown, read in this process."""
    return convert(data, check_file(name, data))["text"]


def new_pdf(**options):
    from fpdf import FPDF

    pdf = FPDF(**options)
    pdf.set_font("Helvetica", size=11)
    return pdf


def add_scanned_page(pdf, text):
    """A page that holds only a picture of `text`."""
    import pypdfium2

    original = pypdfium2.PdfDocument(pdf_file(text))
    pdf.add_page()
    pdf.image(original[0].render(scale=2).to_pil(), x=0, y=0, w=pdf.w)


def pdf_file(*pages, scanned=()):
    """A page for each text. Those whose numbers are in `scanned` have no text layer."""
    pdf = new_pdf()
    for number, text in enumerate(pages, 1):
        if number in scanned:
            add_scanned_page(pdf, text)
        else:
            pdf.add_page()
            pdf.set_y(50)
            pdf.multi_cell(0, 6, text)
    return bytes(pdf.output())


def xlsx_file(rows, formats=None):
    """`formats` maps a column's index to its number format."""
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"strings_to_formulas": False}) as book:
        sheet = book.add_worksheet()
        styles = {at: book.add_format({"num_format": code}) for at, code in (formats or {}).items()}
        for number, row in enumerate(rows):
            for at, cell in enumerate(row):
                sheet.write(number, at, cell, styles.get(at))
    return file.getvalue()


def xls_file(rows, formats=None):
    import xlwt

    book, file = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Planilha1")
    styles = {at: xlwt.easyxf(num_format_str=code) for at, code in (formats or {}).items()}
    for number, row in enumerate(rows):
        for at, cell in enumerate(row):
            sheet.write(number, at, cell, styles.get(at, xlwt.Style.default_style))
    book.save(file)
    return file.getvalue()


def docx_file(*blocks):
    """A text is a paragraph, or a heading if it starts with `# `. A list of rows is a table."""

    def paragraph(text):
        style = '<w:pPr><w:pStyle w:val="H1"/></w:pPr>' if text.startswith("# ") else ""
        return f"<w:p>{style}<w:r><w:t>{escape(text.removeprefix('# '))}</w:t></w:r></w:p>"

    def table(rows):
        cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
        return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"

    return word_file("".join(paragraph(b) if isinstance(b, str) else table(b) for b in blocks))


def word_file(body):
    """A Word file with this XML as its body."""
    schemas = "http://schemas.openxmlformats.org"
    namespace = f'xmlns:w="{schemas}/wordprocessingml/2006/main"'

    def relation(kind, target):
        return (
            f'<Relationships xmlns="{schemas}/package/2006/relationships"><Relationship Id="r1" '
            f'Type="{schemas}/officeDocument/2006/relationships/{kind}" Target="{target}"/>'
            "</Relationships>"
        )

    return zip_file(
        {
            "_rels/.rels": relation("officeDocument", "word/document.xml"),
            "word/_rels/document.xml.rels": relation("styles", "styles.xml"),
            "word/document.xml": f"<w:document {namespace}><w:body>{body}</w:body></w:document>",
            "word/styles.xml": f'<w:styles {namespace}><w:style w:type="paragraph" w:styleId="H1">'
            '<w:name w:val="heading 1"/></w:style></w:styles>',
        }
    )


def zip_file(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()
