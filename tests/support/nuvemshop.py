"""A loopback stand-in for Nuvemshop's API 2025-03, written from its reference.

`PUT` on a product's variants deletes those left out; `stock-price` takes 50 variants, answers only
`success` and ignores `promotional_price`; a null removes nothing; stock is the sum of its
locations; coupons stack by default and name whole products; a page past the last is a 404; a query
for orders fails beyond its limit; an unpaid store answers 402; requests fill a leaky bucket.
Products, variants and orders are numbered apart, so their ids overlap.
"""

import hmac
import json
import math
import re
import time
from collections import defaultdict
from datetime import UTC, datetime
from decimal import Decimal
from itertools import count

from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

from tests.support.platforms import BUYER, Seen, SeenCoupon, StandIn

STORE_ID, APP_ID, SECRET = "789", "123", "segredo-do-app"
LONG_AGO = "2020-01-01T00:00:00+0000"
_SCOPES = {
    "categories": "products",
    "products": "products",
    "coupons": "coupons",
    "orders": "orders",
}
_COUPON = {
    **dict.fromkeys(("value", "used", "max_uses", "start_date", "end_date", "min_price")),
    "valid": True,
    "categories": None,
    "combines_with_other_discounts": True,
    "includes_shipping": False,
    "first_consumer_purchase": False,
}


class _Fault(Exception):
    def __init__(self, status, description, **fields):
        body = {"code": status, "message": "Error", "description": description} | fields
        self.reply = JSONResponse(body, status)


def _money(cents):
    return None if cents is None else f"{cents / 100:.2f}"


def _cents(amount):
    return amount and int(Decimal(amount) * 100)


def _stamp():
    return {"updated_at": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S%z")}


class Nuvem(StandIn):
    platform = "nuvemshop"

    def __init__(self):
        super().__init__()
        self.token, self.codes, self.unpaid = "token-certo", {"codigo"}, False
        self.scopes = {"products", "coupons", "orders"}
        #: The reference does not say whether `stock-price` takes a sale price.
        self.bulk_takes_sales, self.most_orders = False, 10_000
        self.tables = {name: {} for name in (*_SCOPES, "webhooks")}
        self.variants, self.parcels, self.history = {}, {}, {}
        #: The method and path of each request.
        self.requests = []
        self.bucket, self.drain, self._level, self._at = 400, 200, 0, time.monotonic()
        self._ids, self._to_throttle = defaultdict(lambda: count(1)), 0
        methods = ["GET", "POST", "PUT", "PATCH", "DELETE"]
        routes = [
            Route("/apps/authorize/token", self._authorise, methods=["POST"]),
            Route("/2025-03/{store}/{path:path}", self._serve, methods=methods),
        ]
        self.app = Starlette(routes=routes)

    def connection(self):
        keys = {"store_id": STORE_ID, "access_token": self.token, "client_secret": SECRET}
        return {"platform": "nuvemshop", "keys": keys}

    def settings(self):
        return {"nuvemshop_api_url": self.url}

    def revoke_keys(self):
        self.token += "-novo"

    def throttle(self, requests):
        self._to_throttle = requests

    def use_smallest_plan(self):
        self.bucket, self.drain = 40, 2

    def least_seconds(self):
        return max(0, len(self.requests) - self.throttled - self.bucket) / self.drain

    def add(self, table, **fields):
        id = next(self._ids[table])
        self.tables[table][id] = {"id": id, "created_at": LONG_AGO, "updated_at": LONG_AGO} | fields
        return str(id)

    def add_category(self, name, parent=None):
        return self.add("categories", name={"pt": name}, parent=parent and int(parent))

    def add_product(
        self, name, prices, *, category=None, brand=None, stock=None, cost=None, tags=(), image=None
    ):
        id = self.add(
            "products",
            name={"es": "Otro nombre", "pt": name},
            description={"pt": ""},
            handle={"pt": name.lower().replace(" ", "-")},
            attributes=[{"pt": "Tamanho"}] if len(prices) > 1 else [],
            categories=[self.tables["categories"][int(category)]] if category else [],
            images=[{"id": 1, "src": image, "position": 1}] if image else [],
            brand=brand,
            published=True,
            tags=", ".join(tags),
            variants=[],
        )
        variants = self.tables["products"][int(id)]["variants"]
        for n, price in enumerate(prices):
            variant = {"id": next(self._ids["variants"]), "product_id": int(id), "image_id": None}
            variant |= {"price": _money(price), "promotional_price": None, "cost": _money(cost)}
            variant |= {"sku": f"{name}-{n}", "barcode": None}
            variant["values"] = [{"pt": str(36 + 2 * n)}] if len(prices) > 1 else []
            variants.append(self.variants.setdefault(str(variant["id"]), variant))
            self.set_stock(variant["id"], stock)
        return id, [str(variant["id"]) for variant in variants]

    def set_stock(self, variant, *stocks):
        """One for each location."""
        levels = [{"location_id": f"01CD{n}", "stock": each} for n, each in enumerate(stocks)]
        total = None if None in stocks else sum(stocks)
        stock = {"inventory_levels": levels, "stock": total, "stock_management": total is not None}
        self.variants[str(variant)] |= stock

    def add_order(
        self, number, variant, cents, *, refunded=0, tracking=None, currency="BRL", **fields
    ):
        line = {"variant_id": variant, "name": "Item", "price": _money(cents), "quantity": "1"}
        order = {
            "number": int(number),
            "currency": currency,
            "storefront": "store",
            "coupon": [],
            "subtotal": _money(cents),
            "discount": "0.00",
            "total": _money(cents),
            "status": "open",
            "payment_status": "partially_refunded" if refunded else "paid",
            "contact_email": BUYER["email"],
            "contact_phone": BUYER["phone"],
            "paid_at": LONG_AGO,
            "payment_details": {"method": "pix"},
            "products": [line],
            "shipping_status": "shipped" if tracking else "unpacked",
            "shipping_address": {"name": "Ana", "address": "Rua da Ana", "province": "Pernambuco"},
        }
        id = self.add("orders", **order | fields)
        parcel = {"id": f"01FO{id}", "status": "DISPATCHED" if tracking else "UNPACKED"}
        parcel |= {"tracking_info": {"code": tracking, "url": None}}
        self.parcels[id] = [parcel | {"shipping": {"carrier": {"name": "Correios"}}}]
        self.history[id] = [{"total_paid_diff": _money(each)} for each in (cents, -refunded)]
        return id

    def set_prices(self, variant, price, sale=None):
        self.variants[variant] |= {"price": _money(price), "promotional_price": _money(sale)}
        self.tables["products"][self.variants[variant]["product_id"]] |= _stamp()

    def describe(self, group, html=None):
        product = self.tables["products"][int(group)]
        if html:
            product["description"] = {"pt": html}
        return product["description"]["pt"]

    def delete_product(self, group):
        del self.tables["products"][int(group)]

    def seen(self):
        return {
            str(v["id"]): Seen(
                _cents(v["price"]), _cents(v["promotional_price"]), v["stock"], product["published"]
            )
            for product in self.tables["products"].values()
            for v in product["variants"]
        }

    def seen_coupons(self):
        def reach(coupon):
            named = [self.tables["products"][each["id"]] for each in coupon["products"]]
            return {str(variant["id"]) for product in named for variant in product["variants"]}

        return [
            SeenCoupon(
                c["valid"], float(c["value"] or 0), c["combines_with_other_discounts"], reach(c)
            )
            for c in self.tables["coupons"].values()
        ]

    def signed(self, **fields):
        body = json.dumps({"store_id": int(STORE_ID)} | fields).encode()
        signature = hmac.digest(SECRET.encode(), body, "sha256").hex()
        return {"content": body, "headers": {"x-linkedstore-hmac-sha256": signature}}

    def product_webhook(self, group, event="product/updated"):
        hook = next(each for each in self.tables["webhooks"].values() if each["event"] == event)
        return {"url": hook["url"]} | self.signed(event=event, id=int(group))

    def privacy_webhook(self, kind, order_ids=()):
        customer, ids = {"id": 1, "identification": None} | BUYER, list(map(int, order_ids))
        if kind == "erase_buyer":
            return self.signed(customer=customer, orders_to_redact=ids)
        if kind == "report_buyer":
            return self.signed(customer=customer, orders_requested=ids, data_request={"id": 456})
        return self.signed()

    async def _authorise(self, request):
        asked = await request.json()
        app = {"client_id": APP_ID, "client_secret": SECRET, "grant_type": "authorization_code"}
        if not (app.items() <= asked.items() and asked["code"] in self.codes):
            return JSONResponse({"error": "invalid_grant", "error_description": "Invalid code"})
        self.codes.remove(asked["code"])
        self.revoke_keys()
        return JSONResponse({"access_token": self.token, "token_type": "bearer", "user_id": 789})

    async def _serve(self, request):
        method, path = request.method, request.path_params["path"]
        body = await request.json() if method in ("POST", "PUT", "PATCH") else None
        self.requests.append((method, path))
        moment, is_write = time.monotonic(), bool(body) and path != "webhooks"
        self._level, self._at = max(0, self._level - (moment - self._at) * self.drain), moment
        try:
            self._admit(request, path.partition("/")[0])
            if is_write and self.before_write and (instead := await self.before_write()):
                return instead
            reply = self._answer(method, path, request.query_params, body)
        except _Fault as fault:
            reply = fault.reply
        reply.headers["x-rate-limit-limit"] = str(self.bucket)
        reply.headers["x-rate-limit-remaining"] = str(math.floor(self.bucket - self._level))
        reply.headers["x-rate-limit-reset"] = str(math.ceil(self._level / self.drain * 1000))
        return (is_write and self.after_write and await self.after_write()) or reply

    def _admit(self, request, table):
        headers, writes = request.headers, request.method != "GET"
        if not re.search(r"\(.+\)", headers.get("user-agent", "")):
            raise _Fault(400, "Missing User-Agent")
        given = request.path_params["store"], headers.get("authorization")
        if given != (STORE_ID, f"Bearer {self.token}"):
            raise _Fault(401, "Invalid access token")
        if self._level + 1 > self.bucket or self._to_throttle:
            self.throttled, self._to_throttle = self.throttled + 1, max(0, self._to_throttle - 1)
            raise _Fault(429, "Too Many Requests")
        self._level += 1
        if self.unpaid:
            raise _Fault(402, "Payment Required")
        if writes and "application/json" not in headers.get("content-type", ""):
            raise _Fault(415, "Unsupported Media Type")
        if table in _SCOPES and (_SCOPES[table] not in self.scopes or (writes and self.read_only)):
            raise _Fault(403, "Missing required scope")

    def _answer(self, method, path, query, body):
        if path == "store":
            store = {"id": 789, "domains": [], "original_domain": "loja.lojavirtualnuvem.com.br"}
            return JSONResponse(store | {"main_currency": self.currency, "main_language": "pt"})
        if (method, path) == ("PATCH", "products/stock-price"):
            return JSONResponse(self._stock_price(body))
        table, id, part = [*path.split("/", 2), None, None][:3]
        if id is None:
            return self._list(table, query) if method == "GET" else self._create(table, body)
        if (row := self.tables[table].get(int(id))) is None:
            raise _Fault(404, None)
        if part == "variants":
            return JSONResponse(self._write_variants(method, row, body))
        if part:
            parts = {"fulfillment-orders": self.parcels[id], "history/values": self.history[id]}
            return JSONResponse(parts.get(part, []))
        if method == "DELETE":
            del self.tables[table][int(id)]
            return JSONResponse({})
        if method == "PUT":
            row |= body | _stamp()
            self.writes.update([str(v["id"]) for v in row.get("variants", ())] or [f"coupon {id}"])
        return JSONResponse(self._shown(table, row, query))

    def _shown(self, table, row, query):
        if table == "orders":
            parcels, whole = self.parcels[str(row["id"])], "aggregates" in query
            row = row | {"fulfillments": parcels if whole else [each["id"] for each in parcels]}
        fields = query["fields"].split(",") if "fields" in query else row
        return {name: row[name] for name in fields}

    def _list(self, table, query):
        known = self.tables[table]
        rows = list(known.values())[:: -1 if table == "orders" else 1]
        if "ids" in query:
            if len(ids := query["ids"].split(",")) > 30:
                raise _Fault(422, "Too many ids")
            rows = [known[id] for id in sorted(map(int, ids)) if id in known]
        if "q" in query:
            rows = [row for row in rows if query["q"].upper() in row["code"].upper()]
        for name, bound in query.items():
            if name.endswith(("_at_min", "_at_max")):
                edge, after = datetime.fromisoformat(bound), name.endswith("min")
                rows = [r for r in rows if (datetime.fromisoformat(r[name[:-4]]) >= edge) == after]
        page, size = int(query.get("page", 1)), min(int(query.get("per_page", 30)), 200)
        if table == "orders" and min(len(rows), page * size) > self.most_orders:
            raise _Fault(422, "The query exceeds the maximum number of results")
        if page > (last := math.ceil(len(rows) / size)):
            raise _Fault(404, f"Last page is {last}")
        shown = [self._shown(table, row, query) for row in rows[(page - 1) * size : page * size]]
        return JSONResponse(shown, headers={"x-total-count": str(len(rows))})

    def _create(self, table, body):
        if table == "coupons":
            taken = {coupon["code"].upper() for coupon in self.tables[table].values()}
            if not body["code"].isalnum() or body["code"].upper() in taken:
                raise _Fault(422, "Validation error", code=["The code has already been taken."])
            if body.get("products") and body.get("categories"):
                raise _Fault(422, "Cannot combine products and categories")
            if not self.tables["products"].keys() >= set(named := body.get("products") or ()):
                raise _Fault(422, "Invalid products")
            body = _COUPON | body | {"products": [{"id": id} for id in named]}
        return JSONResponse(self.tables[table][int(self.add(table, **body | _stamp()))], 201)

    def _write_variants(self, method, product, items):
        own = {variant["id"]: variant for variant in product["variants"]}
        if not own.keys() >= {item.get("id") for item in items}:
            raise _Fault(422, "Variants do not belong to the product")
        for item in items:
            if message := self.rejects.get(str(item["id"])):
                raise _Fault(422, "Validation error", price=[message])
        if method == "PUT":
            product["variants"] = [own[item["id"]] for item in items]
        for item in items:
            self._write_variant(own[item["id"]], item)
        return product["variants"]

    def _stock_price(self, products):
        if sum(len(product["variants"]) for product in products) > 50:
            raise _Fault(422, "Too many variants sent for update")
        taken = {"price", "inventory_levels", self.bulk_takes_sales and "promotional_price"}

        def write(product, item):
            variant = self.variants.get(str(item["id"]), {})
            found = product["id"] == variant.get("product_id") in self.tables["products"]
            success = found and str(item["id"]) not in self.rejects
            if success and (values := {name: item[name] for name in item.keys() & taken}):
                self._write_variant(variant, values)
            return {"id": item["id"], "success": success}

        return [p | {"variants": [write(p, item) for item in p["variants"]]} for p in products]

    def _write_variant(self, variant, item):
        for name in ("price", "promotional_price"):
            if item.get(name) is not None:
                variant[name] = f"{Decimal(item[name]):.2f}" if item[name] != "" else None
        stocks = {level["location_id"]: level["stock"] for level in variant["inventory_levels"]}
        for level in item.get("inventory_levels") or [item]:
            if level.get("stock") is not None:
                location = level.get("location_id", "01CD0")
                stocks[location] = None if level["stock"] == "" else level["stock"]
        self.set_stock(variant["id"], *stocks.values())
        self.tables["products"][variant["product_id"]] |= _stamp()
        self.writes[str(variant["id"])] += 1
