"""What a platform's connector implements. It speaks in the platform's ids and has no database."""

from balcao.connectors.interface.capabilities import Capabilities
from balcao.connectors.interface.connector import Addresses, Connector, Key, KeyForm, platforms
from balcao.connectors.interface.rate_limit import RateLimit, RateLimiter
from balcao.connectors.interface.shapes import (
    BadSignature,
    Edit,
    FailureCode,
    Kind,
    LeftOut,
    ListedCoupon,
    ListedProduct,
    Notice,
    Page,
    PlatformError,
    PrivacyNotice,
    Pulled,
    Rejected,
    Sale,
    Scope,
    Shelf,
    Shop,
)

__all__ = [
    "Addresses",
    "BadSignature",
    "Capabilities",
    "Connector",
    "Edit",
    "FailureCode",
    "Key",
    "KeyForm",
    "Kind",
    "LeftOut",
    "ListedCoupon",
    "ListedProduct",
    "Notice",
    "Page",
    "PlatformError",
    "PrivacyNotice",
    "Pulled",
    "RateLimit",
    "RateLimiter",
    "Rejected",
    "Sale",
    "Scope",
    "Shelf",
    "Shop",
    "platforms",
]
