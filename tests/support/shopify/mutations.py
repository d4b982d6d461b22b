"""The stand-in's mutations. Each is all or nothing, as in the reference."""

from datetime import datetime
from decimal import Decimal

from graphql import GraphQLError

from balcao.core.models import now
from tests.support.shopify.queries import MOST_ITEMS, connection, number, stamp

#: By mutation, the scope that it needs.
SCOPES = {
    "productVariantsBulkUpdate": "write_products",
    "productUpdate": "write_products",
    "inventorySetQuantities": "write_inventory",
    "discountCodeBasicCreate": "write_discounts",
    "discountCodeFreeShippingCreate": "write_discounts",
    "discountCodeBasicUpdate": "write_discounts",
    "discountCodeFreeShippingUpdate": "write_discounts",
    "discountCodeDeactivate": "write_discounts",
}
#: The most products and variants that a discount can name.
MOST_NAMED = 100


class UserError(Exception):
    def __init__(self, message, code=None):
        self.payload = {"userErrors": [{"message": message, "code": code}]}


class Mutations:
    def __init__(self, store):
        self.store = store

    def _row(self, gid, code=None):
        if row := self.store.tables[gid.split("/")[3]].get(str(number(gid))):
            return row
        raise UserError("It does not exist", code)

    def _writable(self, variant):
        if message := self.store.rejects.get(str(number(variant["id"]))):
            raise UserError(message)
        return variant

    def _wrote(self, variant):
        self.store.writes[str(number(variant["id"]))] += 1
        variant["product"]["updatedAt"] = stamp()

    def productVariantsBulkUpdate(self, _info, productId, variants, allowPartialUpdates):
        assert not allowPartialUpdates and len(variants) <= MOST_ITEMS
        product = self._row(productId, "PRODUCT_DOES_NOT_EXIST")
        rows = [
            self._writable(self._row(it["id"], "PRODUCT_VARIANT_DOES_NOT_EXIST")) for it in variants
        ]
        for row, given in zip(rows, variants, strict=True):
            assert row["product"] is product
            row["inventoryItem"].update(given.get("inventoryItem", {}))
            for name in given.keys() & {"price", "compareAtPrice"}:
                row[name] = given[name] and f"{Decimal(given[name]):.2f}"
            self._wrote(row)
        return {"product": product, "productVariants": rows}

    def productUpdate(self, _info, product):
        row = self._row(product["id"])
        assert product.keys() <= {"id", "status", "descriptionHtml"} | _DEFAULTS
        row.update(product, updatedAt=stamp())
        return {"product": row}

    def inventorySetQuantities(self, info, input):
        """The schema alone would let both of these omissions pass."""
        if not any(
            each.name.value == "idempotent" for each in info.field_nodes[0].directives or ()
        ):
            raise GraphQLError("The @idempotent directive is required for this mutation.")
        assert input["name"] == "available" and len(input["quantities"]) <= MOST_ITEMS
        changes = []
        for given in input["quantities"]:
            if "changeFromQuantity" not in given:
                raise GraphQLError("The changeFromQuantity argument must be given.")
            variant = self._row(given["inventoryItemId"], "INVALID_INVENTORY_ITEM")["variant"]
            location = number(given["locationId"])
            if given["changeFromQuantity"] not in (None, variant["levels"][location]):
                message = (
                    "The changeFromQuantity argument no longer matches the persisted quantity."
                )
                raise UserError(message, "CHANGE_FROM_QUANTITY_STALE")
            changes.append((self._writable(variant), location, given["quantity"]))
        for variant, location, quantity in changes:
            variant["levels"][location] = quantity
            self._wrote(variant)
        return {}

    def discountCodeBasicCreate(self, _info, basicCodeDiscount):
        given = dict(basicCodeDiscount)
        gets = given.pop("customerGets")
        terms = {
            "customerGets": {"value": _value(gets["value"]), "items": self._items(gets["items"])}
        }
        return self._create("DiscountCodeBasic", given | terms)

    def discountCodeFreeShippingCreate(self, _info, freeShippingCodeDiscount):
        return self._create("DiscountCodeFreeShipping", freeShippingCodeDiscount)

    def _items(self, given):
        if given.get("all"):
            return {"__typename": "AllDiscountItems"}
        if "collections" in given:
            rows = list(map(self._row, given["collections"]["add"]))
            return {"__typename": "DiscountCollections", "collections": connection(rows)}
        products, variants = (
            list(map(self._row, given["products"].get(name, ())))
            for name in ("productsToAdd", "productVariantsToAdd")
        )
        if len(products) + len(variants) > MOST_NAMED:
            raise UserError("Item entitlements exceeded max number", "EXCEEDED_MAX")
        return {
            "__typename": "DiscountProducts",
            "products": connection(products),
            "productVariants": connection(variants),
            "named": variants + [each for product in products for each in product["rows"]],
        }

    def _create(self, type, given):
        if not all(given.get(name) for name in ("title", "code", "startsAt", "context")):
            raise UserError("A required field is blank", "BLANK")
        if self.store.coupon_with(given["code"]):
            raise UserError("Code must be unique. Please try a different code.", "TAKEN")
        discount = {
            "__typename": type,
            "codes": connection([{"code": given["code"]}]),
            "status": lambda _info: status(discount),
            "asyncUsageCount": 0,
            "appliesOncePerCustomer": False,
            "tags": [],
        }
        if minimum := given.get("minimumRequirement"):
            amount = {"amount": minimum["subtotal"]["greaterThanOrEqualToSubtotal"]}
            subtotal = {
                "__typename": "DiscountMinimumSubtotal",
                "greaterThanOrEqualToSubtotal": amount,
            }
            given = given | {"minimumRequirement": subtotal}
        _change(discount, given)
        node = self.store.add(
            "DiscountCodeNode", discount=discount, codeDiscount=discount, method="code"
        )
        return {"codeDiscountNode": node}

    def _update(self, id, type, given):
        node = self._row(id)
        if node["discount"]["__typename"] != type:
            raise UserError("Discount does not exist", "INVALID")
        _change(node["discount"], given)
        node["updatedAt"] = stamp()
        return {"codeDiscountNode": node}

    def discountCodeBasicUpdate(self, _info, id, basicCodeDiscount):
        return self._update(id, "DiscountCodeBasic", basicCodeDiscount)

    def discountCodeFreeShippingUpdate(self, _info, id, freeShippingCodeDiscount):
        return self._update(id, "DiscountCodeFreeShipping", freeShippingCodeDiscount)

    def discountCodeDeactivate(self, _info, id):
        """It ends now. One that had not started also starts now."""
        node, moment = self._row(id), stamp()
        if status(node["discount"]) == "SCHEDULED":
            node["discount"]["startsAt"] = moment
        node["discount"]["endsAt"] = node["updatedAt"] = moment
        return {"codeDiscountNode": node}

    def webhookSubscriptionCreate(self, _info, topic, webhookSubscription):
        if self.store.webhook_for(topic, webhookSubscription["uri"]):
            raise UserError("Address for this topic has already been taken")
        self.store.add("WebhookSubscription", topic=topic, **webhookSubscription)
        return {}

    def webhookSubscriptionDelete(self, _info, id):
        del self.store.tables["WebhookSubscription"][str(number(id))]
        return {}


#: The fields that the schema fills in.
_DEFAULTS = {"deleteConflictingConstrainedMetafields"}


def _value(given):
    if "discountAmount" in given:
        amount = {"amount": given["discountAmount"]["amount"]}
        return {"__typename": "DiscountAmount", **given["discountAmount"], "amount": amount}
    if not 0 <= given["percentage"] <= 1:
        raise UserError("Value must be between 0.0 and 1.0", "VALUE_OUTSIDE_RANGE")
    return {"__typename": "DiscountPercentage", **given}


def _change(discount, given):
    start, end = ((discount | given).get(name) for name in ("startsAt", "endsAt"))
    if end and datetime.fromisoformat(end) < datetime.fromisoformat(start):
        raise UserError("Ends at needs to be after starts_at", "INVALID")
    discount.update(given)


def status(discount):
    if discount.get("endsAt") and datetime.fromisoformat(discount["endsAt"]) <= now():
        return "EXPIRED"
    return "SCHEDULED" if datetime.fromisoformat(discount["startsAt"]) > now() else "ACTIVE"
