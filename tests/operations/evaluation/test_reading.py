import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from balcao.core.errors import Invalid
from balcao.operations.evaluation.reading import MAX_BYTES, read_cases

FILE = """\
timezone: America/Manaus
store:
  now: 2026-04-23 15:00
  products:
    - {id: 010, name: Pão, brand: No, price_cents: 1290, barcode: 1.10}
scenarios:
  - name: preço
    turns:
      - message: quanto custa o pão?
        says: ["R$ 12,90"]
    expect:
      products: {010: {stock: 3}}
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_values_are_read_as_typed(write, encoding):
    [case] = read_cases([write(FILE.replace("\n", "\r\n").replace(": ", ":\xa0").encode(encoding))])

    [product] = case.store.products
    assert (product.sku, product.name, product.brand, product.barcode) == (
        "010",
        "Pão",
        "No",
        "1.10",
    )
    assert case.now == datetime(2026, 4, 23, 19, tzinfo=UTC)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("says", "sais", "line 10, scenarios[1].turns[1].sais: there is no such field"),
        ("o pão?", "o #10?", "line 9: YAML drops the text from the # on"),
        ("brand", "marca", "line 5, store.products[1].marca: there is no such field"),
        ("1290", "12.90", "line 5, store.products[1].price_cents: The amount 12.90 is ambiguous"),
        ('"R$ 12,90"', "R$ 12,90", "line 10: a comma splits this number"),
        ('"R$ 12,90"', "1.299", "line 10, scenarios[1].turns[1].says[1]: 1.299 may be 1299 or"),
        (' ["R$ 12,90"]', "", "line 10, scenarios[1].turns[1].says: it has no value"),
        ("2026-04-23", "23/04/2026", "line 3, store.now: Write a date as 2027-03-31"),
        ("  now: 2026-04-23 15:00\n", "", "line 2, store.now: give the time"),
        ("Manaus", "Manaos", "line 1, timezone: give a time zone"),
        ("{010:", "{011:", "line 12, scenarios[1].expect.products.011: the store has no product"),
        ("{stock: 3}", "{}", "line 12, scenarios[1].expect.products.010: give price_cents"),
        ("    expect:", "    turns: oi\n    expect:", "line 11: turns is given twice"),
        ("  - name: preço\n   ", "  -", "line 7, scenarios[1].name: this field is needed"),
        ("    turns:", "\tturns:", "line 8: while scanning for the next token, found character"),
        (FILE, "", "line 1: the file must hold `scenarios:`"),
        (FILE, "scenarios: [{name: a, turns: oi}]", "line 1, scenarios[1]: a model that does noth"),
        (FILE, "scenarios: !!python/name:os.getcwd", "line 1: could not determine a constructor"),
    ],
)
def test_a_fault_is_named_with_its_file_line_field_and_cause(write, old, new, message):
    path = write(FILE.replace(old, new))

    with pytest.raises(Invalid) as refused:
        read_cases([path])

    assert refused.value.message.startswith(f"{path}, {message}")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(FILE.encode("cp1252"), "Save it as UTF-8"), (b" " * (MAX_BYTES + 1), "up to 5 MiB")],
    ids=["encoding", "size"],
)
def test_a_file_that_cannot_be_read_says_why(write, content, cause):
    with pytest.raises(Invalid, match=cause):
        read_cases([write(content)])


def test_a_name_is_used_once(write):
    with pytest.raises(Invalid, match=r"b\.yaml, line 7, scenarios\[1\]\.name: .*a\.yaml already"):
        read_cases([write(FILE, "a.yaml"), write(FILE, "b.yaml")])


def test_the_manuals_example_is_valid(write):
    page = (Path(__file__).parents[3] / "docs/evaluation.md").read_text("utf-8")
    [example] = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)

    assert len(read_cases([write(example)])) == 2
