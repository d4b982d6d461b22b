"""Errors that the caller can act on. Each has a stable code and an HTTP status."""

from typing import Any

from balcao.core.i18n import _


class AppError(Exception):
    status = 500
    code = "internal_error"

    def __init__(self, message: str, *, code: str | None = None, **details: Any) -> None:
        """`details` become extra fields of the error's JSON."""
        super().__init__(message)
        self.message = message
        self.code = code or self.code
        self.details = details
        self.headers: dict[str, str] = {}


class Invalid(AppError):
    """Bad input: 422 on the BotoZap API, 400 on the Venddor API."""

    status = 422
    code = "invalid"


class Unauthenticated(AppError):
    status = 401
    code = "authentication_error"

    def __init__(self, message: str, *, code: str | None = None, **details: Any) -> None:
        super().__init__(message, code=code, **details)
        self.headers["WWW-Authenticate"] = 'Bearer realm="balcao"'


class Forbidden(AppError):
    status = 403
    code = "forbidden_scope"


class NotFound(AppError):
    status = 404
    code = "not_found"


class Conflict(AppError):
    status = 409
    code = "conflict"


class TooLarge(AppError):
    status = 413
    code = "too_large"


class RateLimited(AppError):
    status = 429
    code = "rate_limited"

    def __init__(self, retry_after: int) -> None:
        super().__init__(_("Too many requests. Try again in {seconds} s.", seconds=retry_after))
        self.headers["Retry-After"] = str(retry_after)


class Unavailable(AppError):
    status = 503
    code = "unavailable"


class StartupError(Exception):
    """The installation cannot start. The message tells the operator what to change."""


def check_revision(current: int, expected: int) -> None:
    """Refuse a write made from a stale copy. Call it on a locked row."""
    if current != expected:
        raise Conflict(
            _("Someone changed this since you read it. Reload it and try again."),
            code="revision_conflict",
            current_revision=str(current),
        )
