"""Passages: the pieces of a text that are searched, cited and given to the model."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import accumulate, groupby, pairwise

from balcao.text.documents.markup import clean, read_row
from balcao.text.documents.outline import Line, Section, outline
from balcao.text.documents.table_parts import with_table_parts

#: In characters. Paragraphs and rows are gathered up to the first two sizes.
PROSE_SIZE = 1_200
ROWS_SIZE = 600
#: A paragraph, legal article or FAQ pair is kept whole up to this size.
WHOLE_SIZE = 2_000
WHOLE_ROW_SIZE = 6_000

_SENTENCE_END = re.compile(r"(?<=[.!?;]) +(?=[^a-zà-ÿ\d ])")
_WORDS = re.compile(r"\S.{0,60}?(?= |$) *|\S{1,200} *")


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    #: The headings above it, outermost first, as in `Trocas > Prazos`.
    heading: str | None
    #: The page on which it starts.
    page: int | None


class Break(IntEnum):
    """How good a place is for a cut."""

    WORD = 0
    AFTER_LEAD_IN = 1
    SENTENCE = 2
    LINE = 3
    PARAGRAPH = 4


@dataclass(frozen=True, slots=True)
class _Piece:
    """Text that is never cut, with the break before it."""

    before: Break
    text: str
    page: int | None


def split_passages(text: str) -> list[Passage]:
    """Split Markdown, plain text or FAQ text, in linear time."""
    return [
        passage
        for section in with_table_parts(outline(clean(text)))
        for passage in (_table(section) if section.kind == "table" else _prose(section))
    ]


def _prose(section: Section) -> Iterator[Passage]:
    size = PROSE_SIZE if section.kind == "prose" else WHOLE_SIZE
    for number, group in enumerate(_gather(list(_pieces(section.lines)), size)):
        text, headings = _join(group), section.headings
        if number and section.kind == "question":
            text = f"{section.label}\n{text}"
        elif number and section.kind == "article":
            headings += (section.label,)
        yield Passage(text, " > ".join(headings) or None, group[0].page)


def _table(section: Section) -> Iterator[Passage]:
    heading, header = " > ".join(section.headings) or None, section.label
    titles = "\n".join(section.titles)
    for too_long, lines in groupby(section.lines, lambda row: len(row.text) > WHOLE_ROW_SIZE):
        if too_long:
            for row in lines:
                yield from _prose(_spelled_out(section, row))
            continue
        rows = [_Piece(Break.LINE, "\n" + row.text, row.page) for row in lines]
        # Under a wide header, small groups would be mostly header.
        for group in _gather(rows, max(ROWS_SIZE, len(header))):
            table = f"{header}\n{_join(group)}".strip()
            yield Passage(f"{titles}\n\n{table}".strip(), heading, group[0].page)


def _spelled_out(table: Section, row: Line) -> Section:
    """A row too long for a passage, as lines of `column: value` that repeat its short cells."""
    names, cells = read_row(table.label.partition("\n")[0]), read_row(row.text)
    names += [""] * (len(cells) - len(names))
    fields = [
        f"{name}: {cell}".lstrip(": ") for name, cell in zip(names, cells, strict=False) if cell
    ]
    fields[:0] = table.titles
    label = "; ".join(field for field in fields if len(field) <= 200)[:ROWS_SIZE]
    return Section(
        "question", table.headings, label, [Line(text, row.page, False) for text in fields]
    )


def _pieces(lines: list[Line]) -> Iterator[_Piece]:
    starts = [at for at, line in enumerate(lines) if line.opens_paragraph or at == 0]
    leads_in = False
    for start, end in pairwise([*starts, len(lines)]):
        text = "\n".join(line.text for line in lines[start:end])
        before = Break.AFTER_LEAD_IN if leads_in else Break.PARAGRAPH
        if len(text) <= WHOLE_SIZE:
            yield _Piece(before, "\n\n" + text, lines[start].page)
        else:
            yield from _long_paragraph(lines[start:end], before)
        leads_in = text.endswith((":", "?")) or (len(text) < 80 and text[-1] not in ".!;")


def _long_paragraph(lines: list[Line], before: Break) -> Iterator[_Piece]:
    gap = "\n\n"
    for line in lines:
        whole = len(line.text) <= WHOLE_SIZE
        for sentence in [line.text] if whole else _SENTENCE_END.split(line.text):
            for text in [sentence] if len(sentence) <= WHOLE_SIZE else _WORDS.findall(sentence):
                yield _Piece(before, gap + text, line.page)
                before, gap = Break.WORD, ""
            before, gap = Break.SENTENCE, " "
        ended = line.text.endswith((".", "!", ";"))
        before, gap = Break.LINE if ended else Break.AFTER_LEAD_IN, "\n"


def _join(pieces: list[_Piece]) -> str:
    return "".join(piece.text for piece in pieces).strip()


def _gather(pieces: list[_Piece], size: int) -> list[list[_Piece]]:
    """Group pieces so that each group is within `size` or is one piece.

    A break is cut when the stretch in which it ranks highest is longer than `size`. That depends
    only on the text within `size` of it, so an edit moves no distant cut. Filling each group in
    turn would move them all.
    """
    offsets = [0, *accumulate(len(piece.text) for piece in pieces)]
    ranks = [*_ranks(pieces, offsets, size), (len(Break), 0)]
    ranks[0] = (len(Break) + 1, 0)
    cuts, descending = [0, len(pieces)], [0]
    for at in range(1, len(ranks)):
        while ranks[descending[-1]] < ranks[at]:
            outranked = descending.pop()
            if offsets[at] - offsets[descending[-1]] > size:
                cuts.append(outranked)
        descending.append(at)
    return [pieces[start:end] for start, end in pairwise(sorted(cuts))]


def _ranks(pieces: list[_Piece], offsets: list[int], size: int) -> Iterator[tuple[int, int]]:
    """Rank each break by its kind, then by a hash of the text around it."""
    seen: dict[int, tuple[int, int]] = {}
    previous = ""
    for piece, offset in zip(pieces, offsets, strict=False):
        digest = zlib.crc32((previous + piece.text).encode())
        # Equal ranks would be cut one by one, so text that repeats nearby is told apart.
        last, count = seen.get(digest, (0, 0))
        count = count + 1 if offset - last <= size else 1
        seen[digest] = (offset, count)
        yield piece.before, (digest + count) * 0x9E3779B1 % 2**32
        previous = piece.text
