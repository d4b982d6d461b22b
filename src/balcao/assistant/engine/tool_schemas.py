"""A tool's arguments as JSON Schema, in a form that is short and that every server takes."""

from functools import cache
from typing import Any

from pydantic import BaseModel

# Every request pays for these, and servers that turn a schema into a grammar fail on long
# repetitions and on patterns. The arguments are checked against all of them anyway.
_LEFT_OUT = {"title", "$defs", "minLength", "maxLength", "minItems", "maxItems", "pattern"}
_TELLING_BOUND = 1000


@cache
def short_schema(arguments: type[BaseModel]) -> dict[str, Any]:
    """With no references, no null alternatives, and only the bounds that a caller might meet."""
    schema = arguments.model_json_schema()
    short = _shorten(schema, schema.get("$defs", {}))
    short.pop("description", None)  # The tool has its own.
    return short


def _shorten(schema: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    short = {key: value for key, value in schema.items() if _tells(key, value)}
    if reference := short.pop("$ref", None):
        return _shorten(definitions[reference.rpartition("/")[2]] | short, definitions)
    if choices := short.pop("anyOf", None):
        choices = [_shorten(each, definitions) for each in choices if each.get("type") != "null"]
        short = choices[0] | short if len(choices) == 1 else short | {"anyOf": choices}
    if "items" in short:
        short["items"] = _shorten(short["items"], definitions)
    if "properties" in short:
        fields = short["properties"].items()
        short["properties"] = {name: _shorten(field, definitions) for name, field in fields}
    return short


def _tells(key: str, value: Any) -> bool:
    if key in ("minimum", "maximum"):
        return bool(0 < abs(value) <= _TELLING_BOUND)
    return key not in _LEFT_OUT and not (key == "default" and value in (None, {}, False))
