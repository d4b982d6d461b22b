"""Shopify's schema, and the points that a query on it costs."""

import gzip
import json
import math
import sys
from functools import cache
from pathlib import Path

import graphql
import pytest

VERSION = "2026-10"
#: `make test` unpacks it from Shopify's own npm package.
PATH = Path(sys.prefix, "share", "shopify", f"admin_{VERSION}.json.gz")

_ANY = object()


@cache
def schema():
    if not PATH.exists():
        pytest.skip("Shopify's schema is not installed")
    with gzip.open(PATH) as file:
        return graphql.build_client_schema(json.load(file)["data"], assume_valid=True)


@cache
def checked(text):
    """The document and its errors. Unlike Shopify, it also refuses what is deprecated."""
    document = graphql.parse(text)
    rules = [*graphql.specified_rules, graphql.NoDeprecatedCustomRule]
    return document, graphql.validate(schema(), document, rules)


def by_logarithm(items):
    """What other developers' replies show: 250 items cost 11 times as much as one."""
    return max(1, int(2 * math.log(items))) if items else 0


def points(document, variables, weigh, data=_ANY):
    """The requested cost or, given a reply's `data`, the actual cost.

    By the reference, a scalar is free, an object costs 1, a mutation 10, a union the dearest of
    its choices, and a connection 2 and its items, whose number is weighed by `weigh`.
    """

    def of_fields(node, type, value):
        own, choices = 0, [0]
        for each in node.selection_set.selections:
            if isinstance(each, graphql.InlineFragmentNode):
                choice = schema().get_type(each.type_condition.name.value)
                choices.append(of_fields(each, choice, value))
            elif each.selection_set:
                found = _ANY if value is _ANY else value.get((each.alias or each.name).value)
                own += of_field(each, type, found) if found else 0
        return own + max(choices)

    def of_field(node, parent, value):
        type = graphql.get_named_type(parent.fields[node.name.value].type)
        given = {
            each.name.value: graphql.value_from_ast_untyped(each.value, variables)
            for each in node.arguments or ()
            if each.name.value in ("first", "ids")
        }
        if type.name.endswith("Connection"):
            rows = [_ANY] if value is _ANY else value["nodes"]
            (nodes,) = (it for it in node.selection_set.selections if it.name.value == "nodes")
            item = graphql.get_named_type(type.fields["nodes"].type)
            each = 1 + (dearest(nodes, item, rows) if nodes.selection_set else 0)
            return 2 + each * weigh(given["first"] if value is _ANY else len(rows))
        each = 1 + dearest(node, type, value if isinstance(value, list) else [value])
        return each * len(given.get("ids", [None]))

    def dearest(node, type, rows):
        return max((of_fields(node, type, row) for row in rows if row), default=0)

    (operation,) = document.definitions
    if operation.operation == graphql.OperationType.MUTATION:
        return 10 * len(operation.selection_set.selections)
    return of_fields(operation, schema().query_type, data)
