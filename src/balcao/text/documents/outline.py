"""Cuts Markdown, plain text or FAQ text into sections that a passage never crosses."""

import re
from dataclasses import dataclass, field
from typing import Literal

from balcao.text.documents.markup import ARTICLE, PAGE_MARK

_HEADING = re.compile(r"(#{1,6})(?: +|(?=[A-ZÀ-Ý][a-zà-ÿ]+ \w))(\S.{0,299})")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)(?!.*\| - \|)[ |:-]+")
_LABEL = r"(?:#{{1,6}} *)?[*_]{{0,3}}(?:{})(?: ?\d{{1,4}})?[*_]{{0,3}} ?:(?:\*\*|__)? *"
_QUESTION = re.compile(_LABEL.format("(?i:pergunta|question)|P|Q"))
_ANSWER = re.compile(_LABEL.format("(?i:resposta|answer)|R|A"))
_BARE_QUESTION = re.compile(r"[*_]{0,3}[^\W_][^\n]{2,200}\?[*_]{0,3}")
_ITEM_OR_NOTE = re.compile(r"[-+] |\*(?!.*\*)|```|(?i:obs|nota|note|fonte|source)\b")
_MOST_TITLES = 4
_LONGEST_TITLE = 200
_LONGEST_HEADER = 4_000

Kind = Literal["prose", "article", "question", "table"]


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    page: int | None
    opens_paragraph: bool


@dataclass
class Section:
    kind: Kind
    headings: tuple[str, ...]
    #: A table's header, an article's number or a question: what each of its passages repeats.
    label: str = ""
    lines: list[Line] = field(default_factory=list)
    #: The lines that stood just above a table and say what it is about.
    titles: tuple[str, ...] = ()
    #: Whether a table carries on from the page before.
    runs_on: bool = False


def outline(text: str) -> list[Section]:
    reader = _Outliner()
    lines = [line.rstrip() for line in text.split("\n")]
    at, count = 0, len(lines)
    lines += ["", ""]
    while at < count:
        at += reader.take(lines[at], lines[at + 1].strip(), lines[at + 2])
    reader.close_headings(1)
    return [section for section in reader.sections if section.lines]


class _Outliner:
    def __init__(self) -> None:
        self.sections = [Section("prose", ())]
        self._headings: list[tuple[int, str]] = []
        #: The innermost heading, for as long as nothing stands under it.
        self._bare_heading: Line | None = None
        self._page: int | None = None
        self._after_blank = True
        self._in_code = False
        self._labelled = False

    def take(self, line: str, following: str, third: str) -> int:
        """Place `line`, and say how many lines that used."""
        text = line.strip()
        if mark := PAGE_MARK.fullmatch(text):
            self._turn_page(int(mark[1]))
        elif not text:
            self._after_blank = True
        elif self._in_code or text.startswith("```"):
            self._in_code ^= text.count("```") == 1 and text.startswith("```")
            self._add_prose(line)
        elif "|" in text and _TABLE_RULE.fullmatch(following) and not self._wants_a_row:
            self._open_table(text, following, has_rows="|" in third)
            return 2
        elif self._current.kind == "table" and self._is_row(text):
            self._add(text)
        elif _QUESTION.match(text):
            self._open("question", _without_marks(text)[:_LONGEST_TITLE])
            self._labelled = True
            self._add(_without_marks(text))
        elif self._current.kind == "question" and _ANSWER.match(text):
            self._add(_without_marks(text))
        elif heading := _HEADING.fullmatch(text):
            self._open_heading(len(heading[1]), heading[2])
        elif self._after_blank and len(text) < 100 and _UNDERLINE.fullmatch(following):
            self._open_heading(1 if "=" in following else 2, text)
            return 2
        elif not _UNDERLINE.fullmatch(text):
            self._add_prose(line)
        return 1

    def close_headings(self, level: int) -> None:
        while self._headings and self._headings[-1][0] >= level:
            self._headings.pop()
            if self._bare_heading:
                self._keep_bare_heading(self._bare_heading)
        self._bare_heading = None

    @property
    def _current(self) -> Section:
        return self.sections[-1]

    @property
    def _wants_a_row(self) -> bool:
        return self._current.kind == "table" and not (self._after_blank or self._current.lines)

    def _keep_bare_heading(self, heading: Line) -> None:
        """No passage would carry this heading, so it becomes text."""
        self.sections.pop()
        above = tuple(title for _level, title in self._headings)
        if (self._current.kind, self._current.headings) != ("prose", above):
            self._open("prose")
        self._current.lines.append(heading)
        self._bare_heading = None

    def _open_table(self, header: str, rule: str, *, has_rows: bool) -> None:
        repeatable = has_rows and len(header) + len(rule) <= _LONGEST_HEADER
        label = f"{header}\n{rule}" if repeatable and header.strip("| ") else ""
        if not (self._current.runs_on and self._current.label == label and not self._current.lines):
            titles = self._take_titles() if has_rows else ()
            self._open("table", label)
            self._current.titles = titles
        if not repeatable and header.strip("| "):
            self._add(header)
        self._after_blank = False

    def _take_titles(self) -> tuple[str, ...]:
        """The short lines just above a table, which would say nothing as a passage of their own."""
        # The table may have moved to a new page and left its title behind.
        above = self._current if self._current.lines else self.sections[-2:][0]
        if above.kind == "table" or above.headings != self._current.headings:
            return ()
        start = len(above.lines) - _count_titles(above.lines)
        titles = [line.text.strip() for line in above.lines[start:]]
        if above.kind == "prose" or start == 0:
            del above.lines[start:]
        elif above.kind == "question":
            titles.insert(0, above.label)
        return tuple(titles)

    def _is_row(self, text: str) -> bool:
        return text.startswith("|") or ("|" in text and not self._after_blank)

    def _turn_page(self, page: int) -> None:
        self._page, self._after_blank = page, True
        lines = self._current.lines
        if self._current.kind in ("prose", "table") and lines and lines[-1].text[-1] != ":":
            self._open(self._current.kind, self._current.label)
            self._current.runs_on = self._current.kind == "table"

    def _open_heading(self, level: int, title: str) -> None:
        title = title.strip("#*_ ")
        self.close_headings(level)
        self._headings.append((level, title))
        self._open("prose")
        self._bare_heading = Line(title, self._page, True)
        self._after_blank = True

    def _add_prose(self, line: str) -> None:
        text = line.strip()
        if not self._in_code and (article := ARTICLE.match(text)):
            self._open("article", article[1])
        elif not self._in_code and self._asks(text):
            self._open("question", text)
        elif self._current.kind == "table":
            self._open("prose")
        self._add(line)

    def _asks(self, text: str) -> bool:
        """Whether a line with no label is a FAQ's question, and not the end of a sentence."""
        if self._labelled or text[0].islower() or not _BARE_QUESTION.fullmatch(text):
            return False
        before = self._current.lines[-1].text if self._current.lines else ""
        if self._current.kind == "question":
            return not before.endswith("?")
        return self._after_blank or before.endswith((".", "!"))

    def _open(self, kind: Kind, label: str = "") -> None:
        self.sections.append(Section(kind, tuple(title for _level, title in self._headings), label))
        self._labelled = False

    def _add(self, text: str) -> None:
        self._current.lines.append(Line(text, self._page, self._after_blank))
        self._after_blank, self._bare_heading = False, None


def _count_titles(lines: list[Line]) -> int:
    """How many of the last lines are titles. A sentence counts only between them and the table."""
    count = 0
    for back, line in enumerate(reversed(lines[-_MOST_TITLES:]), 1):
        text = line.text.strip()
        if len(text) > _LONGEST_TITLE or _ITEM_OR_NOTE.match(text):
            break
        if not text.rstrip("*_").endswith((".", "!", ";")):
            count = (
                back if line.opens_paragraph or back == len(lines) or text[0].isupper() else count
            )
        elif count:
            break
    return count


def _without_marks(labelled: str) -> str:
    return labelled.lstrip("# ").replace("**", "")
