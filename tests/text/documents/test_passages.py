import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from balcao.text.documents import split_passages
from balcao.text.documents.passages import WHOLE_SIZE

WORDS = ["troca", "prazo", "entrega", "cliente", "pedido", "frete", "nota", "loja", "produto"]


def sentences(count, seed=0):
    chance = random.Random(seed)
    return [
        " ".join(chance.choices(WORDS, k=chance.randint(5, 60))).capitalize() + "."
        for _ in range(count)
    ]


def texts(text):
    return [passage.text for passage in split_passages(text)]


@pytest.mark.parametrize(
    ("ask", "answer", "shown"),
    [
        ("## Pergunta: ", "## Resposta: ", ("Pergunta: ", "Resposta: ")),
        ("**P:** ", "**R:** ", ("P: ", "R: ")),
        ("", "", ("", "")),
    ],
)
def test_each_faq_pair_is_one_passage(ask, answer, shown):
    pairs = [("Qual o prazo?", "Sete dias.\n\nNas capitais, três."), ("Parcelam?", "Em 6 vezes.")]

    found = texts("\n".join(f"{ask}{q}\n{answer}{a}" for q, a in pairs))

    assert found == [f"{shown[0]}{q}\n{shown[1]}{a}" for q, a in pairs]


def test_each_part_of_a_long_answer_has_its_question():
    found = texts("Pergunta: Como troco?\nResposta: " + "\n\n".join(sentences(40)))

    assert len(found) > 2
    assert all(text.startswith("Pergunta: Como troco?\n") for text in found)


def test_every_passage_of_a_long_table_has_whole_rows_and_the_header():
    header = ["| Cidade | Frete |", "| --- | ---: |"]
    rows = [f"| Cidade {n} | R$ {n},90 |" for n in range(200)]

    found = [text.split("\n") for text in texts("\n".join(header + rows))]

    assert len(found) > 5
    assert all(lines[:2] == header for lines in found)
    assert [row for lines in found for row in lines[2:]] == rows


def test_each_part_of_a_huge_row_names_its_product():
    found = texts(f"| Nome | Texto |\n|-|-|\n| Sofá | {' '.join(sentences(60))} |")

    assert len(found) > 3
    assert all(text.startswith("Nome: Sofá\n") for text in found)


def test_a_huge_header_is_not_repeated():
    table = f"| {'nome ' * 5000}|\n|-|\n" + "| a |\n" * 5000

    assert max(map(len, texts(table))) <= WHOLE_SIZE


def test_passages_carry_their_headings_and_page():
    text = (
        "<!-- page 1 -->\n#Nossa loja\n## Trocas\nEm 30 dias.\n<!-- page 2 -->\nCom a nota.\n"
        "## Fechado aos domingos\n## Frete\n```\n# não é título\n```"
    )

    assert [(p.heading, p.page, p.text) for p in split_passages(text)] == [
        ("Nossa loja > Trocas", 1, "Em 30 dias."),
        ("Nossa loja > Trocas", 2, "Com a nota."),
        ("Nossa loja", 2, "Fechado aos domingos"),
        ("Nossa loja > Frete", 2, "```\n# não é título\n```"),
    ]


@pytest.mark.parametrize("gap", ["\n\n", "\n", " "])
def test_an_edit_changes_only_the_passages_around_it(gap):
    parts = sentences(2400)
    before = texts(gap.join(parts))
    assert sum(map(len, before)) > 490_000

    for at in (0, 700, 1500):
        after = texts(gap.join([*parts[:at], "Texto novo. " * 20 + parts[at], *parts[at + 1 :]]))

        assert 1 <= len(set(after) - set(before)) <= 6


@pytest.mark.parametrize("unit", ["a", "a ", "a\n", "Sim.\n\n", "# a\n", "|"])
def test_repetitive_text_is_neither_shredded_nor_left_whole(unit):
    found = texts(unit * 20_000)

    assert max(map(len, found)) <= WHOLE_SIZE
    assert len(found) <= len(unit) * 20_000 / 200


OPENINGS = ["", "", "# ", "### ", "Pergunta: ", "Resposta: ", "Art. 5 ", "| ", "- ", "```", "\n"]
ENDINGS = ["", ".", "?", ":", " |", "\n---", "\n|-|-|", "\n<!-- page 2 -->", " palavra" * 300]


@given(st.lists(st.tuples(st.sampled_from(OPENINGS), st.sampled_from(ENDINGS)), max_size=12))
def test_no_word_is_lost(shapes):
    text = "\n".join(f"{start}W{n}x{end}" for n, (start, end) in enumerate(shapes))

    kept = " ".join(f"{p.heading} {p.text}" for p in split_passages(text))

    assert set(re.findall(r"W\d+x", kept)) == {f"W{n}x" for n in range(len(shapes))}
