"""A loopback stand-in for WooCommerce's REST API v3, with the habits of the real one.

Batches hold 100 items and fail item by item; a variable parent ignores a price; a list price at or
below the sale price erases the sale; coupons default to an amount that stacks and ignore
`date_expires_gmt`, and only published ones are listed; an edit to a variation need not move its
parent's modified date.
"""

import asyncio
import base64
import hmac
import json
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from itertools import count

import httpx2
import pytest
from starlette.applications import Starlette
from starlette.responses import HTMLResponse, JSONResponse
from starlette.routing import Route

from tests.support.app import serving

KEYS = {"consumer_key": "ck_certa", "consumer_secret": "cs_certo"}
LONG_AGO = "2020-01-01T00:00:00"
#: Site time is Brasília's.
SITE_OFFSET = timedelta(hours=-3)

_SOLD = {
    "status": "publish",
    "sku": "",
    "global_unique_id": "",
    "permalink": "https://loja.example/produto",
    "regular_price": "",
    "sale_price": "",
    "date_on_sale_from_gmt": None,
    "date_on_sale_to_gmt": None,
    "manage_stock": False,
    "stock_quantity": None,
    "stock_status": "instock",
    "attributes": [],
}
_DEFAULTS = {
    "products": _SOLD
    | {"type": "simple", "description": "", "short_description": "", "categories": []},
    "variations": _SOLD | {"type": "variation"},
    "products/categories": {"parent": 0},
    "coupons": {
        "status": "publish",
        "amount": "0.00",
        "discount_type": "fixed_cart",
        "date_created_gmt": LONG_AGO,
        "date_expires_gmt": None,
        "usage_count": 0,
        "usage_limit": None,
        "usage_limit_per_user": None,
        "individual_use": False,
        "product_ids": [],
        "excluded_product_ids": [],
        "product_categories": [],
        "excluded_product_categories": [],
        "exclude_sale_items": False,
        "minimum_amount": "0.00",
        "used_by": ["ana@example.com"],
        "meta_data": [],
    },
    "orders": {
        "status": "pending",
        "date_created_gmt": "2026-03-01T15:00:00",
        "date_paid_gmt": None,
        "date_completed_gmt": None,
        "payment_method": "",
        "payment_method_title": "",
        "billing": {"first_name": "Ana", "email": "ana@example.com", "state": "RJ"},
        "shipping": {"first_name": "Ana", "address_1": "Rua da Ana, 1", "state": "SP"},
        "discount_total": "0.00",
        "shipping_total": "0.00",
        "total": "0.00",
        "coupon_lines": [],
        "line_items": [],
    },
    "webhooks": {"status": "active"},
}


def error_page(status=502):
    return HTMLResponse("<html><h1>Erro crítico neste site</h1></html>", status)


def _error(status, code, message="Error"):
    return JSONResponse({"code": code, "message": message, "data": {"status": status}}, status)


def _stamp():
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S")


def _only(row, fields):
    shown = {}
    for field in fields:
        name, _dot, inner = field.partition(".")
        if name in row:
            shown[name] = {inner: row[name][inner]} if inner else row[name]
    return shown


class Woo:
    def __init__(self):
        self.url = None
        self.keys, self.read_only = dict(KEYS), False
        #: False for a version before 10.3.
        self.lists_variations = True
        self.tables = {name: {} for name in _DEFAULTS}
        #: The method, path and JSON of each request, and the text of each list that was answered.
        self.requests, self.replies = [], []
        #: How many times each id was written.
        self.writes = Counter()
        #: Messages for the ids whose writes fail.
        self.rejects = {}
        #: Called with each row as it is saved, as a plugin would be.
        self.plugin = None
        #: Awaited with the method and path before and after the work. A response replaces ours.
        self.before = self.after = None
        self._ids, self._children = count(100), defaultdict(list)
        route = Route("/wp-json/wc/v3/{path:path}", self._serve, methods=["GET", "POST"])
        self.app = Starlette(routes=[route])

    def add(self, table, **fields):
        id = next(self._ids)
        self.tables[table][id] = _DEFAULTS[table] | {"id": id, "modified": LONG_AGO} | fields
        self._children[fields.get("parent_id")].append(id)
        return str(id)

    def category(self, name, parent=0):
        return self.add("products/categories", name=name, parent=int(parent))

    def product(self, name, price="", *, brand=None, category=None, **fields):
        if brand:
            fields["brands"] = [{"id": 1, "name": brand}]
        if category:
            fields["categories"] = [{"id": int(category)}]
        return self.add("products", name=name, regular_price=price, **fields)

    def variable(self, name, prices, **fields):
        """The ids of the parent and of a variation for each price."""
        parent = self.product(name, type="variable", **fields)
        return parent, [
            self.add(
                "variations",
                parent_id=int(parent),
                regular_price=price,
                attributes=[{"name": "Tamanho", "option": str(16 + 2 * n)}],
            )
            for n, price in enumerate(prices)
        ]

    def row(self, id):
        return next(table[int(id)] for table in self.tables.values() if int(id) in table)

    def edit(self, id, **fields):
        """As a person does in WordPress."""
        self.row(id).update(fields, modified=_stamp())

    def delete(self, id):
        for table in self.tables.values():
            table.pop(int(id), None)

    def prices(self):
        """In cents, of all that is sold."""
        rows = [*self.tables["products"].values(), *self.tables["variations"].values()]
        return {str(r["id"]): int(Decimal(p) * 100) for r in rows if (p := r["regular_price"])}

    def batches(self):
        return [(path, body) for method, path, body in self.requests if method == "POST" and body]

    def webhook(self, topic, id):
        """The request that WooCommerce would send, for `deliver`."""
        hook = next(each for each in self.tables["webhooks"].values() if each["topic"] == topic)
        body = json.dumps({"id": int(id)} if "deleted" in topic else self.row(id)).encode()
        signature = base64.b64encode(hmac.digest(hook["secret"].encode(), body, "sha256"))
        headers = {
            "X-WC-Webhook-Resource": topic.partition(".")[0],
            "X-WC-Webhook-Signature": signature.decode(),
        }
        return {"url": hook["delivery_url"], "content": body, "headers": headers}

    async def deliver(self, webhook):
        async with httpx2.AsyncClient(trust_env=False, timeout=120) as client:
            return (await client.post(**webhook)).status_code

    async def _serve(self, request):
        method, path = request.method, request.path_params["path"]
        body = await request.json() if method == "POST" else None
        self.requests.append((method, path, body))
        if self.before and (instead := await self.before(method, path)):
            return instead
        expected = base64.b64encode(":".join(self.keys.values()).encode()).decode()
        if request.headers.get("authorization") != f"Basic {expected}":
            return _error(401, "woocommerce_rest_cannot_view")
        if self.read_only and method == "POST":
            return _error(401, "woocommerce_rest_authentication_error")
        table, parent = path.removesuffix("/batch"), None
        if table.startswith("coupons/"):
            row = self.tables["coupons"].get(int(table.split("/")[1]))
            if row is None:
                return _error(404, "woocommerce_rest_shop_coupon_invalid_id")
            return JSONResponse(_only(row, request.query_params["_fields"].split(",")))
        if table.endswith("/variations"):
            table, parent = "variations", int(table.split("/")[1])
        elif table not in self.tables or (table == "variations" and not self.lists_variations):
            return _error(404, "rest_no_route")
        if method == "GET":
            reply = self._list(table, parent, request.query_params)
        else:
            reply = self._batch(table, parent, body)
        return (self.after and await self.after(method, path)) or reply

    def _list(self, table, parent, query):
        size, start = int(query.get("per_page", 10)), int(query.get("offset", 0))
        if size > 100:
            return _error(400, "rest_invalid_param")
        known, ids = self.tables[table], None
        if parents := query.get("parent") or parent:
            ids = [id for each in str(parents).split(",") for id in self._children[int(each)]]
        if "include" in query:
            ids = map(int, query["include"].split(","))
        rows = known.values() if ids is None else [known[id] for id in sorted(ids) if id in known]
        trash = query.get("status") == "trash"
        rows = [row for row in rows if (row.get("status") == "trash") == trash]
        if table == "coupons":
            rows = [row for row in rows if row["status"] == "publish"]
        if "code" in query:
            rows = self._published(query["code"])
        if since := query.get("modified_after"):
            if query.get("dates_are_gmt") != "true":
                since = (datetime.fromisoformat(since) - SITE_OFFSET).isoformat()
            rows = [row for row in rows if row["modified"] > since]
        page = rows[start : start + size]
        if fields := query.get("_fields"):
            page = [_only(row, fields.split(",")) for row in page]
        # Past the end, WordPress counts nothing.
        reply = JSONResponse(page, headers={"X-WP-Total": str(len(rows) if page else 0)})
        self.replies.append(reply.body)
        return reply

    def _published(self, code):
        coupons = self.tables["coupons"].values()
        return [c for c in coupons if (c["code"], c["status"]) == (code.lower(), "publish")]

    def _batch(self, table, parent, body):
        if sum(map(len, body.values())) > 100:
            return _error(413, "woocommerce_rest_request_entity_too_large")
        work = {"create": self._create, "update": self._update, "delete": self._remove}
        done = {verb: [work[verb](table, parent, each) for each in body[verb]] for verb in body}
        return JSONResponse(done or [])

    def _create(self, table, _parent, item):
        if table == "coupons":
            if self._published(item["code"]):
                code = "woocommerce_rest_coupon_code_already_exists"
                return {"id": 0, "error": {"code": code, "message": "O código já existe"}}
            item = item | {"code": item["code"].lower(), "date_expires_gmt": None}
            item["amount"] = f"{Decimal(item['amount']):.2f}"
            if expires := item.get("date_expires"):
                moment = datetime.fromisoformat(expires)
                moment = moment if moment.tzinfo else moment - SITE_OFFSET
                item["date_expires_gmt"] = moment.strftime("%Y-%m-%dT%H:%M:%S")
        return self._saved(self.row(self.add(table, **item)))

    def _update(self, table, parent, item):
        row = self.tables[table].get(item["id"])
        if row is None or row.get("parent_id") != parent:
            error = {"code": "woocommerce_rest_product_invalid_id", "message": "ID inválido."}
            return {"id": item["id"], "error": error}
        if message := self.rejects.get(str(row["id"])):
            return {"id": item["id"], "error": {"code": "plugin_error", "message": message}}
        row.update({name: None if "date" in name and not v else v for name, v in item.items()})
        if row.get("type") == "variable":
            row["regular_price"] = row["sale_price"] = ""
        if row.get("sale_price") and Decimal(row["sale_price"]) >= Decimal(row["regular_price"]):
            row["sale_price"] = ""
        if row.get("manage_stock") is True:
            row["stock_status"] = "instock" if row["stock_quantity"] > 0 else "outofstock"
        elif "manage_stock" in row:
            row["stock_quantity"] = None
        return self._saved(row)

    def _saved(self, row):
        row["modified"] = _stamp()
        self.writes[str(row["id"])] += 1
        if self.plugin:
            self.plugin(row)
        return dict(row)

    def _remove(self, table, _parent, id):
        return self.tables[table].pop(id)


def on_requests(method, path, *responses, skip=0):
    """A `before` or `after` that gives these responses in turn, or awaits those that are called."""
    waiting = [None] * skip + list(responses)

    async def hook(asked_method, asked_path):
        if asked_method != method or not asked_path.endswith(path) or not waiting:
            return None
        response = waiting.pop(0)
        return await response() if asyncio.iscoroutinefunction(response) else response

    return hook


@pytest.fixture
async def woo():
    store = Woo()
    async with serving(store.app) as store.url:
        yield store
