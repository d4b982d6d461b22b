"""The layouts in the YAML files beside this one, and finding the one that a header follows."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict

from balcao.text.folding import fold

Platform = Literal["nuvemshop", "shopify", "woocommerce", "bling", "tiny", "sheet"]
#: The platforms above take a change as a file. The others only send exports.
Source = Literal[Platform, "shopee", "mercado_livre", "google_merchant"]
Kind = Literal["products", "orders"]

_MOST_OPTIONS = 20
_UNIT = re.compile(r"\(?(?:em )?r\$\)?|\(brl\)")
_LINKING_WORDS = re.compile(r" d[aeo]s?(?= )")
_NUMBER_SIGN = re.compile(r"^(?:n o|no|nro|nr|num|n)\b")
_FEMININE = re.compile(r"(?<=\w\w)a\b")


@lru_cache(maxsize=1024)
def _key(text: str) -> str:
    return " ".join(re.findall(r"^-[0-9]+|[^\W_]+", _UNIT.sub("", fold(text)))) or text.strip()


def key(text: str) -> str:
    """A word as it is compared."""
    return _key(text[:100])


def header_key(text: str) -> str:
    """`Nº do pedido` and `Número pedido` are the same header."""
    return _NUMBER_SIGN.sub("numero", _LINKING_WORDS.sub("", key(text)))


class _Data(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Dialect(_Data):
    """How the platform wants a file that it imports."""

    separator: str = ","
    encoding: str = "utf-8"
    decimal: str = "."
    #: The words for inactive and active.
    active: tuple[str, str]
    #: A row replaces the whole product, so it needs columns that are not kept here.
    whole_rows: bool = False


@dataclass(frozen=True)
class Mapping:
    """Where a file has each field."""

    columns: dict[str, int]
    #: Each option's name, or the column that holds its name, and the column of its value.
    options: list[tuple[str | int, int]]

    @property
    def used(self) -> set[str | int]:
        return {*self.columns.values(), *(at for pair in self.options for at in pair)}


class Layout(_Data):
    platform: Source
    kind: Kind
    marks: list[list[str]] = []
    needs: list[list[str]] = []
    columns: dict[str, list[str]]
    options: list[tuple[str, str]] = []
    option_columns: list[str] = []
    category_lists: bool = False
    joins_by_sku: bool = False
    day_first: bool = False
    #: The platform gives one name to columns that hold different things.
    repeats_headers: bool = False
    #: A row such as `Pacote de 2 produtos` is one order with the rows that follow it.
    packages: bool = False
    channel: str | None = None
    #: By the export's own word, the name that the platform's connector gives that channel.
    channels: dict[str, str] = {}
    words: dict[str, list[str]] = {}
    writes: Dialect | None = None

    def fit(self, header: Sequence[str]) -> Mapping | None:
        keys = set(map(header_key, header))
        if not all(keys.intersection(map(header_key, names)) for names in self.marks):
            return None
        mapping = self.place(header)
        return mapping if all(mapping.columns.keys() & fields for fields in self.needs) else None

    def place(self, header: Sequence[str]) -> Mapping:
        """The fields that the header has, however few."""
        free = defaultdict(list)
        for at, name in enumerate(header):
            free[header_key(name)].append(at)
        columns = {}
        for field, names in self.columns.items():
            if found := next(filter(None, (free[header_key(name)] for name in names)), None):
                columns[field] = found.pop(0)
        return Mapping(columns, self._options({name: at[0] for name, at in free.items() if at}))

    def _options(self, places: dict[str, int]) -> list[tuple[str | int, int]]:
        options: list[tuple[str | int, int]] = [
            (name, places[key(name)]) for name in self.option_columns if key(name) in places
        ]
        for n in range(1, _MOST_OPTIONS + 1):
            for pair in self.options:
                name, value = (places.get(header_key(text.format(n=n))) for text in pair)
                if name is not None and value is not None:
                    options.append((name, value))
        return options


class _File(_Data):
    layouts: list[Layout]
    words: dict[str, list[str] | dict[str, list[str]]]


@cache
def _file() -> _File:
    orders, products, words = (
        yaml.safe_load(Path(__file__).with_name(name).read_bytes())
        for name in ("order_layouts.yaml", "layouts.yaml", "words.yaml")
    )
    return _File(layouts=orders["layouts"] + products["layouts"], words=words["words"])


def recognise(header: Sequence[str]) -> tuple[Layout, Mapping] | None:
    return next(((each, found) for each in _file().layouts if (found := each.fit(header))), None)


def plain_layout(kind: Kind, header: Sequence[str]) -> tuple[Layout, Mapping]:
    """The plain sheet, in either language, that knows most of these columns."""
    plain = (each for each in _file().layouts if (each.platform, each.kind) == ("sheet", kind))
    return max(((each, each.place(header)) for each in plain), key=lambda it: len(it[1].columns))


@cache
def known_headers() -> frozenset[str]:
    columns = (names for layout in _file().layouts for names in layout.columns.values())
    return frozenset(header_key(name) for names in columns for name in names)


@cache
def edition() -> str:
    """Changes whenever a file could be read differently."""
    return version("balcao") + _file().model_dump_json()


def product_layout(platform: Platform) -> Layout:
    return next(
        each for each in _file().layouts if (each.platform, each.kind) == (platform, "products")
    )


@cache
def vocabulary(name: str) -> dict[str, str]:
    """What each word of a list means."""
    entry = _file().words[name]
    meanings = entry if isinstance(entry, dict) else {name: entry}
    return {key(word): meaning for meaning, words in meanings.items() for word in words}


def meaning_of(text: str, name: str, layout: Layout | None = None) -> str | None:
    """What a word of the list means, in either gender: `Concluída` is `Concluído`."""
    word = key(text).removeprefix("wc ")
    for meaning, words in layout.words.items() if layout and name == "status" else ():
        for each in words:
            if word.startswith(key(each)) if each.endswith("…") else word == key(each):
                return meaning
    return vocabulary(name).get(word) or vocabulary(name).get(_FEMININE.sub("o", word))
