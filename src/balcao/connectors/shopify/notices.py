"""What Shopify's webhooks say."""

import base64
import hmac
from collections.abc import Mapping

from balcao.commerce.schemas import Buyer
from balcao.connectors.interface import BadSignature, Notice, PrivacyNotice
from balcao.connectors.interface.values import Json, ids_in, is_id, json_of, text
from balcao.connectors.shopify.catalogue import ITEM

#: By topic, the fields that its webhooks are asked to hold, so that no buyer's details travel.
TOPICS = {
    **{f"PRODUCTS_{it}": ["id", "updated_at"] for it in ("CREATE", "UPDATE")},
    **{f"ORDERS_{it}": ["id", "updated_at"] for it in ("CREATE", "UPDATED")},
    **{f"DISCOUNTS_{it}": None for it in ("CREATE", "UPDATE", "DELETE")},
    **dict.fromkeys(("PRODUCTS_DELETE", "ORDERS_DELETE")),
    **dict.fromkeys(("INVENTORY_ITEMS_UPDATE", "INVENTORY_LEVELS_UPDATE")),
}


def shop_named_in(body: bytes) -> str | None:
    said = json_of(body)
    return str(said["shop_id"]) if isinstance(said, dict) and "shop_id" in said else None


def read_notice(headers: Mapping[str, str], body: bytes, keys: Mapping[str, str]) -> Notice | None:
    expected = base64.b64encode(hmac.digest(keys["client_secret"].encode(), body, "sha256"))
    is_signed = hmac.compare_digest(expected, headers.get("x-shopify-hmac-sha256", "").encode())
    # One app signs for all the stores of its organisation.
    if not is_signed or shop_named_in(body) not in (None, keys["shop_id"]):
        raise BadSignature
    if not isinstance(said := json_of(body), dict):
        return None
    topic = headers.get("x-shopify-topic", "")
    return _privacy_request(topic, said) if "shop_id" in said else _change(topic, said)


def _privacy_request(topic: str, said: Json) -> PrivacyNotice | None:
    """The topic is not signed, so the body must have that topic's shape."""
    customer = said["customer"] if isinstance(said.get("customer"), dict) else {}
    buyer = Buyer(email=text(customer.get("email"), 320), phone=text(customer.get("phone")))
    is_report = "data_request" in said or "orders_requested" in said
    if topic == "customers/data_request" and is_report:
        return PrivacyNotice("report_buyer", buyer, ids_in(said.get("orders_requested")))
    if topic == "customers/redact" and customer and not is_report:
        return PrivacyNotice("erase_buyer", buyer, ids_in(said.get("orders_to_redact")))
    if topic == "shop/redact" and said.keys() <= {"shop_id", "shop_domain"}:
        return PrivacyNotice("erase_shop")
    return None


def _change(topic: str, said: Json) -> Notice | None:
    id = str(said.get("inventory_item_id") or said.get("id"))
    match topic.partition("/")[0]:
        case "products" if is_id(id):
            return "product", id
        case "inventory_items" | "inventory_levels" if is_id(id):
            return "product", f"{ITEM}{id}"
        case "orders" if is_id(id):
            return "order", id
        case "discounts":
            id = str(said.get("admin_graphql_api_id")).removeprefix(
                "gid://shopify/DiscountCodeNode/"
            )
            return ("coupon", id) if is_id(id) else None
    return None
