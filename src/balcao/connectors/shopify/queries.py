"""Everything that is asked of Shopify."""

from balcao.connectors.shopify.client import Mutation

_MORE = "pageInfo { hasNextPage endCursor }"


def _list(field: str, selection: str) -> str:
    return f"""query($first: Int!, $after: String, $query: String) {{
      page: {field}(first: $first, after: $after, query: $query, sortKey: ID) {{
        nodes {{ {selection} }} {_MORE}
      }}
    }}"""


def _rest(owner: str, field: str, selection: str) -> str:
    return f"""query($id: ID!, $first: Int!, $after: String) {{
      owner: {owner}(id: $id) {{
        page: {field}(first: $first, after: $after) {{ nodes {{ {selection} }} {_MORE} }}
      }}
    }}"""


def _by_ids(type: str, selection: str) -> str:
    return f"query($ids: [ID!]!) {{ nodes(ids: $ids) {{ ... on {type} {{ {selection} }} }} }}"


SHOP = """{
  shop { id currencyCode }
  currentAppInstallation { accessScopes { handle } }
}"""
TOTALS = """query($product: String, $coupon: String, $order: String, $collection: String) {
  shop { currencyCode }
  product: productsCount(query: $product, limit: null) { count }
  coupon: discountNodesCount(query: $coupon, limit: null) { count }
  order: ordersCount(query: $order, limit: null) { count }
  collections(first: 1, query: $collection) { nodes { id } }
}"""

PRODUCT_TYPES = f"""query($first: Int!, $after: String) {{
  page: productTypes(first: $first, after: $after) {{ nodes {_MORE} }}
}}"""
COLLECTIONS = _list("collections", "id title")

_IMAGE = "preview { image { url } }"
_VARIANT = f"""
  id sku barcode price compareAtPrice inventoryQuantity
  selectedOptions {{ name value }}
  inventoryItem {{ tracked unitCost {{ amount }} }}
  media(first: 1) {{ nodes {{ {_IMAGE} }} }}"""
_PRODUCT = f"""
  id handle title descriptionHtml vendor productType status tags onlineStoreUrl
  featuredMedia {{ {_IMAGE} }}
  collections(first: 30) {{ nodes {{ id }} {_MORE} }}
  variants(first: 30) {{ nodes {{ {_VARIANT} }} {_MORE} }}"""
PRODUCTS = _list("products", _PRODUCT)
PRODUCTS_BY_ID = _by_ids("Product", _PRODUCT)
MORE_VARIANTS = _rest("product", "variants", _VARIANT)
MORE_COLLECTIONS = _rest("product", "collections", "id")
PRODUCT_IDS = _by_ids("Product", "id")
PRODUCTS_OF_ITEMS = _by_ids("InventoryItem", "variants(first: 1) { nodes { product { id } } }")

#: A store has at most 200 locations.
LEVELS = _by_ids(
    "ProductVariant",
    """id inventoryItem { id inventoryLevels(first: 200) {
      nodes { location { id } quantities(names: ["available"]) { quantity } }
    } }""",
)
UPDATE_VARIANTS = Mutation(
    "productVariantsBulkUpdate",
    {"productId": "ID!", "variants": "[ProductVariantsBulkInput!]!"},
    "productVariants { id price compareAtPrice } userErrors { code message }",
)
SET_QUANTITIES = Mutation(
    "inventorySetQuantities",
    {"input": "InventorySetQuantitiesInput!"},
    "userErrors { code message }",
    idempotent=True,
)
UPDATE_PRODUCT = Mutation(
    "productUpdate",
    {"product": "ProductUpdateInput!"},
    "product { status descriptionHtml } userErrors { message }",
)

_CODE = "codes(first: 1) { nodes { code } }"
_TERMS = f"""
  {_CODE} status startsAt endsAt tags usageLimit asyncUsageCount appliesOncePerCustomer
  minimumRequirement {{
    ... on DiscountMinimumSubtotal {{ greaterThanOrEqualToSubtotal {{ amount }} }}
  }}"""
_IDS = f"(first: 100) {{ nodes {{ id }} {_MORE} }}"
_DISCOUNT = f"""{{
  __typename
  ... on DiscountCodeBasic {{
    {_TERMS}
    customerGets {{
      value {{
        ... on DiscountPercentage {{ percentage }}
        ... on DiscountAmount {{ amount {{ amount }} }}
      }}
      items {{
        ... on DiscountProducts {{ products{_IDS} productVariants{_IDS} }}
        ... on DiscountCollections {{ collections{_IDS} }}
      }}
    }}
  }}
  ... on DiscountCodeFreeShipping {{ {_TERMS} }}
  ... on DiscountCodeBxgy {{ {_CODE} }}
  ... on DiscountCodeApp {{ {_CODE} }}
}}"""
_COUPON = f"id discount: codeDiscount {_DISCOUNT}"
COUPONS = _list("discountNodes", f"id discount {_DISCOUNT}")
COUPONS_BY_ID = _by_ids("DiscountCodeNode", _COUPON)
COUPON_BY_CODE = f"""query($code: String!) {{
  coupon: codeDiscountNodeByCode(code: $code) {{ {_COUPON} }}
}}"""


def _on_coupon(name: str, **arguments: str) -> Mutation:
    selection = f"coupon: codeDiscountNode {{ {_COUPON} }} userErrors {{ message }}"
    return Mutation(name, arguments, selection)


_BASIC = {"basicCodeDiscount": "DiscountCodeBasicInput!"}
_SHIPPING = {"freeShippingCodeDiscount": "DiscountCodeFreeShippingInput!"}
#: By whether the coupon is for free shipping.
CREATE_COUPON = {
    False: _on_coupon("discountCodeBasicCreate", **_BASIC),
    True: _on_coupon("discountCodeFreeShippingCreate", **_SHIPPING),
}
UPDATE_COUPON = {
    False: _on_coupon("discountCodeBasicUpdate", **_BASIC, id="ID!"),
    True: _on_coupon("discountCodeFreeShippingUpdate", **_SHIPPING, id="ID!"),
}
DEACTIVATE_COUPON = _on_coupon("discountCodeDeactivate", id="ID!")

_AMOUNT = "{ shopMoney { amount } }"
_LINE = f"name sku quantity variant {{ id }} originalUnitPriceSet {_AMOUNT}"
_ORDER = f"""
  id name test processedAt cancelledAt closed currencyCode sourceName discountCode
  displayFinancialStatus displayFulfillmentStatus paymentGatewayNames email phone
  attribution {{ displayName }}
  shippingAddress {{ provinceCode phone }}
  localizedFields(first: 2, countryCodes: [BR]) {{ nodes {{ value }} }}
  totalPriceSet {_AMOUNT} totalDiscountsSet {_AMOUNT}
  totalShippingPriceSet {_AMOUNT} totalRefundedSet {_AMOUNT}
  transactions(first: 20) {{ kind status processedAt }}
  fulfillments(first: 20) {{
    status createdAt deliveredAt estimatedDeliveryAt trackingInfo {{ number company url }}
  }}
  lineItems(first: 20) {{ nodes {{ {_LINE} }} {_MORE} }}"""
ORDERS = _list("orders", _ORDER)
ORDERS_BY_ID = _by_ids("Order", _ORDER)
MORE_LINES = _rest("order", "lineItems", _LINE)

WEBHOOKS = f"""query($first: Int!, $after: String, $uri: String) {{
  page: webhookSubscriptions(first: $first, after: $after, uri: $uri) {{
    nodes {{ id topic uri }} {_MORE}
  }}
}}"""
SUBSCRIBE = Mutation(
    "webhookSubscriptionCreate",
    {"topic": "WebhookSubscriptionTopic!", "webhookSubscription": "WebhookSubscriptionInput!"},
    "userErrors { message }",
)
UNSUBSCRIBE = Mutation("webhookSubscriptionDelete", {"id": "ID!"}, "userErrors { message }")
