"""The stand-in's data, in the schema's own names, and the queries that read it."""

import operator
import re
from datetime import datetime

from graphql import GraphQLError

from balcao.core.models import now

MOST_ITEMS = 250
_FILTER = re.compile(r"(\w+):(>=|<=|>|<|)'?([^'\s]+)'?")
_COMPARE = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}


def number(gid):
    return int(gid.rpartition("/")[2])


def stamp(moment=None):
    return (moment or now()).isoformat(timespec="seconds").replace("+00:00", "Z")


def connection(rows, deepest=25_000):
    """The resolver of a field that pages through `rows`."""

    def resolve(_info, first, after=None, **_others):
        start = int(after or 0)
        if first > MOST_ITEMS or start >= deepest:
            raise GraphQLError("The page is too long or too deep.")
        more = {"hasNextPage": start + first < len(rows), "endCursor": str(start + first)}
        return {"nodes": rows[start : start + first], "pageInfo": more}

    return resolve


def denied(field, scope):
    message = f"Access denied for {field} field. Required access: `{scope}` access scope."
    return GraphQLError(message, extensions={"code": "ACCESS_DENIED", "requiredAccess": scope})


def _test(filter):
    name, sign, value = _FILTER.fullmatch(filter).groups()
    compare = _COMPARE.get(sign, operator.eq)
    if name == "id":
        return lambda row: compare(number(row["id"]), int(value))
    if name == "updated_at":
        moment = datetime.fromisoformat(value)
        return lambda row: compare(datetime.fromisoformat(row["updatedAt"]), moment)
    return lambda row: row[name].lower() in value.split(",")


def search(rows, query):
    """The part of the search syntax that is filters, `AND`, and `OR` in brackets."""
    for clause in query.split(" AND ") if query else ():
        filters = clause.strip("()").split(" OR ")
        if all(re.fullmatch(r"id:\d+", each) for each in filters):
            ids = {int(each.removeprefix("id:")) for each in filters}
            rows = [row for row in rows if number(row["id"]) in ids]
        else:
            tests = [_test(each) for each in filters]
            rows = [row for row in rows if any(test(row) for test in tests)]
    return rows


def query_root(store):
    def rows_of(type):
        if type == "Order":
            store.require("orders", "read_orders")
        return [row for row in store.tables[type].values() if store.can_see(row)]

    def found(type, query):
        if type == "Product" and "status:" not in (query or ""):
            query = " AND ".join(filter(None, [query, "status:active"]))
        return search([row for row in rows_of(type) if row["id"] not in store.unindexed], query)

    def listing(type):
        def resolve(info, query=None, **paging):
            return connection(found(type, query), store.deepest)(info, **paging)

        return resolve

    def count(type):
        return lambda _info, query=None, limit=None: {"count": len(found(type, query))}

    def node(_info, id):
        if not re.fullmatch(r"gid://shopify/\w+/\d+", id):
            raise GraphQLError(f"Invalid global id '{id}'")
        row = store.tables[id.split("/")[3]].get(str(number(id)))
        return row if row and store.can_see(row) else None

    def nodes(info, ids):
        if len(ids) > MOST_ITEMS:
            raise GraphQLError("The input array size is greater than the maximum allowed of 250.")
        return [node(info, id) for id in ids]

    def product_types(info, **paging):
        types = {row["productType"] for row in rows_of("Product")}
        return connection(sorted(filter(None, types)))(info, **paging)

    def webhooks(info, uri=None, **paging):
        rows = [row for row in rows_of("WebhookSubscription") if uri in (None, row["uri"])]
        return connection(rows)(info, **paging)

    return {
        "shop": {"id": f"gid://shopify/Shop/{store.shop_id}", "currencyCode": store.currency},
        "currentAppInstallation": {"accessScopes": [{"handle": it} for it in store.granted()]},
        "products": listing("Product"),
        "productsCount": count("Product"),
        "productTypes": product_types,
        "collections": listing("Collection"),
        "discountNodes": listing("DiscountCodeNode"),
        "discountNodesCount": count("DiscountCodeNode"),
        "codeDiscountNodeByCode": lambda _info, code: store.coupon_with(code),
        "orders": listing("Order"),
        "ordersCount": count("Order"),
        "webhookSubscriptions": webhooks,
        "product": node,
        "order": node,
        "nodes": nodes,
    }
