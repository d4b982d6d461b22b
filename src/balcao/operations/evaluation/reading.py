"""Reading scenario files. Every fault is named with its file, line, field and cause."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails
from yaml.parser import ParserError
from yaml.scanner import ScannerError

from balcao.core.errors import Invalid
from balcao.operations.evaluation.schemas import Scenario, ScenarioFile, Store

SHIPPED = Path(__file__).parent / "shipped"
DEFAULT_ZONE = "America/Sao_Paulo"
MAX_BYTES = 5 * 2**20
_MAX_FAULTS = 10
_CAUSES = {
    "extra_forbidden": "there is no such field",
    "missing": "this field is needed",
    "model_type": "give fields here, as `name: value`",
    "list_type": "give a list here",
}

Place = Sequence[str | int]


@dataclass(frozen=True)
class Case:
    """A scenario with the whole store that it starts from."""

    file: Path
    scenario: Scenario
    store: Store
    now: datetime
    timezone: str


class _Loader(yaml.SafeLoader):
    """Values stay as typed: YAML would make 8 of the SKU `010`, and a fraction of `1.299`."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012 - PyYAML keeps them on the class

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self.buffer = self.buffer.replace("\xa0", " ")  # As text pasted from a web page has.
        self._number_end: int | None = None

    def compose_scalar_node(self, anchor: Any) -> yaml.ScalarNode:
        node = super().compose_scalar_node(anchor)
        if node.style is None and node.value:
            after, end = node.end_mark.buffer or "", node.end_mark.pointer or 0
            if re.match(r" +#\w", after[end : end + 80]):
                cause = "YAML drops the text from the # on: quote it, or put a space after the #"
                raise yaml.MarkedYAMLError(problem=cause, problem_mark=node.end_mark)
            if node.value[0].isdigit() and node.start_mark.index - 1 == self._number_end:
                cause = "a comma splits this number: quote it, or put a space after the comma"
                raise yaml.MarkedYAMLError(problem=cause, problem_mark=node.start_mark)
            self._number_end = node.end_mark.index if node.value[-1].isdigit() else None
        return node

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node, seen = super().compose_mapping_node(anchor), set()
        for key, _value in node.value:
            if str(key.value) in seen:
                cause = f"{key.value} is given twice"
                raise yaml.MarkedYAMLError(problem=cause, problem_mark=key.start_mark)
            seen.add(str(key.value))
        return node


for _tag, _form in {
    "null": "~|null|",
    "bool": "true|false",
    "int": "0|-?[1-9][0-9]{0,17}",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_form})$"), None)


class _File:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            with path.open("rb") as opened:
                data = opened.read(MAX_BYTES + 1)
            if len(data) > MAX_BYTES:
                raise Invalid(f"{path}: a scenario file may have up to {MAX_BYTES >> 20} MiB.")
            loader = _Loader(data)
            self._root = loader.get_single_node()
            self.content = self._root and loader.construct_document(self._root)
        except OSError as error:
            raise Invalid(f"{path}: {error.strerror}.") from error
        except yaml.reader.ReaderError as error:
            raise Invalid(f"{path}: this is not plain text. Save it as UTF-8.") from error
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            cause = ", ".join(filter(None, [error.context, error.problem]))
            if isinstance(error, ParserError | ScannerError):
                cause += ". Indent with spaces, and quote any text that holds : ? # or a comma"
            raise Invalid(f"{path}, line {line}: {cause}.") from error
        except (RecursionError, ValueError) as error:
            raise Invalid(f"{path}: this cannot be read as YAML: {error}.") from error

    def refuse(self, faults: Sequence[tuple[Place, str]]) -> Invalid:
        lines = [f"{self._where(place)}: {cause.rstrip('.')}." for place, cause in faults]
        more = [f"And {len(lines) - _MAX_FAULTS} more."] if len(lines) > _MAX_FAULTS else []
        return Invalid("\n".join([*lines[:_MAX_FAULTS], *more]))

    def _where(self, place: Place) -> str:
        node, field = self._root, ""
        line = node.start_mark.line if node else 0
        for step in place:
            if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                node, field = node.value[step], f"{field}[{step + 1}]"
                line = node.start_mark.line
            elif isinstance(step, str):
                pairs = node.value if isinstance(node, yaml.MappingNode) else ()
                key, node = next((p for p in pairs if p[0].value == step), (None, None))
                line, field = key.start_mark.line if key else line, f"{field}.{step}"
        return ", ".join(filter(None, [str(self.path), f"line {line + 1}", field[1:]]))


def _cause(error: ErrorDetails) -> str:
    if error["input"] is None and error["type"] != "extra_forbidden":
        return "it has no value"
    return _CAUSES.get(error["type"]) or error["msg"].removeprefix("Value error, ")


@cache
def sample_store() -> Store:
    content = _File(SHIPPED / "store.yaml").content
    return Store.model_validate(content, context={"zone": ZoneInfo(DEFAULT_ZONE)})


def read_cases(paths: Sequence[Path] = ()) -> list[Case]:
    """The scenarios of these files or, with none, those that come with Balcão."""
    cases: dict[str, Case] = {}
    for path in paths or sorted((SHIPPED / "scenarios").glob("*.yaml")):
        file = _File(path)
        for index, case in enumerate(_read(file)):
            if (first := cases.setdefault(case.scenario.name, case)) is not case:
                cause = f"{first.file} already has a scenario with this name"
                raise file.refuse([(("scenarios", index, "name"), cause)])
    return list(cases.values())


def _read(file: _File) -> Iterator[Case]:
    if not isinstance(file.content, dict):
        raise file.refuse([((), "the file must hold `scenarios:` and a list of them")])
    zone = str(file.content.get("timezone") or DEFAULT_ZONE)
    if zone != DEFAULT_ZONE and zone not in available_timezones():
        raise file.refuse([(("timezone",), f"give a time zone such as {DEFAULT_ZONE}")])
    try:
        read = ScenarioFile.model_validate(file.content, context={"zone": ZoneInfo(zone)})
    except ValidationError as invalid:
        raise file.refuse([(e["loc"], _cause(e)) for e in invalid.errors()]) from invalid
    for index, scenario in enumerate(read.scenarios):
        store = (read.store or sample_store()).plus(scenario.given)
        if store.now is None:
            raise file.refuse([(("store", "now"), "give the time at which the merchant writes")])
        if faults := list(_unknown_ids(scenario, store)):
            raise file.refuse([(("scenarios", index, "expect", *at), why) for at, why in faults])
        yield Case(file.path, scenario, store, store.now, zone)


def _unknown_ids(scenario: Scenario, store: Store) -> Iterator[tuple[Place, str]]:
    expect = scenario.expect
    made = {str(past.params.get(key)) for past in store.history for key in ("name", "code")}
    known = {
        "product": {product.id for product in store.products},
        "promotion": {name for each in store.promotions for name in (each.id, each.name)} | made,
        "coupon": {name for each in store.coupons for name in (each.id, each.code)} | made,
        "memory": {memory.id for memory in store.memories},
    }
    named: list[tuple[Place, str, str]] = [
        *((("products", id), "product", id) for id in expect.products),
        *((("promotions", id), "promotion", id) for id in expect.promotions),
        *((("coupons", id), "coupon", id) for id in expect.coupons),
        *((("notices",), "product", id) for id in expect.notices),
        *((("forgotten",), "memory", id) for id in expect.forgotten),
        *(
            ((kind, index, field), "product", id)
            for kind in ("new_promotions", "new_coupons")
            for index, offer in enumerate(getattr(expect, kind))
            for field in ("products", "except_products")
            for id in getattr(offer, field) or ()
        ),
    ]
    for place, kind, id in named:
        if id not in known[kind]:
            yield place, f"the store has no {kind} {id}"
