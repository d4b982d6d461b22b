"""A tool's arguments as JSON Schema, in a form that is short and that every server takes."""

from functools import cache
from typing import Any

from pydantic import BaseModel, WithJsonSchema

# Every request pays for these, and servers that turn a schema into a grammar fail on long
# repetitions and on patterns. The arguments are checked against all of them anyway.
_LEFT_OUT = {"title", "$defs", "minLength", "maxLength", "minItems", "maxItems", "pattern"}
_LEFT_OUT |= {"minimum", "exclusiveMinimum"}
_TELLING_BOUND = 50


@cache
def short_schema(arguments: type[BaseModel]) -> dict[str, Any]:
    """With no references, no null alternatives, and only the bounds that a caller might meet."""
    schema = arguments.model_json_schema()
    short = _shorten(schema, schema.get("$defs", {}))
    short.pop("description", None)  # The tool has its own.
    return short


def naming_only(arguments: type[BaseModel], *names: str, others: str) -> WithJsonSchema:
    """For an object that another tool spells out. `others` tells the model where that is."""
    fields = short_schema(arguments)["properties"]
    named = {name: fields[name] for name in names}
    shape = {"type": "object", "properties": named, "additionalProperties": True}
    return WithJsonSchema(shape | {"description": others})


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
    if key == "maximum":
        return bool(value <= _TELLING_BOUND)
    if key == "additionalProperties":
        return value is not False
    if key == "default":  # An object's default only repeats those of its fields.
        return value not in (None, False) and not isinstance(value, dict)
    return key not in _LEFT_OUT
