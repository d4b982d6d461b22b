import asyncio
import sys
import zlib

import psutil
import pytest

from balcao.text.documents import Unreadable, read_file
from balcao.text.documents.isolation import ParserInterrupted, run_isolated
from balcao.text.documents.limits import MIB, Limits
from tests.support.documents import docx_file, new_pdf, pdf_file, xlsx_file, zip_file

pytestmark = pytest.mark.anyio
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="memory is capped on Linux")
#: A parser that does what its file says.
OBEY = "builtins:eval"


def locked_pdf():
    pdf = new_pdf()
    pdf.set_encryption("dono", "senha")
    pdf.add_page()
    return bytes(pdf.output())


def expanding_pdf():
    """One page whose content unpacks to 2 GiB."""
    packer = zlib.compressobj(wbits=-15)
    block = packer.compress(b" " * MIB) + packer.flush(zlib.Z_FULL_FLUSH)
    stream = b"\x78\x9c" + block * 2048
    return (
        b"%%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        b"2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        b"3 0 obj<</Type/Page/Parent 2 0 R/Contents 4 0 R>>endobj\n"
        b"4 0 obj<</Filter/FlateDecode/Length %d>>stream\n%b\nendstream endobj\n"
        b"trailer<</Root 1 0 R>>" % (len(stream), stream)
    )


@pytest.mark.parametrize(
    ("name", "build", "code"),
    [
        ("a.pdf", lambda: pdf_file("texto")[:200], "corrupt_document"),
        ("a.docx", lambda: docx_file("texto")[:200], "corrupt_document"),
        ("a.xls", lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "corrupt_document"),
        ("a.docx", lambda: xlsx_file([["a"]]), "type_mismatch"),
        ("a.pdf", locked_pdf, "encrypted_document"),
        ("a.pdf", lambda: pdf_file(""), "empty_document"),
        ("a.txt", lambda: b" \r\n", "empty_document"),
        ("a.xlsx", lambda: xlsx_file([]), "empty_document"),
        ("a.docx", lambda: zip_file({"a": bytes(300 * MIB)}), "document_too_complex"),
        ("a.html", lambda: b"<p>" + b"<span>" * 5000 + b"fim", "document_too_complex"),
        pytest.param("a.pdf", expanding_pdf, "document_too_complex", marks=linux_only),
    ],
)
async def test_a_bad_file_is_refused_with_its_cause(name, build, code):
    with pytest.raises(Unreadable) as refusal:
        await read_file(build(), name)

    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("behaviour", "limits", "code"),
    [
        (b"all(iter(lambda: 1, 0))", Limits(step_seconds=1), "document_too_complex"),
        (b"__import__('time').sleep(600)", Limits(seconds=1), "document_too_complex"),
        (b"__import__('signal').raise_signal(11)", Limits(), "corrupt_document"),
        pytest.param(
            b"len(bytearray(2 << 30))", Limits(), "document_too_complex", marks=linux_only
        ),
    ],
)
async def test_a_parser_that_goes_wrong_takes_down_only_its_own_call(behaviour, limits, code):
    failure, reading = await asyncio.gather(
        run_isolated(OBEY, behaviour, limits),
        read_file(b"Bom dia", "a.txt"),
        return_exceptions=True,
    )

    assert (failure.code, reading.text) == (code, "Bom dia")


async def test_a_parser_stopped_from_outside_does_not_condemn_the_file():
    with pytest.raises(ParserInterrupted):
        await run_isolated(OBEY, b"__import__('signal').raise_signal(15)", Limits())


async def test_a_parser_gets_no_secrets(monkeypatch):
    monkeypatch.setenv("BALCAO_MODEL_API_KEY", "secret")

    names = await run_isolated(OBEY, b"list(__import__('os').environ)", Limits())

    assert "PATH" in names
    assert "BALCAO_MODEL_API_KEY" not in names


async def test_a_cancelled_reading_leaves_no_process():
    before = set(psutil.Process().children())
    task = asyncio.create_task(run_isolated(OBEY, b"__import__('time').sleep(600)", Limits()))
    for _try in range(500):
        await asyncio.sleep(0.02)
        if started := set(psutil.Process().children()) - before:
            break

    task.cancel()
    await asyncio.wait([task])

    assert [child.is_running() for child in started] == [False]
