"""A PDF's text layer as Markdown."""

import unicodedata
from collections import Counter

from balcao.text.documents.limits import next_step
from balcao.text.documents.pdf.compose import compose
from balcao.text.documents.pdf.content import Content, open_pdf, read_content
from balcao.text.documents.pdf.headers_and_footers import in_margin, without_headers_and_footers
from balcao.text.documents.pdf.layout import Item, arrange
from balcao.text.documents.pdf.ruled import ruled_tables

#: How many curves it takes to draw a few words, and a cover's logos.
_WORDS, _LOGOS = 200, 10_000


def read_pdf(data: bytes) -> tuple[list[str], list[int]]:
    """Each page's Markdown, and the numbers of the pages that have to be read as images."""
    pages: list[list[Item]] = []
    heights, scanned = [], []
    with open_pdf(data) as document:
        covers = (1, len(document)) if len(document) > 2 else ()
        for number, page in enumerate(document, 1):
            next_step()
            content = read_content(page)
            page.close()
            heights.append(content.height)
            if _is_scan(content, may_be_cover=number in covers):
                scanned.append(number)
                pages.append([])
            else:
                tables, words = ruled_tables(content.words, content.rules)
                pages.append(arrange(words, tables))
    next_step()
    return compose(without_headers_and_footers(pages, heights)) if pages else [], scanned


def _is_scan(content: Content, *, may_be_cover: bool) -> bool:
    text = "".join(word.text for word in content.words)
    if not text:
        return content.pictured > 0.03 or content.curves > (_LOGOS if may_be_cover else _WORDS)
    if sum(count for letter, count in Counter(text).items() if _is_junk(letter)) > 0.3 * len(text):
        return True  # The fonts do not say which letters they draw.
    # A scanner app's stamp or a page number is not the page's text.
    stamped = len(text) < 200 and all(in_margin(word.y, content.height) for word in content.words)
    return stamped and content.pictured > 0.3


def _is_junk(letter: str) -> bool:
    return unicodedata.category(letter)[0] == "C" or letter == "\ufffd"
