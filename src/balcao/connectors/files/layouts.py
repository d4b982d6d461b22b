"""The column mappings of `layouts.yaml`, and finding the one that a header follows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict

from balcao.text.folding import fold

Platform = Literal["nuvemshop", "shopify", "woocommerce", "bling", "tiny", "sheet"]
Kind = Literal["products", "orders"]

_MOST_OPTIONS = 20
_UNIT = re.compile(r"\(?(?:em )?r\$\)?")


@lru_cache(maxsize=1024)
def _key(text: str) -> str:
    return " ".join(re.findall(r"^-[0-9]+|[^\W_]+", _UNIT.sub("", fold(text)))) or text.strip()


def key(text: str) -> str:
    """A header or a word as it is compared."""
    return _key(text[:100])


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
    platform: Platform
    kind: Kind
    marks: list[list[str]] = []
    needs: list[list[str]] = []
    columns: dict[str, list[str]]
    options: list[tuple[str, str]] = []
    option_columns: list[str] = []
    category_lists: bool = False
    joins_by_sku: bool = False
    day_first: bool = False
    writes: Dialect | None = None

    def fit(self, header: Sequence[str]) -> Mapping | None:
        places = {key(name): at for at, name in reversed(list(enumerate(header)))}
        if not all(any(key(name) in places for name in names) for names in self.marks):
            return None
        columns = {}
        for field, names in self.columns.items():
            if found := next((key(name) for name in names if key(name) in places), None):
                columns[field] = places.pop(found)
        if not all(columns.keys() & fields for fields in self.needs):
            return None
        return Mapping(columns, self._options(places))

    def _options(self, places: dict[str, int]) -> list[tuple[str | int, int]]:
        options: list[tuple[str | int, int]] = [
            (name, places[key(name)]) for name in self.option_columns if key(name) in places
        ]
        for n in range(1, _MOST_OPTIONS + 1):
            for pair in self.options:
                name, value = (places.get(key(text.format(n=n))) for text in pair)
                if name is not None and value is not None:
                    options.append((name, value))
        return options


class _File(_Data):
    layouts: list[Layout]
    words: dict[str, list[str] | dict[str, list[str]]]


@cache
def _file() -> _File:
    return _File.model_validate(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()))


def recognise(header: Sequence[str]) -> tuple[Layout, Mapping] | None:
    return next(((each, found) for each in _file().layouts if (found := each.fit(header))), None)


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
