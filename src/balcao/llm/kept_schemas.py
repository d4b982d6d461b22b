"""pydantic-ai rewrites each tool's schema for the provider on every request. Here it does once."""

from dataclasses import replace
from typing import Any, TypeVar

from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.tools import ToolDefinition
from pydantic_core import to_json

M = TypeVar("M", bound=Model)

#: Every tool is written in our code, so these are few and hold nothing of a store's.
_rewritten: dict[tuple[Any, ...], ToolDefinition] = {}
_subclasses: dict[type[Model], type[Any]] = {}


class _KeepingSchemas(Model):
    def customize_request_parameters(
        self, model_request_parameters: ModelRequestParameters
    ) -> ModelRequestParameters:
        tools = list(map(self._rewrite, model_request_parameters.function_tools))
        others = replace(model_request_parameters, function_tools=[])
        return replace(super().customize_request_parameters(others), function_tools=tools)

    def _rewrite(self, tool: ToolDefinition) -> ToolDefinition:
        dialect = self.profile.get("json_schema_transformer")
        schema = to_json(tool.parameters_json_schema)
        key = (dialect, tool.name, tool.description, tool.strict, schema)
        if key not in _rewritten:
            alone = ModelRequestParameters(function_tools=[tool])
            [_rewritten[key]] = super().customize_request_parameters(alone).function_tools
        return _rewritten[key]


def keeping_schemas(model_class: type[M]) -> type[M]:
    if model_class not in _subclasses:
        _subclasses[model_class] = type(model_class.__name__, (_KeepingSchemas, model_class), {})
    return _subclasses[model_class]
