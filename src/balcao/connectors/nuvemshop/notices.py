"""What Nuvemshop's webhooks say."""

import hmac
from collections.abc import Mapping

from balcao.commerce.schemas import Buyer
from balcao.connectors.interface import BadSignature, Kind, Notice, PrivacyNotice
from balcao.connectors.interface.values import Json, ids_in, is_id, json_of, text

#: Coupons have none.
EVENTS: dict[str, Kind] = {
    **{f"product/{it}": "product" for it in ("created", "updated", "deleted")},
    **{f"order/{it}": "order" for it in ("created", "updated", "paid", "fulfilled", "cancelled")},
}


def store_named_in(body: bytes) -> str | None:
    said = json_of(body)
    return str(said["store_id"]) if isinstance(said, dict) and "store_id" in said else None


def read_notice(headers: Mapping[str, str], body: bytes, keys: Mapping[str, str]) -> Notice | None:
    """One app signs for all its stores, so the body must also name this one."""
    secret, given = keys.get("client_secret", ""), headers.get("x-linkedstore-hmac-sha256", "")
    expected = hmac.digest(secret.encode(), body, "sha256").hex()
    is_signed = secret and hmac.compare_digest(expected.encode(), given.encode())
    if not is_signed or store_named_in(body) != keys["store_id"]:
        raise BadSignature
    said = json_of(body)
    # The privacy webhooks need not name their event, and all three may share one address.
    if "data_request" in said or "orders_requested" in said:
        return PrivacyNotice("report_buyer", _buyer(said), ids_in(said.get("orders_requested")))
    if "orders_to_redact" in said or said.get("event") == "customers/redact":
        return PrivacyNotice("erase_buyer", _buyer(said), ids_in(said.get("orders_to_redact")))
    if said.keys() == {"store_id"} or said.get("event") == "store/redact":
        return PrivacyNotice("erase_shop")
    kind, id = str(said.get("event")).partition("/")[0], str(said.get("id"))
    return next(((each, id) for each in EVENTS.values() if each == kind and is_id(id)), None)


def _buyer(said: Json) -> Buyer:
    customer = said["customer"] if isinstance(said.get("customer"), dict) else {}
    return Buyer(
        email=text(customer.get("email"), 320),
        phone=text(customer.get("phone")),
        document=text(customer.get("identification")),
    )
