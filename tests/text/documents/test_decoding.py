import codecs

import pytest

from balcao.text.documents import Unreadable, check_file
from balcao.text.documents.decoding import decode
from balcao.text.documents.delimited import csv_rows

TEXT = "sku;nome\r\n1;Calção à vista\r\n2;“MAÇÃ” e “IRMÃ”\r\n3;CAFÉ®\r\n4;café\xa0– 2 m²\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
def test_each_encoding_that_users_save_gives_the_same_text(encoding):
    mark = codecs.BOM_UTF16_BE if encoding == "utf-16-be" else b""

    assert decode(mark + TEXT.encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("name", ["Calção", "ÁGUA", "CÔMODA", "Nº 3", "1 – 2", "Vela 😊"])
def test_one_foreign_row_is_refused_by_its_line(encoding, name):
    data = f"sku;nome\n1;{name}\n2;Vela\n".encode(encoding) + "3;Pão\n".encode("cp1252")

    with pytest.raises(Unreadable, match=" 4 ") as refusal:
        check_file("produtos.csv", data)

    assert refusal.value.code == "unreadable_encoding"


@pytest.mark.parametrize("data", ["CAFÉ;Calção".encode("cp850"), TEXT.encode("utf-16")[:-1]])
def test_no_other_code_page_is_guessed(data):
    with pytest.raises(Unreadable):
        decode(data)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_file_that_is_read_in_pieces_keeps_every_row(encoding):
    rows = [[str(n), "Calção\r\n" * 40] for n in range(2_000)]
    text = "sep=;\r\n" + "".join(f'{n};"{name}"\r\n' for n, name in rows)

    assert list(csv_rows(text.encode(encoding))) == rows


def test_a_foreign_row_is_refused_however_far_into_the_file():
    data = "1;Pão\n".encode("cp1252") * 100_000 + "2;Calção\n".encode()

    with pytest.raises(Unreadable):
        decode(data)
