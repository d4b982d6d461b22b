"""The form in which a merchant says what a sheet, its columns and its words are.

Each select comes with the value that it had, so that only what the merchant changed is a choice.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from balcao.connectors.files.fields import WORD_LISTS, word_labels
from balcao.connectors.files.layouts import Kind, header_key, key
from balcao.connectors.files.recognition import Part
from balcao.connectors.files.schemas import Choices
from balcao.console.forms import Submission

_MOST_COLUMNS = 150


@dataclass(frozen=True)
class Column:
    header: str
    example: str
    #: Empty for a column that is not read.
    field: str


@dataclass(frozen=True)
class Word:
    field: str
    column: str
    text: str
    #: Empty for a word that is unknown.
    meaning: str


@dataclass(frozen=True)
class SheetForm:
    name: str
    #: Empty while the merchant has still to say.
    kind: str
    #: The kind whose fields the columns offer.
    offered: Kind | None
    platform: str | None
    columns: list[Column]
    words: list[Word]
    is_remembered: bool
    needs_answer: bool


def sheet_form(part: Part) -> SheetForm:
    offered = part.found[0].kind if part.found else None
    is_unsure = part.doubt is not None and part.doubt.code == "unsure_layout"
    return SheetForm(
        name=part.table.name,
        kind="" if is_unsure else offered or part.choices.kind or "",
        offered=offered,
        platform=part.sheet.layout.platform if part.sheet else None,
        columns=list(_columns(part)),
        words=list(_words(part)),
        is_remembered=bool(part.sheet and part.sheet.remembered),
        needs_answer=part.doubt is not None or part.is_chosen,
    )


def _columns(part: Part) -> Iterator[Column]:
    fields: dict[str | int, str] = {}
    if part.found:
        fields = dict.fromkeys(part.found[1].used, "option")
        fields |= {at: field for field, at in part.found[1].columns.items()}
    seen = {""}
    for at, name in enumerate(part.table.header[:_MOST_COLUMNS]):
        if header_key(name) not in seen:
            seen.add(header_key(name))
            yield Column(name[:200], next(iter(part.table.examples(at)), ""), fields.get(at, ""))


def _words(part: Part) -> Iterator[Word]:
    """The words that are unknown, and those that the merchant gave a meaning."""
    if sheet := part.sheet:
        for field in filter(sheet.has, WORD_LISTS):
            for text in sheet.foreign_words(field):
                meaning = sheet.words.get(field, {}).get(key(text), "")
                if not meaning or meaning in word_labels(field):
                    yield Word(field, sheet.column(field), text, meaning)


def read_choices(form: Submission, shown: Sequence[Choices]) -> list[Choices]:
    """The choices behind the last preview, followed by those that were made on it."""
    changes = [_changes(form, at, name) for at, name in enumerate(form.texts("sheet"))]
    return [*shown, *(each for each in changes if each.kind or each.columns or each.words)]


def _changes(form: Submission, sheet: int, name: str) -> Choices:
    def changed(group: str, *keys: str) -> list[tuple[str, ...]]:
        lists = (form.texts(f"{group}-{part}-{sheet}") for part in ("was", "is", *keys))
        return [(*rest, new) for old, new, *rest in zip(*lists, strict=False) if new != old]

    kind = next((kind for (kind,) in changed("kind") if kind), None)
    columns = {header: field or None for header, field in changed("column", "header")}
    words: dict[str, dict[str, str]] = {}
    for field, text, meaning in changed("word", "field", "text"):
        if meaning:
            words.setdefault(field, {})[text] = meaning
    if kind and kind != form.text(f"offered-{sheet}"):
        columns = {}
    return Choices.model_validate({"sheet": name, "kind": kind, "columns": columns, "words": words})
