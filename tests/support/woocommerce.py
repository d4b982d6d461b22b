"""A loopback stand-in for WooCommerce's REST API v3, with the habits of the real one.

Batches hold 100 items and fail item by item; a variable parent ignores a price; a list price at or
below the sale price erases the sale; coupons default to an amount that stacks and ignore
`date_expires_gmt`, and only published ones are listed; an edit to a variation need not move its
parent's modified date.
"""

import base64
import hmac
import json
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from itertools import count

import pytest
from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from balcao.core.models import now
from tests.support.app import serving
from tests.support.platforms import BUYER, Seen, SeenCoupon, StandIn, in_turn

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
        "currency": "BRL",
        "created_via": "checkout",
        "date_created_gmt": "2026-03-01T15:00:00",
        "date_paid_gmt": None,
        "date_completed_gmt": None,
        "payment_method": "",
        "payment_method_title": "",
        "billing": {"first_name": "Ana", "state": "RJ"} | BUYER,
        "shipping": {"first_name": "Ana", "address_1": "Rua da Ana, 1", "state": "SP"},
        "discount_total": "0.00",
        "shipping_total": "0.00",
        "total": "0.00",
        "coupon_lines": [],
        "line_items": [],
    },
    "webhooks": {"status": "active"},
}


def _error(status, code, message="Error"):
    return JSONResponse({"code": code, "message": message, "data": {"status": status}}, status)


def _stamp():
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S")


def _only(row, fields):
    shown = {}
    for field in fields:
        name, _dot, inner = field.partition(".")
        if name in row:
            whole = row[name]
            part = {key: whole[key] for key in whole if key == inner} if inner else None
            shown[name] = shown.get(name, {}) | part if inner else whole
    return shown


def _money(cents):
    return "" if cents is None else f"{cents / 100:.2f}"


def _seen(row):
    moment = now().strftime("%Y-%m-%dT%H:%M:%S")
    runs = (row["date_on_sale_from_gmt"] or "") <= moment <= (row["date_on_sale_to_gmt"] or moment)
    price, sale = (int(Decimal(row[name] or 0) * 100) for name in ("regular_price", "sale_price"))
    return Seen(price, (runs and sale) or None, row["stock_quantity"], row["status"] == "publish")


class Woo(StandIn):
    platform = "woocommerce"

    def __init__(self):
        super().__init__()
        self.keys, self._to_throttle = dict(KEYS), 0
        #: True for a host that does not pass `Authorization` on to PHP.
        self.strips_authorization = False
        #: False for a version before 10.3.
        self.lists_variations = True
        self.tables = {name: {} for name in _DEFAULTS}
        #: The method, path and JSON of each request, and the text of each list that was answered.
        self.requests, self.replies = [], []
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

    def connection(self):
        return {"platform": "woocommerce", "url": self.url, "keys": dict(self.keys)}

    def revoke_keys(self):
        self.keys["consumer_secret"] += "_novo"

    def throttle(self, requests):
        self._to_throttle = requests

    add_category = category

    def add_product(
        self, name, prices, *, category=None, brand=None, stock=None, cost=None, tags=(), image=None
    ):
        shared = {"brand": brand, "category": category, "tags": [{"name": tag} for tag in tags]}
        shared["images"] = [{"src": image}] if image else []
        parent, ids = self.variable(name, map(_money, prices), **shared)
        for n, id in enumerate(ids):
            own = {"sku": f"{name}-{n}", "cost_of_goods_sold": {"total_value": (cost or 0) / 100}}
            self.row(id).update(own, manage_stock=stock is not None, stock_quantity=stock)
        return parent, ids

    def add_order(self, number, variant, cents, *, refunded=0, tracking=None, currency="BRL"):
        line = {"product_id": self.row(variant)["parent_id"], "variation_id": int(variant)}
        line |= {"quantity": 1, "sku": "", "name": "Item", "subtotal": _money(cents)}
        return self.add(
            "orders",
            number=number,
            currency=currency,
            total=_money(cents),
            line_items=[line],
            status="in-transit" if tracking else "processing",
            date_paid_gmt=LONG_AGO,
            refunds=[{"total": _money(-refunded)}] if refunded else [],
            meta_data=[{"key": "_correios_tracking_code", "value": tracking or ""}],
        )

    def set_prices(self, variant, price, sale=None):
        self.edit(variant, regular_price=_money(price), sale_price=_money(sale))

    def describe(self, group, html=None):
        product = self.tables["products"][int(group)]
        product["description"] = html or product["description"]
        return product["description"]

    def delete_product(self, group):
        for id in [group, *self._children[int(group)]]:
            self.delete(id)

    def seen(self):
        rows = [*self.tables["products"].values(), *self.tables["variations"].values()]
        return {str(row["id"]): _seen(row) for row in rows if row["regular_price"]}

    def seen_coupons(self):
        return [
            SeenCoupon(
                coupon["status"] == "publish",
                float(coupon["amount"]),
                not coupon["exclude_sale_items"],
                set(map(str, coupon["product_ids"])),
            )
            for coupon in self.tables["coupons"].values()
        ]

    def product_webhook(self, group):
        return self.webhook("product.updated", group)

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

    async def _serve(self, request):
        method, path = request.method, request.path_params["path"]
        body = await request.json() if method == "POST" else None
        self.requests.append((method, path, body))
        if self.before and (instead := await self.before(method, path)):
            return instead
        if self._to_throttle:
            self._to_throttle -= 1
            return Response(status_code=429)
        is_write = bool(body) and not path.startswith("webhooks")
        if is_write and self.before_write and (instead := await self.before_write()):
            return instead
        expected = base64.b64encode(":".join(self.keys.values()).encode()).decode()
        header = not self.strips_authorization and request.headers.get("authorization")
        if header != f"Basic {expected}" and not self.keys.items() <= request.query_params.items():
            return _error(401, "woocommerce_rest_cannot_view")
        if self.read_only and method == "POST":
            return _error(401, "woocommerce_rest_authentication_error")
        if path == "data/currencies/current":
            return JSONResponse({"code": self.currency})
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
        reply = (is_write and self.after_write and await self.after_write()) or reply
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
    """A `before` or `after` that answers such requests as `in_turn` does."""
    respond = in_turn(*responses, skip=skip)

    async def hook(asked_method, asked_path):
        return await respond() if asked_method == method and asked_path.endswith(path) else None

    return hook


@pytest.fixture
async def woo():
    store = Woo()
    async with serving(store.app) as store.url:
        yield store
