"""Deciding what each sheet of a file is, from its header and the merchant's choices."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import tzinfo

from balcao.connectors.files.doubts import doubt, lack
from balcao.connectors.files.fields import field_labels
from balcao.connectors.files.layouts import (
    Layout,
    Mapping,
    header_key,
    key,
    plain_layout,
    recognise,
)
from balcao.connectors.files.remembering import Remembered, header_keys, recall
from balcao.connectors.files.schemas import Choices
from balcao.connectors.files.sheets import Sheet, Words
from balcao.connectors.files.tables import Table, find_table
from balcao.core.errors import Invalid
from balcao.core.i18n import _
from balcao.text.documents import SheetRows


@dataclass
class Part:
    """A sheet that has a header, whether or not it can be imported."""

    table: Table
    #: Those that were given with the file, over those that were remembered.
    choices: Choices
    is_chosen: bool
    found: tuple[Layout, Mapping] | None = None
    #: Set when it is known what the sheet is.
    sheet: Sheet | None = None
    #: Set when the merchant must say more. Until then, nothing in the file is imported.
    doubt: Invalid | None = None


@dataclass(frozen=True)
class Export:
    parts: list[Part]
    #: Every sheet that has any row.
    names: list[str]

    @property
    def sheets(self) -> list[Sheet]:
        return [part.sheet for part in self.parts if part.sheet]

    @property
    def ignored_sheets(self) -> list[str]:
        read = {sheet.name for sheet in self.sheets}
        return [name for name in self.names if name not in read]

    @property
    def has_products(self) -> bool:
        return any(sheet.layout.kind == "products" for sheet in self.sheets)

    @property
    def refusal(self) -> Invalid | None:
        """Why the file cannot be imported as it stands."""
        if unsure := next((part.doubt for part in self.parts if part.doubt), None):
            return unsure
        if self.sheets:
            return None
        cause = _(
            "no known header was found. Products need a name or SKU column, and one for price, "
            "cost or stock. Orders need a number and a date, as in Pedido and Data."
        )
        if self.parts:
            return self.parts[0].table.refusal(cause, "unknown_layout")
        return Invalid(cause[0].upper() + cause[1:], code="unknown_layout")


def recognise_file(
    grids: dict[str, SheetRows],
    zone: tzinfo,
    given: Sequence[Choices],
    earlier: Sequence[Remembered],
) -> Export:
    tables = [table for name, grid in grids.items() if (table := find_table(name, grid))]
    for choices in given:
        _check_names(choices, tables)
    parts = [_part(table, zone, given, earlier) for table in tables]
    return Export(parts, [name for name, grid in grids.items() if grid.packed])


def _check_names(choices: Choices, tables: Sequence[Table]) -> None:
    meant = [table for table in tables if choices.sheet in (None, table.name)]
    if choices.sheet and not meant:
        raise Invalid(_("The file has no sheet {name}.", name=choices.sheet))
    keys = header_keys([name for table in meant for name in table.header])
    for name, field in choices.columns.items():
        if field and header_key(name) not in keys:
            raise Invalid(_("The export has no column {name}.", name=name))


def _part(
    table: Table, zone: tzinfo, given: Sequence[Choices], earlier: Sequence[Remembered]
) -> Part:
    own = [each for each in given if each.sheet in (None, table.name)]
    recalled = recall(earlier, table.header)
    choices = _merged([recalled.choices, *own] if recalled else own)
    part = Part(table, choices.model_copy(update={"sheet": table.name}), is_chosen=bool(own))
    part.found = _layout(table, choices)
    if not part.found:
        return part
    settled = header_keys(list(choices.columns))
    if any(each.kind for each in own):
        settled |= header_keys(table.header)
    elif recalled and choices.kind:
        settled |= recalled.header
    if cause := lack(*part.found):
        part.doubt = table.refusal(cause, "missing_column")
    elif cause := doubt(table, *part.found, settled):
        advice = _("Say what the sheet and its columns are, in the console or with a mapping.")
        part.doubt = table.refusal(f"{cause} {advice}", "unsure_layout")
    else:
        words = _words([*(each.choices for each in earlier), choices])
        part.sheet = Sheet(table, part.found, zone, words)
        part.sheet.remembered = recalled is not None
    return part


def _merged(layers: Sequence[Choices]) -> Choices:
    """The later ones win. Columns that were chosen for another kind of sheet are dropped."""
    merged = Choices()
    for layer in layers:
        if layer.kind and merged.kind and layer.kind != merged.kind:
            merged.columns = {}
        taken = set(filter(None, layer.columns.values()))
        kept = {name: field for name, field in merged.columns.items() if field not in taken}
        merged.kind, merged.columns = layer.kind or merged.kind, kept | layer.columns
    merged.words = _words(layers)
    return merged


def _words(layers: Sequence[Choices]) -> Words:
    words: Words = {}
    for layer in layers:
        for field, meanings in layer.words.items():
            words.setdefault(field, {}).update({key(word): it for word, it in meanings.items()})
    return words


def _layout(table: Table, choices: Choices) -> tuple[Layout, Mapping] | None:
    kind, found = choices.kind, recognise(table.header)
    if kind == "ignored":
        return None
    if kind is None and "number" in choices.columns.values():
        kind = "orders"
    if kind is None and found is None and any(choices.columns.values()):
        kind = "orders" if "placed_at" in choices.columns.values() else "products"
    if kind and not (found and found[0].kind == kind):
        found = plain_layout(kind, table.header)
    return found and (found[0], _remapped(table, *found, choices.columns))


def _remapped(
    table: Table, layout: Layout, mapping: Mapping, chosen: dict[str, str | None]
) -> Mapping:
    keys, fields = list(map(header_key, table.header)), field_labels(layout.kind)
    columns, options = dict(mapping.columns), mapping.options
    taken: set[str] = set()
    for name, field in chosen.items():
        if header_key(name) not in keys:
            continue
        if field and field not in fields and field not in layout.columns:
            known = ", ".join(fields)
            raise Invalid(_("{field} is not a field. Use one of: {all}.", field=field, all=known))
        if field in taken:
            label = fields.get(field, field)
            raise Invalid(_("Only one column can be read as {field}.", field=label))
        at = keys.index(header_key(name))
        columns = {each: place for each, place in columns.items() if place != at}
        options = [pair for pair in options if at not in pair]
        if field:
            columns[field] = at
            taken.add(field)
    return Mapping(columns, options)
