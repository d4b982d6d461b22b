from decimal import Decimal
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from balcao.assistant.engine.blocks import Chart, Series
from balcao.console.areas.memory.differences import differences
from balcao.console.charts import Plot
from balcao.console.markdown import render_markdown
from balcao.console.number_fields import as_typed, read_cents, read_number
from balcao.core.i18n import use_language

PIECES = [
    *"[]()<>!*_`|#-:\n \"'",
    "https://outro.test/x",
    "![a](https://outro.test/a.png)",
    "[a]: https://outro.test\n",
    "<img src=x>",
    "<script>",
    "&lt;b&gt;",
    "| a |\n|--:|\n| 1 |\n",
    "```x y\n",
    "[1]",
]
FORMATTING = "p br em strong s code pre blockquote ul ol li hr div table thead tbody tr th td"


def elements(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_markdown_only_ever_formats(text):
    for tag, attributes in elements(render_markdown(text)):
        assert tag in FORMATTING.split()
        assert attributes.keys() <= {"class", "tabindex", "start", "data-label"}


def test_links_show_their_address_and_only_real_citations_become_buttons():
    text = "![foto](https://a.test/f.png) [veja](https://a.test/?q=1) [1, 2] [1] `[1]`"
    assert render_markdown(text, {1: Markup("<button>1</button>")}) == (
        "<p>foto veja (https://a.test/?q=1) [1, 2] <button>1</button> <code>[1]</code></p>\n"
    )


@pytest.mark.parametrize(
    "typed, cents",
    [
        ("1.299,90", 129990),
        ("1,299.90", 129990),
        (" R$ 50 ", 5000),
        ("9,9", 990),
        ("1.000.000", 10**8),
        ("r$10", 1000),
        ("10 reais", 1000),
        ("R$\xa01.299,90", 129990),
    ],
)
def test_amounts_are_read_as_people_type_them(typed, cents):
    assert read_cents(typed) == cents


@pytest.mark.parametrize("language, own, other", [("pt-BR", ".", ","), ("en", ",", ".")])
def test_only_the_languages_own_mark_groups_a_single_thousand(language, own, other):
    with use_language(language):
        assert read_cents(f"R$ 1{own}299") == 129900
        with pytest.raises(ValueError):
            read_cents(f"R$ 1{other}299")


@pytest.mark.parametrize("typed", ["1.2.3", "abc", "1e5", "0,005", "١٢", "10%", "-1", "9" * 15])
def test_what_is_no_amount_is_refused(typed):
    with pytest.raises(ValueError):
        read_cents(typed)


@pytest.mark.parametrize("typed", ["R$ 10", "10 reais", "$10"])
def test_an_amount_is_not_taken_for_a_percentage(typed):
    with use_language("en"), pytest.raises(ValueError, match="takes a percentage"):
        read_number(typed)


@given(st.integers(-(10**9), 10**9), st.sampled_from(["pt-BR", "en"]))
def test_a_saved_number_is_shown_so_that_it_reads_back_the_same(parts, language):
    number = Decimal(parts) / 10_000
    with use_language(language):
        assert read_number(as_typed(number)) == number


@given(*[st.text("ab ç.\n\t", max_size=40)] * 2)
def test_differences_hold_both_texts_whole(before, after):
    pieces = differences(before, after)
    assert "".join(text for change, text in pieces if change != "insert") == before
    assert "".join(text for change, text in pieces if change != "delete") == after


@given(
    st.lists(
        st.none() | st.integers(-(10**9), 10**9) | st.floats(-50, 50).map(lambda x: round(x, 2)),
        max_size=8,
    )
)
def test_every_bar_fits_its_chart(values):
    labels = list(map(str, range(len(values))))
    plot = Plot(Chart(title="", labels=labels, series=[Series(name="", values=values)]))
    for value in filter(None, values):
        start, length = plot.bar(value)
        assert 0 <= start <= start + length <= 100.01
