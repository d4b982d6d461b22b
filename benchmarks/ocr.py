"""How many of a PDF's words the local OCR recovers from a scan of it.

python -m benchmarks.ocr SCAN.pdf ORIGINAL.pdf

A word counts when it is on the right page with every letter and accent. Case is ignored.
"""

import argparse
import asyncio
import re
import time
from collections import Counter
from pathlib import Path

import pypdfium2

from balcao.text.documents import ocr_pages, read_file

TARGET = 0.95


def words(text: str) -> Counter[str]:
    return Counter(re.findall(r"\w+", text.casefold()))


async def measure(scan: bytes, original: pypdfium2.PdfDocument) -> float:
    pages = (await read_file(scan, "scan.pdf")).scanned_pages
    started = time.perf_counter()
    texts = await ocr_pages(scan, pages)
    elapsed = time.perf_counter() - started
    total, missed = 0, Counter[str]()
    for number, page in enumerate(original, 1):
        truth = words(page.get_textpage().get_text_range())
        total += truth.total()
        missed += truth - words(texts.get(number, ""))
    recovered = total - missed.total()
    print(f"{len(pages)} pages in {elapsed:.1f} s")
    print(f"{recovered} of {total} words ({recovered / total:.1%}; the target is {TARGET:.0%})")
    print("Missed:", " ".join(missed.elements()))
    return recovered / total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scan", type=Path)
    parser.add_argument("original", type=Path)
    paths = parser.parse_args()
    share = asyncio.run(measure(paths.scan.read_bytes(), pypdfium2.PdfDocument(paths.original)))
    raise SystemExit(share < TARGET)


if __name__ == "__main__":
    main()
