"""What tests do to the stand-in, and see in it."""

import base64
import hmac
import itertools
import json
import secrets
from collections import defaultdict
from datetime import datetime, timedelta
from decimal import Decimal

from balcao.core.models import now
from tests.support.platforms import BUYER, Seen, SeenCoupon, StandIn
from tests.support.shopify.mutations import status
from tests.support.shopify.queries import connection, denied, number, stamp
from tests.support.shopify.schema import schema
from tests.support.shopify.server import Server

_PRIVACY = {
    "erase_buyer": ("customers/redact", "orders_to_redact"),
    "report_buyer": ("customers/data_request", "orders_requested"),
    "erase_shop": ("shop/redact", None),
}


def _money(cents):
    return f"{Decimal(cents) / 100:.2f}"


def _cents(amount):
    return int(Decimal(amount or 0) * 100)


def both_currencies(cents):
    return {"shopMoney": {"amount": str(Decimal(cents) / 100)}}


def media(url):
    return {"__typename": "MediaImage", "preview": {"image": {"url": url}}}


def _id(row):
    return str(number(row["id"]))


class ShopifyStore(StandIn):
    platform, shop_id = "shopify", 548380009

    def __init__(self):
        super().__init__()
        schema()
        #: By GraphQL type, then by id.
        self.tables = defaultdict(dict)
        self._ids = itertools.count(8_000_000_000_001)
        self.scopes = {"write_products", "write_inventory", "write_discounts", "read_orders"}
        self.installed, self.unpaid, self.deepest = True, False, 25_000
        #: The global ids that searches do not find yet.
        self.unindexed = set()
        self.server = Server(self)
        self.app = self.server.app
        self.revoke_keys()

    def connection(self):
        return {"platform": self.platform, "url": self.url, "keys": dict(self.keys)}

    def revoke_keys(self):
        self.keys = {"client_id": secrets.token_hex(16), "client_secret": secrets.token_hex(16)}
        self.server.tokens.clear()

    def throttle(self, requests):
        self.server.to_throttle = requests

    def use_smallest_plan(self):
        self.server.bucket, self.server.restore_rate = 2000.0, 100.0

    def least_seconds(self):
        return max(0, self.server.spent - self.server.bucket) / self.server.restore_rate

    def granted(self):
        reading = {scope.replace("write_", "read_") for scope in self.scopes}
        return sorted(reading if self.read_only else reading | self.scopes)

    def require(self, field, scope):
        if scope not in self.granted():
            raise denied(field, scope)

    def can_see(self, row):
        if row["__typename"] != "Order" or "read_all_orders" in self.scopes:
            return True
        return datetime.fromisoformat(row["processedAt"]) > now() - timedelta(days=60)

    def add(self, type, **fields):
        id = str(next(self._ids))
        row = {"__typename": type, "id": f"gid://shopify/{type}/{id}", "updatedAt": stamp()}
        return self.tables[type].setdefault(id, row | fields)

    def coupon_with(self, code):
        nodes = self.tables["DiscountCodeNode"].values()
        return next((it for it in nodes if it["discount"]["code"].upper() == code.upper()), None)

    def webhook_for(self, topic, uri=None):
        hooks = self.tables["WebhookSubscription"].values()
        return next((it for it in hooks if it["topic"] == topic and uri in (None, it["uri"])), None)

    def add_category(self, name):
        return _id(self.add("Collection", title=name))

    def add_product(
        self, name, prices, *, category=None, brand=None, stock=None, cost=None, tags=(), image=None
    ):
        handle, variants = name.lower().replace(" ", "-"), []
        collections = [self.tables["Collection"][category]] if category else []
        product = self.add(
            "Product",
            title=name,
            handle=handle,
            status="ACTIVE",
            descriptionHtml="",
            vendor=brand or "",
            productType="",
            tags=list(tags),
            onlineStoreUrl=f"https://loja.example/products/{handle}",
            featuredMedia=image and media(image),
            collections=connection(collections),
            variants=connection(variants),
            rows=variants,
        )
        for index, cents in enumerate(prices):
            option = ("Tamanho", str(36 + 2 * index)) if prices[1:] else ("Title", "Default Title")
            fields = {"product": product, "sku": f"{name}-{index}", "price": _money(cents)}
            variants.append(self._add_variant(option, stock, cost, fields))
        return _id(product), list(map(_id, variants))

    def _add_variant(self, option, stock, cost, fields):
        levels = {1: stock or 0}

        def inventory_levels(info, **paging):
            rows = [
                {
                    "location": {"id": f"gid://shopify/Location/{id}"},
                    "quantities": [{"quantity": quantity}],
                }
                for id, quantity in levels.items()
            ]
            return connection(rows)(info, **paging)

        variant = self.add(
            "ProductVariant",
            levels=levels,
            selectedOptions=[{"name": option[0], "value": option[1]}],
            inventoryQuantity=lambda _info: sum(levels.values()),
            media=connection([]),
            **fields,
        )
        variant["inventoryItem"] = self.add(
            "InventoryItem",
            variant=variant,
            variants=connection([variant]),
            tracked=stock is not None,
            unitCost=cost and {"amount": _money(cost)},
            inventoryLevels=inventory_levels,
        )
        return variant

    def add_order(self, number, variant, cents, *, refunded=0, tracking=None, currency="BRL"):
        sold = self.tables["ProductVariant"][variant]
        line = {"name": sold["product"]["title"], "sku": sold["sku"], "variant": sold}
        line |= {"quantity": 1, "originalUnitPriceSet": both_currencies(cents)}
        parcel = {"status": "SUCCESS", "createdAt": stamp()}
        parcel["trackingInfo"] = [{"number": tracking, "company": "Correios"}]
        order = self.add(
            "Order",
            name=f"#{number}",
            test=False,
            closed=False,
            processedAt=stamp(),
            currencyCode=currency,
            sourceName="web",
            displayFinancialStatus="PARTIALLY_REFUNDED" if refunded else "PAID",
            displayFulfillmentStatus="FULFILLED" if tracking else "UNFULFILLED",
            paymentGatewayNames=["Pix"],
            email=BUYER["email"],
            shippingAddress={"provinceCode": "PE", "phone": BUYER["phone"]},
            localizedFields=connection([]),
            totalPriceSet=both_currencies(cents),
            totalShippingPriceSet=both_currencies(0),
            totalRefundedSet=both_currencies(refunded),
            transactions=[{"kind": "SALE", "status": "SUCCESS", "processedAt": stamp()}],
            fulfillments=[parcel] if tracking else [],
            lineItems=connection([line]),
        )
        return _id(order)

    def set_prices(self, variant, price, sale=None):
        row = self.tables["ProductVariant"][variant]
        row.update(price=_money(sale or price), compareAtPrice=sale and _money(price))
        row["product"]["updatedAt"] = stamp()

    def describe(self, group, html=None):
        product = self.tables["Product"][group]
        product["descriptionHtml"] = html or product["descriptionHtml"]
        return product["descriptionHtml"]

    def delete_product(self, group):
        for variant in self.tables["Product"].pop(group)["rows"]:
            del self.tables["ProductVariant"][_id(variant)]
            del self.tables["InventoryItem"][_id(variant["inventoryItem"])]

    def seen(self):
        def seen(row):
            paid, struck_out = _cents(row["price"]), _cents(row.get("compareAtPrice"))
            stock = sum(row["levels"].values()) if row["inventoryItem"]["tracked"] else None
            prices = (struck_out, paid) if struck_out > paid else (paid, None)
            return Seen(*prices, stock, row["product"]["status"] in ("ACTIVE", "UNLISTED"))

        return {id: seen(row) for id, row in self.tables["ProductVariant"].items()}

    def seen_coupons(self):
        """A code takes its discount off `price`, whatever is struck out beside it."""

        def seen(discount):
            gets = discount.get("customerGets", {"value": {}, "items": {}})
            named = gets["items"].get("named", self.tables["ProductVariant"].values())
            percent = round(gets["value"].get("percentage", 0) * 100, 4)
            return SeenCoupon(status(discount) != "EXPIRED", percent, True, set(map(_id, named)))

        return [seen(node["discount"]) for node in self.tables["DiscountCodeNode"].values()]

    def signed(self, topic, **payload):
        content = json.dumps(payload).encode()
        digest = hmac.digest(self.keys["client_secret"].encode(), content, "sha256")
        headers = {
            "X-Shopify-Topic": topic,
            "X-Shopify-Hmac-Sha256": base64.b64encode(digest).decode(),
            "X-Shopify-Shop-Domain": "loja.myshopify.com",
            "X-Shopify-Webhook-Id": secrets.token_hex(16),
        }
        return {"content": content, "headers": headers}

    def webhook(self, topic, **payload):
        url = self.webhook_for(topic.upper().replace("/", "_"))["uri"]
        return {"url": url} | self.signed(topic, **payload)

    def product_webhook(self, group):
        return self.webhook("products/update", id=int(group), updated_at=stamp())

    def privacy_webhook(self, kind, order_ids=()):
        topic, orders = _PRIVACY[kind]
        payload = {"shop_id": self.shop_id, "shop_domain": "loja.myshopify.com"}
        if orders:
            payload |= {"customer": {"id": 7} | BUYER, orders: list(map(int, order_ids))}
        if kind == "report_buyer":
            payload["data_request"] = {"id": 9}
        return self.signed(topic, **payload)
