"""Business memories for tests."""

MEMORIES = "/admin/intelligence/memories"


def cap(value, entity="product", **target):
    """A structured rule that limits discounts."""
    rule = {"entity": entity, "field": "discount_pct", "operator": "max", "value": value}
    return rule | {"target": target} if target else rule


async def remember(api, content="Regra", *, expect=201, **fields):
    """Make a store-wide memory: a rule when it is `structured`, else a fact."""
    kind = "rule" if "structured" in fields else "fact"
    body = {"scope": "tenant", "kind": kind, "content": content, **fields}
    return await api.call("POST", MEMORIES, json=body, expect=expect)
